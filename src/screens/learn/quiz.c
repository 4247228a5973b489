#include "screens/learn/quiz.h"

enum {
    MODE_IDLE = 4, /* after the picker's: no move is awaited */
    MODE_ANSWERED = 8,
};

enum action {
    GIVE_UP = ACTION_OWN,
    GO_ON,
};

static struct quiz_screen *quiz_of(struct screen *screen)
{
    return (struct quiz_screen *)screen;
}

static void begin_stage(struct quiz_screen *screen)
{
    turn_begin(&screen->turn, &screen->screen, &screen->quiz.history);
    screen->turn.motion.follows_move = false;
    screen->refusal = phrase_of("");
}

static void ask_about(struct quiz_screen *screen, size_t ply)
{
    if (ply == screen->quiz.review->count) {
        stack_pop(screen->screen.stack);
    } else if (quiz_start(&screen->quiz, ply)) {
        begin_stage(screen);
    } else {
        screen->screen.stack->refusal = TEXT_NO_MEMORY;
        stack_pop(screen->screen.stack);
    }
}

static void act(struct screen *screen, int action)
{
    struct quiz *quiz = &quiz_of(screen)->quiz;

    switch ((enum action)action) {
    case GIVE_UP:
        quiz_give_up(quiz);
        begin_stage(quiz_of(screen));
        break;
    case GO_ON: ask_about(quiz_of(screen), quiz_next(quiz)); break;
    }
}

static void take_pick(struct quiz_screen *screen, struct pick pick)
{
    screen->refusal = pick.text;
    if (pick.kind == PICK_MOVE)
        quiz_try(&screen->quiz, pick.move);
}

static void on_tick(struct screen *screen)
{
    const enum answer answer = quiz_attend(&quiz_of(screen)->quiz);

    if (answer != ANSWER_COMING)
        begin_stage(quiz_of(screen));
    if (answer == ANSWER_FAILED)
        quiz_of(screen)->refusal = phrase_of(text_of(TEXT_COACH_FAILED));
}

static void on_key(struct screen *screen, uint32_t key)
{
    const struct quiz *quiz = &quiz_of(screen)->quiz;

    if (quiz->stage == QUIZ_ASKING)
        take_pick(quiz_of(screen), picker_key(&quiz_of(screen)->turn.picker, key));
    else if (quiz->stage != QUIZ_JUDGING && keymap_is_enter(key))
        ask_about(quiz_of(screen), quiz->stage == QUIZ_MISSED ? quiz_ply(quiz) : quiz_next(quiz));
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind == TARGET_CELL && quiz_of(screen)->quiz.stage == QUIZ_ASKING)
        take_pick(quiz_of(screen), picker_click(&quiz_of(screen)->turn.picker, target.value));
}

static void on_paste(struct screen *screen, const char *text)
{
    if (quiz_of(screen)->quiz.stage == QUIZ_ASKING)
        take_pick(quiz_of(screen), picker_paste(&quiz_of(screen)->turn.picker, text));
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

static milliseconds deadline(const struct screen *screen)
{
    struct scene scene;

    return quiz_scene((const struct quiz_screen *)screen, &scene);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {'t', GIVE_UP, MODES_OF_PICKER | MODE_IDLE, ALWAYS & ~MODE_CHOOSING, TEXT_WORD_ANSWER,
         TEXT_DOES_ANSWER, TEXT_NONE},
        {'n', GO_ON, ALWAYS, ALWAYS & ~MODE_CHOOSING, TEXT_WORD_NEXT_MISTAKE,
         TEXT_DOES_NEXT_MISTAKE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, MODE_IDLE | MODE_ANSWERED),
    };
    const struct quiz_screen *quiz = (const struct quiz_screen *)screen;

    map->mode = quiz_is_answered(&quiz->quiz) ? MODE_ANSWERED : MODE_IDLE;
    if (quiz->quiz.stage == QUIZ_ASKING)
        map->mode = picker_mode(&quiz->turn.picker);
    picker_keys(&quiz->turn.picker, map);
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    quiz_free(&quiz_of(screen)->quiz);
}

void quiz_open(struct stack *stack, const struct review *review, const struct record *record,
               size_t ply)
{
    static const struct screen_type type = {.size = sizeof(struct quiz_screen),
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = quiz_draw,
                                            .teaches = true};
    struct quiz_screen *screen = stack_push(stack, &type);

    if (!screen)
        return;
    screen->quiz =
        (struct quiz){.coach = &stack->session->coach, .review = review, .record = record};
    ask_about(screen, ply);
}
