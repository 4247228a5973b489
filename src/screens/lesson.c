#include "screens/lesson.h"

enum {
    LEAD_PAUSE = 900,
    MISS_PAUSE = 1500,
    MODE_SOLVED = 4, /* after the picker's */
};

enum action {
    GO_ON = ACTION_OWN,
    HINT,
    RETRY,
    GO_BACK,
    SKIP,
    LIST,
    HELP,
};

static milliseconds pause_end(const struct lesson_screen *lesson)
{
    if (lesson->run.stage == STAGE_LEAD)
        return lesson->turn.motion.start + LEAD_PAUSE;
    return lesson->run.stage == STAGE_MISSED ? lesson->turn.motion.start + MISS_PAUSE : NEVER;
}

/* Catches up with the run, after anything that may have changed its stage. */
static void follow_run(struct lesson_screen *lesson)
{
    struct lesson_run *run = &lesson->run;

    turn_begin(&lesson->turn, &lesson->screen, &run->history);
    if (run->stage != STAGE_ASKING)
        return;
    lesson->answer = lesson_run_answer(run);
    if (run->shows_answer || lesson_run_step(run)->is_marked)
        lesson->turn.picker.suggestion = lesson->answer;
}

/* Returns false if there was none. */
static bool end_pause(struct lesson_screen *lesson)
{
    if (pause_end(lesson) == NEVER)
        return false;
    lesson_run_settle(&lesson->run);
    follow_run(lesson);
    return true;
}

static void go_to_lesson(struct lesson_screen *lesson, int step)
{
    stack_pop(lesson->screen.stack);
    lesson_open(lesson->screen.stack, lesson->turn.picker.kit,
                max_of(lesson->run.lesson + step, 0));
}

static void go_on(struct lesson_screen *lesson)
{
    if (lesson_run_is_last_step(&lesson->run)) {
        go_to_lesson(lesson, 1);
        return;
    }
    lesson_run_next_step(&lesson->run);
    follow_run(lesson);
}

static void act(struct screen *screen, int action)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    switch ((enum action)action) {
    case GO_ON: go_on(lesson); break;
    case HINT:
        end_pause(lesson);
        lesson->run.shows_answer = true;
        lesson->turn.picker.suggestion = lesson->answer;
        break;
    case RETRY:
        lesson_run_retry(&lesson->run);
        follow_run(lesson);
        break;
    case GO_BACK: go_to_lesson(lesson, -1); break;
    case SKIP: go_to_lesson(lesson, 1); break;
    case LIST:
        stack_pop(screen->stack);
        courses_open_at(screen->stack, lesson->turn.picker.kit, lesson->run.lesson);
        break;
    case HELP: help_open(screen->stack, lesson->turn.picker.kit, false); break;
    }
}

static void take_pick(struct lesson_screen *lesson, struct pick pick)
{
    if (pick.kind == PICK_MOVE)
        lesson_run_move(&lesson->run, pick.move);
    else if (pick.kind == PICK_REFUSED)
        lesson_run_refused(&lesson->run, pick.refusal, pick.text.text);
    else if (pick.kind == PICK_PENDING &&
             (*pick.text.text || picker_is_choosing(&lesson->turn.picker)))
        lesson->run.feedback = pick.text;
    if (pick.kind == PICK_MOVE || pick.kind == PICK_REFUSED)
        follow_run(lesson);
}

/* A key cuts a pause short. Unless it is Enter, it then counts, so that nobody's typing is lost. */
static void on_key(struct screen *screen, uint32_t key)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (!(end_pause(lesson) && keymap_is_enter(key)) && lesson->run.stage == STAGE_ASKING)
        take_pick(lesson, picker_key(&lesson->turn.picker, key));
}

static void on_click(struct screen *screen, struct target target)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    end_pause(lesson);
    if (target.kind == TARGET_CELL && lesson->run.stage == STAGE_ASKING)
        take_pick(lesson, picker_click(&lesson->turn.picker, target.value));
}

static void on_paste(struct screen *screen, const char *text)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    end_pause(lesson);
    if (lesson->run.stage == STAGE_ASKING)
        take_pick(lesson, picker_paste(&lesson->turn.picker, text));
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

static void on_tick(struct screen *screen)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (screen->stack->now >= pause_end(lesson))
        end_pause(lesson);
}

static milliseconds deadline(const struct screen *screen)
{
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;

    return earlier_of(pause_end(lesson),
                      turn_next_frame(&lesson->turn, screen, lesson_board_of(lesson)));
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {PRESS_ENTER, GO_ON, MODE_SOLVED, ALWAYS, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {'t', HINT, MODES_OF_PICKER, ALWAYS, TEXT_WORD_HINT, TEXT_DOES_HINT, TEXT_NONE},
        {'r', RETRY, ALWAYS, MODE_SOLVED, TEXT_WORD_RETRY, TEXT_DOES_RETRY, TEXT_NONE},
        {'p', GO_BACK, ALWAYS, MODE_SOLVED, TEXT_WORD_PREVIOUS, TEXT_DOES_PREVIOUS, TEXT_NONE},
        {'n', SKIP, ALWAYS, MODE_PICKING, TEXT_WORD_SKIP, TEXT_DOES_SKIP, TEXT_NONE},
        {'m', LIST, ALWAYS, MODE_PICKING | MODE_SOLVED, TEXT_WORD_LESSONS, TEXT_DOES_LESSONS,
         TEXT_NONE},
        {'?', HELP, ALWAYS, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY(' ', GO_ON, MODE_SOLVED),
        HIDDEN_KEY('u', RETRY, ALWAYS),
    };
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;

    map->mode = lesson->run.stage == STAGE_SOLVED ? MODE_SOLVED : picker_mode(&lesson->turn.picker);
    picker_keys(&lesson->turn.picker, map);
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    lesson_run_free(&((struct lesson_screen *)screen)->run);
}

void lesson_open(struct stack *stack, const struct kit *kit, int lesson)
{
    static const struct screen_type type = {.size = sizeof(struct lesson_screen),
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = lesson_draw};

    if (lesson == kit->course->count) {
        summary_open(stack, kit);
        return;
    }

    struct lesson_screen *screen = stack_push(stack, &type);
    if (!screen)
        return;
    screen->run.progress = &stack->session->progress;
    lesson_run_start(&screen->run, kit->course, lesson);
    follow_run(screen);
}
