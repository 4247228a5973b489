/* The keys and pauses of a lesson, on the real board. */
#include "ui/app.h"

enum {
    LEAD_PAUSE = 900,
    MISS_PAUSE = 1500,
    MODE_SOLVED = 4, /* after MODE_PICKING and MODE_CHOOSING */
};

static const struct view *view_of_lesson(const struct app *app)
{
    return view_of(app->lesson.run.course->game);
}

static bool is_pausing(const struct lesson_run *run)
{
    return run->stage == STAGE_LEAD || run->stage == STAGE_MISSED;
}

/* Catches up with the run, after anything that may have changed its stage. */
static void follow_run(struct app *app)
{
    struct lesson_state *state = &app->lesson;
    struct lesson_run *run = &state->run;

    state->picker = picker_start(app->numpad);
    state->pause_end = app->now + (run->stage == STAGE_LEAD ? LEAD_PAUSE : MISS_PAUSE);
    app->pulse_start = app->now;
    if (run->stage == STAGE_ASKING)
        state->answer = lesson_run_answer(run);
    if (run->stage == STAGE_ASKING && (run->shows_answer || lesson_run_task(run)->is_marked))
        picker_suggest(&state->picker, state->answer);
    if (run->stage == STAGE_SOLVED && lesson_run_is_last_task(run))
        state->is_unsaved |= lesson_note_done(&app->progress, lesson_run_lesson(run)) != 0;
}

static void go_to_lesson(struct app *app, int lesson)
{
    const struct course *course = app->lesson.run.course;

    app_pop(app);
    lesson_open(app, course, max_of(lesson, 0));
}

static void skip(struct app *app)
{
    go_to_lesson(app, app->lesson.run.lesson + 1);
}

static void go_back(struct app *app)
{
    go_to_lesson(app, app->lesson.run.lesson - 1);
}

static void go_on(struct app *app)
{
    if (lesson_run_is_last_task(&app->lesson.run)) {
        skip(app);
        return;
    }
    lesson_run_next_task(&app->lesson.run);
    follow_run(app);
}

static void retry(struct app *app)
{
    lesson_run_retry(&app->lesson.run);
    follow_run(app);
}

static void end_pause(struct app *app)
{
    if (!is_pausing(&app->lesson.run))
        return;
    lesson_run_settle(&app->lesson.run);
    follow_run(app);
}

static void show_answer(struct app *app)
{
    end_pause(app);
    app->lesson.run.shows_answer = true;
    if (app->lesson.run.stage == STAGE_ASKING)
        picker_suggest(&app->lesson.picker, app->lesson.answer);
}

static void open_list(struct app *app)
{
    app_pop(app);
    courses_open_at(app, app->lesson.run.course, app->lesson.run.lesson);
}

static void open_help(struct app *app)
{
    help_open(app, view_of_lesson(app));
}

static void take_pick(struct app *app, const struct pick *pick)
{
    struct lesson_run *run = &app->lesson.run;

    if (pick->kind == PICK_MOVE) {
        lesson_run_move(run, pick->move);
        follow_run(app);
    } else if (pick->kind == PICK_REFUSED) {
        lesson_run_refused(run, pick->refusal, pick->text.text);
        follow_run(app);
    } else if (pick->kind == PICK_PENDING && picker_is_choosing(&app->lesson.picker)) {
        run->feedback = pick->text;
    }
}

/* A key cuts a pause short. Unless it is Enter, it then counts, so that nobody's typing is lost. */
static void on_key(struct app *app, uint32_t key)
{
    struct lesson_state *state = &app->lesson;
    const bool was_pausing = is_pausing(&state->run);

    end_pause(app);
    if (state->run.stage == STAGE_SOLVED && keymap_is_enter(key)) {
        go_on(app);
    } else if (state->run.stage == STAGE_ASKING && !(was_pausing && keymap_is_enter(key))) {
        const struct pick pick = picker_key(&state->picker, &state->run.history, key);
        take_pick(app, &pick);
    }
}

static void on_click(struct app *app, struct target target)
{
    struct lesson_state *state = &app->lesson;

    end_pause(app);
    if (target.kind == TARGET_CELL && state->run.stage == STAGE_ASKING) {
        const struct pick pick = picker_click(&state->picker, &state->run.history, target.value);
        take_pick(app, &pick);
    }
}

static void on_tick(struct app *app)
{
    if (app->now >= app->lesson.pause_end)
        end_pause(app);
}

static milliseconds deadline(const struct app *app)
{
    const struct lesson_run *run = &app->lesson.run;
    const bool is_still =
        history_outcome(&run->history).ending != ENDING_NONE || lesson_run_lesson(run)->is_solo;
    const milliseconds frame = is_still ? NEVER : app_pulse_deadline(app, view_of_lesson(app));

    return is_pausing(run) ? earlier_of(app->lesson.pause_end, frame) : frame;
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {PRESS_ENTER, NULL, MODE_SOLVED, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {'t', show_answer, MODE_PICKING | MODE_CHOOSING, TEXT_WORD_HINT, TEXT_DOES_HINT, TEXT_NONE},
        {'r', retry, MODE_SOLVED, TEXT_WORD_RETRY, TEXT_DOES_RETRY, TEXT_NONE},
        {.key = 'u', .run = retry},
        {'p', go_back, MODE_SOLVED, TEXT_WORD_PREVIOUS, TEXT_DOES_PREVIOUS, TEXT_NONE},
        {'n', skip, MODE_PICKING, TEXT_WORD_SKIP, TEXT_DOES_SKIP, TEXT_NONE},
        {'m', open_list, MODE_PICKING | MODE_SOLVED, TEXT_WORD_LESSONS, TEXT_DOES_LESSONS,
         TEXT_NONE},
        {'?', open_help, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    map->mode = picker_is_choosing(&app->lesson.picker) ? MODE_CHOOSING : MODE_PICKING;
    if (app->lesson.run.stage == STAGE_SOLVED)
        map->mode = MODE_SOLVED;
    picker_keys(view_of_lesson(app), map);
    KEYMAP_ADD(map, keys);
}

void lesson_open(struct app *app, const struct course *course, int lesson)
{
    static const struct screen screen = {.id = SCREEN_LESSON,
                                         .keys = list_keys,
                                         .key = on_key,
                                         .click = on_click,
                                         .tick = on_tick,
                                         .deadline = deadline,
                                         .draw = lesson_draw};

    if (lesson == course->count) {
        summary_open(app, course);
        return;
    }
    lesson_run_start(&app->lesson.run, course, lesson);
    follow_run(app);
    app_push(app, &screen);
}
