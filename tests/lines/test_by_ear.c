/* Line mode with --plain: all that is needed is said, and nothing is drawn unasked. */
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/lessons.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

enum {
    MOST_LINES = 200,
    FIRST_LESSONS = 5,
};

/* A listener's picture of a board, built from the sentences alone. */
struct heard {
    enum side cells[GAME_CELL_LIMIT];
    enum side boards[NODINO_BOARDS];
};

static void hear_nodino(struct heard *heard, const char *line)
{
    const char *named = strncmp(line, "Board ", 6) == 0 ? line : strstr(line, "is in board ");
    const int board = named ? *strpbrk(named, "123456789") - '1' : 4;

    for (const char *at = line; (at = strstr(at + 1, " has "));) {
        const enum side side = at[-1] == 'X' ? SIDE_FIRST : SIDE_SECOND;
        const bool is_of_cells = strncmp(at, " has cell", 9) == 0;

        for (const char *digit = at;
             (is_of_cells || strncmp(at, " has board", 10) == 0) && *digit != '.'; digit++)
            if (*digit >= '1' && *digit <= '9')
                *(is_of_cells ? &heard->cells[nodino_move(board, *digit - '1')]
                              : &heard->boards[*digit - '1']) = side;
    }
}

/* The ends of a line of stones are passed over. */
static void hear_bollox(struct heard *heard, const char *line)
{
    const bool is_black = strncmp(line, "Black has ", 10) == 0;
    const char *rest = strchr(line, ':');
    bool is_end = false;

    while (rest && *rest && (is_black || strncmp(line, "White has ", 10) == 0)) {
        struct phrase word = phrase_take_word(&rest);
        const bool closes = strchr(word.text, ';') != NULL;
        game_move cell = 0;

        word.text[strcspn(word.text, ",;.")] = '\0';
        is_end |= strcmp(word.text, "between") == 0;
        if (!is_end && bollox_parse(word.text, &cell) == REFUSAL_NONE)
            heard->cells[cell] = is_black ? SIDE_FIRST : SIDE_SECOND;
        is_end &= !closes;
    }
}

/* Every piece was spoken, and no other. A closed board needs only its owner. */
static void check_heard(const char *speech, const struct game *game, const union position *position,
                        bool is_lone)
{
    const struct setup setup = game->setup_of(position);
    const char *lines[MOST_LINES];
    const size_t count = test_split(speech, '\n', lines, COUNT(lines));
    struct heard heard;

    test_note("%s", speech);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        heard.cells[cell] = heard.boards[cell % NODINO_BOARDS] = SIDE_NONE;
    for (size_t i = 0; i < count; i++)
        (game == &nodino_game ? hear_nodino : hear_bollox)(&heard, lines[i]);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        const int board = nodino_move_board((game_move)cell);

        if (game == &nodino_game && (board >= NODINO_BOARDS || (is_lone && board != 4)))
            continue;
        if (game == &nodino_game && nodino_closed(&position->nodino) >> board & 1)
            for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
                CHECK_INT(heard.boards[board] == side,
                          nodino_won(&position->nodino, side) >> board & 1);
        else
            CHECK_INT(heard.cells[cell], setup.cells[cell]);
    }
}

static void check_not_drawn(const char *output)
{
    static const char *const signs[] = {"|", "+-", ". .", "#", "7 8 9", "–", "·", "~", "✓", "/"};

    for (size_t i = 0; i < COUNT(signs); i++)
        CHECK_LACKS(output, signs[i]);
}

static const char *last_paragraph(const char *text)
{
    for (const char *gap; (gap = strstr(text, "\n\n"));)
        text = gap + 2;
    return text;
}

TEST(every_step_of_the_first_lessons_is_told_whole_with_no_drawing)
{
    for (int k = 0; kit_at(k); k++) {
        const struct course *course = kit_at(k)->course;
        const char *typing = "";

        for (int i = 0; i < FIRST_LESSONS; i++)
            for (int step = 0; step < lesson_step_count(&course->lessons[i]); step++) {
                const struct exercise *run = lessons_asking(course, i + 1, step + 1);
                const char *output =
                    shell_typing(test_format("tutorial %s 1 --plain", course->game->name), typing);

                check_not_drawn(output);
                check_heard(last_paragraph(output), course->game, history_position(&run->history),
                            run->own_board != NULL);
                typing = test_format("%s %s", typing, lessons_first_answer(run));
            }
    }
}

TEST(any_position_is_told_whole)
{
    for (uint64_t seed = 1, round = 0; round < 200; round++) {
        const struct game *game = game_at(round % 2);
        const struct names names = words_side_names(game);
        struct history *history = games_after(game, "-");
        char *speech = NULL;
        size_t size = 0;
        const struct printer printer = {open_memstream(&speech, &size), .charset = CHARSET_UNICODE};

        games_play_randomly(history, &seed, round / 2);
        kit_say_position(kit_of(game), &printer, history_position(history), &names);
        CHECK(fclose(printer.stream) == 0);
        check_heard(speech, game, history_position(history), false);
        free(speech);
    }
}

TEST(nothing_is_drawn_or_signed_unasked_and_board_gives_the_words_first)
{
    check_not_drawn(
        shell_typing("bollox --plain --names Ada,Ugo", BOLLOX_BLACK_WINS
                     " review better hint study standings puzzles_bollox_defence hint list"));
    check_not_drawn(shell_typing("puzzles nodino --plain", "hint hint hint 78 back"));
    CHECK_HAS(shell_typing("nodino --plain", "5_3 board"),
              "X played 5 3. O, play in board 3 (top-right).\nThe move is in board 3. Every cell "
              "is free.\n"
              "Board 5. X has cell 3.\nBoards 1, 2, 4, 6, 7, 8 and 9 are empty.\n+1---");
    CHECK_HAS(shell_typing("bollox --plain", BOLLOX_CLASSIC " e5xe6 moves"), "e5 (takes e6)");
    CHECK_HAS(shell_typing("tutorial nodino 2", ""), "+1---");
}

TEST(bollox_answers_small_questions_and_plays_nothing)
{
    CHECK_HAS(shell_typing("bollox --plain",
                           "e5 e6 f5 e7 e8 e6 D5? cell_e7 row_e riga_z legal last time repeat"),
              "d5 is free. From d1 to d8: no stone. From a2 to i10: banned e6. From a5 to j5: "
              "black e5, black f5.\n"
              "e7 has a white stone. From e1 to e9: black e5, banned e6, white e7, black e8. "
              "From a3 to h10: white e7. From c7 to k7: white e7.\n"
              "From e1 to e9: black e5, banned e6, white e7, black e8.\n"
              "Ask like this. row e: the stones in one row.\n"
              "Any free cell but e6, which is banned.\nBlack played e8 and took e6.\n"
              "There is no clock here.\nThere is no clock here.\n");
    CHECK_HAS(saves_text(), "3. e8xe6\n");
}

TEST(nodino_answers_small_questions_and_plays_nothing)
{
    CHECK_HAS(
        shell_typing("nodino --plain",
                     "legal 55 51 15 53 35 2? 9? 51? 7_3_? board_3 tris_5 legal 0?"),
        "5 2 is free, and sends to board 2.\n5 9 is free, and sends to board 9.\n5 1 has an O.\n"
        "7 3 is free, and sends to board 3.\n"
        "Board 3. X has cell 5. Cells 1, 2, 3, 4, 6, 7, 8 and 9 are free.\n"
        "The move is in board 5. X has cell 5. O has cells 1 and 3. Cells 2, 4, 6, 7, 8 and 9 are "
        "free.\n"
        "In board 5, cell 2, 4, 6, 7, 8 or 9.\nWhich cell?");
    CHECK_HAS(saves_text(), "3. 35\n");
    CHECK_HAS(shell_typing("nodino", "51 15 59 95 55? legal"),
              "55 is free, and gives a free move.");
}

TEST(the_questions_work_at_every_board)
{
    static const char *const ways[] = {"tutorial_bollox_2",
                                       "puzzles_bollox",
                                       "study_bollox",
                                       "bollox e5 draw",
                                       ("bollox " BOLLOX_BLACK_WINS " review"),
                                       "bollox f3 a1 f4 a3 f5 a5 f6 k6 k10 a2 k9 a4 better"};

    for (size_t i = 0; i < COUNT(ways); i++) {
        const char *output =
            shell_typing("--plain", test_format("%s j5? row_j legal last time", ways[i]));

        test_note("%s", ways[i]);
        CHECK_HAS(output, "j5 is free. From j5 to j10");
        CHECK_HAS(output, "\nFrom j5 to j10");
        CHECK_LACKS(output, "means nothing");
    }
}

TEST(a_comment_may_hold_a_question)
{
    shell_typing("bollox", "e5 comment_why_not_f5?");
    CHECK_HAS(saves_text(), "{why not f5?}");
}

TEST(help_gives_a_few_words_and_help_more_all_the_others)
{
    static const char *const ways[] = {"", "bollox", "tutorial_nodino", "study_bollox",
                                       "nodino resign"};

    for (size_t i = 0; i < COUNT(ways); i++) {
        const char *lines[MOST_LINES];
        const size_t before = test_split(shell_typing("", ways[i]), '\n', lines, COUNT(lines));
        const size_t after = test_split(shell_typing("", test_format("%s help", ways[i])), '\n',
                                        lines, COUNT(lines));

        CHECK(after > before + 6 && after <= before + 11);
        CHECK_HAS(shell_typing("", test_format("%s aiuto_altro", ways[i])), "\nstandings: ");
    }
}

TEST(a_clock_warns_by_name_at_one_minute_and_at_ten_seconds)
{
    struct app *app = driver_start();
    char *said = NULL;
    size_t size = 0;
    struct lines lines = {&app->session,
                          {open_memstream(&said, &size), .charset = CHARSET_UNICODE},
                          .await = driver_await_coach};

    lines_start(&lines, &(struct opening){.kind = OPEN_MENU});
    lines_read(&lines, "terms clock 2");
    lines_read(&lines, "players Ada, Ugo");
    lines_read(&lines, "55");
    for (milliseconds now = 0; now < 119000; now = match_deadline(lines.match))
        lines_tick(&lines, now);
    lines_read(&lines, "repeat");
    CHECK(fclose(lines.printer.stream) == 0);
    CHECK_TEXT(
        strstr(said, "(centre).\n"),
        "(centre).\nUgo has 1 minute left.\nUgo has 10 seconds left.\nUgo has 10 seconds left.\n");
    lines_free(&lines);
    free(said);
}

TEST(settings_and_terms_speak_italian_and_take_both_languages)
{
    const char *output =
        shell_typing("--lang it", "condizioni_vantaggio_2 terms_tips_nessuno imposta_bell_no "
                                  "set_campanello_si imposta_primo_no");

    CHECK_HAS(output,
              "vantaggio: 2\nconsigli: nessuno\ncampanello: no\ncampanello: sì\nprimo: no\n");
    CHECK_HAS(shell_typing("", "settings"), "bell: on\nlevel: auto\nfirst: no\n");
}

TEST(terms_last_into_the_next_run_as_those_of_the_screen_do)
{
    shell_typing("", "terms_first_Ada terms_second_Ugo terms_clock_5+3");
    CHECK_HAS(shell_typing("bollox", "time"), "Ada has 5 minutes left. Ugo has 5 minutes left.");
}
