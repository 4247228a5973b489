/* Sets up any position, and says what is wrong with one that cannot be. */
#include "board/words.h"
#include "screens/board_screen.h"
#include "screens/screens.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

/* The rows of the panel. The first three are what Enter or a click puts on a cell. */
enum editor_row {
    ROW_FIRST = SIDE_FIRST,
    ROW_SECOND = SIDE_SECOND,
    ROW_RESTRICTION,
    BRUSHES,
    ROW_TURN = BRUSHES,
    ROW_CLEAR,
    ROW_DONE,
};

enum {
    NEXT_BRUSH = ACTION_OWN,
    REMOVE,
    USE_ROW, /* plus the row */
};

struct editor {
    struct board_screen board;
    struct setup setup;
    union position position; /* as near to that as can be */
    enum position_fault fault;
    enum editor_row brush;
    struct history blank; /* on the empty board, the picker reaches every cell */
};

/* The same again takes it off. */
static void put(struct editor *editor, int cell)
{
    struct setup *setup = &editor->setup;

    if (editor->brush == ROW_RESTRICTION)
        setup->restriction = setup->restriction == cell ? GAME_NO_CELL : cell;
    else
        setup->cells[cell] =
            (uint8_t)(setup->cells[cell] == editor->brush ? SIDE_NONE : (enum side)editor->brush);
    picker_select(&editor->board.picker, cell);
}

static void finish(struct editor *editor)
{
    if (editor->fault != POSITION_OK) {
        board_notify(&editor->board, text_of(TEXT_EDITOR_MEND_FIRST), true);
        return;
    }
    viewer_take_position(editor->board.screen.below, editor->board.picker.kit->game,
                         &editor->position);
    stack_pop(editor->board.screen.stack);
}

static void act(struct screen *screen, int action)
{
    struct editor *editor = (struct editor *)screen;
    const int cursor = editor->board.picker.selection.cursor;

    switch (action) {
    case NEXT_BRUSH: editor->brush = (editor->brush + 1) % BRUSHES; break;
    case REMOVE:
        if (cursor != GAME_NO_CELL)
            editor->setup.cells[cursor] = SIDE_NONE;
        break;
    case USE_ROW + ROW_TURN: editor->setup.turn = side_opponent(editor->setup.turn); break;
    case USE_ROW + ROW_CLEAR:
        editor->setup = editor->board.picker.kit->game->setup_of(history_position(&editor->blank));
        break;
    case USE_ROW + ROW_DONE: finish(editor); break;
    default: editor->brush = (enum editor_row)(action - USE_ROW);
    }
}

static void on_touch(struct screen *screen)
{
    board_notify((struct board_screen *)screen, "", false);
}

static void on_tick(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;

    editor->fault = editor->board.picker.kit->game->set_up(&editor->setup, &editor->position);
}

static void on_pick(struct board_screen *board, struct pick pick)
{
    if (pick.kind == PICK_MOVE)
        put((struct editor *)board, game_move_cell(pick.move));
}

/* One click puts a piece, where a game takes two. */
static void on_click(struct screen *screen, struct target target)
{
    if (target.kind == TARGET_CELL)
        put((struct editor *)screen, target.value);
    else
        act(screen, USE_ROW + target.value);
}

static void on_paste(struct screen *screen, const char *text)
{
    struct editor *editor = (struct editor *)screen;
    const struct game *game = editor->board.picker.kit->game;
    union position position;
    const enum position_fault fault = game_read_position(&game, text, &position);

    if (fault == POSITION_OK)
        editor->setup = game->setup_of(&position);
    else
        board_notify(&editor->board,
                     SAY(TEXT_PASTE_REFUSED,
                         SAY(TEXT_IMPOSSIBLE, words_position_refused(game, text).text).text)
                         .text,
                     true);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_MOVE, TEXT_NONE, TEXT_CAP_ARROWS},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_PUT, TEXT_NONE, TEXT_NONE},
        {PRESS_TAB, NEXT_BRUSH, ALWAYS, ALWAYS, TEXT_WORD_BRUSH, TEXT_NONE, TEXT_CAP_TAB},
        {'p', USE_ROW + ROW_DONE, ALWAYS, ALWAYS, TEXT_WORD_DONE, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('t', USE_ROW + ROW_TURN, ALWAYS),
        HIDDEN_KEY('n', USE_ROW + ROW_CLEAR, ALWAYS),
        HIDDEN_KEY(PRESS_DELETE, REMOVE, ALWAYS),
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

static void draw_rows(struct flow *flow, const struct editor *editor,
                      const union position *position)
{
    const struct kit *kit = editor->board.picker.kit;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        list_draw_row(flow, (int)side, (int)editor->brush == (int)side,
                      SAY(TEXT_EDITOR_PUT, text_of(kit->sides[side])).text,
                      kit_standing(kit, position, side).text);
    list_draw_row(flow, ROW_RESTRICTION, editor->brush == ROW_RESTRICTION,
                  text_of(kit->restriction), "");
    flow_gap(flow);
    list_draw_row(flow, ROW_TURN, false,
                  SAY(TEXT_EDITOR_TURN, text_of(kit->sides[editor->setup.turn])).text, "t");
    list_draw_row(flow, ROW_CLEAR, false, text_of(TEXT_EDITOR_CLEAR), "n");
    list_draw_row(flow, ROW_DONE, false, text_of(TEXT_EDITOR_DONE), "p");
    flow->y++;
}

static milliseconds mark(const struct board_screen *board, struct scene *scene)
{
    scene->position = &((const struct editor *)board)->position;
    scene->is_edited = true;
    return NEVER;
}

static void draw_panel(const struct board_screen *board, struct flow *flow)
{
    const struct editor *editor = (const struct editor *)board;
    const char *typed = board->picker.selection.typed;

    panel_title(flow, text_of(TEXT_EDIT_POSITION), "");
    draw_rows(flow, editor, &editor->position);
    if (editor->fault != POSITION_OK)
        flow_text(
            flow, STYLE_ALERT,
            SAY(TEXT_IMPOSSIBLE, words_position_fault(board->picker.kit->game, editor->fault).text)
                .text);
    flow_aside(flow, STYLE_ALERT, board->notice.text);
    flow_aside(flow, STYLE_PLAIN, *typed ? SAY(TEXT_TYPED, typed).text : "");
    flow_aside(flow, STYLE_QUIET,
               text_of(editor->fault == POSITION_OK ? TEXT_EDITOR_HOW : TEXT_NONE));
}

void editor_open(struct stack *stack, const struct history *history)
{
    static const struct board_type type = {
        {sizeof(struct editor), .show = on_tick, .keys = list_keys, .touch = on_touch, .act = act,
         .key = board_key, .click = on_click, .paste = on_paste, .tick = on_tick,
         .deadline = board_deadline, .draw = board_draw},
        .pick = on_pick,
        .mark = mark,
        .panel = draw_panel};
    struct editor *editor = stack_push(stack, &type.screen);

    if (!editor)
        return;
    editor->setup = history_game(history)->setup_of(history_position(history));
    history_init(&editor->blank, history_game(history));
    board_begin(&editor->board, &editor->blank);
}
