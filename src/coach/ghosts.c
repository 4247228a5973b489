#include "coach/ghosts.h"

#include "board/words.h"

enum {
    FEWEST_GHOSTS = 3,
};

struct ghosts ghosts_of(const struct game *game, const struct variation *line, int from, int point)
{
    const enum side mover = game->turn(&line->start);
    union position end = line->start;
    int length = line->length;

    for (int ply = 0; ply < line->length; ply++)
        game->play(&end, line->moves[ply]);
    if (game->outcome(&end).ending == ENDING_NONE)
        length = min_of(length, max_of(from + FEWEST_GHOSTS, point + 1));
    return (struct ghosts){from % 2 ? side_opponent(mover) : mover, line->moves + from,
                           max_of(length - from, 0)};
}

struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts)
{
    struct phrase text = {""};

    for (int i = 0; i < ghosts.count; i++)
        phrase_add(&text, ", ", words_move(game, ghosts.moves[i]).text);
    return text;
}
