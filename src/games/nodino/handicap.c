/* How Nodino is evened out. */
#include "coach/handicap.h"

const struct handicap nodino_handicap = {.head_starts = {"55", "51 53", "51 53 15"}};
