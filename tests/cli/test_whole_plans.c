/* A saved plan is the book; and a book's pages and names for a shop. */
#include "support/pixels.h"

static void expect_same_book(const char *plan)
{
    succeed(
        "mazemake book -q --plan %s -o b.pdf --cover bc.pdf; cmp a.pdf b.pdf; cmp ac.pdf bc.pdf",
        plan);
}

TEST(the_plan_alone_gives_the_same_interior_and_cover)
{
    static const char *const books[] = {
        "-n 20 --theme dinosaurs --age 4..8 --paper 8.5x11in --press kdp --stock color --bleed "
        "--title 'Roar, \"Rex\"' --subtitle =1+1",
        "--theme first",
        "--theme classic --per-page 2",
        "--theme ocean --per-page 2 --bleed --lang de --another 2",
        "",
        "--difficulty 3..5 --per-page 4 --label maze=Irrgärtchen --author Me --large-print --paper "
        "a3",
        "--scenery farm --age 5..7",
        "--quiz plus --age 6",
        "--size 20 --grid hex --single-sided --first-page 7",
        "--puzzle keys --per-page 2 --cover-style field"};
    for (size_t i = 0; i < MM_COUNT(books); i++) {
        succeed("mazemake book -q -n 5 --seed %zu %s -o a.pdf --cover ac.pdf --save-plan p.csv", i,
                books[i]);
        expect_same_book("p.csv");
    }
}

TEST(it_survives_a_spreadsheet_and_one_cell_changes_the_title)
{
    succeed("mazemake book -n 4 --theme farm --paper 6x9in --bleed --seed 1 -o a.pdf --cover "
            "ac.pdf --save-plan p.csv");
    succeed("python3 -c \"import csv, sys; rows = list(csv.reader(open('p.csv', "
            "encoding='utf-8-sig'))); "
            "csv.writer(open('s.csv', 'w', encoding='utf-8-sig'), delimiter=';').writerows("
            "[cell.replace('yes', 'TRUE') for cell in row] + [''] * (len(rows[-1]) - len(row)) for "
            "row in rows)\"");
    expect_same_book("s.csv");
    succeed("sed -i 's/^title,.*/title,Moo/' p.csv; mazemake book --plan p.csv -o b.pdf --cover "
            "bc.pdf");
    succeed("pdftotext b.pdf - | grep Moo; pdftotext bc.pdf - | grep Moo");
    expect_absent("Farm Mazes", "pdftotext b.pdf -; pdftotext bc.pdf -");
    succeed("mazemake book --plan p.csv --title Baa -f pdf | pdftotext - - | grep Baa");
}

TEST(a_batch_of_pictures_has_one_plain_table)
{
    assert_string_equal(
        succeed(
            "mazemake -n 2 --theme farm --seed 1 -o 'm{n}.svg' --save-plan p.csv; head -c 5 p.csv"),
        "seed,");
}

TEST(a_filled_page_has_its_ages_corridors_once_its_pictures_are_placed)
{
    expect_warning(NULL, "mazemake book -n 24 --theme ocean --age 4..8 --paper 8.5x11in --press "
                         "kdp --seed 15225 -o a.pdf --save-plan a.csv");
    expect_warning(NULL, "mazemake book --plan a.csv -o b.pdf");
}

TEST(pages_as_pictures_are_the_pages_of_the_pdf)
{
    succeed("mazemake book -n 3 --theme space --stock color --title 'To the Moon' --seed 7 --dpi "
            "48 -o '{title}-{seed}.pdf' -o 'p/{page}.png' -o 'p/{page}.svg' --cover '{seed}.png'; "
            "test -s 7.png");
    expect_same_output("ls p/*.png | wc -l", "qpdf --show-npages To-the-Moon-7.pdf");
    static const int numbers[] = {1, 5, 6};
    for (size_t i = 0; i < 2 * MM_COUNT(numbers); i++) {
        picture printed = load_picture("To-the-Moon-7.pdf", numbers[i / 2], 48);
        succeed(i % 2 ? "rsvg-convert -d 48 -p 48 p/%02d.svg -o shown.png"
                      : "cp p/%02d.png shown.png",
                numbers[i / 2]);
        picture shown = load_picture("shown.png", 1, 48);
        int unlike = 0;
        assert_true(abs(shown.width - printed.width) <= 1 &&
                    abs(shown.height - printed.height) <= 1);
        for (int y = 0; y < shown.height - 1; y++)
            for (int x = 0; x < shown.width - 1; x++)
                unlike += abs(pixel(&shown, x, y)[1] - pixel(&printed, x, y)[1]) > 110;
        CHECK(unlike < shown.width * shown.height / 50, "case %zu: %d", i, unlike);
        free(printed.rgba);
        free(shown.rgba);
    }
    expect_error(2, "{page}", "mazemake -o '{page}.png'");
    expect_error(2, "{page}", "mazemake book -o '{page}.pdf'");
    expect_error(2, "page-{page}.png", "mazemake book -o '{n}.png'");
    expect_error(2, "one file", "mazemake book -n 2 -o 'c{page}.png' --cover c1.png");
}

RUN_TESTS(CASE(the_plan_alone_gives_the_same_interior_and_cover),
          CASE(it_survives_a_spreadsheet_and_one_cell_changes_the_title),
          CASE(a_batch_of_pictures_has_one_plain_table),
          CASE(a_filled_page_has_its_ages_corridors_once_its_pictures_are_placed),
          CASE(pages_as_pictures_are_the_pages_of_the_pdf))
