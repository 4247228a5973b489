#include "ui/lessons/run.h"

#include "ui/views/words.h"

enum {
    MISSES_BEFORE_ANSWER = 2,
};

const struct lesson *lesson_run_lesson(const struct lesson_run *run)
{
    return &run->course->lessons[run->lesson];
}

const struct task *lesson_run_task(const struct lesson_run *run)
{
    return &lesson_run_lesson(run)->tasks[run->task];
}

static void begin_task(struct lesson_run *run)
{
    const struct task *task = lesson_run_task(run);

    if (task->setup) {
        history_free(&run->history);
        words_play_all(&run->history, task->setup);
    }

    const enum side turn = run->course->game->turn(history_position(&run->history));
    run->learner = task->lead ? side_opponent(turn) : turn;
    run->asked_at = history_length(&run->history) + (task->lead != NULL);
    run->stage = task->lead ? STAGE_LEAD : STAGE_ASKING;
    run->misses = 0;
    run->shows_answer = false;
    run->feedback = phrase_of("");
}

void lesson_run_start(struct lesson_run *run, const struct course *course, int lesson)
{
    lesson_run_free(run);
    *run = (struct lesson_run){.course = course, .lesson = lesson};
    history_init(&run->history, course->game);
    begin_task(run);
}

void lesson_run_free(struct lesson_run *run)
{
    history_free(&run->history);
}

static void play_lead(struct lesson_run *run)
{
    const struct view *view = view_of(run->course->game);

    for (const char *rest = lesson_run_task(run)->lead; *rest;) {
        const struct phrase word = words_take(&rest);
        const struct phrase move = view->complete(history_position(&run->history), word.text);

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
                            history_outcome(history),  lesson_run_task(run)->argument};
}

static void miss(struct lesson_run *run, const char *why)
{
    run->feedback = phrase_of(why);
    run->shows_answer |= ++run->misses >= MISSES_BEFORE_ANSWER;
}

void lesson_run_move(struct lesson_run *run, game_move move)
{
    const struct goal *goal = lesson_run_task(run)->goal;

    if (history_play(&run->history, move) != REFUSAL_NONE) {
        miss(run, text_of(TEXT_NO_MEMORY));
        return;
    }

    const struct attempt attempt = last_attempt(run);
    run->stage = goal->is_met(&attempt) ? STAGE_SOLVED : STAGE_MISSED;
    if (run->stage == STAGE_MISSED)
        miss(run, goal->explain(&attempt).text);
}

void lesson_run_refused(struct lesson_run *run, enum refusal refusal, const char *why)
{
    if (refusal == lesson_run_task(run)->goal->refusal)
        run->stage = STAGE_SOLVED;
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

bool lesson_run_is_last_task(const struct lesson_run *run)
{
    return run->task + 1 == lesson_task_count(lesson_run_lesson(run));
}

void lesson_run_next_task(struct lesson_run *run)
{
    run->task++;
    begin_task(run);
}

game_move lesson_run_answer(struct lesson_run *run)
{
    const struct task *task = lesson_run_task(run);
    game_move moves[GAME_MAX_MOVES] = {0};
    const size_t count = history_legal_moves(&run->history, moves);
    size_t right = 0;

    if (task->goal->refusal != REFUSAL_NONE) {
        run->course->game->parse(task->argument, &moves[0]);
        return moves[0];
    }
    for (size_t i = 0; i < count && history_play(&run->history, moves[i]) == REFUSAL_NONE; i++) {
        const struct attempt attempt = last_attempt(run);
        if (task->goal->is_met(&attempt))
            moves[right++] = moves[i];
        history_undo(&run->history);
    }
    return moves[right / 2];
}

struct phrase lesson_run_hint(const struct lesson_run *run, game_move answer)
{
    const struct phrase move = words_move_in_full(run->course->game, answer, TEXT_AND_TAKING);

    /* With one board alone, a cell has only its own digit. */
    return SAY(TEXT_HINT, move.text + lesson_run_lesson(run)->is_solo);
}

bool lesson_is_done(const struct progress *progress, const struct lesson *lesson)
{
    return progress_has(progress, "lesson", lesson->name);
}

int lesson_note_done(struct progress *progress, const struct lesson *lesson)
{
    return progress_add(progress, "lesson", lesson->name);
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
