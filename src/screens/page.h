/* Text that scrolls. A screen's state begins with a page, and its type takes the hooks below. */
#ifndef SCREENS_PAGE_H
#define SCREENS_PAGE_H

#include "draw/text/flow.h"
#include "screens/stack.h"

struct page {
    struct screen screen;
    /* Writes all the text, and leaves the flow at its end. */
    void (*write)(const struct page *page, struct flow *flow);
    int scroll;
};

/* Adds the keys that scroll, then one of the screen's own, then those that close it. */
void page_keys(const struct screen *screen, struct keymap *map, const struct binding *own);

void page_key(struct screen *screen, uint32_t key);
void page_tick(struct screen *screen);
void page_draw(const struct screen *screen, struct canvas *canvas);

#endif
