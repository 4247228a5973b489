/* Positions, the study and one's own puzzles, from the command line. */
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

TEST(a_game_from_a_position_is_saved_resumed_and_undone_to_that_position)
{
    CHECK_HAS(shell_typing("bollox --position '" BOLLOX_SET_UP "'", "k10 f1"), "White played k10.");
    CHECK_HAS(saves_text(), "[Position \"bb.../");

    const char *output = shell_typing("resume", "undo undo undo position f6");
    CHECK_HAS(output, "There is no move to undo.");
    CHECK_HAS(output, "/.wwww...../");
    CHECK_HAS(output, "White wins: five in a row.");
}

TEST(line_mode_studies_a_file_from_its_last_position)
{
    test_write_file(test_path("g.txt"), "f3 a1 f4 a3 f5 a5 f6 k6");

    const char *output = shell_typing("study g.txt", "tip line_1 return undo a2 moves");
    CHECK_HAS(output, "Black, place a stone.\n1. f");
    CHECK_HAS(output, ": a proved win.\n2. f");
    CHECK_HAS(output, "Black wins: five in a row.");
    CHECK_HAS(output, "4. f6 a2");
    CHECK_INT(saves_count(), 0);
}

TEST(a_study_starts_where_the_option_says)
{
    CHECK_HAS(shell_typing("study --position '" NODINO_SET_UP "'", "3"), "O wins");
    CHECK_HAS(shell_typing("study bollox", "position"), "...../....../");
}

TEST(the_computer_joins_and_leaves_a_saved_game)
{
    const char *path = saves_add("a.txt", 1, "[First \"Anna\"] [Second \"Luca\"] 55 51");

    CHECK_HAS(shell_typing("resume --computer first --level 1", "quit"),
              "The computer now plays X.");
    CHECK_HAS(test_read_file(path), "[Computer \"first\"]\n[Level \"1\"]");
    CHECK_HAS(test_read_file(path), "2. 1");
    shell_typing("resume --level 2", "quit");
    CHECK_HAS(test_read_file(path), "[Computer \"first\"]\n[Level \"2\"]");
    CHECK_HAS(shell_typing("resume --computer none", "undo"), "Anna, play in board 1");
    CHECK_LACKS(test_read_file(path), "Computer");
    CHECK_INT(saves_count(), 1);
}

TEST(ones_own_puzzles_play_and_each_bad_line_is_named)
{
    test_write_file(test_path("p.txt"), "# Top row\r\n" NODINO_SET_UP "\r\n\r\n"
                                        "9/9/9/9/9/9/9/9/9 x -\r\n"
                                        "hello\r\n"
                                        "5/6/7/8/4b5/10/9/8/7/6/5 w -\r\n"
                                        "bb3/6/7/8/9/2www5/9/8/7/6/5 w - # Open three\r\n"
                                        "ooo6/ooo6/ooo6/9/9/9/9/9/9 x -");

    const struct output output = shell_run("printf '%s\\n' 3 f6 | tavoliere puzzles p.txt");
    CHECK_INT(output.status, 0);
    CHECK_HAS(output.err, "p.txt:4: no forced win of up to");
    CHECK_HAS(output.err, "\np.txt:5: ");
    CHECK_HAS(output.err, "\np.txt:6: row e is too long\n");
    CHECK_HAS(output.err, "\np.txt:8: the game is over already\n");
    CHECK_HAS(output.out, "lines left out: 4.");
    CHECK_HAS(output.out, "Top row");
    CHECK_HAS(output.out, "Open three");
    CHECK_HAS(output.out, "White to play, and win in 2 moves.");
    CHECK_INT(shell_run("test -e .local/share/tavoliere/progress.txt").status, 1);
}
