/* The one list of the games' kits. */
#include "board/kit.h"

extern const struct kit nodino_kit, bollox_kit;

const struct kit *const kits[] = {&nodino_kit, &bollox_kit, NULL};
