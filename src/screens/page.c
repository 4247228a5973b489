#include "screens/page.h"

#include "screens/widgets/layout.h"

/* Returns the number of rows that are still out of sight below. */
static int write_on(const struct page *page, struct canvas *canvas, struct size window)
{
    const struct rect area = layout_page(window);
    struct flow flow = {canvas, area, area.y - page->scroll, true};

    page->write(page, &flow);
    return -flow_rows_left(&flow);
}

static int rows_below(const struct page *page)
{
    const struct canvas *canvas = &page->screen.stack->canvas;

    return write_on(page, &(struct canvas){.look = canvas->look}, canvas->size);
}

void page_keys(const struct screen *screen, struct keymap *map, const struct binding *own)
{
    static const struct binding ways_out[] = {
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ENTER, ACTION_CLOSE, ALWAYS),
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };
    const struct page *page = (const struct page *)screen;
    const uint8_t if_long = page->scroll > 0 || rows_below(page) > 0 ? ALWAYS : 0;
    const struct binding scrolling[] = {
        {PRESS_DOWN, ACTION_KEY, if_long, ALWAYS, TEXT_WORD_SCROLL, TEXT_NONE, TEXT_CAP_UP_DOWN},
    };

    KEYMAP_ADD(map, scrolling);
    keymap_add(map, own, 1);
    KEYMAP_ADD(map, ways_out);
}

static void scroll_by(struct page *page, int rows)
{
    page->scroll = max_of(page->scroll + min_of(rows, rows_below(page)), 0);
}

void page_key(struct screen *screen, uint32_t key)
{
    const struct point direction = keymap_direction(key == ' ' ? PRESS_PAGE_DOWN : key, true);
    const int screenful = layout_page(screen->stack->canvas.size).height - 1;

    scroll_by((struct page *)screen, direction.y * (direction.x ? screenful : 1));
}

/* A window that has grown may no longer need the scroll. */
void page_tick(struct screen *screen)
{
    scroll_by((struct page *)screen, 0);
}

void page_draw(const struct screen *screen, struct canvas *canvas)
{
    write_on((const struct page *)screen, canvas, canvas->size);
}
