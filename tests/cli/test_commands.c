/* The commands that need no screen, as a script sees them. */
#include <string.h>

#include "tavoliere/version.h"

#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static const char *facts_of(const char *command)
{
    const char *gap = strstr(shell_ok(command), "\n\n");

    CHECK(gap);
    return gap + 2;
}

TEST(show_prints_the_board_an_empty_line_and_the_facts)
{
    CHECK_TEXT(facts_of("echo 55 | tavoliere show -"),
               "game: nodino\nmoves: 1\nturn: o\nresult: ongoing\nreason: -\n"
               "legal: 51 52 53 54 56 57 58 59\n"
               "position: ........./........./........./........./....x..../........./........./"
               "........./......... o 5\n");
    CHECK_TEXT(facts_of("echo " BOLLOX_BLACK_WINS " >game; tavoliere show boku game --lang it"),
               "game: bollox\nmoves: 9\nturn: -\nresult: black\nreason: line\nlegal: -\n"
               "position: w.w.w/....../......./......../........./..bbbbb.../........./......../"
               "......./....../w.... w -\n");
    CHECK_HAS(facts_of("echo " BOLLOX_REPEATED " | tavoliere show -"),
              "result: draw\nreason: repetition\n");
    CHECK_HAS(facts_of("tavoliere show bollox /dev/null"), "moves: 0\nturn: black\n");
    CHECK_HAS(shell_ok("echo e5 f5 | tavoliere show -"),
              " e . . . . # . . . . 10\nf . . . .(O). . . . .\n");
}

TEST(perft_prints_one_number)
{
    CHECK_TEXT(shell_ok("tavoliere perft nodino 3"), "6336\n");
    CHECK_TEXT(shell_ok("tavoliere perft nodino 0"), "1\n");
    CHECK_TEXT(shell_ok("tavoliere perft bollox 2 " BOLLOX_CLASSIC), "5326\n");
    CHECK_TEXT(shell_ok("tavoliere perft bollox 2 '" BOLLOX_CLASSIC "'"), "5326\n");
}

TEST(perft_starts_from_a_position)
{
    CHECK_TEXT(shell_ok("tavoliere perft nodino 3 --position '9/9/9/9/2x6/9/9/9/9 o 3' 35"),
               shell_ok("tavoliere perft nodino 3 53 35"));
    CHECK_TEXT(shell_ok("tavoliere perft bollox 1 --position '5/6/7/8/4b4/10/9/8/7/6/5 b a1'"),
               "78\n");
}

TEST(show_finds_a_win_in_one_from_a_position_however_it_is_given)
{
    static const char *const forms[] = {
        "%s\\nf7",
        "[FEN \"%s\"] f7",
        "[Position \"%s\"] [Format \"2\"] 1. f7 1-0",
        "[Format \"1\"] [Position \"%s\"] 1. f7",
        "[Format \"1\"] [Position \"%s\"] [Result \"1-0\"] 1. f7",
    };

    for (size_t i = 0; i < COUNT(forms); i++)
        CHECK_HAS(
            facts_of(test_format("printf '%s' '5/6/7/8/9/1wbbbb4/9/8/7/6/5 b -' | tavoliere show -",
                                 forms[i])),
            "moves: 1\nturn: -\nresult: black\n");
}

TEST(help_and_version_go_to_standard_output)
{
    CHECK_TEXT(shell_ok("tavoliere --version"), "tavoliere " TAVOLIERE_VERSION "\n");
    CHECK_HAS(shell_ok("tavoliere nodino --help"), "perft GAME DEPTH [MOVE...]");
    CHECK_TEXT(shell_ok("(tavoliere -h; tavoliere -h --lang it) | grep -E '.{81}' || :"), "");
}

TEST(the_language_follows_the_option_then_the_locale_even_if_not_installed)
{
    CHECK_HAS(shell_ok("LANG=it_IT.UTF-8 tavoliere --help"), "GIOCO è nodino");
    CHECK_HAS(shell_ok("LANG=it_IT tavoliere --help"), "GIOCO e' nodino");
    CHECK_HAS(shell_ok("LC_MESSAGES=it_CH.UTF-8 LANG=en_GB.UTF-8 tavoliere --help"), "Uso:");
    CHECK_HAS(shell_ok("LC_ALL=C LC_MESSAGES=it_IT tavoliere --help"), "Usage:");
    CHECK_HAS(shell_ok("LC_ALL= LANG=it tavoliere --help"), "Uso:");
    CHECK_HAS(shell_ok("LC_ALL=it_IT.UTF-8 tavoliere --help --lang en"), "Usage:");
    CHECK_HAS(shell_ok("LANG=fr_FR.UTF-8 tavoliere --help"), "Usage:");
}

TEST_EACH(failing_call, "tests/cli/failures.txt")
{
    const char *fields[3];

    CHECK_INT(test_split(item, '@', fields, COUNT(fields)), 3);
    const struct output output = shell_run(fields[0]);
    CHECK_HAS(output.err, fields[2]);
    CHECK_INT(output.status, fields[1][0] - '0');
    CHECK_TEXT(output.out, "");
}

TEST(the_lessons_are_listed_one_a_line)
{
    CHECK_HAS(shell_ok("tavoliere tutorial --list"),
              "nodino 9 Mind where you send\nnodino 10 The winning board\n");
    CHECK_TEXT(shell_ok("tavoliere --list tutorial boku --lang it | sed -n '1p;$='"),
               "bollox 1 Il tavoliere\n19\n");
}

TEST(the_manual_and_the_completions_know_every_command_and_option)
{
    static const char *const files[] = {"docs/commands.md", "docs/tavoliere.6",
                                        "src/cli/completions/tavoliere.bash",
                                        "src/cli/completions/_tavoliere"};
    const char *words[64];
    const size_t count =
        test_split(shell_ok("tavoliere --help | sed -n 's/^  \\([-a-z][-a-z]*\\).*/\\1/p'"), '\n',
                   words, COUNT(words));

    CHECK(count >= 17);
    for (size_t f = 0; f < COUNT(files); f++) {
        test_write_file(test_path("file"), test_read_file(files[f]));
        const char *text = shell_ok("tr -d '\\\\' <file");

        test_note("%s", files[f]);
        for (size_t i = 0; i < count; i++)
            CHECK_HAS(text, words[i]);
    }
}

TEST(a_result_typed_after_unfinished_moves_is_a_resignation_or_an_agreed_draw)
{
    const struct output output = shell_run("echo 55 51 1-0 | tavoliere show -");

    CHECK_INT(output.status, 0);
    CHECK_HAS(output.out, "result: x\nreason: resignation\n");
    CHECK_HAS(output.err, "1-0 is read as \"resignation\"");
    CHECK_HAS(facts_of("echo e5 ½-½ | tavoliere show -"), "result: draw\nreason: agreement\n");
}
