#include "screens/learn/lesson.h"

enum {
    MOVE_PAUSE = 900, /* before each move that plays by itself */
    MODE_SOLVED = 4,  /* after the picker's */
    MODE_MISSED = 8,
    MODE_WATCHING = 16,
    MODES_AT_REST = MODE_SOLVED | MODE_MISSED,
};

enum action {
    GO_ON = ACTION_OWN,
    HURRY,
    HINT,
    RETRY,
    RESTART,
    GO_BACK,
    SKIP,
    LIST,
};

static milliseconds pause_end(const struct lesson_screen *lesson)
{
    return lesson_run_is_playing(&lesson->run) ? lesson->turn.motion.start + MOVE_PAUSE : NEVER;
}

/* Catches up with the run, after anything that may have changed its board. */
static void follow_run(struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;
    const char *cursor = lesson_run_step(run)->cursor;
    game_move cell = 0;

    turn_begin(&lesson->turn, &lesson->screen, &run->history);
    if (run->stage != STAGE_ASKING)
        return;
    if (cursor && run->course->game->parse(cursor, &cell) == REFUSAL_NONE)
        picker_select(&lesson->turn.picker, cell);
    if (run->hint == HINT_MOVE)
        lesson->turn.picker.suggestion = run->answer;
}

static void retry(struct lesson_screen *lesson)
{
    lesson_run_retry(&lesson->run);
    follow_run(lesson);
}

/* Whoever begins a move has seen enough, so that nobody's typing is lost. False once solved. */
static bool be_asking(struct lesson_screen *lesson)
{
    if (lesson->run.stage == STAGE_LEAD || lesson->run.stage == STAGE_MISSED)
        retry(lesson);
    return lesson->run.stage == STAGE_ASKING;
}

static void give_hint(struct lesson_screen *lesson)
{
    if (!be_asking(lesson))
        return;
    lesson_run_hint(&lesson->run);
    if (lesson->run.hint == HINT_MOVE)
        follow_run(lesson);
}

static void go_to_lesson(struct lesson_screen *lesson, int index)
{
    stack_pop(lesson->screen.stack);
    lesson_open(lesson->screen.stack, lesson->turn.picker.kit, index);
}

static void skip(struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;

    if (!course_ends_part(run->course, run->lesson)) {
        go_to_lesson(lesson, run->lesson + 1);
        return;
    }
    stack_pop(lesson->screen.stack);
    milestone_open(lesson->screen.stack, lesson->turn.picker.kit,
                   course_part_of(run->course, run->lesson));
}

static void go_on(struct lesson_screen *lesson)
{
    if (lesson_run_is_last_step(&lesson->run)) {
        skip(lesson);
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
    case HURRY:
        lesson_run_settle(&lesson->run);
        follow_run(lesson);
        break;
    case HINT: give_hint(lesson); break;
    case RETRY: retry(lesson); break;
    case RESTART:
        lesson_run_restart(&lesson->run);
        follow_run(lesson);
        break;
    case GO_BACK: go_to_lesson(lesson, max_of(lesson->run.lesson - 1, 0)); break;
    case SKIP: skip(lesson); break;
    case LIST:
        stack_pop(screen->stack);
        lesson_list_open(screen->stack, lesson->turn.picker.kit, lesson->run.lesson);
        break;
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

static void on_key(struct screen *screen, uint32_t key)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (be_asking(lesson))
        take_pick(lesson, picker_key(&lesson->turn.picker, key));
}

static void on_click(struct screen *screen, struct target target)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (target.kind == TARGET_CELL && be_asking(lesson))
        take_pick(lesson, picker_click(&lesson->turn.picker, target.value));
}

static void on_paste(struct screen *screen, const char *text)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (be_asking(lesson))
        take_pick(lesson, picker_paste(&lesson->turn.picker, text));
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

static void on_tick(struct screen *screen)
{
    struct lesson_screen *lesson = (struct lesson_screen *)screen;

    if (screen->stack->now < pause_end(lesson))
        return;
    lesson_run_advance(&lesson->run);
    follow_run(lesson);
}

static milliseconds deadline(const struct screen *screen)
{
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;

    return earlier_of(pause_end(lesson),
                      turn_next_frame(&lesson->turn, screen, lesson_board_of(lesson)));
}

static unsigned mode_of(const struct lesson_screen *lesson)
{
    if (lesson_run_is_playing(&lesson->run))
        return MODE_WATCHING;
    if (lesson->run.stage == STAGE_ASKING)
        return picker_mode(&lesson->turn.picker);
    return lesson->run.stage == STAGE_SOLVED ? MODE_SOLVED : MODE_MISSED;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {PRESS_ENTER, GO_ON, MODE_SOLVED, ALWAYS, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, HURRY, MODE_WATCHING, ALWAYS, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, RETRY, MODE_MISSED, ALWAYS, TEXT_WORD_TRY_AGAIN, TEXT_NONE, TEXT_NONE},
        {'t', HINT, ALWAYS & ~MODE_SOLVED, MODES_OF_PICKER | MODE_MISSED, TEXT_WORD_HINT,
         TEXT_DOES_HINT, TEXT_NONE},
        {'r', RESTART, ALWAYS, MODE_SOLVED, TEXT_WORD_RETRY, TEXT_DOES_RETRY, TEXT_NONE},
        {'p', GO_BACK, ALWAYS, MODE_SOLVED, TEXT_WORD_PREVIOUS, TEXT_DOES_PREVIOUS, TEXT_NONE},
        {'n', SKIP, ALWAYS, MODE_MISSED, TEXT_WORD_SKIP, TEXT_DOES_SKIP, TEXT_NONE},
        {'m', LIST, ALWAYS, MODE_PICKING | MODES_AT_REST, TEXT_WORD_LESSONS, TEXT_DOES_LESSONS,
         TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY(' ', GO_ON, MODE_SOLVED),
        HIDDEN_KEY(' ', HURRY, MODE_WATCHING),
        HIDDEN_KEY(' ', RETRY, MODE_MISSED),
        HIDDEN_KEY('u', RETRY, ALWAYS),
    };
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;

    map->mode = mode_of(lesson);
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
                                            .draw = lesson_draw,
                                            .teaches = true};
    struct lesson_screen *screen = stack_push(stack, &type);

    if (!screen)
        return;
    /* The end of a part asks which levels are beaten, so the reading of the games begins now. */
    session_results_if_ready(stack->session);
    screen->run.progress = &stack->session->progress;
    lesson_run_start(&screen->run, kit->course, lesson);
    follow_run(screen);
}
