/* The tutorial in line mode. */
#include "board/kit.h"
#include "support/lessons.h"
#include "support/shell.h"
#include "support/test.h"

/* Every answer of a course, and at the end of each part the offer of the next. */
static const char *typing_for(const struct course *course)
{
    const char *typing = "";

    for (int i = 0; i < course->count; i++) {
        for (int step = 0; step < lesson_step_count(&course->lessons[i]); step++)
            typing = test_format("%s%s ", typing,
                                 lessons_first_answer(&(struct exercise){
                                     .kit = kit_of(course->game), .index = i, .step = step}));
        if (course_ends_part(course, i) && i + 1 < course->count)
            typing = test_format("%s2 ", typing);
    }
    return typing;
}

TEST(line_mode_does_not_rule_out_the_banned_cell_that_a_lesson_asks_for)
{
    CHECK_LACKS(shell_typing("tutorial bollox 5", "board"), "anywhere but");
    CHECK_HAS(shell_typing("tutorial bollox 5", "f5"), "anywhere but f5");
}

TEST(line_mode_teaches_both_courses_and_speaks_of_no_screen)
{
    static const char *const of_screens[] = {"arrow",   "Enter",  "puls",  "border", "bracket",
                                             "Bracket", "marked", "big X", "cursor"};
    int lessons = 0;

    for (int c = 0; kit_at(c); c++) {
        const struct course *course = kit_at(c)->course;
        const char *output =
            shell_typing(test_format("tutorial %s", course->game->name), typing_for(course));

        CHECK_HAS(output, "before each move.");
        CHECK_LACKS(output, "try again");
        for (size_t i = 0; i < COUNT(of_screens); i++)
            CHECK_LACKS(output, of_screens[i]);
        lessons += course->count;
    }
    CHECK_TEXT(shell_ok("grep -c lesson: .local/state/tavoliere/progress.txt"),
               test_format("%d\n", lessons));
}

TEST(line_mode_describes_a_lessons_board_and_what_it_points_at)
{
    CHECK_HAS(
        shell_typing("tutorial nodino", "3 board"),
        "Win again.\nX has cells 3 and 5. O has cells 1 and 6. Cells 2, 4, 7, 8 and 9 are free.\n"
        "O 2 X\n4 X O\n7 8 9\n");
    CHECK_HAS(shell_typing("tutorial bollox --plain", ""),
              "Black has 2 in a line: f5 f6, between free f4 and free f7.\nWhite has single "
              "stones: d4, h7.\n"
              "In hand, Black has 34 and White has 34.\n");
    CHECK_HAS(shell_typing("tutorial bollox", ""), ". Look at f5 and f6.\n");
    CHECK_HAS(shell_typing("tutorial nodino 7", ""), "Look at board 4 and board 5.\n");
}

TEST(line_mode_punishes_a_wrong_move_and_gives_hints_in_three_steps)
{
    const char *output =
        shell_typing("tutorial bollox 7", "f3 f8 hint suggerimento tip g5xf5 lessons");

    CHECK_HAS(output, "make five at f8.\nWhite played f8.\nIt is taken back: try again.\n");
    CHECK_HAS(output, "Stuck? Type hint.\nHint 1/3: No block");
    CHECK_HAS(output, "\nHint 2/3: Look round");
    CHECK_HAS(output, "\nHint 3/3: Play g5 and take f5.\n");
    CHECK_HAS(output, "bollox 7 Breaking a four (done)\n");
}

TEST(line_mode_offers_the_next_steps_by_number)
{
    const char *output = shell_typing("tutorial bollox 5 --level 3", "skip 7 1 f5");

    CHECK_HAS(output, "1. Play the computer, level 1\n2. The other rules: lesson 6");
    CHECK_HAS(output, "Type a number from 1 to 4.\nType a number from 1 to 4.\n");
    CHECK_HAS(output, "Computer (1) played");
    CHECK_HAS(shell_typing("tutorial bollox 5 --level 3", "skip 3 f5"), "White, place a stone.");
}
