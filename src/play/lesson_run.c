#include "play/lesson_run.h"

#include "play/moves.h"

enum {
    MISSES_BEFORE_ANSWER = 2,
};

const struct lesson *lesson_run_lesson(const struct lesson_run *run)
{
    return &run->course->lessons[run->lesson];
}

const struct step *lesson_run_step(const struct lesson_run *run)
{
    return &lesson_run_lesson(run)->steps[run->step];
}

static void begin_step(struct lesson_run *run)
{
    const struct step *step = lesson_run_step(run);

    if (step->setup) {
        history_free(&run->history);
        moves_play_all(&run->history, step->setup);
    }

    const enum side turn = history_turn(&run->history);
    run->learner = step->lead ? side_opponent(turn) : turn;
    run->asked_at = history_length(&run->history) + (step->lead != NULL);
    run->stage = step->lead ? STAGE_LEAD : STAGE_ASKING;
    run->misses = 0;
    run->shows_answer = false;
    run->feedback = phrase_of("");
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

static void play_lead(struct lesson_run *run)
{
    for (const char *rest = lesson_run_step(run)->lead; *rest;) {
        struct phrase move = phrase_take_word(&rest);

        if (run->course->complete)
            move = run->course->complete(history_position(&run->history), move.text);
        if (history_play_text(&run->history, move.text) == REFUSAL_NONE)
            return;
    }
}

void lesson_run_settle(struct lesson_run *run)
{
    if (run->stage == STAGE_LEAD)
        play_lead(run);
    else if (run->stage == STAGE_MISSED)
        history_undo(&run->history);
    else
        return;
    run->stage = STAGE_ASKING;
}

/* The move must be the last one played. */
static struct attempt last_attempt(const struct lesson_run *run)
{
    const struct history *history = &run->history;
    const size_t ply = history_length(history) - 1;

    return (struct attempt){run->course->game,         history_position_at(history, ply),
                            history_position(history), history_move(history, ply),
                            history_outcome(history),  lesson_run_step(run)->argument};
}

static void miss(struct lesson_run *run, const char *why)
{
    run->feedback = phrase_of(why);
    run->shows_answer |= ++run->misses >= MISSES_BEFORE_ANSWER;
}

static void solve(struct lesson_run *run)
{
    run->stage = STAGE_SOLVED;
    if (lesson_run_is_last_step(run))
        run->is_unsaved = progress_add(run->progress, "lesson", lesson_run_lesson(run)->name) != 0;
}

void lesson_run_move(struct lesson_run *run, game_move move)
{
    const struct goal *goal = lesson_run_step(run)->goal;

    if (history_play(&run->history, move) != REFUSAL_NONE) {
        miss(run, text_of(TEXT_NO_MEMORY));
        return;
    }

    const struct attempt attempt = last_attempt(run);
    if (goal->is_met(&attempt)) {
        solve(run);
    } else {
        run->stage = STAGE_MISSED;
        miss(run, goal->explain(&attempt).text);
    }
}

void lesson_run_refused(struct lesson_run *run, enum refusal refusal, const char *why)
{
    if (refusal == lesson_run_step(run)->goal->refusal)
        solve(run);
    else
        miss(run, why);
}

void lesson_run_retry(struct lesson_run *run)
{
    lesson_run_settle(run);
    while (history_length(&run->history) > run->asked_at)
        history_undo(&run->history);
    run->stage = STAGE_ASKING;
    run->feedback = phrase_of("");
}

bool lesson_run_is_last_step(const struct lesson_run *run)
{
    return run->step + 1 == lesson_step_count(lesson_run_lesson(run));
}

void lesson_run_next_step(struct lesson_run *run)
{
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

bool lesson_is_done(const struct progress *progress, const struct lesson *lesson)
{
    return progress_has(progress, "lesson", lesson->name);
}

int course_lessons_done(const struct progress *progress, const struct course *course)
{
    int done = 0;

    for (int i = 0; i < course->count; i++)
        done += lesson_is_done(progress, &course->lessons[i]);
    return done;
}

int course_next_lesson(const struct progress *progress, const struct course *course)
{
    int next = 0;

    while (next < course->count && lesson_is_done(progress, &course->lessons[next]))
        next++;
    return next;
}
