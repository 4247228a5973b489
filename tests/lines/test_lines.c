/* Line mode, through a pipe. */
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

TEST(line_mode_says_each_moves_effect_and_the_forced_board)
{
    CHECK_HAS(shell_typing("nodino --names Anna,Luca", "63 5 5-3 55 9 93 31 13 undo redo nonsense"),
              "Anna played 53. Luca, play in board 3 (top-right).\n"
              "55: the move must be in board 3.\nLuca, play in board 3 (top-right).\n"
              "Luca played 39. Anna, play in board 9 (bottom-right).\n"
              "Anna played 93. Luca, play in board 3 (top-right).\n"
              "Luca played 31 and won board 3. Anna, play in board 1 (top-left).\n"
              "Anna played 13. Luca, free move: play in any open board.\n"
              "Anna's 13 undone; redo restores it.\nAnna, play in board 1 (top-left).\n"
              "Anna's 13 restored.\nLuca, free move: play in any open board.\n"
              "nonsense: that means nothing here; help lists the words.\n");
    CHECK_HAS(shell_typing("nodino", NODINO_X_WINS " 11"), "X wins: three boards in a line.\n");
}

TEST(line_mode_asks_for_the_capture_in_words)
{
    const char *output = shell_typing("bollox", BOLLOX_CLASSIC " e5 undo E5 h5 g5 g5 board");

    CHECK_HAS(output,
              "e5 puts 2 pairs in pre-capture.\nBlack, you must take one stone: e6, e7, f5 or g5.");
    CHECK_HAS(output, "e5 taken back.");
    CHECK_HAS(output, "h5: only e6, e7, f5 or g5 can be taken.");
    CHECK_HAS(output, "Black played e5 and took g5. White, play anywhere but g5.\ng5: a stone was");
    CHECK_HAS(output, "Black has single stones: a1, e5, e8, h5, k10.\n"
                      "White has 2 in a line: e6 e7, between black e5 and black e8.\n"
                      "White has a single stone: f5.\nIn hand, Black has 31 and White has 33.\n");
}

TEST(line_mode_saves_at_the_end_of_input_and_resumes)
{
    shell_ok("printf 'bollox\\r\\ne5\\r\\nf5' | tavoliere");
    CHECK_HAS(shell_typing("resume", "g5 quit h5"),
              "White played f5.\nBlack, place a stone.\nBlack played g5.");
    CHECK_HAS(shell_typing("", "continue moves"), "1. e5 f5\n2. g5\nWhite, place");
    CHECK_INT(saves_count(), 1);
}

TEST(line_mode_has_draws_resigning_and_the_rematch_in_either_languages_words)
{
    const char *output = shell_typing("bollox --lang it --names Anna,Luca",
                                      "e5 draw e6 rifiuto pareggio accetto nuova e5 abbandona");

    CHECK_HAS(output, "Luca propone il pareggio. Anna, accetti?");
    CHECK_HAS(output, "Pareggio rifiutato.");
    CHECK_HAS(output, "ora Luca ha il Nero.");
    CHECK_HAS(output, "Vince Luca: Anna ha abbandonato.\nPunti: Luca 1½ – ½ Anna\n");
}

TEST(line_mode_can_be_left_at_a_draw_offer)
{
    CHECK_LACKS(shell_typing("nodino", "55 draw quit decline"), "declined");
}

TEST(line_mode_prints_a_game_that_it_cannot_save)
{
    const struct output output = shell_run("echo 55 | HOME= tavoliere nodino");

    CHECK_INT(output.status, 1);
    CHECK_HAS(output.out, "Not saved: HOME is not set.");
    CHECK_HAS(output.out, "\n1. 55\n");
}

TEST(line_mode_ends_when_nobody_reads_it)
{
    CHECK_HAS(shell_ok("yes board | tavoliere nodino | head -n 2"), "Nodino: X v O.");
}

TEST(line_mode_replays_a_whole_game)
{
    CHECK_HAS(shell_typing("replay -", BOLLOX_BLACK_WINS), "White played k6.\nBlack played f7.\n");
}

TEST(line_mode_continues_from_the_file_and_from_anywhere)
{
    CHECK_HAS(shell_typing("bollox", "e5 puzzles continue f5"),
              "White, place a stone.\nWhite played f5.");
    shell_ok(
        "mkfifo in out; tavoliere resume <in >out & exec 3>in 4<out; echo tutorial bollox >&3; "
        "while read -r line <&4; do case $line in Lesson*) break; esac; done; "
        "echo g5 | tavoliere resume; printf 'continue\\nh5\\n' >&3; exec 3>&-; cat <&4; wait");
    CHECK_HAS(saves_text(), "1. e5 f5 2. g5 h5\n");
    CHECK_INT(saves_count(), 1);
}

TEST(line_mode_takes_tip_and_hint_at_every_board)
{
    CHECK_HAS(shell_typing("bollox", "f3 a1 f4 a3 f5 a5 f6 k6 hint"), "It wins the game.");
    CHECK_HAS(shell_typing("puzzles", "tip"), "Find a move that completes a line of three");
    CHECK_HAS(shell_typing("tutorial nodino", "tip"), "Hint 1/3: ");
}

TEST(line_mode_replays_every_comment)
{
    CHECK_HAS(shell_typing("replay -", "{title} e5 {one} {two} f5"),
              "title\nBlack played e5.\none\ntwo\nWhite played f5.");
}

TEST(line_mode_lets_either_person_resign_and_nobody_for_the_computer)
{
    CHECK_HAS(shell_typing("bollox --names Anna,Luca", "e5 resign"), "Anna wins: Luca resigned.");
    CHECK_HAS(shell_typing("bollox --names Anna,Luca", "e5 resign_anna_"),
              "Luca wins: Anna resigned.");
    CHECK_HAS(shell_typing("bollox", "e5 resign_Nero"), "White wins: Black resigned.");
    CHECK_HAS(shell_typing("bollox --names White,Black", "resign_white"),
              "Black wins: White resigned.");
    CHECK_HAS(shell_typing("nodino", "resign_Eva"),
              "'Eva' is no player here: add a name, X or O.\n");
    CHECK_HAS(shell_typing("nodino --level 1", "resign_o"), "The computer does not resign.\n");
}

TEST(line_mode_lists_resumes_replays_and_deletes_saved_games)
{
    CHECK_HAS(shell_typing("", "games"), "No game yet.");
    for (int day = 1; day <= 9; day++)
        saves_add(test_format("%d.txt", day), day, "[First \"Eva\"] 55");
    saves_add("won.txt", 10, BOLLOX_BLACK_WINS);
    saves_add("bad.txt", 11, "55 55");

    const char *list = shell_typing("", "games games_11 resume_12");
    CHECK_HAS(list,
              "1. bad.txt:1: move 2 (55): the cell is taken\n"
              "2. 2026-01-10 12:00, Bollox: Black v White, moves: 5. Black wins: five in a row.\n");
    CHECK_HAS(list, "Ongoing.\nType games 11 for more.\n");
    CHECK_HAS(list, "11. 2026-01-01 12:00, Nodino: Eva v O, moves: 1. Ongoing.\n");
    CHECK_HAS(shell_typing("", "replay_2"), "White played k6.\nBlack played f7.\n");
    shell_typing("", "delete_1 decline delete_2 55 accept resume_11 1");
    CHECK_HAS(test_read_file(test_path(SAVES_FOLDER "/1.txt")), "1. 55 51\n");
    CHECK_LACKS(saves_text(), "f7");
    CHECK_INT(saves_count(), 10);
}

TEST(line_mode_shows_and_changes_the_settings)
{
    const char *output =
        shell_typing("bollox --level 1",
                     "settings set_level_9 set_LEVEL_2 set_first_Eva_Maria e5 set_language_it");

    CHECK_HAS(output, "tips: on\nthreats: on\nbell: on\nlevel: 1\nfirst: no name\n");
    CHECK_HAS(output, "A level goes from 1 to 5, such as 2.3, or is auto.\nlevel: 2\n");
    CHECK_HAS(output, "Eva Maria played e5.\nComputer (2) played");
    CHECK_HAS(shell_typing("", "settings"), "lingua: it\n");
    CHECK_HAS(shell_typing("", "impostazioni"), "primo: Eva Maria\nsecondo: senza nome\n");
}

TEST(a_player_named_after_a_colour_takes_no_article)
{
    CHECK_HAS(shell_typing("bollox --lang it --names Bianco,", "e5 f5"),
              "\nBianco ha giocato e5. Bianco, posa una pedina.\nIl Bianco ha giocato f5.");
}
