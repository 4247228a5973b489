/*
 * The frame of `make fit`. A game's fitter, src/tools/fit_GAME.c, starts from a model that owes
 * nothing to the committed weights. In each round the model plays itself, and learns from the
 * games.
 *
 * The same seed must give the same weights on any machine. So a fitter keeps to integers and to
 * + - * / and sqrt, which IEEE 754 defines exactly, and uses no clock.
 */
#ifndef TOOLS_FIT_H
#define TOOLS_FIT_H

#include <stdio.h>

#include "search/engine.h"

enum {
    FIT_LONGEST_GAME = 200, /* in plies; one that goes on counts as drawn */
};

struct fit_round {
    int games;
    uint64_t nodes; /* for each move */
    int opening;    /* a game opens with 1 to this many random plies */
    int strays;     /* of a thousand later moves, how many are random */
};

/* A position's search, and the move that left it. They differ in the opening and in a stray. */
struct fit_ply {
    game_move played, best;
    uint16_t chance; /* for the side to move */
    uint16_t proof;  /* enum proof */
};

/* It starts from the game's own start. */
struct fit_game {
    struct fit_ply *plies;
    int length;
    enum side winner;
};

/* All the games so far, oldest first. */
struct fit_games {
    struct fit_game *of;
    int count;
    int newest; /* the index of the last round's first game */
};

struct fitter {
    const struct game *game;
    const struct fit_round *rounds;
    int round_count;

    /* The untaught model, with whatever it needs to search; NULL without memory. */
    void *(*create)(uint64_t seed);
    void (*destroy)(void *model);

    /* As in struct engine. Each game begins with `forget`. */
    void (*forget)(void *model);
    struct search_result (*search)(void *model, const struct history *history,
                                   const struct search_limits *limits);

    /* A move to end an opening, in place of a random one; or NULL. */
    game_move (*end_opening)(void *model, const struct history *history, uint64_t *seed);

    /* Called after each round, counted from 0. Returns the error that is left, to be shown. */
    double (*learn)(void *model, const struct fit_games *games, int round);

    /* The weight file, after the comment that says that it is generated. */
    void (*write)(const void *model, FILE *file);
};

/* A fitter's whole `main`. */
int fit_main(const struct fitter *fitter, int argc, char **argv);

/* Shows how far a long step has come. It is cheap enough to call often. */
void fit_progress(const char *step, int64_t done, int64_t total);

/* Zeroed memory, or the end of the program. */
void *fit_allocate(size_t count, size_t size);

/* 1 / (1 + e^-x), to within 0.0001 and the same on every machine, which `exp` is not. */
static inline double fit_logistic(double x)
{
    const double small = (x < 0 ? x : -x) / 64;
    double power = 1 / (1 - small * (1 - small * (0.5 - small / 6)));

    for (int i = 0; i < 6; i++)
        power *= power;
    return (x < 0 ? power : 1) / (1 + power);
}

#endif
