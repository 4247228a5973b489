#include "learn/hint_words.h"

void hints_mark(struct scene *scene, const struct kit *kit, enum hint_step step, game_move move)
{
    struct area area;

    if (step == HINT_MOVE) {
        scene_add(scene, MARK_HINT, move);
    } else if (step == HINT_AREA) {
        kit->area(scene->position, move, &area);
        scene_add_area(scene, &area);
    }
}

struct phrase hints_area(const struct kit *kit, const union position *position, game_move move)
{
    return SAY(TEXT_HINT_AREA, kit->area(position, move, &(struct area){.count = 0}).text);
}
