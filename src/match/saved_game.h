/* A saved game, as a list shows it. */
#ifndef MATCH_SAVED_GAME_H
#define MATCH_SAVED_GAME_H

#include "board/kit.h"
#include "match/results.h"
#include "store/game_file.h"

struct saved_game {
    struct result entry; /* with no game if the file is damaged */
    struct names names;
    struct phrase detail; /* the result in words, if any; or the damage */
    union position position;
    int last_move; /* GAME_NO_CELL if there is none */
};

/* As saved_load, with the fault in words. */
bool saved_game_load(const struct catalogue *catalogue, size_t index, struct loaded_game *loaded,
                     struct phrase *problem);

struct saved_game saved_game_read(const struct catalogue *catalogue, size_t index,
                                  enum charset charset);
struct phrase saved_game_date(const struct catalogue *catalogue, size_t index, bool with_time);

/* The winner's name; else a word for a draw, a game that goes on, or a damaged file. */
struct phrase saved_game_winner(const struct result *entry, enum charset charset, int width);

/* Whether each word of a filter is part of its players, game, date, result or file's name. */
bool saved_game_matches(const struct catalogue *catalogue, size_t index, const struct result *entry,
                        const char *filter);

#endif
