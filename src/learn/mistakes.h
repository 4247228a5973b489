/*
 * Puzzles from a learner's own games: the short wins that they missed, and the short losses that
 * they could have avoided. A coach of its own looks for them, in the latest games first.
 */
#ifndef LEARN_MISTAKES_H
#define LEARN_MISTAKES_H

#include "learn/puzzle_book.h"
#include "match/session.h"

enum {
    GAMES_SEARCHED = 30,
    MOST_OF_A_GAME = 3,
};

/* It starts zeroed, and points into itself. */
struct mistakes {
    struct puzzle_file file; /* its count grows as they are found */
    struct puzzle_set set;   /* of that file */
    int game_count;          /* that are searched */

    /* Private. */
    struct coach coach;
    const struct kit *kit;
    struct searched_game {
        struct path path;
        time_t played;
        bool is_learners[2];
    } games[GAMES_SEARCHED];
    uint64_t signature; /* of those games */
    struct own_puzzle puzzles[GAMES_SEARCHED * MOST_OF_A_GAME];
};

/* Begins to look, unless it is at those very games already. No old puzzle may be open. */
void mistakes_seek(struct mistakes *mistakes, const struct session *session,
                   const struct results *results, const struct kit *kit);
void mistakes_free(struct mistakes *mistakes);

/* Whether all of the latest have been found: those by which mistakes_idea goes. */
bool mistakes_are_ready(const struct mistakes *mistakes);

/* The idea that was missed most often of late, or NULL. */
const struct idea *mistakes_idea(const struct mistakes *mistakes);

#endif
