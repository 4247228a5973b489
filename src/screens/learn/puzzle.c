#include "screens/learn/puzzle.h"

#include "learn/puzzle_words.h"

enum {
    REPLY_PAUSE = 600,
    MODE_IDLE = 4, /* after the picker's: no move is awaited */
};

enum action {
    HINT = ACTION_OWN,
    RETRY,
    GO_BACK,
    SKIP,
    LIST,
};

static void begin_turn(struct puzzle_screen *puzzle)
{
    turn_begin(&puzzle->turn, &puzzle->screen, &puzzle->run.history);
    puzzle->refusal = phrase_of("");
    puzzle->has_reply = false;
}

static void go_to_list(struct puzzle_screen *puzzle)
{
    stack_pop(puzzle->screen.stack);
    puzzle_list_open(puzzle->screen.stack, puzzle->turn.picker.kit);
}

static void go_on(struct puzzle_screen *puzzle)
{
    const int next = puzzle_run_next(&puzzle->run);

    if (next == NO_PUZZLE && !puzzle->run.file) {
        go_to_list(puzzle);
        return;
    }
    puzzle_run_go_to(&puzzle->run, next == NO_PUZZLE ? 0 : next);
    begin_turn(puzzle);
}

static void act(struct screen *screen, int action)
{
    struct puzzle_screen *puzzle = (struct puzzle_screen *)screen;
    struct puzzle_run *run = &puzzle->run;

    switch ((enum action)action) {
    case HINT:
        puzzle_run_ask_for_hint(run);
        puzzle->refusal = phrase_of("");
        return;
    case LIST: go_to_list(puzzle); return;
    case RETRY: puzzle_run_retry(run); break;
    case GO_BACK: puzzle_run_step(run, -1); break;
    case SKIP: puzzle_run_step(run, 1); break;
    }
    begin_turn(puzzle);
}

static void on_tick(struct screen *screen)
{
    struct puzzle_screen *puzzle = (struct puzzle_screen *)screen;
    struct puzzle_run *run = &puzzle->run;
    const enum answer answer = puzzle->has_reply ? ANSWER_READY : puzzle_run_attend(run);

    if (answer == ANSWER_FAILED)
        puzzle->refusal = phrase_of(text_of(TEXT_COACH_FAILED));
    puzzle->has_reply = run->stage == PUZZLE_WAITING && answer == ANSWER_READY;
    if (!puzzle->has_reply || screen->stack->now < puzzle->turn.motion.start + REPLY_PAUSE)
        return;
    puzzle_run_reply(run);
    puzzle->has_reply = false;
    puzzle->refuted = screen->stack->now;
    if (run->stage == PUZZLE_ASKING)
        begin_turn(puzzle);
}

static void take_pick(struct puzzle_screen *puzzle, struct pick pick)
{
    puzzle->refusal = pick.text;
    if (pick.kind != PICK_MOVE)
        return;
    puzzle_run_move(&puzzle->run, pick.move);
    begin_turn(puzzle);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct puzzle_screen *puzzle = (struct puzzle_screen *)screen;

    if (puzzle->run.stage == PUZZLE_ASKING)
        take_pick(puzzle, picker_key(&puzzle->turn.picker, key));
    else if (puzzle->run.stage == PUZZLE_SOLVED && keymap_is_enter(key))
        go_on(puzzle);
    else if (puzzle->run.stage == PUZZLE_FAILED && keymap_is_enter(key))
        act(screen, RETRY);
}

static void on_click(struct screen *screen, struct target target)
{
    struct puzzle_screen *puzzle = (struct puzzle_screen *)screen;

    if (target.kind == TARGET_CELL && puzzle->run.stage == PUZZLE_ASKING)
        take_pick(puzzle, picker_click(&puzzle->turn.picker, target.value));
}

static void on_paste(struct screen *screen, const char *text)
{
    struct puzzle_screen *puzzle = (struct puzzle_screen *)screen;

    if (puzzle->run.stage == PUZZLE_ASKING)
        take_pick(puzzle, picker_paste(&puzzle->turn.picker, text));
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

milliseconds puzzle_scene(const struct puzzle_screen *puzzle, struct scene *scene)
{
    const struct puzzle_run *run = &puzzle->run;

    *scene = picker_scene(&puzzle->turn.picker);
    scene->is_live &= run->stage == PUZZLE_ASKING || run->stage == PUZZLE_WAITING;

    const milliseconds frame =
        motion_apply(&puzzle->turn.motion, &puzzle->screen, &puzzle->turn.picker.kit->board, scene);
    puzzles_mark(run, scene);
    return earlier_of(frame,
                      motion_ghosts(&puzzle->screen, puzzle->refuted, puzzles_ghosts(run), scene));
}

static milliseconds deadline(const struct screen *screen)
{
    const struct puzzle_screen *puzzle = (const struct puzzle_screen *)screen;
    const milliseconds frame = puzzle_scene(puzzle, &(struct scene){.mark_count = 0});

    return puzzle->has_reply ? earlier_of(frame, puzzle->turn.motion.start + REPLY_PAUSE) : frame;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const struct puzzle_screen *puzzle = (const struct puzzle_screen *)screen;
    const struct binding keys[] = {
        {'t', HINT, MODES_OF_PICKER, MODE_PICKING, TEXT_WORD_HINT, TEXT_DOES_PUZZLE_HINT,
         TEXT_NONE},
        {'r', RETRY, ALWAYS, MODE_IDLE, TEXT_WORD_RETRY, TEXT_DOES_PUZZLE_RETRY, TEXT_NONE},
        {'p', GO_BACK, ALWAYS, MODE_IDLE, TEXT_WORD_PREVIOUS, TEXT_DOES_PUZZLE_PREVIOUS, TEXT_NONE},
        {'n', SKIP, ALWAYS, MODE_PICKING | MODE_IDLE, TEXT_WORD_SKIP, TEXT_DOES_PUZZLE_NEXT,
         TEXT_NONE},
        {'m', LIST, puzzle->run.file ? 0 : ALWAYS, MODE_PICKING | MODE_IDLE, TEXT_WORD_PUZZLE_LIST,
         puzzle->run.file ? TEXT_NONE : TEXT_DOES_PUZZLE_LIST, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('u', RETRY, ALWAYS),
    };

    map->mode = puzzle->run.stage == PUZZLE_ASKING ? picker_mode(&puzzle->turn.picker) : MODE_IDLE;
    picker_keys(&puzzle->turn.picker, map);
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    puzzle_run_free(&((struct puzzle_screen *)screen)->run);
}

static struct puzzle_screen *push(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct puzzle_screen),
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = puzzle_draw};
    struct puzzle_screen *puzzle = stack_push(stack, &type);

    if (puzzle)
        puzzle->run = (struct puzzle_run){.coach = &stack->session->coach,
                                          .progress = &stack->session->progress};
    return puzzle;
}

void puzzle_open_at(struct stack *stack, struct puzzle_set set, int index)
{
    struct puzzle_screen *puzzle = push(stack);

    if (!puzzle)
        return;
    puzzle_run_open(&puzzle->run, set, index);
    begin_turn(puzzle);
}

void puzzle_open(struct stack *stack, const struct kit *kit, struct puzzle_file *file)
{
    if (!file) {
        puzzle_open_at(stack, (struct puzzle_set){.book = (kit ? kit : kit_at(0))->puzzles},
                       NO_PUZZLE);
        return;
    }

    struct puzzle_screen *puzzle = push(stack);
    if (!puzzle)
        return;
    puzzle_run_open_file(&puzzle->run, file);
    begin_turn(puzzle);
}
