/* Games that lack parts, in the program that tests/tiny/tris.c makes. */
#include <string.h>

#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/tmux.h"

#define NO_ENGINE "computer cannot play"

/* Spaces part the lines, and _ stands for a space. */
static const char *typing(const char *arguments, const char *lines)
{
    return shell_ok(test_format("printf '%%s\\n' %s | tr _ ' ' | tiny %s", lines, arguments));
}

TEST(a_tiny_game_is_played_saved_and_resumed_in_line_mode)
{
    CHECK_HAS(typing("tris --names Anna,Luca", "c1 c1 c0 c4 c2"),
              "Anna played c1. Luca, it is your turn.\nc1: the cell is taken.\n"
              "Luca, it is your turn.\nc0: there is no such cell.\n");
    CHECK_HAS(saves_text(), "1. c1 c4 2. c2");

    const char *resumed = typing("resume", "c5 c3");
    CHECK_HAS(resumed, " A  A  .\n Z  .  .\n .  .  .\nAnna: c1 c2.\nLuca: c4.\n");
    CHECK_HAS(resumed, "Anna wins: the game is over.");
    CHECK_HAS(shell_ok("tiny standings"), "Anna");
}

TEST(a_tiny_game_is_played_saved_and_resumed_on_the_screen)
{
    tmux_start(80, 24, "tiny tris");
    tmux_expect("A, it is your turn.");
    tmux_keys("<Right><Right><Left>");
    tmux_expect("Enter plays c2.");
    tmux_keys(" c4");
    tmux_expect("Enter plays c4.");
    tmux_keys(" ");
    tmux_expect("Z played c4.");
    tmux_keys("<C-c>");
    tmux_expect_exit(0);
    CHECK_HAS(saves_text(), "1. c2 c4");

    tmux_start(80, 24, "tiny resume");
    tmux_expect("Z played c4.");
    tmux_keys("t");
    CHECK_LACKS(tmux_expect(NO_ENGINE), "t tip");
    tmux_keys("c1 c5 c3 ");
    tmux_expect("A wins");
    tmux_keys("<C-c>");
    tmux_expect_exit(0);
}

TEST(a_tiny_game_has_commands_that_name_the_part_it_lacks)
{
    static const char *const cases[][2] = {
        {"engine tris", NO_ENGINE},
        {"review game.txt", NO_ENGINE},
        {"tris --computer second", NO_ENGINE},
        {"puzzles tris position.txt", NO_ENGINE},
        {"diagram game.txt", "Tris has no pictures"},
        {"tutorial tris", "Tris has no lessons"},
        {"puzzles tris", "Tris has no puzzles"},
        {"tris --head-start 1", "Tris has no head start"},
        {"tris --swap", "Tris has no swap"},
    };

    test_write_file(test_path("game.txt"), "[Game \"tris\"]\n\n1. c1 c2\n");
    test_write_file(test_path("position.txt"), "a/a/./z/z/./././. a -\n");
    CHECK_HAS(shell_ok("tiny show game.txt"), "position: a/z/././././././. a -\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct output output = shell_run(test_format("tiny %s", cases[i][0]));

        test_note("%s", cases[i][0]);
        CHECK_HAS(output.err, cases[i][1]);
        CHECK(output.status == 1 || output.status == 2);
    }
    CHECK_LACKS(shell_ok("tiny tutorial --list"), "tris");
}

/* Each word that `help` lists in a place is typed there, alone and with some arguments. */
TEST(a_tiny_game_answers_every_word_of_line_mode)
{
    static const char *const places[] = {"board", "tris c1", "tris c1 c4 c2 c5 c3", "study_tris c1",
                                         "nodino 55 51"};

    for (size_t i = 0; i < COUNT(places); i++) {
        const char *lines[128];
        const size_t count = test_split(typing("", test_format("%s help help_more", places[i])),
                                        '\n', lines, COUNT(lines));
        const char *script = "";

        for (size_t j = 0; j < count; j++) {
            const int length = (int)strspn(lines[j], "abcdefghijklmnopqrstuvwxyz");

            if (lines[j][length] == ':' && strncmp(lines[j], "quit", 4) != 0)
                script = test_format("%s %s %.*s %.*s_tris %.*s_second %.*s_1 decline", script,
                                     places[i], length, lines[j], length, lines[j], length,
                                     lines[j], length, lines[j]);
        }
        test_note("%s", places[i]);
        CHECK_HAS(script, " puzzles ");
        CHECK_HAS(typing("", test_format("%s tris c9", script)), "played c9.");
    }
    CHECK_HAS(typing("bollox --level 1", "tris c1 c2"), "Z played c2.");
    CHECK_HAS(typing("bollox --level 1", "tris"), NO_ENGINE);
    CHECK_HAS(typing("tris", "c1 c4 c2 c5 c3 review"), NO_ENGINE);
    CHECK_HAS(typing("tris", "tip"), NO_ENGINE);
    CHECK_HAS(typing("tris", "computer_second"), NO_ENGINE);
    CHECK_HAS(typing("nodino --computer second", "55 tip"), "Tip: play");
}

TEST(a_tiny_game_survives_a_monkey)
{
    shell_ok("tiny-monkey 1");
}
