#include "screens/widgets/picker_keys.h"

#include <string.h>

#include "board/words.h"
#include "screens/widgets/list.h"

static const struct pick ignored = {.kind = PICK_IGNORED};
static const struct pick pending = {.kind = PICK_PENDING};

static int home(const struct picker *picker)
{
    const struct scene scene = picker_scene(picker);

    return kit_home(picker->kit, &scene);
}

/* A cell that can be played: the one suggested, else home, else one next to it, else any. */
static int open_cell_near_home(const struct picker *picker)
{
    static const struct point around[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                          {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    game_move moves[GAME_MAX_MOVES];

    if (picker->suggestion != GAME_NO_CELL)
        return game_move_cell((game_move)picker->suggestion);
    if (picker_moves_at(picker, home(picker), moves))
        return home(picker);
    for (size_t i = 0; i < sizeof around / sizeof *around; i++) {
        const int cell = kit_step(picker->kit, history_position(picker->history), home(picker),
                                  around[i], &(int){0});
        if (picker_moves_at(picker, cell, moves))
            return cell;
    }
    return history_legal_moves(picker->history, moves) ? game_move_cell(moves[0]) : GAME_NO_CELL;
}

static struct pick submit(struct picker *picker, int move)
{
    return picker_submit(picker, words_notation(picker->kit->game, move).text);
}

/* Where the choice begins in some typing, or its end if there is none. */
static char *find_sign(const struct picker *picker, char *typed)
{
    char *sign = picker->kit->choosing ? strchr(typed, picker->kit->choosing->sign) : NULL;

    return sign ? sign : typed + strlen(typed);
}

/* With nothing selected, it only shows the cursor: a doubled Enter must not play for the other. */
static struct pick press_enter(struct picker *picker)
{
    struct phrase typed = phrase_of(picker->selection.typed);
    char *sign = find_sign(picker, typed.text);

    if (sign > typed.text && strlen(sign) == 1)
        *sign = '\0';
    if (*typed.text)
        return picker_submit(picker, typed.text);
    if (picker->selection.cursor == GAME_NO_CELL)
        return picker_select(picker, open_cell_near_home(picker));
    return submit(picker, picker->selection.cursor);
}

static struct pick press_arrow(struct picker *picker, struct point direction)
{
    const int cursor = picker->selection.cursor;
    int lane = picker->selection.lane;

    picker_select(picker,
                  kit_step(picker->kit, history_position(picker->history),
                           cursor == GAME_NO_CELL ? home(picker) : cursor, direction, &lane));
    picker->selection.lane = lane;
    return pending;
}

static bool reaches(const struct picker *picker, int cell)
{
    return !picker->kit->reaches || picker->kit->reaches(history_position(picker->history), cell);
}

/* The cell that the typed text names, before any choice. */
static int typed_cell(const struct picker *picker)
{
    struct phrase text = picker_complete(picker, picker->selection.typed);
    game_move move = 0;

    *find_sign(picker, text.text) = '\0';
    if (picker->kit->game->parse(text.text, &move) != REFUSAL_NONE || !reaches(picker, move))
        return GAME_NO_CELL;
    return game_move_cell(move);
}

/* Returns false for a key that is neither part of a move nor Backspace. */
static bool edit_typed(struct picker *picker, uint32_t key)
{
    const struct scene scene = picker_scene(picker);
    char *typed = picker->selection.typed;

    if (key != PRESS_BACKSPACE && key != PRESS_DELETE)
        return kit_type(picker->kit, &scene, key, typed);
    if (*typed)
        typed[strlen(typed) - 1] = '\0';
    return true;
}

static struct pick key_on_board(struct picker *picker, uint32_t key)
{
    const struct point direction = keymap_direction(key, !picker->kit->letters_are_cells);

    if (keymap_is_enter(key))
        return press_enter(picker);
    if (direction.x || direction.y)
        return press_arrow(picker, direction);
    if (key == PRESS_CENTRE || key == PRESS_ESCAPE)
        return picker_select(picker, key == PRESS_CENTRE ? home(picker) : GAME_NO_CELL);
    if (!edit_typed(picker, key))
        return ignored;
    picker->selection.cursor = typed_cell(picker);
    picker->selection.lane = 0;
    return pending;
}

static int choice_at(const struct picker *picker, int cell)
{
    for (int i = 0; i < picker->selection.choice_count; i++)
        if (picker->kit->choosing->cell(picker->selection.choices[i]) == cell)
            return i;
    return NO_CHOICE;
}

static struct pick take_chosen(struct picker *picker)
{
    const struct selection *selection = &picker->selection;

    if (selection->chosen != NO_CHOICE)
        return submit(picker, selection->choices[selection->chosen]);
    if (*selection->typed)
        return picker_submit(picker, selection->typed);
    return (struct pick){.kind = PICK_PENDING,
                         .text = phrase_of(text_of(picker->kit->choosing->none_yet))};
}

static struct pick key_in_prompt(struct picker *picker, uint32_t key)
{
    struct selection *selection = &picker->selection;

    if (keymap_is_enter(key))
        return take_chosen(picker);
    if (key == PRESS_ESCAPE)
        return picker_take_back(picker);
    if (edit_typed(picker, key)) {
        if (key == (uint32_t)picker->kit->choosing->sign) /* the name comes next */
            selection->typed[0] = '\0';
        selection->chosen = choice_at(picker, typed_cell(picker));
        return pending;
    }
    if ((key > ' ' && key < PRESS_UP) ||
        !list_move(&selection->chosen, selection->choice_count, key))
        return ignored;
    selection->typed[0] = '\0';
    return pending;
}

struct pick picker_key(struct picker *picker, uint32_t key)
{
    return picker_is_choosing(picker) ? key_in_prompt(picker, key) : key_on_board(picker, key);
}

struct pick picker_click(struct picker *picker, int cell)
{
    struct selection *selection = &picker->selection;

    if (!picker_is_choosing(picker))
        return cell == selection->cursor || !reaches(picker, cell) ? submit(picker, cell)
                                                                   : picker_select(picker, cell);
    if (choice_at(picker, cell) == NO_CHOICE || choice_at(picker, cell) == selection->chosen)
        return submit(picker, cell);
    selection->typed[0] = '\0';
    selection->chosen = choice_at(picker, cell);
    return pending;
}

struct pick picker_paste(struct picker *picker, const char *text)
{
    struct pasted pasted;
    struct pick pick = {.kind = PICK_PENDING, .text = phrase_of(text_of(TEXT_PASTE_ONE_MOVE))};

    const enum paste_kind kind = pasted_read(&pasted, picker->history, text);
    if (kind == PASTE_REFUSED)
        pick.text = words_paste_refused(&pasted);
    else if (kind == PASTE_MOVES &&
             history_length(&pasted.history) == history_length(picker->history) + 1)
        pick =
            (struct pick){.kind = PICK_MOVE,
                          .move = history_move(&pasted.history, history_length(picker->history))};
    pasted_free(&pasted);
    return pick;
}

void picker_keys(const struct picker *picker, struct keymap *map)
{
    const struct kit *kit = picker->kit;
    const struct text *moving = kit->letters_are_cells ? TEXT_DOES_MOVE : TEXT_DOES_MOVE_OR_LETTERS;
    const struct text *taking = kit->choosing ? kit->choosing->key_word : TEXT_NONE;
    const struct binding keys[] = {
        {0, ACTION_KEY, MODE_PICKING, MODE_PICKING, TEXT_WORD_MOVE, moving, TEXT_CAP_ARROWS},
        {0, ACTION_KEY, MODE_PICKING, kit->typing_cap ? MODE_PICKING : 0, TEXT_WORD_CELL,
         kit->typing_help, kit->typing_cap},
        {PRESS_ENTER, ACTION_KEY, MODE_PICKING, MODE_PICKING, TEXT_WORD_PLAY, TEXT_DOES_PLAY,
         TEXT_NONE},
        {PRESS_BACKSPACE, ACTION_KEY, MODES_OF_PICKER, 0, TEXT_NONE, TEXT_DOES_CORRECT, TEXT_NONE},
        {0, ACTION_KEY, MODE_CHOOSING, MODE_CHOOSING, TEXT_WORD_CHOOSE, TEXT_NONE,
         TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, MODE_CHOOSING, MODE_CHOOSING, taking, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_KEY, MODE_CHOOSING, MODE_CHOOSING, TEXT_WORD_TAKE_BACK,
         TEXT_DOES_BACK_OUT, TEXT_NONE},
    };

    KEYMAP_ADD(map, keys);
}
