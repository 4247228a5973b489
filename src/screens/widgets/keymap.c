#include "screens/widgets/keymap.h"

#include <assert.h>

#include "draw/text/draw.h"

enum {
    GAP = 2,
};

void keymap_add(struct keymap *map, const struct binding bindings[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert(map->count < MOST_BINDINGS);
        map->bindings[map->count++] = bindings[i];
    }
}

int keymap_action(const struct keymap *map, uint32_t key)
{
    for (const struct binding *binding = map->bindings; binding < map->bindings + map->count;
         binding++)
        if (binding->key == key && binding->modes & map->mode && binding->action != ACTION_KEY)
            return binding->action;
    return ACTION_KEY;
}

struct phrase keymap_cap(const struct binding *binding)
{
    if (binding->cap != TEXT_NONE)
        return phrase_of(text_of(binding->cap));
    switch (binding->key) {
    case PRESS_ENTER: return phrase_of(text_of(TEXT_CAP_ENTER));
    case PRESS_ESCAPE: return phrase_of(text_of(TEXT_CAP_ESCAPE));
    case PRESS_BACKSPACE: return phrase_of(text_of(TEXT_CAP_BACKSPACE));
    default: return (struct phrase){{(char)binding->key}};
    }
}

/* With the gap that follows it; 0 if it is not shown. */
static int entry_width(const struct keymap *map, const struct binding *binding,
                       enum charset charset)
{
    if (!keymap_shows(map, binding))
        return 0;
    return draw_width(charset, keymap_cap(binding).text) + 1 +
           draw_width(charset, text_of(binding->word)) + GAP;
}

void keymap_draw(const struct keymap *map, struct canvas *canvas)
{
    const enum charset charset = canvas->look.charset;
    const int y = canvas->size.height - 1;
    int width = -GAP;
    int first = map->count;

    while (first > 0 &&
           width + entry_width(map, &map->bindings[first - 1], charset) < canvas->size.width)
        width += entry_width(map, &map->bindings[--first], charset);

    int x = (canvas->size.width - width) / 2;
    for (const struct binding *binding = map->bindings + first;
         binding < map->bindings + map->count; binding++) {
        const int span = entry_width(map, binding, charset);
        if (span == 0)
            continue;
        const int after_cap = draw_text(canvas, x, y, STYLE_STRONG, keymap_cap(binding).text);
        draw_text(canvas, after_cap + 1, y, STYLE_QUIET, text_of(binding->word));
        if (binding->key)
            canvas_set_target(canvas, (struct rect){x, y, span - GAP, 1}, TARGET_KEY, binding->key);
        x += span;
    }
}

struct point keymap_direction(uint32_t key, bool letters)
{
    static const struct {
        uint8_t key, vi, games;
        struct point direction;
    } directions[] = {
        {PRESS_UP, 'k', 'w', {0, -1}},   {PRESS_DOWN, 'j', 's', {0, 1}},
        {PRESS_LEFT, 'h', 'a', {-1, 0}}, {PRESS_RIGHT, 'l', 'd', {1, 0}},
        {PRESS_HOME, 0, 0, {-1, -1}},    {PRESS_PAGE_UP, 0, 0, {1, -1}},
        {PRESS_END, 0, 0, {-1, 1}},      {PRESS_PAGE_DOWN, 0, 0, {1, 1}},
    };

    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++)
        if (key == directions[i].key ||
            (letters && (key == directions[i].vi || key == directions[i].games)))
            return directions[i].direction;
    return (struct point){0, 0};
}

bool keymap_is_enter(uint32_t key)
{
    return key == PRESS_ENTER || key == ' ';
}
