#include "tavoliere/game.h"

#include "base/ascii.h"
#include "core/position_text.h"

/* core/list.c has this list, with a NULL at its end. */
extern const struct game *const tavoliere_games[];

const struct game *game_at(size_t index)
{
    size_t at = 0;

    while (at < index && tavoliere_games[at])
        at++;
    return tavoliere_games[at];
}

const struct game *game_find(const char *name)
{
    for (const struct game *const *game = tavoliere_games; *game; game++)
        if (ascii_same(name, (*game)->name) || ((*game)->alias && ascii_same(name, (*game)->alias)))
            return *game;
    return NULL;
}

static const struct game *game_resembled(const char *text)
{
    const struct game *best = NULL;
    size_t most = 0;

    for (const struct game *const *game = tavoliere_games; *game; game++) {
        const size_t likeness = position_text_likeness((*game)->form, text);

        if (likeness > most) {
            most = likeness;
            best = *game;
        }
    }
    return best;
}

enum position_fault game_read_position(const struct game **game, const char *text,
                                       union position *position)
{
    const struct game *resembled = game_resembled(text);

    if (!resembled)
        return POSITION_NOT_ONE;
    if (!*game)
        *game = resembled;
    if (*game != resembled && position_text_read(resembled->form, text).fault == POSITION_OK)
        return POSITION_OTHER_GAME;
    return (*game)->read_position(text, position);
}

int game_faulty_part(const struct game *game, const char *text)
{
    const struct position_form *form = game->form;
    const struct position_reading reading = position_text_read(form, text);
    union position position;

    if (reading.fault != POSITION_OK ||
        game->set_up(&reading.setup, &position) != POSITION_TWO_LINES)
        return reading.part;
    for (int part = 0; part < form->parts; part++) {
        struct setup alone = setup_empty();

        for (int index = 0, cell; (cell = form->cell(part, index)) != GAME_NO_CELL; index++)
            alone.cells[cell] = reading.setup.cells[cell];
        if (game->set_up(&alone, &position) != POSITION_OK)
            return part;
    }
    return GAME_NO_PART;
}

uint64_t game_perft(const struct game *game, const union position *position, unsigned depth)
{
    if (game->perft)
        return game->perft(position, depth);
    if (depth == 0)
        return 1;

    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    if (depth == 1)
        return count;

    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        union position next = *position;
        game->play(&next, moves[i]);
        total += game_perft(game, &next, depth - 1);
    }
    return total;
}

const char *game_ending_name(enum ending ending)
{
    switch (ending) {
    case ENDING_LINE: return "line";
    case ENDING_CLOSED: return "closed";
    case ENDING_EMPTY_HAND: return "empty-hand";
    case ENDING_REPETITION: return "repetition";
    case ENDING_RESIGNATION: return "resignation";
    case ENDING_AGREEMENT: return "agreement";
    case ENDING_TIME: return "time";
    case ENDING_NONE: break;
    }
    return "-";
}
