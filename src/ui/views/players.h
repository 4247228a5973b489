/* The people at a game, in words. */
#ifndef UI_VIEWS_PLAYERS_H
#define UI_VIEWS_PLAYERS_H

#include "match/match.h"
#include "ui/views/view.h"

/* Their names, short enough for a sentence in the panel; or their sides, if they have none. */
struct names players_names(const struct record *record, enum charset charset);
struct names players_full_names(const struct record *record);

/* "Score: Anna 1½ – ½ Luca", as wide as that at most; empty until a game has been finished. */
struct phrase players_score(const struct match *match, enum charset charset, int width);

/* A side's time as "4:58"; empty if there is no clock. */
struct phrase players_clock(const struct match *match, enum side side);

/* Says who plays first, now that the sides have swapped. */
struct phrase players_swapped(const struct match *match, enum charset charset);

#endif
