/* Tips, in words, and on the board. */
#ifndef COACH_ADVICE_H
#define COACH_ADVICE_H

#include "coach/findings.h"
#include "coach/tip.h"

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
