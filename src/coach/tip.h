/* A good move for the player to move, and why. */
#ifndef COACH_TIP_H
#define COACH_TIP_H

#include "coach/lookahead.h"

enum repetition {
    REPETITION_NONE,
    REPETITION_ALLOWED, /* a reply can draw by it */
    REPETITION_MADE,
};

struct tip {
    game_move move;
    enum proof proof;
    int turns; /* in which it wins, if that is a quick win; else 0 */

    struct finding threat, obstacle; /* that the player faces */
    struct finding reason;
    struct script line;
    bool is_only_move, is_only_defence;
    bool is_even_opening, favours_swap; /* in a game with the swap */
    enum repetition repetition;
};

/* A coach_job on a game that is not over. All of the tip is the answer. */
void job_tip(struct coach *coach, void *data);

/* The same while a swap is still to come, or on offer. */
void job_tip_for_swap(struct coach *coach, void *data);

/* The threat that the player faces, the move, and why. */
struct phrase tip_words(const struct history *history, const struct tip *tip,
                        const struct names *names);

/* The line, as ghosts and as a sentence. */
struct ghosts tip_ghosts(const struct history *history, const struct tip *tip);
struct phrase tip_line(const struct history *history, const struct tip *tip);

/* Points at what the words of the tip name, but for its move. */
void tip_point(struct scene *scene, const struct tip *tip);

#endif
