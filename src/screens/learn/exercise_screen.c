/* A lesson, a puzzle or a second try at a mistake, on the board. */
#include "learn/exercise.h"
#include "screens/board_screen.h"
#include "screens/screens.h"
#include "screens/widgets/panel.h"

enum {
    MOVE_PAUSE = 800, /* before each move that plays by itself */
    BUTTON_ROWS = 2,
};

/* After the picker's. */
enum {
    MODE_WATCHING = 4,
    MODE_JUDGING = 8,
    MODE_MISSED = 16,
    MODE_SOLVED = 32,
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
    LINE_BACK,
    LINE_ON,
};

struct exercise_screen {
    struct board_screen board;
    struct exercise *exercise;
};

static struct exercise *exercise_of(const struct board_screen *board)
{
    return ((const struct exercise_screen *)board)->exercise;
}

/* Catches up with the exercise, after anything that may have changed its board. */
static void follow(struct board_screen *board)
{
    const struct exercise *exercise = exercise_of(board);

    board_begin(board, &exercise->history);
    if (exercise->own_board)
        board->board = &exercise->own_board->board;
    if (exercise_hint(exercise) == HINT_MOVE)
        picker_select(&board->picker, game_move_cell(exercise->answer));
    else if (exercise->phase == PHASE_ASKING)
        picker_select(&board->picker, exercise->cursor);
}

/* Beginning a move cuts a lead or a punishment short, so that no typing is lost. */
static void wake(struct board_screen *board)
{
    struct exercise *exercise = exercise_of(board);

    if (exercise->phase == PHASE_LEAD)
        exercise_settle(exercise);
    else if (exercise->phase == PHASE_MISSED)
        exercise_retry(exercise);
    else
        return;
    follow(board);
}

static void take_pick(struct board_screen *board, struct pick pick)
{
    if (pick.kind != PICK_MOVE && pick.kind != PICK_REFUSED)
        return;
    exercise_take(exercise_of(board), pick);
    follow(board);
    board_notify(board, pick.text.text, true);
}

static void give_hint(struct board_screen *board)
{
    wake(board);
    exercise_ask_for_hint(exercise_of(board));
    board_notify(board, "", false);
    picker_forget_typing(&board->picker);
    if (exercise_of(board)->hint == HINT_MOVE || !picker_is_choosing(&board->picker))
        follow(board);
}

/* A course's part and a set of puzzles end on the path, and one's own puzzles begin again. */
static void leave(struct board_screen *board, bool has_ended)
{
    struct exercise *exercise = exercise_of(board);
    const bool is_lesson = exercise->type->kind == EXERCISE_LESSON;

    if (exercise->type->kind == EXERCISE_PUZZLE && !exercise->has_list) {
        exercise_go_to(exercise, 0);
        return;
    }
    stack_pop(board->screen.stack);
    if (is_lesson && has_ended)
        path_open_after(board->screen.stack, exercise->kit, exercise->index);
    else if (exercise->has_list)
        path_open_list(board->screen.stack, exercise->kit,
                       (struct task){is_lesson ? TASK_LESSON : TASK_PUZZLE, exercise->index});
}

static void act(struct screen *screen, int action)
{
    struct board_screen *board = (struct board_screen *)screen;
    struct exercise *exercise = exercise_of(board);
    bool has_ended = false;

    switch ((enum action)action) {
    case HINT: give_hint(board); return;
    case LIST: leave(board, false); return;
    case LINE_BACK:
    case LINE_ON: exercise_step_line(exercise, action == LINE_ON ? 1 : -1); break;
    case HURRY: exercise_settle(exercise); break;
    case RETRY: exercise_retry(exercise); break;
    case RESTART: exercise_restart(exercise); break;
    case GO_BACK: exercise_step(exercise, -1); break;
    case SKIP: has_ended = !exercise_step(exercise, 1); break;
    case GO_ON: has_ended = !exercise_go_on(exercise); break;
    }
    if (has_ended)
        leave(board, true);
    follow(board);
}

static milliseconds pause_end(const struct board_screen *board)
{
    return exercise_is_playing(exercise_of(board)) ? board->motion.start + MOVE_PAUSE : NEVER;
}

static void on_tick(struct screen *screen)
{
    struct board_screen *board = (struct board_screen *)screen;
    struct exercise *exercise = exercise_of(board);
    const enum phase phase = exercise->phase;

    if (exercise_attend(exercise) == ANSWER_FAILED) {
        follow(board);
        board_notify(board, text_of(TEXT_COACH_FAILED), true);
    } else if (exercise->phase != phase) {
        board->motion.start = screen->stack->now; /* for the ghosts, or the pause before a reply */
    } else if (screen->stack->now >= pause_end(board)) {
        exercise_advance(exercise);
        follow(board);
    }
    board->picker.suggestion =
        exercise_hint(exercise) == HINT_MOVE ? exercise->answer : GAME_NO_CELL;
}

static milliseconds mark(const struct board_screen *board, struct scene *scene)
{
    const struct ghosts ghosts = exercise_mark(exercise_of(board), scene);

    return earlier_of(pause_end(board),
                      motion_ghosts(&board->screen, board->motion.start, ghosts, scene));
}

static unsigned mode_of(const struct board_screen *board)
{
    static const unsigned modes[] = {
        [PHASE_JUDGING] = MODE_JUDGING, [PHASE_MISSED] = MODE_MISSED, [PHASE_SOLVED] = MODE_SOLVED};

    return exercise_is_playing(exercise_of(board)) ? MODE_WATCHING
                                                   : modes[exercise_of(board)->phase];
}

static void list_keys(const struct board_screen *board, struct keymap *map)
{
    const struct exercise *exercise = exercise_of(board);
    const struct selection *selection = &board->picker.selection;
    const bool is_quiz = exercise->type->kind == EXERCISE_QUIZ;
    const bool is_lesson = exercise->type->kind == EXERCISE_LESSON;
    const bool can_hint = exercise->phase != PHASE_SOLVED && exercise->phase != PHASE_JUDGING;
    const bool is_selecting = selection->cursor != GAME_NO_CELL || *selection->typed;
    const uint8_t if_line = exercise->line.length ? MODE_SOLVED : 0;
    const struct text *list = is_lesson ? TEXT_DOES_LESSONS : TEXT_DOES_PUZZLE_LIST;
    const struct binding keys[] = {
        {PRESS_ENTER, GO_ON, MODE_SOLVED, ALWAYS, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, HURRY, MODE_WATCHING, ALWAYS, TEXT_WORD_GO_ON, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, RETRY, MODE_MISSED, ALWAYS, TEXT_WORD_TRY_AGAIN, TEXT_NONE, TEXT_NONE},
        {PRESS_RIGHT, LINE_ON, if_line, ALWAYS, TEXT_WORD_LINE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {'t', HINT, can_hint ? ALWAYS : 0, MODES_OF_PICKER | MODE_MISSED,
         is_quiz ? TEXT_WORD_ANSWER : TEXT_WORD_HINT, is_quiz ? TEXT_DOES_ANSWER : TEXT_DOES_HINT,
         TEXT_NONE},
        {'r', RESTART, ALWAYS, MODE_SOLVED, TEXT_WORD_RETRY, TEXT_DOES_RETRY, TEXT_NONE},
        {'p', GO_BACK, ALWAYS, MODE_SOLVED, TEXT_WORD_PREVIOUS, TEXT_DOES_PREVIOUS, TEXT_NONE},
        {'n', SKIP, ALWAYS, is_lesson ? MODE_MISSED : MODE_MISSED | MODE_PICKING, TEXT_WORD_SKIP,
         TEXT_DOES_SKIP, TEXT_NONE},
        {'m', LIST, exercise->has_list ? ALWAYS : 0, MODE_PICKING | MODE_MISSED | MODE_SOLVED,
         is_lesson ? TEXT_WORD_LESSONS : TEXT_WORD_TOPICS, exercise->has_list ? list : TEXT_NONE,
         TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, is_selecting ? 0 : ALWAYS & ~MODE_CHOOSING),
        HIDDEN_KEY(PRESS_LEFT, LINE_BACK, if_line),
        HIDDEN_KEY(',', LINE_BACK, if_line),
        HIDDEN_KEY('.', LINE_ON, if_line),
        HIDDEN_KEY(' ', GO_ON, MODE_SOLVED),
        HIDDEN_KEY(' ', HURRY, MODE_WATCHING),
        HIDDEN_KEY(' ', RETRY, MODE_MISSED),
        HIDDEN_KEY('u', RETRY, ALWAYS),
    };

    KEYMAP_ADD(map, keys);
}

/* The title, and under it the label, with the place at its right if there is room. */
static void draw_heading(struct flow *flow, const struct exercise_words *words)
{
    const enum charset charset = flow->canvas->look.charset;
    const int width = flow->area.width;
    const int room = flow_is_roomy(flow) ? width * 5 / 3 : width;

    flow_text(flow, STYLE_HEADING, words->title.text);
    if (draw_width(charset, words->label.text) + 2 + draw_width(charset, words->place.text) <=
        width)
        draw_right(flow->canvas, (struct rect){flow->area.x, flow->y, width, 1}, STYLE_QUIET,
                   words->place.text);
    flow_text(flow, STYLE_QUIET, draw_shorten(charset, words->label.text, room).text);
    flow->y += !*words->label.text;
    flow_gap(flow);
}

/* A lesson speaks of both sides' holdings. The other kinds need the row for their words. */
static void draw_players(struct flow *flow, const struct exercise *exercise,
                         const struct exercise_words *words)
{
    const struct history *history = &exercise->history;
    const enum side winner = history_outcome(history).winner;
    const enum side mover =
        exercise_is_playing(exercise) ? history_turn(history) : exercise->learner;
    const struct players players = {exercise->kit, history_position(history),
                                    winner == SIDE_NONE ? mover : winner, .names = words->players};

    if (exercise->type->kind == EXERCISE_LESSON)
        panel_players(flow, &players);
    else
        panel_player(flow, &players, exercise->learner);
    flow_gap(flow);
}

static void draw_lead(struct flow *flow, const struct exercise *exercise,
                      const struct exercise_words *words)
{
    flow_text(flow, STYLE_PLAIN, words->intro.text);
    if (exercise->script.length == 1)
        flow_text(flow, STYLE_STRONG,
                  SAY(TEXT_ABOUT_TO_MOVE, words->names.of[side_opponent(exercise->learner)]).text);
}

static void draw_selection(struct flow *flow, const struct picker *picker,
                           const struct exercise_words *words)
{
    if (words->has_preview)
        panel_selection(flow, picker, &words->names);
    else if (*picker->selection.typed)
        flow_aside(flow, STYLE_PLAIN, SAY(TEXT_TYPED, picker->selection.typed).text);
    else if (picker_is_choosing(picker))
        flow_aside(flow, STYLE_QUIET, text_of(picker->kit->choosing->how));
}

/* Where the panel is short, the intro makes way for a hint or a refusal. */
static bool has_room_for_intro(const struct flow *flow, const struct board_screen *board,
                               const struct exercise_words *words)
{
    const struct scene scene = picker_scene(&board->picker);
    const struct phrase prompt = kit_prompt(board->picker.kit, &scene, &words->names);
    const int added = flow_height(flow, words->hint.text) + flow_height(flow, words->clue.text) +
                      flow_height(flow, board->notice.text);
    const int own = flow_height(flow, words->intro.text) + flow_height(flow, words->task.text) +
                    flow_height(flow, words->has_prompt ? prompt.text : words->how.text) +
                    2 * flow_is_roomy(flow);

    return added == 0 || own + added <= flow_rows_left(flow);
}

static void draw_question(struct flow *flow, const struct board_screen *board,
                          const struct exercise_words *words)
{
    const struct picker *picker = &board->picker;
    const bool is_choosing = picker_is_choosing(picker);
    const bool has_room = has_room_for_intro(flow, board, words);
    const bool has_notice = *board->notice.text;
    const struct style task_style = words->has_prompt ? STYLE_HEADING : STYLE_STRONG;

    if (*words->intro.text && has_room && !is_choosing) {
        flow_text(flow, STYLE_PLAIN, words->intro.text);
        flow_gap(flow);
    }
    flow_text(flow, is_choosing ? STYLE_PLAIN : task_style, words->task.text);
    flow_text(flow, STYLE_PLAIN, has_room ? words->how.text : "");
    if (is_choosing || words->has_prompt)
        panel_prompt(flow, picker, &words->names);
    flow_gap(flow);
    board_draw_notice(board, flow);
    (has_notice || is_choosing ? flow_aside : flow_text)(flow, STYLE_HINT, words->hint.text);
    if (flow_is_roomy(flow) || picker->selection.cursor == GAME_NO_CELL)
        flow_aside(flow, style_ink(COLOUR_HINT, 0), words->clue.text);
    draw_selection(flow, picker, words);
    flow_aside(flow, STYLE_ALERT, board->screen.stack->remark.text);
    if (exercise_is_stuck(exercise_of(board)))
        flow_aside(flow, STYLE_HINT, text_of(TEXT_STUCK));
}

/* The moral and the footnote are left out unless the button fits as well. */
static void draw_solution(struct flow *flow, const struct exercise *exercise,
                          const struct exercise_words *words)
{
    const char *sign = exercise_sign(exercise->was_helped ? CREDIT_HELPED : CREDIT_SOLVED);
    const int footnote = flow_height(flow, words->footnote.text);

    if (*words->verdict.text)
        flow_text(flow, STYLE_HEADING, PHRASE_FILL("{1} {2}", sign, words->verdict.text).text);
    flow_text(flow, STYLE_PLAIN, words->reason.text);
    if (exercise->line.length && history_length(&exercise->history) > exercise->asked_at)
        flow_aside(flow, STYLE_HINT, exercise_line_words(exercise).text);
    if (exercise_is_playing(exercise))
        return;
    if (*words->moral.text && flow_is_roomy(flow) + flow_height(flow, words->moral.text) +
                                      BUTTON_ROWS + (exercise->is_unsaved ? footnote : 0) <=
                                  flow_rows_left(flow)) {
        flow_gap(flow);
        flow_text(flow, STYLE_PLAIN, words->moral.text);
    }
    panel_enter_button(flow, text_of(words->next));
    flow_aside(flow, STYLE_QUIET, words->footnote.text);
}

static void draw_panel(const struct board_screen *board, struct flow *flow)
{
    const struct exercise *exercise = exercise_of(board);
    const struct exercise_words words = exercise_tell(exercise, &flow->canvas->look);

    draw_heading(flow, &words);
    if (!exercise->own_board)
        draw_players(flow, exercise, &words);
    switch (exercise->phase) {
    case PHASE_LEAD: draw_lead(flow, exercise, &words); break;
    case PHASE_ASKING: draw_question(flow, board, &words); break;
    case PHASE_JUDGING: flow_text(flow, STYLE_STRONG, text_of(TEXT_TIP_COMING)); break;
    case PHASE_SOLVED: draw_solution(flow, exercise, &words); break;
    case PHASE_MISSED:
        flow_text(flow, STYLE_ALERT, words.verdict.text);
        if (!exercise_is_playing(exercise))
            panel_enter_button(
                flow, text_of(exercise_has_advanced(exercise) ? TEXT_START_AGAIN : TEXT_TRY_AGAIN));
    }
}

static void on_close(struct screen *screen)
{
    exercise_free(((struct exercise_screen *)screen)->exercise);
}

void exercise_open(struct stack *stack, struct exercise *exercise)
{
    static const struct board_type type = {{sizeof(struct exercise_screen), BOARD_HOOKS,
                                            .close = on_close, .act = act, .tick = on_tick,
                                            .teaches = true},
                                           .mode = mode_of,
                                           .keys = list_keys,
                                           .wake = wake,
                                           .pick = take_pick,
                                           .mark = mark,
                                           .panel = draw_panel};
    struct exercise_screen *screen = exercise ? stack_push(stack, &type.screen) : NULL;

    if (!screen) {
        stack->refusal = TEXT_NO_MEMORY;
        exercise_free(exercise);
        return;
    }
    screen->exercise = exercise;
    follow(&screen->board);
}

void lesson_open(struct stack *stack, const struct kit *kit, int lesson)
{
    exercise_open(stack, lesson_start(stack->session, kit->course, lesson));
}

void tutorial_open(struct stack *stack, const struct kit *kit)
{
    if (kit && kit->course && !course_is_begun(&stack->session->progress, kit->course) &&
        !path_offers_take_over(stack->session))
        lesson_open(stack, kit, 0);
    else
        path_open(stack, kit);
}

void puzzle_open(struct stack *stack, const struct kit *kit, struct puzzle_file *file)
{
    kit = kit ? kit : path_first_kit(&stack->session->progress);

    const struct puzzle_set set = {.book = kit ? kit->puzzles : NULL, .file = file};
    if (file || (set.book && !path_offers_take_over(stack->session)))
        exercise_open(stack, puzzle_start(stack->session, set, NO_PUZZLE));
    else
        path_open(stack, kit);
}
