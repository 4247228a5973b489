#include "ui/views/words.h"

#include <stdio.h>
#include <string.h>

struct names words_side_names(const struct game *game)
{
    struct names names;

    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        snprintf(names.of[side], sizeof names.of[side], "%s", text_of(view_of(game)->sides[side]));
    return names;
}

struct phrase words_move(const struct game *game, int move)
{
    struct phrase phrase;

    game->format((game_move)move, phrase.text);
    return phrase;
}

struct phrase words_move_in_full(const struct game *game, game_move move, enum text text)
{
    const struct phrase cell = words_move(game, game_move_cell(move));

    if (move == game_move_cell(move))
        return cell;
    return SAY(text, cell.text, words_move(game, view_of(game)->choice_cell(move)).text);
}

struct phrase words_take(const char **text)
{
    const size_t length = strcspn(*text, " ");
    struct phrase word = phrase_of(*text);

    if (length < PHRASE_SIZE)
        word.text[length] = '\0';
    *text += length + strspn(*text + length, " ");
    return word;
}

void words_play_all(struct history *history, const char *moves)
{
    while (*moves)
        history_play_text(history, words_take(&moves).text);
}

struct phrase words_refusal(const struct game *game, const union position *position,
                            const char *move, enum refusal refusal)
{
    game_move parsed = 0;

    switch (refusal) {
    case REFUSAL_NO_SUCH_CELL:
        return phrase_of(text_of(view_of(game)->letters_are_cells ? TEXT_NO_SUCH_NAMED_CELL
                                                                  : TEXT_NO_SUCH_CELL));
    case REFUSAL_GAME_OVER: return phrase_of(text_of(TEXT_GAME_OVER));
    case REFUSAL_CELL_TAKEN: return phrase_of(text_of(TEXT_CELL_TAKEN));
    case REFUSAL_NO_MEMORY: return phrase_of(text_of(TEXT_NO_MEMORY));
    default: game->parse(move, &parsed); return view_of(game)->refusal(position, parsed, refusal);
    }
}

struct phrase words_refused(const struct history *history, const char *move, enum refusal refusal)
{
    return SAY(TEXT_REFUSED, move,
               words_refusal(history_game(history), history_position(history), move, refusal).text);
}

struct phrase words_last_move(const struct history *history, size_t ply, const struct names *names)
{
    if (ply == 0)
        return phrase_of("");
    return view_of(history_game(history))
        ->narrate(history_position_at(history, ply - 1), history_move(history, ply - 1), names);
}

static enum text reason_for(const struct view *view, enum ending ending)
{
    switch (ending) {
    case ENDING_LINE: return view->line_made;
    case ENDING_CLOSED: return TEXT_ALL_CLOSED;
    case ENDING_EMPTY_HAND: return TEXT_EMPTY_HAND;
    case ENDING_REPETITION: return TEXT_REPETITION;
    case ENDING_RESIGNATION: return TEXT_RESIGNED;
    case ENDING_AGREEMENT: return TEXT_AGREED;
    case ENDING_TIME: return TEXT_OUT_OF_TIME;
    case ENDING_NONE: break;
    }
    return TEXT_NONE;
}

struct phrase words_result(const struct history *history, const struct names *names)
{
    const struct game *game = history_game(history);
    const struct outcome outcome = history_outcome(history);
    const enum text reason = reason_for(view_of(game), outcome.ending);

    if (outcome.ending == ENDING_NONE)
        return phrase_of("");
    if (outcome.winner == SIDE_NONE)
        return SAY(TEXT_DRAW, SAY(reason, names->of[game->turn(history_position(history))]).text);
    return SAY(TEXT_WINS, names->of[outcome.winner],
               SAY(reason, names->of[side_opponent(outcome.winner)]).text);
}

struct phrase words_undo(const struct history *history, size_t ply, enum text text,
                         const struct names *names)
{
    const struct game *game = history_game(history);

    if (ply == history_length(history))
        return phrase_of(text_of(TEXT_RESULT_UNDONE));
    return SAY(text, names->of[game->turn(history_position_at(history, ply))],
               words_move(game, history_move(history, ply)).text);
}
