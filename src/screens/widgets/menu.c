#include "screens/widgets/menu.h"

#include <string.h>

#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    LABEL_COLUMN = 3,
    ROW_MARGINS = LABEL_COLUMN + 2, /* the pointer, the gap before the value, and the edge */
    ARROWS_WIDTH = 4,               /* round a value that changes */
    WIDEST_FIELD = 18,
    FOOT_ROWS = 3,
    ROOMY_EXTRA = 2, /* more rows for the foot, where there is room */
};

static const struct menu_type *type_of(const struct menu *menu)
{
    return (const struct menu_type *)menu->screen.type;
}

static int count_of(const struct menu *menu)
{
    return type_of(menu)->count(menu);
}

/* Past either end, a row is hidden. */
static struct row row_in(const struct menu *menu, int index, int width)
{
    struct row row = {.is_hidden = index < 0 || index >= count_of(menu)};

    if (!row.is_hidden)
        type_of(menu)->row(menu, index, width - ROW_MARGINS, &row);
    return row;
}

static struct row row_at(const struct menu *menu, int index)
{
    return row_in(menu, index, SMALLEST_WIDTH);
}

/* The next row that is not hidden, up or down; -1 if there is none. */
static int neighbour(const struct menu *menu, int index, int step)
{
    for (index += step; index >= 0 && index < count_of(menu); index += step)
        if (!row_at(menu, index).is_hidden)
            return index;
    return -1;
}

static void move_to(struct menu *menu, int index)
{
    index = min_of(index, count_of(menu) - 1);
    if (row_at(menu, index).is_hidden)
        index =
            neighbour(menu, index, 1) < 0 ? neighbour(menu, index, -1) : neighbour(menu, index, 1);
    menu->selected = max_of(index, 0);
    menu->show_time = menu->screen.stack->now + BOARD_DELAY;
    if (type_of(menu)->select)
        type_of(menu)->select(menu);
}

void menu_select(struct menu *menu, int index)
{
    move_to(menu, index);
    menu->shown = menu->selected;
}

static void move_by_key(struct menu *menu, uint32_t key)
{
    const bool is_upwards = key == PRESS_BACK_TAB || keymap_direction(key, true).y < 0;
    int index = menu->selected;

    if (!list_move(&index, count_of(menu), key))
        return;
    while (key != PRESS_HOME && key != PRESS_END && index != menu->selected &&
           row_at(menu, index).is_hidden)
        list_move(&index, count_of(menu), is_upwards ? PRESS_UP : PRESS_DOWN);
    move_to(menu, index);
}

static bool may_leave_field(struct menu *menu)
{
    return !menu->field || !type_of(menu)->accept || type_of(menu)->accept(menu);
}

static void report_edit(struct menu *menu)
{
    if (type_of(menu)->edit)
        type_of(menu)->edit(menu);
}

static void type_key(struct menu *menu, uint32_t key)
{
    if (key == PRESS_ESCAPE) {
        menu->field = NULL;
    } else if (key == PRESS_ENTER || key == PRESS_TAB || key == PRESS_BACK_TAB || key == PRESS_UP ||
               key == PRESS_DOWN) {
        if (may_leave_field(menu))
            move_by_key(menu, key == PRESS_ENTER ? PRESS_DOWN : key);
    } else {
        field_key(menu->field, key);
        report_edit(menu);
    }
}

void menu_touch(struct screen *screen)
{
    ((struct menu *)screen)->problem = phrase_of("");
}

void menu_key(struct screen *screen, uint32_t key)
{
    struct menu *menu = (struct menu *)screen;
    const struct menu_type *type = type_of(menu);

    if (type->key && type->key(menu, key))
        return;

    const struct row row = row_at(menu, menu->selected);
    const struct point direction = keymap_direction(key, !row.takes_text);
    const bool is_sideways = direction.x && !direction.y;
    if (menu->field)
        type_key(menu, key);
    else if (key == PRESS_ESCAPE || (key == 'q' && !row.takes_text))
        stack_pop(screen->stack);
    else if (keymap_is_enter(key) && type->choose && !row.is_hidden)
        type->choose(menu);
    else if (row.changes && (is_sideways || keymap_is_enter(key)))
        type->change(menu, direction.x < 0 ? -1 : 1);
    else if (direction.y || key == PRESS_TAB || key == PRESS_BACK_TAB)
        move_by_key(menu, key);
}

void menu_click(struct screen *screen, struct target target)
{
    struct menu *menu = (struct menu *)screen;
    const struct menu_type *type = type_of(menu);
    const int index = menu->top + target.value;
    const bool only_selects = menu->field || (type->needs_second_click && index != menu->selected);

    if (target.kind != TARGET_ITEM || !may_leave_field(menu))
        return;
    move_to(menu, index);
    if (only_selects)
        return;
    if (row_at(menu, index).changes)
        type->change(menu, 1);
    else if (type->choose)
        type->choose(menu);
}

void menu_paste(struct screen *screen, const char *text)
{
    struct menu *menu = (struct menu *)screen;

    if (menu->field) {
        if (!field_paste(menu->field, text))
            screen->stack->refusal = TEXT_PASTE_TOO_LONG;
        report_edit(menu);
    } else if (type_of(menu)->paste) {
        type_of(menu)->paste(menu, text);
    } else {
        screen->stack->refusal = TEXT_PASTE_IGNORED;
    }
}

void menu_tick(struct screen *screen)
{
    struct menu *menu = (struct menu *)screen;

    if (screen->stack->now >= menu->show_time)
        menu->shown = menu->selected;
    if (type_of(menu)->tick)
        type_of(menu)->tick(menu);
}

milliseconds menu_deadline(const struct screen *screen)
{
    const struct menu *menu = (const struct menu *)screen;

    return type_of(menu)->board && menu->shown != menu->selected ? menu->show_time : NEVER;
}

static void add_standard_keys(struct keymap *map, const struct keymap *own,
                              const struct binding keys[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (keys[i].modes & map->mode && keymap_action(own, keys[i].key) == ACTION_KEY)
            keymap_add(map, &keys[i], 1);
}

void menu_keys(const struct screen *screen, struct keymap *map)
{
    const struct menu *menu = (const struct menu *)screen;
    const struct row row = row_at(menu, menu->selected);
    const uint8_t if_rows = row.is_hidden ? 0 : MODE_LISTING;
    const struct binding first[] = {
        {0, ACTION_KEY, if_rows, ALWAYS, TEXT_WORD_CHOOSE, TEXT_DOES_CHOOSE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, row.changes ? if_rows : 0, ALWAYS, TEXT_WORD_CHANGE,
         TEXT_DOES_CHANGE, TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, type_of(menu)->choose ? if_rows : 0, ALWAYS,
         row.verb ? row.verb : TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
    };
    const struct binding last[] = {
        {PRESS_ESCAPE, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {row.takes_text ? PRESS_ESCAPE : 'q', ACTION_KEY, MODE_LISTING, ALWAYS,
         screen->below ? TEXT_WORD_RETURN : TEXT_WORD_QUIT,
         row.takes_text ? TEXT_NONE : TEXT_DOES_CLOSE, TEXT_NONE},
    };

    map->mode = menu->field ? MODE_TYPING : MODE_LISTING;
    map->takes_text = menu->field != NULL;
    map->keeps_case = row.takes_text || type_of(menu)->keeps_case;

    struct keymap own = *map;
    if (type_of(menu)->keys)
        type_of(menu)->keys(menu, &own);
    add_standard_keys(map, &own, first, sizeof first / sizeof *first);
    keymap_add(map, own.bindings, (size_t)own.count);
    add_standard_keys(map, &own, last, sizeof last / sizeof *last);
}

static bool has_heading(const struct menu *menu, int index, const struct row *row, bool is_top)
{
    return *row->heading.text &&
           (is_top ||
            strcmp(row->heading.text, row_at(menu, neighbour(menu, index, -1)).heading.text) != 0);
}

/* With its heading, and the blank row above it. */
static int height_of(const struct menu *menu, int index, bool is_top, const struct flow *flow)
{
    const struct row row = row_at(menu, index);

    return 1 + has_heading(menu, index, &row, is_top) +
           (row.is_set_apart && !is_top && flow_is_roomy(flow));
}

static int foot_rows(const struct menu *menu, const struct flow *flow)
{
    return max_of(type_of(menu)->foot_rows, FOOT_ROWS) + ROOMY_EXTRA * flow_is_roomy(flow);
}

/* The highest top from which a row is still in view. */
static int top_above(const struct menu *menu, int index, const struct flow *flow)
{
    int left = flow_rows_left(flow) - foot_rows(menu, flow);

    for (int above; (above = neighbour(menu, index, -1)) >= 0; index = above) {
        left -= height_of(menu, index, false, flow);
        if (height_of(menu, above, true, flow) > left)
            break;
    }
    return index;
}

/* Scrolls as little as brings the selection into view, and leaves no room unused at the end. */
static void scroll(struct menu *menu, const struct flow *flow)
{
    const int last_top = top_above(menu, neighbour(menu, count_of(menu), -1), flow);
    const int top = min_of(min_of(menu->top, last_top), menu->selected);

    menu->top = neighbour(menu, max_of(top, top_above(menu, menu->selected, flow)) - 1, 1);
}

/* The selected value has arrows, which take clicks; any other leaves room for them. */
static void draw_value(struct canvas *canvas, struct rect place, const char *value, bool is_lit)
{
    const struct phrase text =
        draw_shorten(canvas->look.charset, value, place.width - ARROWS_WIDTH);
    const int x = draw_right(canvas, place, is_lit ? STYLE_SELECTED : STYLE_STRONG,
                             PHRASE_FILL(is_lit ? "‹ {1} ›" : "{1}  ", text.text).text);

    if (is_lit)
        canvas_set_target(canvas, (struct rect){x, place.y, 2, 1}, TARGET_KEY, PRESS_LEFT);
}

static void draw_row(struct flow *flow, const struct menu *menu, int index)
{
    struct canvas *canvas = flow->canvas;
    const struct row row = row_in(menu, index, flow->area.width);
    const bool is_typed = index == menu->selected && menu->field && row.takes_text;
    const bool is_lit = index == menu->selected && !is_typed;
    const struct rect line = {flow->area.x,
                              flow->y + height_of(menu, index, index == menu->top, flow) - 1,
                              flow->area.width, 1};
    const int left = LABEL_COLUMN + draw_width(canvas->look.charset, row.label.text) + 1;
    const struct rect place = {line.x + left, line.y, line.width - left - 1, 1};
    const int field_width = min_of(place.width - 2, WIDEST_FIELD);

    if (has_heading(menu, index, &row, index == menu->top))
        draw_text(canvas, line.x, line.y - 1, STYLE_QUIET, row.heading.text);
    flow->y = line.y;
    list_draw_row(flow, index - menu->top, is_lit, row.label.text,
                  row.changes || is_typed ? "" : row.value.text);
    if (is_typed) {
        draw_glyph(canvas, line.x + 1, line.y, STYLE_HEADING, U'▶');
        field_draw(menu->field, canvas,
                   (struct rect){place.x + place.width - 2 - field_width, line.y, field_width, 1});
    } else if (row.changes) {
        draw_value(canvas, place, row.value.text, is_lit);
    }
    if (type_of(menu)->decorate)
        type_of(menu)->decorate(menu, index, canvas, line);
}

/* An arrow at the edge says which way there is more. What is below a list that scrolls stays put.
 */
static void draw_list(struct flow *flow, const struct menu *menu)
{
    const int first_y = flow->y;
    const int edge = flow->area.x + flow->area.width - 1;
    const int end = flow->y + flow_rows_left(flow) - foot_rows(menu, flow);

    scroll((struct menu *)menu->screen.stack->shown, flow); /* only drawing knows the room */

    const bool has_more_above = neighbour(menu, menu->top, -1) >= 0;
    int index = menu->top;
    for (; index >= 0 && flow->y + height_of(menu, index, index == menu->top, flow) <= end;
         index = neighbour(menu, index, 1))
        draw_row(flow, menu, index);
    if (has_more_above)
        draw_glyph(flow->canvas, edge, first_y, STYLE_QUIET, U'↑');
    if (index >= 0)
        draw_glyph(flow->canvas, edge, flow->y - 1, STYLE_QUIET, U'↓');
    if (has_more_above || index >= 0)
        flow->y = end;
    flow->y += flow_is_roomy(flow) || flow->y < end;
}

static struct flow draw_head(const struct menu *menu, struct canvas *canvas)
{
    const struct menu_type *type = type_of(menu);
    const struct rect page = layout_page(canvas->size);
    const struct size size = {min_of(page.width, type->page.width),
                              min_of(page.height, type->page.height)};
    struct flow flow =
        type->board ? type->board(menu, canvas) : flow_start(canvas, rect_centred(page, size));

    if (type->head)
        type->head(menu, &flow);
    else
        panel_title(&flow, text_of(type->title), "");
    return flow;
}

void menu_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct menu *menu = (const struct menu *)screen;
    struct flow flow = draw_head(menu, canvas);

    if (neighbour(menu, -1, 1) >= 0)
        draw_list(&flow, menu);
    if (question_is_open(&screen->question)) {
        question_draw(&screen->question, &flow);
        return;
    }
    flow.scrolls = true; /* a remark or a problem may be of any length */
    flow_text(&flow, STYLE_ALERT, screen->stack->remark.text);
    flow_text(&flow, STYLE_ALERT, menu->problem.text);
    if (*menu->problem.text)
        return;
    flow_aside(&flow, STYLE_PLAIN, row_at(menu, menu->selected).blurb.text);
    if (type_of(menu)->foot)
        type_of(menu)->foot(menu, &flow);
}
