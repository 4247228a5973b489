#include "coach/engine.h"

static const struct engine *const engines[] = {&nodino_engine, &bollox_engine, NULL};

const struct engine *engine_of(const struct game *game)
{
    const struct engine *const *engine = engines;

    while (*engine && (*engine)->game != game)
        engine++;
    return *engine;
}
