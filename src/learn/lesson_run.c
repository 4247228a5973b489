#include "learn/lesson_run.h"

#include <string.h>

#include "board/moves.h"

enum {
    MISSES_WHEN_STUCK = 2,
};

const struct lesson *lesson_run_lesson(const struct lesson_run *run)
{
    return &run->course->lessons[run->lesson];
}

const struct step *lesson_run_step(const struct lesson_run *run)
{
    return &lesson_run_lesson(run)->steps[run->step];
}

static void set_up(struct history *history, const struct game *game, const char *setup)
{
    union position start = game->start();
    const bool is_position = game->read_position(setup, &start) == POSITION_OK;

    history_free(history);
    history_init_from(history, game, &start);
    if (!is_position)
        moves_play_all(history, setup);
}

/* One word of a lead or a sequel: lesson.h has its forms. False if it names no legal move. */
static bool read_move(const struct course *course, const union position *position,
                      struct phrase word, game_move *move)
{
    const struct game *game = course->game;

    if (strcmp(word.text, "*") == 0) {
        const struct script win = forcing_line(game, position, FORCING_REACH - 1);

        *move = win.length ? win.moves[0] : forcing_defence(game, position, FORCING_REACH - 1);
        return game->check(position, *move) == REFUSAL_NONE;
    }
    for (char *bar; (bar = strchr(word.text, '|'));)
        *bar = ' ';
    for (const char *rest = word.text; *rest;) {
        struct phrase text = phrase_take_word(&rest);

        if (course->complete)
            text = course->complete(position, text.text);
        if (game->parse(text.text, move) == REFUSAL_NONE &&
            game->check(position, *move) == REFUSAL_NONE)
            return true;
    }
    return false;
}

static struct script read_script(const struct lesson_run *run, const char *text)
{
    union position position = *history_position(&run->history);
    struct script script = {.length = 0};

    while (text && *text && script.length < LONGEST_SCRIPT &&
           read_move(run->course, &position, phrase_take_word(&text), &script.moves[script.length]))
        run->course->game->play(&position, script.moves[script.length++]);
    return script;
}

static void enter(struct lesson_run *run, enum stage stage, struct script script)
{
    run->stage = stage;
    run->script = script;
    run->played = 0;
    run->feedback = phrase_of("");
}

static void ask(struct lesson_run *run)
{
    enter(run, STAGE_ASKING, (struct script){.length = 0});
}

static void undo_to(struct lesson_run *run, size_t ply)
{
    while (history_length(&run->history) > ply)
        history_undo(&run->history);
}

void lesson_run_restart(struct lesson_run *run)
{
    undo_to(run, run->set_at);

    const struct script lead = read_script(run, lesson_run_step(run)->lead);
    const enum side turn = history_turn(&run->history);
    run->learner = lead.length % 2 ? side_opponent(turn) : turn;
    run->asked_at = run->set_at + (size_t)lead.length;
    enter(run, lead.length ? STAGE_LEAD : STAGE_ASKING, lead);
}

static void begin_step(struct lesson_run *run)
{
    const struct step *step = lesson_run_step(run);

    if (step->setup)
        set_up(&run->history, run->course->game, step->setup);
    run->set_at = history_length(&run->history);
    run->misses = 0;
    run->hint = HINT_NONE;
    lesson_run_restart(run);
}

void lesson_run_start(struct lesson_run *run, const struct course *course, int lesson)
{
    lesson_run_free(run);
    *run = (struct lesson_run){.progress = run->progress, .course = course, .lesson = lesson};
    history_init(&run->history, course->game);
    begin_step(run);
}

void lesson_run_free(struct lesson_run *run)
{
    history_free(&run->history);
}

bool lesson_run_is_playing(const struct lesson_run *run)
{
    return run->played < run->script.length;
}

void lesson_run_advance(struct lesson_run *run)
{
    history_play(&run->history, run->script.moves[run->played++]);
    if (run->stage == STAGE_LEAD && !lesson_run_is_playing(run))
        ask(run);
}

void lesson_run_settle(struct lesson_run *run)
{
    while (lesson_run_is_playing(run))
        lesson_run_advance(run);
}

bool lesson_run_is_showing(const struct lesson_run *run)
{
    return run->stage == STAGE_LEAD && run->script.length > 1;
}

/* The move must be the last one played. */
static struct attempt last_attempt(const struct lesson_run *run)
{
    const struct history *history = &run->history;
    const size_t ply = history_length(history) - 1;

    return (struct attempt){.game = run->course->game,
                            .step = lesson_run_step(run),
                            .before = history_position_at(history, ply),
                            .after = history_position(history),
                            .move = history_move(history, ply),
                            .outcome = history_outcome(history)};
}

static void count_miss(struct lesson_run *run, const char *why)
{
    run->feedback = phrase_of(why);
    run->misses++;
}

static void solve(struct lesson_run *run)
{
    enter(run, STAGE_SOLVED, read_script(run, lesson_run_step(run)->sequel));
    if (lesson_run_is_last_step(run))
        run->is_unsaved =
            lesson_finish(run->progress, lesson_run_lesson(run), run->was_helped) != 0;
}

void lesson_run_move(struct lesson_run *run, game_move move)
{
    const struct goal *goal = lesson_run_step(run)->goal;

    if (history_play(&run->history, move) != REFUSAL_NONE) {
        count_miss(run, text_of(TEXT_NO_MEMORY));
        return;
    }

    const struct attempt attempt = last_attempt(run);
    if (goal->is_met(&attempt)) {
        solve(run);
        return;
    }

    const struct miss miss = goal->explain(&attempt);
    enter(run, STAGE_MISSED, miss.punishment);
    count_miss(run, miss.why.text);
}

void lesson_run_refused(struct lesson_run *run, enum refusal refusal, const char *why)
{
    if (refusal == lesson_run_step(run)->goal->refusal)
        solve(run);
    else
        count_miss(run, why);
}

void lesson_run_retry(struct lesson_run *run)
{
    lesson_run_settle(run);
    undo_to(run, run->asked_at);
    ask(run);
}

void lesson_run_hint(struct lesson_run *run)
{
    if (run->hint == HINT_NONE)
        run->answer = lesson_run_answer(run);
    run->hint = hint_after(run->hint);
    run->was_helped = true;
    run->feedback = phrase_of("");
}

bool lesson_run_is_stuck(const struct lesson_run *run)
{
    return run->misses >= MISSES_WHEN_STUCK && run->hint == HINT_NONE;
}

bool lesson_run_is_last_step(const struct lesson_run *run)
{
    return run->step + 1 == lesson_step_count(lesson_run_lesson(run));
}

void lesson_run_next_step(struct lesson_run *run)
{
    lesson_run_settle(run);
    run->step++;
    begin_step(run);
}

game_move lesson_run_answer(struct lesson_run *run)
{
    const struct step *step = lesson_run_step(run);
    game_move moves[GAME_MAX_MOVES] = {0};
    const size_t count = history_legal_moves(&run->history, moves);
    size_t right = 0;

    if (step->goal->refusal != REFUSAL_NONE) {
        run->course->game->parse(step->argument, &moves[0]);
        return moves[0];
    }
    for (size_t i = 0; i < count && history_play(&run->history, moves[i]) == REFUSAL_NONE; i++) {
        const struct attempt attempt = last_attempt(run);
        if (step->goal->is_met(&attempt))
            moves[right++] = moves[i];
        history_undo(&run->history);
    }
    return moves[right / 2];
}
