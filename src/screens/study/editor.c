/* Sets up any position, and says what is wrong with one that cannot be. */
#include "board/words.h"
#include "screens/study/study.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

/* The rows of the panel. The first three are what Enter or a click puts on a cell. */
enum row {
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
    struct screen screen;
    struct setup setup;
    enum row brush;
    struct history blank; /* on the empty board, the picker reaches every cell */
    struct picker picker;
    struct phrase problem;
};

static enum position_fault position_of(const struct editor *editor, union position *position)
{
    return editor->picker.kit->game->set_up(&editor->setup, position);
}

/* The same again takes it off. */
static void put(struct editor *editor, int cell)
{
    struct setup *setup = &editor->setup;

    if (editor->brush == ROW_RESTRICTION)
        setup->restriction = setup->restriction == cell ? GAME_NO_CELL : cell;
    else
        setup->cells[cell] =
            (uint8_t)(setup->cells[cell] == editor->brush ? SIDE_NONE : (enum side)editor->brush);
    picker_select(&editor->picker, cell);
}

static void finish(struct editor *editor)
{
    union position position;

    if (position_of(editor, &position) != POSITION_OK) {
        editor->problem = phrase_of(text_of(TEXT_EDITOR_MEND_FIRST));
        return;
    }
    study_take_position(editor->screen.below, editor->picker.kit->game, &position);
    stack_pop(editor->screen.stack);
}

static void act(struct screen *screen, int action)
{
    struct editor *editor = (struct editor *)screen;
    const int cursor = editor->picker.selection.cursor;

    switch (action) {
    case NEXT_BRUSH: editor->brush = (editor->brush + 1) % BRUSHES; break;
    case REMOVE:
        if (cursor != GAME_NO_CELL)
            editor->setup.cells[cursor] = SIDE_NONE;
        break;
    case USE_ROW + ROW_TURN: editor->setup.turn = side_opponent(editor->setup.turn); break;
    case USE_ROW + ROW_CLEAR:
        editor->setup = editor->picker.kit->game->setup_of(history_position(&editor->blank));
        break;
    case USE_ROW + ROW_DONE: finish(editor); break;
    default: editor->brush = (enum row)(action - USE_ROW);
    }
}

static void on_touch(struct screen *screen)
{
    ((struct editor *)screen)->problem = phrase_of("");
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct editor *editor = (struct editor *)screen;
    const struct pick pick = picker_key(&editor->picker, key);

    editor->problem = pick.text;
    if (pick.kind == PICK_MOVE)
        put(editor, game_move_cell(pick.move));
}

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
    const struct game *game = editor->picker.kit->game;
    union position position;
    const enum position_fault fault = game_read_position(&game, text, &position);

    if (fault == POSITION_OK)
        editor->setup = game->setup_of(&position);
    else
        editor->problem = SAY(TEXT_PASTE_REFUSED,
                              SAY(TEXT_IMPOSSIBLE, words_position_refused(game, text).text).text);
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
    const struct kit *kit = editor->picker.kit;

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

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct editor *editor = (const struct editor *)screen;
    const struct kit *kit = editor->picker.kit;
    const char *typed = editor->picker.selection.typed;
    union position position;
    const enum position_fault fault = position_of(editor, &position);
    struct scene scene = picker_scene(&editor->picker);

    scene.position = &position;
    scene.is_edited = true;

    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    panel_title(&flow, text_of(TEXT_EDIT_POSITION), "");
    draw_rows(&flow, editor, &position);
    if (fault != POSITION_OK)
        flow_text(&flow, STYLE_ALERT,
                  SAY(TEXT_IMPOSSIBLE, words_position_fault(kit->game, fault).text).text);
    flow_aside(&flow, STYLE_ALERT, editor->problem.text);
    flow_aside(&flow, STYLE_PLAIN, *typed ? SAY(TEXT_TYPED, typed).text : "");
    flow_aside(&flow, STYLE_QUIET, text_of(fault == POSITION_OK ? TEXT_EDITOR_HOW : TEXT_NONE));
}

void editor_open(struct screen *study, const struct history *history)
{
    static const struct screen_type type = {.size = sizeof(struct editor),
                                            .keys = list_keys,
                                            .touch = on_touch,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .draw = draw};
    struct editor *editor = stack_push(study->stack, &type);

    if (!editor)
        return;
    editor->setup = history_game(history)->setup_of(history_position(history));
    history_init(&editor->blank, history_game(history));
    editor->picker = picker_start(&editor->blank, study->stack->has_numpad);
}
