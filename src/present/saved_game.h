/* A saved game, as a list shows it. */
#ifndef PRESENT_SAVED_GAME_H
#define PRESENT_SAVED_GAME_H

#include "present/kit.h"
#include "store/catalogue.h"
#include "store/load.h"

struct saved_game {
    const struct game *game; /* NULL if the file is damaged */
    struct names names;
    size_t turns;
    struct outcome outcome;
    struct phrase detail; /* the result in words, if any; or the damage */
};

/* As match_load, with the fault in words. */
bool saved_game_load(const struct catalogue *catalogue, size_t index, struct loaded_game *loaded,
                     struct phrase *problem);

struct saved_game saved_game_read(const struct catalogue *catalogue, size_t index,
                                  enum charset charset);
struct phrase saved_game_date(const struct catalogue *catalogue, size_t index, bool with_time);

/* The only way in which a game is ever removed. Returns what went wrong; empty if nothing did. */
struct phrase saved_game_delete(const struct catalogue *catalogue, size_t index);

#endif
