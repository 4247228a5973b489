/* How Nodino is evened out. */
#include "coach/odds.h"

const struct odds nodino_odds = {.head_starts = {"55", "51 53", "51 53 15"}};
