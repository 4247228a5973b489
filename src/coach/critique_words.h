/* What was wrong with a move: in words, and on the board on which it was played. */
#ifndef COACH_CRITIQUE_WORDS_H
#define COACH_CRITIQUE_WORDS_H

#include "coach/critique.h"
#include "coach/findings.h"

/* Which of its two lines is on show. */
enum critique_view {
    VIEW_PUNISHMENT,
    VIEW_BETTER,
};

/* The one that its words speak of. */
static inline enum critique_view critiques_first_view(const struct critique *critique)
{
    return finding_is_missed_chance(&critique->finding) ? VIEW_BETTER : VIEW_PUNISHMENT;
}

/* Why the move was wrong, and the better one. */
struct phrase critiques_why(const struct game *game, const struct critique *critique,
                            const struct names *names);

struct ghosts critiques_ghosts(const struct game *game, const struct critique *critique,
                               enum critique_view view);

/* Those ghosts as a sentence; empty if there are none. */
struct phrase critiques_line(const struct game *game, const struct critique *critique,
                             enum critique_view view, const struct names *names);

/* Marks the move played, and points at the finding if it is of that view. */
void critiques_mark(struct scene *scene, const struct critique *critique, enum critique_view view);

#endif
