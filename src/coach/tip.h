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

    struct finding threat; /* that the player faces */
    struct finding reason;
    struct variation line;
    bool is_only_move, is_only_defence;
    bool is_even_opening, favours_swap; /* in a game with the swap */
    enum repetition repetition;
};

/* For a job: the move, the proof and the turns alone. They hang on nothing but the game so far. */
struct tip tip_choose(struct coach *coach);

/* A coach_job on a game that is not over. All of the tip is the answer. */
void job_tip(struct coach *coach, void *data);

/* The same while a swap is still to come, or on offer. */
void job_tip_for_swap(struct coach *coach, void *data);

/* The threat that the player faces, the move, and why. */
struct phrase advice_tip(const struct history *history, const struct tip *tip,
                         const struct names *names);

/* The name of the tip's idea; empty if it has none. */
struct phrase advice_idea(const struct tip *tip);

/* The line, as a sentence and as ghosts. */
struct phrase advice_line(const struct game *game, const struct tip *tip);
struct ghosts advice_ghosts(const struct game *game, const struct tip *tip);

/* Points at what the words of the tip name, but for its move. */
void advice_point(struct scene *scene, const struct tip *tip);

/* "about 60%", or "a proved win". */
struct phrase advice_chance(struct appraisal appraisal);

#endif
