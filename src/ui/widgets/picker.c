#include "ui/widgets/picker.h"

#include <string.h>

#include "term/event.h"
#include "ui/views/words.h"
#include "ui/widgets/list.h"

static const struct pick ignored = {.kind = PICK_IGNORED};
static const struct pick pending = {.kind = PICK_PENDING};

/* What every step below works on. */
struct turn {
    struct picker *picker;
    struct selection *selection;
    const struct history *history;
    const struct view *view;
    const union position *position;
};

struct picker picker_start(bool numpad)
{
    return (struct picker){.selection = selection_empty(), .numpad = numpad};
}

void picker_suggest(struct picker *picker, game_move move)
{
    picker->has_suggestion = true;
    picker->suggestion = move;
}

struct scene picker_scene(const struct picker *picker, const struct history *history)
{
    struct scene scene = scene_at(history, history_length(history));

    scene.selection = picker->selection;
    scene.has_hint = picker->has_suggestion;
    scene.hint = picker->suggestion;
    scene.numpad = picker->numpad;
    scene.live = history_outcome(history).ending == ENDING_NONE;
    return scene;
}

static void clear(const struct turn *turn)
{
    turn->picker->selection = selection_empty();
    turn->picker->lane = 0;
}

static struct pick select_cell(const struct turn *turn, int cell)
{
    clear(turn);
    turn->selection->cursor = cell;
    return pending;
}

/* The legal moves that play a cell. */
static int moves_at(const struct turn *turn, int cell, game_move found[MOST_CHOICES])
{
    game_move moves[GAME_MAX_MOVES];
    const size_t total = history_legal_moves(turn->history, moves);
    int count = 0;

    for (size_t i = 0; i < total; i++)
        if (game_move_cell(moves[i]) == cell)
            found[count++] = moves[i];
    return count;
}

/* Plays a move, refuses it, or opens the prompt if it still needs a choice. */
static struct pick submit(const struct turn *turn, const char *text)
{
    const struct game *game = turn->view->game;
    game_move move = 0;
    enum refusal refusal = game->parse(text, &move);

    if (refusal == REFUSAL_NONE)
        refusal = game->check(turn->position, move);
    clear(turn);
    if (refusal == REFUSAL_NONE)
        return (struct pick){.kind = PICK_MOVE, .move = move};
    if (refusal != REFUSAL_CAPTURE_REQUIRED)
        return (struct pick){PICK_REFUSED, 0, words_refused(turn->history, text, refusal), refusal};
    turn->selection->choice_count = moves_at(turn, game_move_cell(move), turn->selection->choices);
    return pending;
}

static int home(const struct turn *turn)
{
    const struct scene scene = picker_scene(turn->picker, turn->history);

    return turn->view->home(&scene);
}

/* A cell that can be played: the one suggested, else home if it can, else one next to it, else any.
 */
static int open_cell_near_home(const struct turn *turn)
{
    static const struct point around[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                          {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    game_move moves[GAME_MAX_MOVES];

    if (turn->picker->has_suggestion)
        return game_move_cell(turn->picker->suggestion);
    if (moves_at(turn, home(turn), moves))
        return home(turn);
    for (size_t i = 0; i < sizeof around / sizeof *around; i++) {
        const int cell = turn->view->step(turn->position, home(turn), around[i], &(int){0});
        if (moves_at(turn, cell, moves))
            return cell;
    }
    return history_legal_moves(turn->history, moves) ? game_move_cell(moves[0]) : GAME_NO_CELL;
}

/* With nothing selected, Enter only shows the cursor: a doubled Enter must not play for the other.
 */
static struct pick press_enter(const struct turn *turn)
{
    if (*turn->selection->typed) {
        struct phrase text = turn->view->complete(turn->position, turn->selection->typed);
        const size_t length = strlen(text.text);

        if (length > 1 && text.text[length - 1] == 'x')
            text.text[length - 1] = '\0';
        return submit(turn, text.text);
    }
    if (turn->selection->cursor == GAME_NO_CELL)
        return select_cell(turn, open_cell_near_home(turn));
    return submit(turn, words_move(turn->view->game, turn->selection->cursor).text);
}

static struct pick press_arrow(const struct turn *turn, struct point direction)
{
    const int cursor = turn->selection->cursor;
    int lane = turn->picker->lane;

    select_cell(turn, turn->view->step(turn->position, cursor == GAME_NO_CELL ? home(turn) : cursor,
                                       direction, &lane));
    turn->picker->lane = lane;
    return pending;
}

/* The cursor keeps out of the boards that cannot be played. */
static bool is_reachable(const struct turn *turn, int cell)
{
    const enum refusal refusal = turn->view->game->check(turn->position, (game_move)cell);

    return refusal != REFUSAL_WRONG_BOARD && refusal != REFUSAL_BOARD_CLOSED;
}

/* The cell that the typed text names, before any x. */
static int typed_cell(const struct turn *turn)
{
    struct phrase text = turn->view->complete(turn->position, turn->selection->typed);
    game_move move = 0;

    text.text[strcspn(text.text, "x")] = '\0';
    if (turn->view->game->parse(text.text, &move) != REFUSAL_NONE || !is_reachable(turn, move))
        return GAME_NO_CELL;
    return game_move_cell(move);
}

/* Returns false for a key that is neither part of a move nor Backspace. */
static bool edit_typed(const struct turn *turn, uint32_t key)
{
    const struct scene scene = picker_scene(turn->picker, turn->history);
    char *typed = turn->selection->typed;

    if (key != PRESS_BACKSPACE && key != PRESS_DELETE)
        return turn->view->type(&scene, key, typed);
    if (*typed)
        typed[strlen(typed) - 1] = '\0';
    return true;
}

static struct pick key_on_board(const struct turn *turn, uint32_t key)
{
    const struct point direction = keymap_direction(key, !turn->view->letters_are_cells);

    if (keymap_is_enter(key))
        return press_enter(turn);
    if (direction.x || direction.y)
        return press_arrow(turn, direction);
    if (key == PRESS_CENTRE)
        return select_cell(turn, home(turn));
    if (key == PRESS_ESCAPE)
        return select_cell(turn, GAME_NO_CELL);
    if (!edit_typed(turn, key))
        return ignored;
    turn->selection->cursor = typed_cell(turn);
    turn->picker->lane = 0;
    return pending;
}

static int choice_at(const struct turn *turn, int cell)
{
    for (int i = 0; i < turn->selection->choice_count; i++)
        if (turn->view->choice_cell(turn->selection->choices[i]) == cell)
            return i;
    return NO_CHOICE;
}

/* The prompt stays open after a wrong name: the placement is not in question. */
static struct pick refuse_choice(const struct turn *turn, const char *name)
{
    const struct phrase why =
        turn->view->refusal(turn->position, turn->selection->choices[0], REFUSAL_WRONG_CAPTURE);
    const struct pick pick = {.kind = PICK_PENDING, .text = SAY(TEXT_REFUSED, name, why.text)};

    turn->selection->typed[0] = '\0';
    turn->selection->chosen = NO_CHOICE;
    return pick;
}

static struct pick take_chosen(const struct turn *turn)
{
    const struct selection *selection = turn->selection;

    if (selection->chosen != NO_CHOICE)
        return submit(turn,
                      words_move(turn->view->game, selection->choices[selection->chosen]).text);
    if (*selection->typed)
        return refuse_choice(turn, selection->typed);
    return (struct pick){.kind = PICK_PENDING, .text = phrase_of(text_of(TEXT_CHOOSE_FIRST))};
}

static struct pick key_in_prompt(const struct turn *turn, uint32_t key)
{
    struct selection *selection = turn->selection;

    if (keymap_is_enter(key))
        return take_chosen(turn);
    if (key == PRESS_ESCAPE) {
        const int cell = game_move_cell(selection->choices[0]);
        clear(turn);
        return (struct pick){.kind = PICK_TAKEN_BACK,
                             .text = SAY(TEXT_TAKEN_BACK, words_move(turn->view->game, cell).text)};
    }
    if (edit_typed(turn, key)) {
        if (key == 'x') /* as in e5xe6: the name comes next */
            selection->typed[0] = '\0';
        selection->chosen = choice_at(turn, typed_cell(turn));
        return pending;
    }
    if ((key > ' ' && key < PRESS_UP) ||
        !list_move(&selection->chosen, selection->choice_count, key))
        return ignored;
    selection->typed[0] = '\0';
    return pending;
}

static struct turn turn_of(struct picker *picker, const struct history *history)
{
    return (struct turn){picker, &picker->selection, history, view_of(history_game(history)),
                         history_position(history)};
}

struct pick picker_key(struct picker *picker, const struct history *history, uint32_t key)
{
    const struct turn turn = turn_of(picker, history);

    return picker_is_choosing(picker) ? key_in_prompt(&turn, key) : key_on_board(&turn, key);
}

struct pick picker_text(struct picker *picker, const struct history *history, const char *text)
{
    const struct turn turn = turn_of(picker, history);

    if (!picker_is_choosing(picker))
        return submit(&turn, turn.view->complete(turn.position, text).text);
    for (int i = 0; i < picker->selection.choice_count; i++) {
        const game_move choice = picker->selection.choices[i];
        const struct phrase whole = words_move(turn.view->game, choice);

        if (strcmp(text, whole.text) == 0 ||
            strcmp(text + (*text == 'x'),
                   words_move(turn.view->game, turn.view->choice_cell(choice)).text) == 0)
            return submit(&turn, whole.text);
    }
    return refuse_choice(&turn, text);
}

struct pick picker_click(struct picker *picker, const struct history *history, int cell)
{
    const struct turn turn = turn_of(picker, history);
    const struct phrase name = words_move(history_game(history), cell);

    if (!picker_is_choosing(picker)) {
        if (cell == picker->selection.cursor || !is_reachable(&turn, cell))
            return submit(&turn, name.text);
        return select_cell(&turn, cell);
    }

    const int choice = choice_at(&turn, cell);
    if (choice == NO_CHOICE)
        return refuse_choice(&turn, name.text);
    if (choice == picker->selection.chosen)
        return take_chosen(&turn);
    picker->selection.typed[0] = '\0';
    picker->selection.chosen = choice;
    return pending;
}

void picker_keys(const struct view *view, struct keymap *map)
{
    const enum text moving = view->letters_are_cells ? TEXT_DOES_MOVE : TEXT_DOES_MOVE_OR_LETTERS;
    const struct binding keys[] = {
        {0, NULL, MODE_PICKING, TEXT_WORD_MOVE, moving, TEXT_CAP_ARROWS},
        {0, NULL, MODE_PICKING, TEXT_WORD_CELL, view->typing_help, view->typing_cap},
        {PRESS_ENTER, NULL, MODE_PICKING, TEXT_WORD_PLAY, TEXT_DOES_PLAY, TEXT_NONE},
        {PRESS_BACKSPACE, NULL, 0, TEXT_NONE, TEXT_DOES_CORRECT, TEXT_NONE},
        {0, NULL, MODE_CHOOSING, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, NULL, MODE_CHOOSING, TEXT_WORD_TAKE, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, NULL, MODE_CHOOSING, TEXT_WORD_TAKE_BACK, TEXT_DOES_BACK_OUT, TEXT_NONE},
    };

    KEYMAP_ADD(map, keys);
}
