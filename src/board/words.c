#include "board/words.h"

#include <stdio.h>

struct names words_side_names(const struct game *game)
{
    struct names names;

    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        snprintf(names.of[side], sizeof names.of[side], "%s", text_of(kit_of(game)->sides[side]));
    return names;
}

struct phrase words_notation(const struct game *game, int move)
{
    struct phrase phrase;

    game->format((game_move)move, phrase.text);
    return phrase;
}

static bool are_spoken;

void words_set_spoken(bool is_spoken)
{
    are_spoken = is_spoken;
}

bool words_are_spoken(void)
{
    return are_spoken;
}

struct phrase words_move(const struct game *game, int move)
{
    const struct speech *speech = are_spoken ? kit_of(game)->speech : NULL;
    const struct phrase written = words_notation(game, move);

    if (speech && speech->spells_digits)
        return (struct phrase){{written.text[0], ' ', written.text[1]}};
    return speech && move != game_move_cell((game_move)move)
               ? words_move_aloud(game, (game_move)move)
               : written;
}

const char *words_gap(void)
{
    return are_spoken ? ", " : " ";
}

static struct phrase spell_out(const struct game *game, game_move move, bool is_command)
{
    const struct choosing *choosing = kit_of(game)->choosing;
    const struct phrase cell = words_move(game, game_move_cell(move));

    if (move == game_move_cell(move))
        return cell;
    return SAY(is_command ? choosing->in_full : choosing->aloud, cell.text,
               words_move(game, choosing->cell(move)).text);
}

struct phrase words_move_in_full(const struct game *game, game_move move)
{
    return spell_out(game, move, true);
}

struct phrase words_move_aloud(const struct game *game, game_move move)
{
    return spell_out(game, move, false);
}

struct phrase words_move_number(const struct history *history, size_t ply)
{
    return phrase_number((ply + (history_turn_at(history, 0) == SIDE_SECOND)) / 2 + 1);
}

void words_list(struct phrase *list, const char *item, bool is_last, const struct text *conjunction)
{
    if (conjunction == TEXT_LIST_AND && *item == 'e')
        conjunction = TEXT_LIST_AND_BEFORE_E;
    phrase_add(list, is_last ? text_of(conjunction) : ", ", item);
}

struct phrase words_game_names(void)
{
    struct phrase names = {""};

    for (size_t i = 0; game_at(i); i++)
        words_list(&names, game_at(i)->name, !game_at(i + 1), TEXT_LIST_OR);
    return names;
}

struct phrase words_refusal(const struct game *game, const union position *position,
                            const char *move, enum refusal refusal)
{
    const struct kit *kit = kit_of(game);
    game_move parsed = 0;

    switch (refusal) {
    case REFUSAL_GAME_OVER: return phrase_of(text_of(TEXT_GAME_OVER));
    case REFUSAL_CELL_TAKEN: return phrase_of(text_of(TEXT_CELL_TAKEN));
    case REFUSAL_NO_MEMORY: return phrase_of(text_of(TEXT_NO_MEMORY));
    default: game->parse(move, &parsed);
    }
    if (kit->refusal)
        return kit->refusal(position, parsed, refusal);
    return phrase_of(
        text_of(refusal <= REFUSAL_NO_SUCH_CELL ? TEXT_NO_SUCH_CELL : TEXT_NOT_ALLOWED));
}

struct phrase words_refused(const struct history *history, const char *move, enum refusal refusal)
{
    return SAY(TEXT_REFUSED, move,
               words_refusal(history_game(history), history_position(history), move, refusal).text);
}

static const struct text *position_fault_text(const struct kit *kit, enum position_fault fault)
{
    switch (fault) {
    case POSITION_OTHER_GAME: return TEXT_POSITION_OF_OTHER_GAME;
    case POSITION_SHORT_PART: return TEXT_SHORT_PART;
    case POSITION_LONG_PART: return TEXT_LONG_PART;
    case POSITION_EXTRA_TEXT: return TEXT_AFTER_POSITION;
    default: return kit->position_faults[fault];
    }
}

struct phrase words_position_fault_in(const struct game *game, enum position_fault fault, int part)
{
    const struct kit *kit = kit_of(game);

    if (!kit || fault <= POSITION_NOT_ONE)
        return phrase_of(text_of(fault == POSITION_OK ? TEXT_NONE : TEXT_NOT_A_POSITION));
    if (!kit->position_faults)
        return phrase_of(
            text_of(fault < POSITION_TWO_LINES ? TEXT_NOT_A_POSITION : TEXT_NOT_ALLOWED));
    return SAY(position_fault_text(kit, fault), kit->part_name(part).text, kit->game->title);
}

struct phrase words_position_fault(const struct game *game, enum position_fault fault)
{
    return words_position_fault_in(game, fault, GAME_NO_PART);
}

struct phrase words_position_refused(const struct game *game, const char *text)
{
    union position position;
    const enum position_fault fault = game_read_position(&game, text, &position);

    return words_position_fault_in(game, fault, game ? game_faulty_part(game, text) : GAME_NO_PART);
}

struct phrase words_last_move(const struct history *history, size_t ply, const struct names *names)
{
    const struct kit *kit = kit_of(history_game(history));

    if (ply == 0)
        return phrase_of("");

    const game_move move = history_move(history, ply - 1);
    if (kit->narrate)
        return kit->narrate(history_position_at(history, ply - 1), move, names);
    return SAY(TEXT_PLAYED, names->of[history_turn_at(history, ply - 1)],
               words_move(kit->game, move).text);
}

const struct text *words_dead_draw(const struct history *history)
{
    const struct kit *kit = kit_of(history_game(history));

    return kit->dead_draw ? kit->dead_draw(history_position(history)) : TEXT_NONE;
}

static const struct text *reason_for(const struct kit *kit, enum ending ending)
{
    switch (ending) {
    case ENDING_REPETITION: return TEXT_REPETITION;
    case ENDING_RESIGNATION: return TEXT_RESIGNED;
    case ENDING_AGREEMENT: return TEXT_AGREED;
    case ENDING_TIME: return TEXT_OUT_OF_TIME;
    default: return kit->endings[ending] ? kit->endings[ending] : TEXT_GAME_OVER;
    }
}

struct phrase words_result(const struct history *history, const struct names *names)
{
    const struct game *game = history_game(history);
    const struct outcome outcome = history_outcome(history);
    const struct text *reason = reason_for(kit_of(game), outcome.ending);

    if (outcome.ending == ENDING_NONE)
        return phrase_of("");
    if (outcome.winner == SIDE_NONE)
        return SAY(TEXT_DRAW, SAY(reason, names->of[history_turn(history)]).text);
    return SAY(TEXT_WINS, names->of[outcome.winner],
               SAY(reason, names->of[side_opponent(outcome.winner)]).text);
}

struct phrase words_paste_refused(const struct pasted *pasted)
{
    struct phrase why = phrase_of(text_of(TEXT_PASTE_NO_MOVE));

    if (pasted->fault != POSITION_OK)
        why = SAY(TEXT_IMPOSSIBLE,
                  words_position_fault_in(pasted->game, pasted->fault, pasted->part).text);
    else if (pasted->refusal == REFUSAL_NOT_A_MOVE)
        why = SAY(TEXT_PASTE_NOT_A_MOVE, pasted->word);
    else if (pasted->refusal != REFUSAL_NONE)
        why = words_refused(&pasted->history, pasted->word, pasted->refusal);
    return SAY(TEXT_PASTE_REFUSED, why.text);
}

struct phrase words_position(const struct history *history)
{
    struct phrase text;

    history_game(history)->write_position(history_position(history), text.text);
    return text;
}
