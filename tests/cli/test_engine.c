/* The coach's commands: UGI, review, and line mode. */
#include <string.h>

#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

/* Semicolons separate the lines. */
static const char *telling(const char *arguments, const char *lines)
{
    return shell_ok(test_format("echo '%s' | tr ';' '\\n' | tavoliere %s", lines, arguments));
}

TEST(ugi_shakes_hands_and_answers_queries)
{
    CHECK_HAS(telling("engine nodino", "ugi;isready"), "ugiok\nreadyok\n");
    CHECK_TEXT(telling("engine bollox",
                       "query p1turn;query result;position startpos moves " BOLLOX_BLACK_WINS
                       ";query gameover;query result;position startpos moves " BOLLOX_REPEATED
                       ";query result;uginewgame;query gameover;quit;isready"),
               "response true\nresponse none\nresponse true\nresponse p1win\nresponse "
               "draw\nresponse false\n");
}

TEST(ugi_takes_a_position_and_a_new_game_forgets_it)
{
    CHECK_TEXT(telling("engine bollox", "position fen 5/6/7/8/9/1wbbbb4/9/8/7/6/5 w - moves a1 f7;"
                                        "query result;position fen 5/6/7/8/4b5/10/9/8/7/6/5 w -;"
                                        "query result;uginewgame;query p1turn"),
               "response p1win\ninfo string illegal position: row e is too long\n"
               "response p1win\nresponse true\n");
    CHECK_HAS(telling("engine nodino", "position fen 9/9/9/5x3/9/9/9/9/9 O 0 f6;go depth 1"),
              "bestmove 3");
}

TEST(ugi_searches_under_each_kind_of_limit)
{
    static const char *const limits[] = {"depth 2",
                                         "nodes 500",
                                         "nodes 0",
                                         "movetime 5",
                                         "p1time 100 p2time 100 p1inc 0 p2inc 0",
                                         "p1time 100 p2time 100 movestogo 1",
                                         "p1time 100 p2time 100 movestogo 0",
                                         "p1time -20 p2time -20 p1inc -1 p2inc -1",
                                         "movetime 999999999 p1time 100 p2time 100",
                                         "infinite;stop",
                                         "infinite"};

    for (size_t i = 0; i < COUNT(limits); i++) {
        CHECK_HAS(
            telling("engine bollox",
                    test_format("position startpos moves f3 f2 f4 a3 f5 a5 f6;go %s", limits[i])),
            "bestmove f7\n");
        CHECK_HAS(
            telling("engine nodino", test_format("position startpos moves 53;go %s", limits[i])),
            "bestmove 3");
    }
}

TEST(ugi_is_repeatable_under_a_node_limit)
{
    for (size_t g = 0; game_at(g); g++) {
        const char *call = test_format("engine %s | sed 's/time [0-9]*//'", game_at(g)->name);
        const char *lines = "setoption name seed value 7;go nodes 30000;go nodes 9000";

        CHECK_TEXT(telling(call, lines), telling(call, lines));
    }
}

TEST(ugi_answers_a_bad_line_with_an_info_string_and_changes_nothing)
{
    CHECK_TEXT(telling("engine nodino --lang it",
                       "position startpos moves 53;position startpos moves 55 51 99;position fen "
                       "x;position x;dance;go depth;"
                       "go soon;query why;setoption name level value 9;query p1turn"),
               "info string illegal move 99: the move must be in board 1.\n"
               "info string illegal position: a position is its cells between slashes, the side "
               "to move, and the restriction\n"
               "info string expected: position startpos|fen TEXT [moves ...]\n"
               "info string unknown command: dance\n"
               "info string depth needs a whole number\nbestmove none\n"
               "info string unknown limit: soon\nbestmove none\n"
               "info string unknown query: why\n"
               "info string unknown option, or a value out of range: level\n"
               "response false\n");
    CHECK_TEXT(telling("engine nodino", "position startpos moves " NODINO_X_WINS ";go depth 1"),
               "info string the game is over\nbestmove none\n");
}

TEST(ugi_takes_an_opening_as_cutegames_sends_it)
{
    CHECK_TEXT(telling("engine nodino", "position fen startpos moves 53;query p1turn;"
                                        "position fen startpos;query p1turn"),
               "response false\nresponse true\n");
}

TEST(ugi_answers_every_go_once_and_in_order)
{
    const char *call = "engine nodino | sed -n 's/^bestmove 3./move/p; s/^bestmove //p'";

    CHECK_TEXT(telling(call, "position startpos moves 53;go movetime 30;go depth -1;go depth 1"),
               "move\nnone\nmove\n");
    CHECK_TEXT(telling(call, "position startpos moves 53;go infinite;go depth 1;stop"),
               "none\nmove\n");
}

TEST(ugi_hears_stop_and_quit_behind_lines_that_wait)
{
    static const char *const waiting[] = {"position startpos moves 55", "uginewgame",
                                          "setoption name seed value 1", "go depth 99"};
    const char *call = "engine nodino | grep -c -e '^bestmove [1-9]' -e ^response";

    for (size_t i = 0; i < COUNT(waiting); i++) {
        const char *lines = test_format("go depth 99;%s;query result", waiting[i]);
        const char *answers = waiting[i][0] == 'g' ? "3\n" : "2\n";

        CHECK_TEXT(telling(call, test_format("%s; stop\r", lines)), answers);
        CHECK_TEXT(telling(call, test_format("%s;quit;query result", lines)), answers);
    }
}

/* `stop` is sent only after `readyok` has come back, through the fifo. */
TEST(ugi_hears_isready_behind_lines_that_wait)
{
    CHECK_TEXT(shell_ok("mkfifo heard; "
                        "{ printf 'go depth 99\\nposition startpos moves 55\\nisready\\n';"
                        "  read -r _ <heard; printf 'query p1turn\\nstop'; } |"
                        "tavoliere engine nodino | { read -r first; echo $first; echo >heard;"
                        "  sed '/^info/d; s/^bestmove ../bestmove/'; }"),
               "readyok\nbestmove\nresponse false\n");
}

TEST(ugi_answers_an_early_script_in_order_and_in_full)
{
    const char *output = telling("engine nodino | sed 's/ score.*//; s/^\\(bestmove .\\)./\\1/'",
                                 "position startpos moves 51;go movetime 300;uginewgame;isready;"
                                 "position startpos moves 53;go depth 3;"
                                 "position startpos moves 57;query p1turn;go depth 4");

    CHECK_HAS(output, "\nbestmove 1\nreadyok\ninfo depth 3\nbestmove 3\nresponse false\n"
                      "info depth 4\nbestmove 7\n");
}

TEST(ugi_passes_over_a_line_that_is_too_long)
{
    test_write_file(test_path("script"), test_format("go %05000000d\nisready", 0));
    CHECK_TEXT(shell_ok("tavoliere engine nodino <script"),
               "info string the line is too long\nreadyok\n");
}

TEST(review_prints_a_verdict_on_each_move_and_tells_proof_from_estimate)
{
    const char *output = telling("review -", "a1 f3 a2 f4 a3 f5 a4 f6 k6 f7");

    CHECK_HAS(output, "Before: about ");
    CHECK_HAS(output, "5. k6 (Black): a blunder. You missed a win: a5 makes five. Before: a proved "
                      "win. After: a proved loss.\n5... f7 (White)");
    CHECK_HAS(output, "Black, practise: Fours (tutorial bollox 10).");
    CHECK_HAS(output, "\n% is the share of the points to expect: a draw counts half.");
}

TEST(review_writes_a_record_that_reads_back_as_the_same_game)
{
    test_write_file(test_path("g.txt"), "f3 f2 f4 a3 f5 k10 f6 k6 f7");
    CHECK_HAS(shell_ok("tavoliere review --record g.txt | tee noted.txt"),
              "{[%idea four] You left");
    CHECK_TEXT(shell_ok("tavoliere show noted.txt 2>&1"), shell_ok("tavoliere show g.txt"));
}

TEST(an_annotated_record_keeps_what_was_undone)
{
    test_write_file(test_path("g.txt"),
                    "[Undone \"2. f4! {Mine}\"]\n[UndoneResult \"1-0 time\"]\n\n1. f3 f2");

    const char *noted = shell_ok("tavoliere review --record g.txt");
    CHECK_HAS(noted, "[Undone \"2. f4! {Mine}\"]");
    CHECK_HAS(noted, "[UndoneResult \"1-0 time\"]");
    CHECK_LACKS(strstr(noted, "\n\n"), "{Mine}");
}

TEST(line_mode_asks_for_the_better_move_and_shows_a_tips_line)
{
    const char *output = telling("bollox --position 'bbbb1/6/7/8/9/1wwww5/9/8/7/6/5 b -'",
                                 "better;tip;tip;k6;f6;better;k7;a5;quit");

    CHECK_HAS(output, "The review comes when the game is over.");
    CHECK_HAS(output, "It wins the game.\nLikely play: a5.\n");
    CHECK_HAS(output, "Black, move 1\n");
    CHECK_HAS(output, "There is a win here.");
    CHECK_HAS(output, "Yes, a5!\nIn the game you played k6. You missed a win");
    CHECK_HAS(output, "That was the last one.");
}

TEST(line_mode_has_the_computer_tips_and_puzzles)
{
    const char *game = telling("bollox --computer first --level 2", "a1;undo;draw;quit");

    CHECK_HAS(game, "Bollox: Computer (2) v White.");
    CHECK_HAS(game, "White played a1.\nComputer (2) played ");
    CHECK_HAS(game, "White's a1 undone; redo restores it.\nWhite, place a stone.\nThe computer "
                    "declines the draw.");
    CHECK_HAS(telling("bollox", "f3;a1;f4;a3;f5;a5;f6;k6;tip"), ". It wins the game.\n");
    CHECK_HAS(telling("puzzles nodino", "skip;hint"), "Nodino puzzle 2\n");
}
