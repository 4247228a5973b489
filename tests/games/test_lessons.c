/* The lessons as data: every legal move in every step, and what the texts claim. */
#include <string.h>

#include "base/utf8.h"
#include "draw/spelling.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "play/lesson_run.h"
#include "present/words.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

static void solve(struct lesson_run *run)
{
    const game_move answer = lesson_run_answer(run);
    const enum refusal refusal = run->course->game->check(history_position(&run->history), answer);

    if (refusal == REFUSAL_NONE)
        lesson_run_move(run, answer);
    else
        lesson_run_refused(run, refusal, "");
    CHECK_INT(run->stage, STAGE_SOLVED);
}

/* A run that is asking a step of a lesson, both counted from 1. */
static struct lesson_run *asking(const struct course *course, int lesson, int step)
{
    struct lesson_run *run = test_allocate(sizeof *run);

    run->progress = test_allocate(sizeof *run->progress);
    lesson_run_start(run, course, lesson - 1);
    for (lesson_run_settle(run); run->step + 1 < step; lesson_run_settle(run)) {
        solve(run);
        lesson_run_next_step(run);
    }
    return run;
}

static const union position *solved(const struct course *course, int lesson, int step)
{
    struct lesson_run *run = asking(course, lesson, step);

    solve(run);
    return history_position(&run->history);
}

static const char *answer_to(const struct course *course, int lesson, int step, const char *text)
{
    struct lesson_run *run = asking(course, lesson, step);
    game_move move = 0;

    CHECK_INT(course->game->parse(text, &move), REFUSAL_NONE);
    lesson_run_move(run, move);
    CHECK_INT(run->stage, STAGE_MISSED);
    return run->feedback.text;
}

TEST_EACH(lesson_accepts, "tests/games/lesson_answers.txt")
{
    const char *fields[2];
    const char *place[3];
    const char *accepted = "";
    game_move moves[GAME_MAX_MOVES];

    CHECK(test_split(item, '|', fields, 2) == 2 && test_split(fields[0], ' ', place, 3) == 3);
    struct lesson_run *run =
        asking(kit_of(game_find(place[0]))->course, *place[1] - '0', *place[2] - '0');
    const char *legal = games_legal(&run->history);
    const size_t count = history_legal_moves(&run->history, moves);

    for (size_t i = 0; i < count; i++) {
        lesson_run_move(run, moves[i]);
        if (run->stage == STAGE_SOLVED)
            accepted = test_format("%s %s", accepted, words_move(run->course->game, moves[i]).text);
        else
            CHECK(*run->feedback.text && !strchr(run->feedback.text, '{'));
        lesson_run_retry(run);
        CHECK_TEXT(games_legal(&run->history), legal);
    }
    CHECK_TEXT(*accepted ? accepted + 1 : "-", strcmp(fields[1], "all") == 0 ? legal : fields[1]);
}

static void check_text_pair(struct text text)
{
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        CHECK(text.in[language] && *text.in[language]);
        for (const char *rest = text.in[language]; *rest;)
            CHECK(spelling_of(CHARSET_ASCII, utf8_next(&rest)).codes[0] != '?');
    }
    CHECK(strcmp(text.in[LANGUAGE_ENGLISH], text.in[LANGUAGE_ITALIAN]) != 0);
}

static void check_lesson_data(const struct course *course, int index)
{
    const struct lesson *lesson = &course->lessons[index];

    check_text_pair(lesson->title);
    CHECK(lesson->steps[0].setup);
    for (int i = 0; i < lesson_step_count(lesson); i++) {
        const struct step *step = &lesson->steps[i];

        check_text_pair(step->teach);
        check_text_pair(step->ask);
        check_text_pair(step->praise);
        if (step->setup)
            games_after(course->game, step->setup);
        CHECK_HAS(test_read_file("tests/games/lesson_answers.txt"),
                  test_format("\n%s %d %d |", course->game->name, index + 1, i + 1));
    }
}

/* Whichever accepted move is chosen, the next step is set for the learner and can be solved. */
static void check_every_path(struct lesson_run *run)
{
    game_move moves[GAME_MAX_MOVES];

    lesson_run_settle(run);
    test_note("%s after %s", lesson_run_lesson(run)->name, games_played(&run->history));
    CHECK_INT(history_length(&run->history), run->asked_at);
    CHECK_INT(run->course->game->turn(history_position(&run->history)), run->learner);

    const struct lesson_run here = *run;
    const char *played = games_played(&run->history);
    const size_t count = history_legal_moves(&run->history, moves);
    solve(run);
    for (size_t i = 0; i <= count && !lesson_run_is_last_step(&here); i++) {
        struct lesson_run branch = here;

        history_init(&branch.history, here.course->game);
        games_play(&branch.history, played);
        if (i < count)
            lesson_run_move(&branch, moves[i]);
        else
            solve(&branch);
        if (branch.stage == STAGE_SOLVED) {
            lesson_run_next_step(&branch);
            check_every_path(&branch);
        }
        lesson_run_free(&branch);
    }
}

TEST(every_lesson_is_legal_bilingual_and_solvable_on_every_path)
{
    for (int c = 0; kit_at(c); c++)
        for (int i = 0; i < kit_at(c)->course->count; i++) {
            check_lesson_data(kit_at(c)->course, i);
            check_every_path(asking(kit_at(c)->course, i + 1, 1));
        }
}

static const char *saving_moves(const struct lesson_run *run, int turns)
{
    const struct game *game = run->course->game;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&run->history, moves);
    const char *saving = "";

    for (size_t i = 0; i < count; i++) {
        union position next = *history_position(&run->history);
        game->play(&next, moves[i]);
        if (!exhaust_wins(game, &next, turns))
            saving = test_format("%s%s ", saving, words_move(game, moves[i]).text);
    }
    return saving;
}

TEST(lesson_claims_of_only_moves_are_proved)
{
    CHECK_TEXT(saving_moves(asking(&nodino_course, 9, 2), 1), "57 ");
    CHECK_TEXT(saving_moves(asking(&nodino_course, 9, 2), 2), "57 ");
    CHECK_TEXT(saving_moves(asking(&bollox_course, 7, 1), 2), "g5xf5 ");
    CHECK(!exhaust_wins(&bollox_game, history_position(&asking(&bollox_course, 8, 1)->history), 1));
    CHECK(exhaust_loses(&bollox_game, solved(&bollox_course, 8, 1), 1));
}

TEST(lesson_claims_about_nodino_hold)
{
    const struct nodino *drawn = &solved(&nodino_course, 6, 1)->nodino;
    const struct nodino *last = &solved(&nodino_course, 8, 1)->nodino;

    CHECK_INT(nodino_playable(&history_position(&asking(&nodino_course, 5, 1)->history)->nodino),
              0776);
    CHECK_INT(nodino_closed(drawn) & 0007, 0007);
    CHECK_INT(nodino_won(drawn, SIDE_FIRST) | nodino_won(drawn, SIDE_SECOND), 0005);
    CHECK_INT(nodino_outcome(drawn).ending, ENDING_NONE);
    CHECK_INT(nodino_lines(nodino_won(&solved(&nodino_course, 7, 1)->nodino, SIDE_FIRST)), 0070);
    CHECK_INT(nodino_outcome(last).ending, ENDING_CLOSED);
    CHECK_TEXT(nodino_kit.standing(solved(&nodino_course, 8, 1), SIDE_FIRST).text, "5 boards");
    CHECK_TEXT(nodino_kit.standing(solved(&nodino_course, 8, 1), SIDE_SECOND).text, "4 boards");
}

TEST(lesson_claims_about_bollox_hold)
{
    int in_line = 0;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        in_line += bollox_in_five(&solved(&bollox_course, 2, 3)->bollox, cell);
    CHECK_INT(in_line, 6);
    CHECK_INT(asking(&bollox_course, 4, 1)->learner, SIDE_SECOND);
    CHECK_INT(bollox_hand(&solved(&bollox_course, 9, 1)->bollox, SIDE_SECOND), 35);
    CHECK_INT(bollox_hand(&solved(&bollox_course, 9, 2)->bollox, SIDE_FIRST), 0);
    CHECK_INT(bollox_outcome(&solved(&bollox_course, 9, 2)->bollox).ending, ENDING_EMPTY_HAND);
}

TEST(a_wrong_move_is_told_what_it_did)
{
    CHECK_TEXT(answer_to(&nodino_course, 3, 1, "57"),
               "That cell is bottom-left, so it sends O to the bottom-left board.");
    CHECK_TEXT(answer_to(&nodino_course, 3, 1, "13"), "That cell is in the top-left board.");
    CHECK_HAS(answer_to(&nodino_course, 9, 1, "53"), "top-right board, and O wins it with cell 3");
    CHECK_HAS(answer_to(&nodino_course, 9, 2, "53"),
              "closed board: O plays anywhere, and wins with 22");
    CHECK_TEXT(answer_to(&bollox_course, 2, 1, "g5"), "g5 makes only 2 in a line.");
    CHECK_TEXT(answer_to(&bollox_course, 3, 1, "e4"),
               "e4 encloses no pair: you need a stone at each end.");
    CHECK_TEXT(answer_to(&bollox_course, 7, 1, "f3"), "After f3, White wins at f8.");
    CHECK_TEXT(answer_to(&bollox_course, 7, 1, "g5xe5"), "After g5, taking e5, White wins at f3.");
    CHECK_HAS(answer_to(&bollox_course, 8, 1, "g5xe5"), "no way to make five");
}
