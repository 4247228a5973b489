/* A fit's games: playing them, and keeping them in a file so that a stopped fit can go on. */
#ifndef TOOLS_FIT_GAMES_H
#define TOOLS_FIT_GAMES_H

#include "tools/fit.h"

/* The model against itself. The plies are allocated. */
struct fit_game fit_game_play(const struct fitter *fitter, void *model,
                              const struct fit_round *round, uint64_t seed);

bool fit_game_equals(const struct fit_game *a, const struct fit_game *b);

/* The file is this machine's own. Reading fails at its end, and at a cut or damaged game. */
bool fit_game_read(FILE *file, struct fit_game *game);
bool fit_game_write(FILE *file, const struct fit_game *game);

#endif
