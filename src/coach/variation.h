/* A line of play, and what the ideas have to say about its first move. */
#ifndef COACH_VARIATION_H
#define COACH_VARIATION_H

#include "coach/ideas.h"

enum {
    LONGEST_VARIATION = 8,
};

/* Legal moves, one after another. */
struct variation {
    union position start;
    game_move moves[LONGEST_VARIATION];
    int length;
};

/* The best reason for a line's first move: what it does, or what its player goes on to do. Here and
 * below, a NULL table gives none. */
struct finding finding_for(const struct idea_table *idea_table, const struct variation *line);

/*
 * Why the first move of one line is worse than that of another from the same start. The finding
 * holds of one line and not of the other: a flaw or a punishment of the move played, or a merit or
 * a plan of the better one.
 */
struct finding finding_against(const struct idea_table *idea_table, const struct variation *played,
                               const struct variation *better);

/* Whether a finding against a move was made in the better move's line. */
static inline bool finding_is_missed_chance(const struct finding *finding)
{
    return finding->fact && finding->role & (ROLE_MERIT | ROLE_PLAN);
}

struct ghosts {
    enum side first;
    const game_move *moves; /* in the line, which must outlast them */
    int count;
};

/* From one ply on: to the end if the game ends there, else a few moves and up to `point`. */
struct ghosts ghosts_of(const struct game *game, const struct variation *line, int from, int point);

/* "f7, e4, f8" */
struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts);

#endif
