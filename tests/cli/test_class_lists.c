/* Every pupil gets a sheet and nobody else does, or the list is refused with advice that works. */
#include "class_list.h"
#include "support/support.h"

/* The names, parted by bars; or the refusal, after "! ". */
static const char *read_class(const char *list)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "list", list, strlen(list), &task);
    mm_plan plan;
    const bool is_read = mm_read_class_list(&plan, &source);
    const char *names = is_read ? "" : text("! %s", task.error.message);
    for (size_t i = 0; is_read && i < plan.count; i++)
        names = text("%s%s%s", names, i ? "|" : "", mm_cell_text(&plan, i, MM_OPT_NAME));
    mm_plan_free(&plan);
    return names;
}

static void expect_class(const char *list, const char *names)
{
    const char *found = read_class(list);
    CHECK(strcmp(found, names) == 0, "%s\ngives %s", list, found);
}

TEST(lists_are_read_as_teachers_keep_them)
{
    static const char *const lists[] = {
        "Ada King\nBen Ode\n",
        "\xef\xbb\xbf"
        "Ada King\r\n\r\n  Ben Ode \r\n",
        "1. Ada King\n2) Ben Ode",
        "1\tAda King\n2\tBen Ode",
        "Class 3B:\n- Ada King\n• Ben Ode\n",
        "Mrs Lee's class\nAda King\nGroup 2\nBen Ode\n2 pupils\n",
        "Name\nAda King\nBen Ode\n",
        "Name,,\nAda King,,\nBen Ode,,\n",
        "Name,Level\nAda King,2\nBen Ode,3\nTotal,5\n",
        "Ada\tKing\nBen\tOde\n",
        "ID;Surname;First name;Email\n17;King;Ada;a@example.org\n18;Ode;Ben;\n",
        "Room 4,,\n\nStudent Name,Grade,Notes\nAda King,3,\nBen Ode,3,\"sits, in front\"\n",
        "Name,Vorname\nKing,Ada\nOde,Ben\n",
        "NOM;PRÉNOM\nKing;Ada\nOde;Ben\n",
        "Name,First name\nAda King,Ada\nBen Ode,Ben\n",
        "Student,Student name,Parent name\n17,Ada King,Jo King\n18,Ben Ode,Al Ode\n",
        "Timestamp,What is your child's name? (first and last)\n1/2/2026,Ada King\n2/2/2026,Ben "
        "Ode\n",
        "| Name | Level |\n|---|--:|\n| Ada King | 2 |\n| Ben Ode | 3 |\n",
        "name,level\nAda King,2\nName,Level\nBen Ode,3\n"};
    for (size_t i = 0; i < MM_COUNT(lists); i++)
        expect_class(lists[i], "Ada King|Ben Ode");
    expect_class("King, Ada\nOde, Ben\n", "King, Ada|Ode, Ben");
    expect_class("Name (Last, First)\nKing, Ada\nOde, Ben\n", "King, Ada|Ode, Ben");
    expect_class("Student 1\nStudent 2\n", "Student 1|Student 2");
    expect_class("Table 1\nTable 2\n", "Table 1|Table 2");
}

TEST(an_export_gives_its_pupils_and_nobody_else)
{
    static const char *const exports[] = {
        "sourcedId,givenName,familyName,username,role\n1,Ada,King,ak,Student\n9,Jo,Lee,jl,teacher\n"
        "2,Ben,Ode,bo,student\n8,Al,Fry,af,aide\n",
        "id,role,userName,GIVEN_NAME,FAMILY_NAME\n1,student,ak,Ada,King\n2,student,bo,Ben,Ode\n",
        "Student,ID,Section,Sums (3)\n  Points Possible,,,10\n\"King, Ada\",1,A,6\n"
        "\"Ode, Ben\",2,A,7\n\"Student, Test\",3,A,\n",
        "Last Name,First Name,Email,Sums\nDate,,,3-Mar\nPoints,,,20\nKing,Ada,a@example.org,1\n"
        "Ode,Ben,b@example.org,2\nClass average,,,1.5\n",
        "Name,Role\nAda King,Narrator\nBen Ode,Wolf\n",
        "Ada King,student\nBen Ode,student\n"};
    for (size_t i = 0; i < MM_COUNT(exports); i++)
        expect_class(exports[i], "Ada King|Ben Ode");
}

TEST(no_name_vanishes)
{
    expect_class("Ada, Ben, Cy\n", "Ada|Ben|Cy");
    expect_class("Ada, Ben, Cy,\nDee, Eli and Flo\n", "Ada|Ben|Cy|Dee|Eli|Flo");
    expect_class("Ada,King\nBen,Child\nCy,Last\n", "Ada King|Ben Child|Cy Last");
    expect_class("Ada,Child\nBen,Ode\n", "Ada Child|Ben Ode");
    expect_class("Last, Ada\nOde, Ben\n", "Last, Ada|Ode, Ben");
    expect_class("Ada\nChild\nChristian\n", "Ada|Child|Christian");
    expect_class("Christian\nAda\n", "Christian|Ada");
    expect_class("First name,Last name\nAda,Child\nBen,Last\nYui,Date\nCher,\n",
                 "Ada Child|Ben Last|Yui Date|Cher");
}

TEST(what_is_unsure_is_refused_and_the_advice_works)
{
    static const char *const cases[][4] = {
        {"Ada,Ben,Cy\nDee,Eli,Flo\n",
         "row 1: without a header, 'Ada', 'Ben', 'Cy' may be one pupil or several",
         "first name,last name,notes\nAda,Ben,Cy\nDee,Eli,Flo\n", "Ada Ben|Dee Eli"},
        {"Ada King\tBen Ode\nCy Young\tDee Lee\n", "one pupil or several", "Ada King\nBen Ode\n",
         "Ada King|Ben Ode"},
        {"Ada,Blue\nBen,Red\nCy,Blue\n", "one pupil or several", "name,notes\nAda,Blue\n", "Ada"},
        {"Ada, Ben\nCy\n", "one pupil or several", "name\nAda, Ben\nCy\n", "Ada, Ben|Cy"},
        {"Name\nAda, Ben, Cy\n", "row 2: 'Ada, Ben, Cy' may be more than a name",
         "Name\n\"Ada, Ben, Cy\"\n", "Ada, Ben, Cy"},
        {"Name\nAda,2\n", "may be more than a name", "Name,level\nAda,2\n", "Ada"},
        {"Name,Level,Name,Level\nAda,1,Ben,2\n", "two columns 'Name'", "Name,Level\nAda,1\nBen,2\n",
         "Ada|Ben"},
        {"Ada\nName\nBen\n", "row 1: 'Ada' is above the header", "Name\nAda\nBen\n", "Ada|Ben"},
        {"Child, Ada\nOde, Ben\n", "may be a header or a pupil", "name\nChild, Ada\n",
         "Child, Ada"},
        {"Who,Email\nAda,a@example.org\n", "none of the columns 'Who', 'Email'",
         "name,Email\nAda,a@example.org\n", "Ada"},
        {"name,role\nAda,student\nBen,monitor\n", "row 3: the role 'monitor'",
         "name,role\nBen,student\n", "Ben"},
        {"Surname,Forename,Email,Quiz\nTopic,,,Sums\nOde,Ben,b@example.org,1\n",
         "row 2: 'Topic' may be a pupil or a heading",
         "Surname,Forename,Email,Quiz\nOde,Ben,b@example.org,1\nTopic,,,Sums\n", "Ben Ode|Topic"},
        {"name,level\nAda\t2\n", "parted by tabs", "name\tlevel\nAda\t2\n", "Ada"},

        {"name,level\nAda,2\nBen,brilliant\n", "row 3: correct its level or age",
         "name,level\nBen,9\n", "Ben"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *found = read_class(cases[i][0]);
        CHECK(*found == '!' && strstr(found, cases[i][1]), "%s\ngives %s", cases[i][0], found);
        expect_class(cases[i][2], cases[i][3]);
    }
}

#define SHEETS                                                                                     \
    "mazemake --names class.csv --seed 1 -f pdf %s | pdftotext - - | grep -oE 'Ada.*|Ben.*|Level " \
    "[0-9]+' | paste -sd '|'"

TEST(a_list_without_a_header_may_have_empty_cells)
{
    expect_class("1,Ada\n,Ben\n3,Cy\n", "Ada|Ben|Cy");
    expect_class("Ada,,3\nBen,,5\n", "Ada|Ben");
}

TEST(a_column_without_a_heading_is_not_used)
{
    static const char *const cells[] = {"3B", "F", "9", "easy"};
    for (size_t i = 0; i < MM_COUNT(cells); i++) {
        write_text("class.csv", text("Ada,%s\nBen,%s\n", cells[i], cells[i]));
        expect_warning(text("column 2 ('%s') is not used", cells[i]),
                       "mazemake --names class.csv -o c.pdf");
        assert_string_equal(succeed(SHEETS, "--difficulty 2"), "Ada|Level 2|Ben|Level 2\n");
    }
}

TEST(a_pupil_without_an_age_has_the_command_lines)
{
    write_text("class.csv", "name,age\nAda,4\nBen,\n");
    expect_error(2, "row 3: Ben has no age", "mazemake --names class.csv -o c.pdf");
    assert_string_equal(succeed(SHEETS, "--difficulty 7"), "Ada|Level 1|Ben|Level 7\n");
    expect_same_output("mazemake --names class.csv --age 9 --seed 1 -f pdf",
                       "printf 'name,age\\nAda,4\\nBen,9\\n' | mazemake --names - --seed 1 -f pdf");
}

TEST(a_run_says_whom_it_found)
{
    write_text("class.csv", "Ada King\nBen\nCy Young\n");
    assert_string_equal(succeed("mazemake --names class.csv --seed 1 -o c.pdf 2>&1"),
                        "3 pupils, from Ada King to Cy Young\n");
    assert_string_equal(succeed("mazemake -q --names class.csv -o c.pdf 2>&1"), "");
}

TEST(headings_notes_and_parents_get_no_sheets)
{
    static const char *const lists[] = {
        "Hedgehogs\n\nAda King\nBen Ode\n",
        "Teacher: Jo Lee\nTA: Al Fry\nAda King\nBen Ode\nBoys: 1 Girls: 1\n",
        "Your name,What is your child's name?\nJo King,Ada King\nAl Ode,Ben Ode\n",
        "Name,Score\nAda King,4\nBen Ode,6\nHighest,6\n",
        "Alumno/a,Mon\nAda King,/\nBen Ode,/\nTotal present,2\n"};
    for (size_t i = 0; i < MM_COUNT(lists); i++)
        expect_class(lists[i], "Ada King|Ben Ode");
    static const char *const unsure[] = {"Red Table\nAda\nBen\n",
                                         "Ada\nElla Class\n",
                                         "Table 1: Ada, Ben, Cy\nTable 2: Dee, Eli, Flo\n",
                                         "Owls\nAda\nBen\n\nFoxes\nCy\nDee\n",
                                         "Klasa 2a\n1. Ada\n2. Ben\n",
                                         "Hi Jo\nAda\nBen\n",
                                         "Ada - nut allergy\nBen\n",
                                         "Ada (new)\nBen\n",
                                         "Ada & Ben Ode\nCy\n",
                                         "Ada King   F  3P\nBen Ode    M  3P\n",
                                         "Name\nAda <a@example.org>\n",
                                         "Boys,Girls\nBen,Ada\nCy,Dee\n",
                                         "Oide;Achternaam\nAda;King\n",
                                         "First name,Last name\nLions,\nAda,King\n"};
    for (size_t i = 0; i < MM_COUNT(unsure); i++)
        CHECK(*read_class(unsure[i]) == '!', "%s", unsure[i]);
    expect_class("Ada\n\"Ella Class\"\n\"Ben (B)\"\n", "Ada|Ella Class|Ben (B)");
}

TEST(a_header_in_another_language_is_no_pupil)
{
    static const char *const lists[] = {
        "Enw\nAda King\nBen Ode\n", "姓名\nAda King\nBen Ode\n", "Имя,Фамилия\nAda,King\nBen,Ode\n",
        "Enw cyntaf,Cyfenw\nAda,King\nBen,Ode\n", "Efternamn;Förnamn\nKing;Ada\nOde;Ben\n"};
    for (size_t i = 0; i < MM_COUNT(lists); i++)
        expect_class(lists[i], "Ada King|Ben Ode");
    assert_non_null(
        strstr(read_class("Igama,Iminyaka\nAda,6\nBen,7\n"), "is headed as the pupils'"));
    assert_non_null(strstr(read_class("Jina\nAda\nBen\n"), "may be a header or a pupil"));
    expect_class("name\nJina\nAda\n", "Jina|Ada");
}

TEST(a_name_in_several_columns_is_whole_and_as_the_pupil_prefers)
{
    expect_class("Legal forename,Preferred forename,Legal surname,Preferred surname\n"
                 "Adelaide,Ada,Rex,King\nBen,,Ode,\n",
                 "Ada King|Ben Ode");
    expect_class("Name,Known as\nAda King,Addy\nBen Ode,\n", "Addy|Ben Ode");
    expect_class("Nombre;Primer apellido;Segundo apellido\nAna;Gil;Ruiz\nLeo;Paz;\n",
                 "Ana Gil Ruiz|Leo Paz");
    expect_class("Apellido 1,Apellido 2,Nombre\nGil,Ruiz,Ana\n", "Ana Gil Ruiz");
    expect_class("Roepnaam;Tussenvoegsel;Achternaam\nSem;van der;Berg\nEva;;Smit\n",
                 "Sem van der Berg|Eva Smit");
}

RUN_TESTS(CASE(lists_are_read_as_teachers_keep_them),
          CASE(an_export_gives_its_pupils_and_nobody_else), CASE(no_name_vanishes),
          CASE(what_is_unsure_is_refused_and_the_advice_works),
          CASE(a_list_without_a_header_may_have_empty_cells),
          CASE(a_column_without_a_heading_is_not_used),
          CASE(a_pupil_without_an_age_has_the_command_lines), CASE(a_run_says_whom_it_found),
          CASE(headings_notes_and_parents_get_no_sheets),
          CASE(a_header_in_another_language_is_no_pupil),
          CASE(a_name_in_several_columns_is_whole_and_as_the_pupil_prefers))
