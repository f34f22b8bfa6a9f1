/* A quiz has the key that its writer meant, or is refused with advice that works. */
#include "answers.h"
#include "quiz_file.h"
#include "support/support.h"

/* Each answer with its wrong ones in brackets; or the refusal, after "! ". */
static const char *read_key(const char *file)
{
    mm_task task = {0};
    mm_source source;
    mm_source_over(&source, "quiz", file, strlen(file), &task);
    mm_quiz_file quiz;
    const bool is_read = mm_read_quiz(&quiz, &source);
    const char *key = is_read ? "" : text("! %s", task.error.message);
    for (const mm_quiz_item *item = quiz.items; is_read && item < quiz.items + quiz.count; item++) {
        key = text("%s%s(", key, item->answer);
        for (unsigned i = 0; i < item->wrong_count; i++)
            key = text("%s%s%s", key, i ? " " : "", item->wrong[i]);
        key = text("%s)", key);
    }
    free(quiz.text);
    return key;
}

static void expect_key(const char *file, const char *key)
{
    const char *found = read_key(file);
    CHECK(strcmp(found, key) == 0, "%s\ngives %s", file, found);
}

TEST(the_key_may_be_text_a_letter_or_a_number)
{
    static const char *const files[] = {
        "Legs?,8,2,4\nSheep?,lamb,calf,kid\n",
        "Q\tA\tWrong\tWrong\nLegs?\t8\t2\t4\nSheep?\tlamb\tcalf\tkid\n",
        "Frage;Antwort;Falsch;Falsch\nLegs?;8;2;4\nSheep?;lamb;calf;kid\n",
        "question,answer,,\nLegs?,8,2,4\nSheep?,lamb,calf,kid\n",
        "question,answer,option 1,option 2\nLegs?,8,2,4\nSheep?,lamb,calf,kid\n",
        "question,A,B,C,answer\nLegs?,2,8,4,8\nSheep?,calf,kid,lamb,Lamb\n",
        "question,A,B,C,answer\nLegs?,2,8,4,b)\nSheep?,calf,kid,lamb,Option C\n",
        "question,A,B,C,answer\nLegs?,A) 2,B) 8,C) 4,B) 8\nSheep?,a. calf,b. kid,c. lamb,lamb\n",
        "question,choices,correctAnswer\nLegs?,2; 8; 4,B\nSheep?,calf|kid|lamb,C\n",
        "Question,Answer 1,Answer 2,Answer "
        "3,Time,Correct\nLegs?,2,8,4,20,2\nSheep?,calf,kid,lamb,20,3\n",
        ",,\n,Friday,\n,Fill it in.\n,Question - max 120 characters,Answer 1 - max 75,Answer 2 - "
        "max 75,Answer 3 - max 75,"
        "\"Time (sec) – 5, 10\",Correct answer(s) - choose "
        "one\n1,Legs?,2,8,4,20,2\n2,Sheep?,calf,kid,lamb,20,3\n3,,,,,20,\n",
        "\xef\xbb\xbf\"Import\nTemplate\",,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer "
        "3\n(Optional)\","
        "\"Correct Answer(s)\n(Only include Answer "
        "#)\",,\n1,Legs?,2,8,4,2,,\n2,Sheep?,calf,kid,lamb,3,,\n3,,,,,,,\n"};
    for (size_t i = 0; i < MM_COUNT(files); i++)
        expect_key(files[i], "8(2 4)lamb(calf kid)");
    expect_key("question,A,B,answer\nI eat ___ apple.,an,a,A\nI see ___ dog.,an,a,B\n",
               "an(a)a(an)");
    expect_key("answer,C,B,A,question\nA,up,on,in,X?\n", "in(on up)");
    expect_key("question,A,B,answer\nThe city?,paris,Paris,Paris\n", "Paris(paris)");
}

TEST(what_is_unsure_is_refused_and_the_advice_works)
{
    static const char *const cases[][4] = {
        {"question,A,B,answer\nI eat ___ egg.,an,a,A\n",
         "head its column 'answer text' or 'answer letter'",
         "question,A,B,answer letter\nI eat ___ egg.,an,a,A\n", "an(a)"},
        {"question,A,B,answer\n1+1?,2,3,2\n0+1?,1,2,1\n",
         "row 2: '2' may be the answer itself, or the number of '3'",
         "question,A,B,answer text\n1+1?,2,3,2\n0+1?,1,2,1\n", "2(3)1(2)"},
        {"question,A,B,answer\nX?,up,in,A\nY?,on,at,B\nZ?,by,to,to\n",
         "row 4: 'to' is not the letter", "question,A,B,answer\nZ?,by,to,B\n", "to(by)"},
        {"question,A,B,answer\nX?,up,in,up\nY?,on,at,ot\n", "row 3: 'ot' is not the text",
         "question,A,B,answer\nY?,on,at,at\n", "at(on)"},
        {"question,correct,option 1,option 2\nX?,0,up,in\nY?,1,on,at\n", "row 2: '0' is not",
         "question,correct,wrong,wrong\nX?,0,up,in\n", "0(up in)"},
        {"question,answer 1,answer 2,correct\nX?,up,in,\"1,2\"\n", "'1,2' is not",
         "question,answer 1,answer 2,correct\nX?,up,in,1\n", "up(in)"},
        {"question,answer 1,answer 2\nX?,up,in\n",
         "'question', 'answer 1', 'answer 2', none says which", "question,answer,wrong\nX?,up,in\n",
         "up(in)"},
        {"question,left,middle,answer\nX?,up,in,B\nY?,on,at,A\n", "head the choices A, B, C",
         "question,A,B,answer\nX?,up,in,B\n", "in(up)"},
        {"question,A,Option 1,answer\nX?,up,in,A\n", "one choice too many",
         "question,A,B,answer\nX?,in,up,A\n", "in(up)"},
        {"Question,Reply\nX?,up\n", "the columns are 'Question', 'Reply'",
         "Question,answer\nX?,1\n", "1()"},
        {"Sheep?,calf,lamb,B\nWater?,ice,fog,A\n", "the second cell or the last",
         "question,A,B,answer\nSheep?,calf,lamb,B\n", "lamb(calf)"},
        {"Sheep?,calf,lamb,lamb\n", "the second cell or the last",
         "question,A,B,answer\nSheep?,calf,lamb,lamb\n", "lamb(calf)"},
        {"1,dog,perro\n2,cat,gato\n", "questions or their numbers",
         "number,question,answer\n1,dog,perro\n2,cat,gato\n", "perro(gato)gato(perro)"},
        {"question,answer,wrong\nIn Peru, which city?,Lima,Ica\n", "put quotes around",
         "question,answer,wrong\n\"In Peru, which city?\",Lima,Ica\n", "Lima(Ica)"},
        {"question,answer\n10 x 100?,1,000\n", "put quotes around",
         "question,answer,wrong\n10 x 100?,\"1,000\",100\n", "1,000(100)"},
        {"X?,up\nquestion,answer\nY?,on\n", "row 1: it is above the header",
         "question,answer\nX?,up\nY?,on\n", "up(on)on(up)"},
        {"#tags column:3\nLegs?\t8\tanimals\n", "is for another program", "Legs?\t8\n", "8()"},
        {"A <b>spider</b>?\t8\n",
         "HTML markup in it: export plain text, in rows like Legs on a spider?,8", "A spider?\t8\n",
         "8()"},
        {"Legs?\nA. 6\nB. 8\nANSWER: B\n", "all one cell", "Legs?,8,6\n", "8(6)"},
        {"dog---perro\ncat---gato\n", "like Legs on a spider?,8,6,10", "dog,perro\ncat,gato\n",
         "perro(gato)gato(perro)"},
        {"oasis\ta green place in a desert, where water comes up from under the ground\n",
         "head its column question",
         "answer\tquestion\noasis\ta green place in a desert, where water comes up from under the "
         "ground\nice\tcold\n",
         "oasis(ice)ice(oasis)"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++) {
        const char *found = read_key(cases[i][0]);
        CHECK(*found == '!' && strstr(found, cases[i][1]), "%s\ngives %s", cases[i][0], found);
        expect_key(cases[i][2], cases[i][3]);
    }
}

TEST(numbers_of_equal_value_never_share_a_fork)
{
    expect_key("A?,1/2\nB?,2/4\nC?,3/4\nD?,0.75\n", "1/2(3/4)2/4(3/4)3/4(1/2)0.75(1/2)");
    expect_key("question,answer,wrong,wrong,wrong\nA?,1/2,2/4,1/3,2/6\n", "1/2(1/3)");
    static const char *const equal[][2] = {{"½", "50%"},  {"0,50", "1 / 2"},  {"1 1/2", "1.5"},
                                           {"1¼", "5/4"}, {"1,000", "1000"},  {"−2", "-4/2"},
                                           {"0", "0.0"},  {"2.50 m", "2.5m"}, {"£3", "£3.00"}};
    static const char *const unequal[][2] = {
        {"1/3", "0.33"}, {"2 m", "2 cm"},          {"2", "-2"},
        {"1/0", "2/0"},  {"1/2/2026", "2/4/2025"}, {"11/2", "1 1/2"},
        {"5", "5%"},     {"cat", "dog"},           {"3:15", "3:30"}};
    for (size_t i = 0; i < MM_COUNT(equal); i++) {
        CHECK(mm_equal_in_value(equal[i][0], equal[i][1]), "%s", equal[i][0]);
        CHECK(!mm_equal_in_value(unequal[i][0], unequal[i][1]), "%s", unequal[i][0]);
    }
}

TEST(rows_that_are_not_question_and_answer_are_refused)
{
    static const char *const cases[][2] = {
        {"2000 + 500,2,500\n", "2000 + 500 is not 2"},
        {"0.1 + 0.2,0.31\n", "0.1 + 0.2 is not 0.31"},
        {"0.02 x 0.3,0.0006\n", "0.02 x 0.3 is not 0.0006"},
        {"1 ÷ 4,0.26\n", "1 ÷ 4 is not 0.26"},
        {"Ten hundreds?,1,000\n", "put quotes"},
        {"Dog?,calf,*puppy\nCow?,cub,*calf\n", "a mark seems"},
        {"A mammal?,a) Shark,b) Whale,Answer: b\n", "a mark seems"},
        {"question,A,B,answer\nA noun?,run,table*,B\n", "take the stars out"},
        {"3,x,4,=,12\n5,x,6,=,30\n7,x,2,=,14\n", "the same answer"},
        {"Year 3 quiz,Autumn\nDog?,puppy\nCow?,calf\n", "a title or a question"},
        {"Country,Capital\nPeru,Lima\n", "the columns are"},
        {"chien,dog;chat,cat;vache,cow", "on one line"},
        {"question,answer,wrong\n1/4 + 1/4,01-Feb,1\n", "took for a date"}};
    for (size_t i = 0; i < MM_COUNT(cases); i++)
        CHECK(strstr(read_key(cases[i][0]), cases[i][1]), "%s", read_key(cases[i][0]));
    expect_key("1/2 + 1/4 =,3/4,2/6\n7 × 8,56\n9 - 12,-3,3\n1 ÷ 3,0.33,3\n",
               "3/4(2/6)56()-3(3)0.33(3)");
    expect_key("A?,T\nB?,False\nC?,True\n", "T(False)False(True)True(False)");
    expect_key("question,answer,wrong\nThe city?,London,london\n", "London(london)");
}

RUN_TESTS(CASE(the_key_may_be_text_a_letter_or_a_number),
          CASE(what_is_unsure_is_refused_and_the_advice_works),
          CASE(numbers_of_equal_value_never_share_a_fork),
          CASE(rows_that_are_not_question_and_answer_are_refused))
