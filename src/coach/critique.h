/* What was wrong with a move. */
#ifndef COACH_CRITIQUE_H
#define COACH_CRITIQUE_H

#include "coach/lookahead.h"

/* The chance that a move must give up to earn each verdict. */
enum {
    DOUBTFUL_LOSS = 80,
    MISTAKE_LOSS = 150,
    BLUNDER_LOSS = 300,
};

enum {
    LOST_CHANCE = 50, /* with less, a game is as good as lost */
};

struct critique {
    struct variation played, better;
    struct finding finding;
};

/* The chance that a player has given up between two appraisals, both from that player's side. */
int critique_loss(struct appraisal before, struct appraisal after);

/* For a job. `reply` is as for foresee_line. */
struct critique critique_of(struct coach *coach, game_move played, int reply, game_move better);

/* Another move in place of a mistake. */
struct second_try {
    struct appraisal before;
    game_move mistake, move;
    /* The answer. */
    bool is_as_good;          /* as the best move, or nearly */
    struct critique critique; /* if it is not */
};

/* A coach_job on the game up to the mistake. */
void job_second_try(struct coach *coach, void *data);

/* Which of its two lines is on show. */
enum critique_view {
    VIEW_PUNISHMENT,
    VIEW_BETTER,
};

/* The line that a critique's words speak of. */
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
