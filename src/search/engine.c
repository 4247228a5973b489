#include "search/engine.h"

struct search_result engine_play(const struct engine *engine, void *memory,
                                 const struct history *history, int level,
                                 const struct search_limits *limits)
{
    if (level >= LEVEL_STRONGEST)
        return engine->search(memory, history, limits);
    return (struct search_result){.move = engine->practise(memory, history, level, limits)};
}
