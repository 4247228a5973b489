#include "board/picker.h"

#include <string.h>

#include "board/words.h"

struct picker picker_start(const struct history *history, bool has_numpad)
{
    struct picker picker = {.kit = kit_of(history_game(history)),
                            .history = history,
                            .has_numpad = has_numpad,
                            .suggestion = GAME_NO_CELL};

    picker_select(&picker, GAME_NO_CELL);
    return picker;
}

struct pick picker_select(struct picker *picker, int cell)
{
    picker->selection = (struct selection){.cursor = cell, .chosen = NO_CHOICE};
    return (struct pick){.kind = PICK_PENDING};
}

int picker_moves_at(const struct picker *picker, int cell, game_move found[MOST_CHOICES])
{
    game_move moves[GAME_MAX_MOVES];
    const size_t total = history_legal_moves(picker->history, moves);
    int count = 0;

    for (size_t i = 0; i < total; i++)
        if (game_move_cell(moves[i]) == cell)
            found[count++] = moves[i];
    return count;
}

/* Plays a move or refuses it. A bare cell that only begins legal moves offers them as choices. */
static struct pick submit_move(struct picker *picker, const char *text)
{
    struct selection *selection = &picker->selection;
    game_move move = 0;
    enum refusal refusal = picker->kit->game->parse(text, &move);

    picker_select(picker, GAME_NO_CELL);
    if (refusal == REFUSAL_NONE) {
        refusal = picker->kit->game->check(history_position(picker->history), move);
        if (refusal == REFUSAL_NONE)
            return (struct pick){.kind = PICK_MOVE, .move = move};
        selection->choice_count = picker_moves_at(picker, move, selection->choices);
    }
    if (picker_is_choosing(picker))
        return (struct pick){.kind = PICK_PENDING};
    /* With the board in view, a cell that is not on it is a slip, and not another notation. */
    const struct phrase why = refusal == REFUSAL_NO_SUCH_CELL
                                  ? SAY(TEXT_REFUSED, text, text_of(TEXT_NO_SUCH_CELL))
                                  : words_refused(picker->history, text, refusal);

    return (struct pick){PICK_REFUSED, 0, why, refusal};
}

static struct pick submit_choice(struct picker *picker, const char *text)
{
    const struct kit *kit = picker->kit;
    struct selection *selection = &picker->selection;

    for (int i = 0; i < selection->choice_count; i++) {
        const struct phrase whole = words_notation(kit->game, selection->choices[i]);
        const struct phrase name =
            words_notation(kit->game, kit->choosing->cell(selection->choices[i]));

        if (strcmp(text, whole.text) == 0 ||
            strcmp(text + (*text == kit->choosing->sign), name.text) == 0)
            return submit_move(picker, whole.text);
    }

    const struct phrase why = kit->choosing->explain(history_position(picker->history),
                                                     game_move_cell(selection->choices[0]));
    const struct pick pick = {.kind = PICK_PENDING, .text = SAY(TEXT_REFUSED, text, why.text)};
    selection->typed[0] = '\0';
    selection->chosen = NO_CHOICE;
    return pick;
}

void picker_forget_typing(struct picker *picker)
{
    if (!picker_is_choosing(picker))
        picker_select(picker, GAME_NO_CELL);
    picker->selection.typed[0] = '\0';
}

struct phrase picker_complete(const struct picker *picker, const char *typed)
{
    return picker->kit->complete ? picker->kit->complete(history_position(picker->history), typed)
                                 : phrase_of(typed);
}

struct pick picker_submit(struct picker *picker, const char *text)
{
    if (picker_is_choosing(picker))
        return submit_choice(picker, text);
    return submit_move(picker, picker_complete(picker, text).text);
}

struct pick picker_take_back(struct picker *picker)
{
    const int cell = game_move_cell(picker->selection.choices[0]);

    picker_select(picker, GAME_NO_CELL);
    return (struct pick){.kind = PICK_TAKEN_BACK,
                         .text = SAY(TEXT_TAKEN_BACK, words_move(picker->kit->game, cell).text)};
}

struct scene picker_scene(const struct picker *picker)
{
    const struct selection *selection = &picker->selection;
    struct scene scene = scene_at(picker->history, history_length(picker->history));

    if (selection->cursor != GAME_NO_CELL)
        scene_add(&scene, MARK_CURSOR, (game_move)selection->cursor);
    for (int i = 0; i < selection->choice_count; i++)
        scene_add(&scene, MARK_CHOICE, selection->choices[i]);
    if (selection->chosen != NO_CHOICE)
        scene_add(&scene, MARK_CHOSEN, selection->choices[selection->chosen]);
    if (picker->suggestion != GAME_NO_CELL)
        scene_add(&scene, MARK_HINT, (game_move)picker->suggestion);
    scene.typed = selection->typed;
    scene.has_numpad = picker->has_numpad;
    scene.is_live = history_outcome(picker->history).ending == ENDING_NONE;
    return scene;
}
