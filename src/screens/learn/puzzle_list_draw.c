#include "learn/puzzle_words.h"
#include "screens/learn/puzzle_list.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/tabs.h"

enum {
    WIDEST_TABLE = 76,
    TITLE_WIDTH = 22,
    LAST_EXTRA = 2, /* columns for the longest heading, in a narrow table */
    POINTER_WIDTH = 2,
    NUMBER_WIDTH = 5,
    ADVICE_ROWS = 2,
};

static struct rect column_of(struct rect row, enum grade grade)
{
    const int extra = row.width < WIDEST_TABLE ? LAST_EXTRA : 0;
    const int width = (row.width - TITLE_WIDTH - extra) / GRADE_COUNT;
    const int left = row.x + row.width - extra - (GRADE_COUNT - (int)grade) * width;

    return (struct rect){left, row.y, width + (grade == GRADE_HARD ? extra : 0), 1};
}

static void draw_in_column(struct canvas *canvas, struct rect column, struct style style,
                           const char *text)
{
    draw_fill(canvas, column, style, ' ');
    column.width--;
    draw_right(canvas, column, style, text);
}

static void draw_headings(struct flow *flow, const struct puzzle_list *list)
{
    struct rect row;

    if (flow_take_row(flow, &row)) {
        draw_text(flow->canvas, row.x, row.y, STYLE_HEADING, text_of(TEXT_PUZZLES));
        tabs_draw(flow->canvas, row, list->kit);
    }
    flow_gap(flow);
    if (!flow_take_row(flow, &row))
        return;
    for (enum grade grade = GRADE_ANY; grade < GRADE_COUNT; grade++)
        draw_in_column(flow->canvas, column_of(row, grade),
                       grade == list->set.grade ? STYLE_STRONG : STYLE_QUIET,
                       text_of(puzzles_grade_name(grade)));
}

static void draw_set(struct canvas *canvas, struct rect row, const struct puzzle_list *list,
                     struct puzzle_set set)
{
    const struct puzzle_tally tally = puzzle_set_tally(set, &list->screen.session->progress);
    const struct rect place = column_of(row, set.grade);
    const bool is_selected = set.topic == list->set.topic && set.grade == list->set.grade;
    const bool is_done = tally.solved == tally.count;
    struct style style = tally.solved ? STYLE_PLAIN : STYLE_QUIET;

    if (tally.count == 0)
        return;
    if (is_selected || is_done)
        style = is_selected ? STYLE_SELECTED : STYLE_IDEA;
    draw_in_column(canvas, place, style,
                   is_done ? PHRASE_FILL("✓ {1}", phrase_number((size_t)tally.count).text).text
                           : puzzles_fraction(tally).text);
    canvas_set_target(canvas, place, TARGET_ITEM, set.topic * GRADE_COUNT + (int)set.grade);
}

static void draw_topic(struct flow *flow, const struct puzzle_list *list, int topic)
{
    const struct puzzle_book *book = list->set.book;
    const struct style style = topic == list->set.topic ? STYLE_HEADING : STYLE_PLAIN;
    struct rect row;

    if (!flow_take_row(flow, &row))
        return;
    if (topic == list->set.topic)
        draw_glyph(flow->canvas, row.x, row.y, style, U'▶');
    draw_text(flow->canvas, row.x + POINTER_WIDTH, row.y, style,
              draw_shorten(flow->canvas->look.charset, text_of(puzzles_topic(book, topic).title),
                           column_of(row, GRADE_ANY).x - row.x - POINTER_WIDTH)
                  .text);
    canvas_set_target(flow->canvas, row, TARGET_ITEM, topic * GRADE_COUNT);
    for (enum grade grade = GRADE_ANY; grade < GRADE_COUNT; grade++)
        draw_set(flow->canvas, row, list, (struct puzzle_set){book, topic, grade});
}

static bool has_topic(const struct puzzle_list *list, int topic)
{
    return !puzzle_set_is_empty((struct puzzle_set){list->set.book, topic, GRADE_ANY});
}

/* In a short window the table scrolls, and an arrow in the margin says which way there is more. */
static void draw_table(struct flow *flow, const struct puzzle_list *list)
{
    const int top = flow->y;
    int hidden = 2 - (flow_rows_left(flow) - ADVICE_ROWS);
    int below = 0;

    for (int topic = 0; topic < puzzle_topic_count(list->set.book); topic++) {
        hidden += has_topic(list, topic) && topic < list->set.topic;
        below += has_topic(list, topic) && topic > list->set.topic;
    }
    hidden -= below == 0;
    for (int topic = 0, row = 0; topic < puzzle_topic_count(list->set.book); topic++) {
        if (topic == TOPIC_IDEAS)
            flow_gap(flow);
        if (!has_topic(list, topic) || row++ < hidden)
            continue;
        if (flow_rows_left(flow) > ADVICE_ROWS)
            draw_topic(flow, list, topic);
        else
            draw_glyph(flow->canvas, flow->area.x, flow->y - 1, STYLE_QUIET, U'↓');
    }
    if (hidden > 0)
        draw_glyph(flow->canvas, flow->area.x, top, STYLE_QUIET, U'↑');
    flow_gap(flow);
}

static void draw_number(struct canvas *canvas, struct rect place, const struct puzzle_list *list,
                        int index, bool is_next)
{
    const char *sign =
        puzzles_sign(puzzle_credit(&list->screen.session->progress, list->set.book, index));
    const struct style style = *sign ? STYLE_PLAIN : STYLE_QUIET;

    draw_right(
        canvas, place, is_next ? STYLE_HEADING : style,
        PHRASE_FILL("{1}{2}", phrase_number((size_t)index + 1).text, *sign ? sign : " ").text);
    canvas_set_target(canvas, place, TARGET_CELL, index);
}

/* The set's puzzles by number, each with its sign: as many rows as fit, with the next in view. */
static void draw_numbers(struct flow *flow, const struct puzzle_list *list, int count)
{
    const int next = puzzle_set_next(list->set, &list->screen.session->progress, NO_PUZZLE);
    const int across = flow->area.width / NUMBER_WIDTH;
    const int page = across * flow_rows_left(flow);
    int index = NO_PUZZLE;
    int place = 0;

    if (page <= 0)
        return;
    for (int at = NO_PUZZLE; next != NO_PUZZLE && (at = puzzle_set_step(list->set, at, 1)) != next;)
        place++;
    for (int i = 0; i < count; i++) {
        index = puzzle_set_step(list->set, index, 1);
        if (i / page == place / page)
            draw_number(flow->canvas,
                        (struct rect){flow->area.x + i % across * NUMBER_WIDTH,
                                      flow->y + i % page / across, NUMBER_WIDTH - 1, 1},
                        list, index, index == next);
    }
}

void puzzle_list_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct puzzle_list *list = (const struct puzzle_list *)screen;
    const struct puzzle_tally tally = puzzle_set_tally(list->set, &screen->session->progress);
    const struct rect page = layout_page(canvas->size);
    struct flow flow =
        flow_start(canvas, rect_inset(page, max_of(page.width - WIDEST_TABLE, 0) / 2, 0));

    draw_headings(&flow, list);
    draw_table(&flow, list);
    if (list->typed) {
        flow_text(
            &flow, list->typed > list->set.book->count ? STYLE_ALERT : STYLE_STRONG,
            SAY(list->typed > list->set.book->count ? TEXT_PUZZLES_NO_NUMBER : TEXT_PUZZLES_NUMBER,
                phrase_number((size_t)list->typed).text,
                phrase_number((size_t)list->set.book->count).text)
                .text);
        return;
    }
    flow_aside(&flow, STYLE_ALERT, screen->stack->remark.text);
    flow_aside(&flow, STYLE_PLAIN, text_of(puzzles_topic(list->set.book, list->set.topic).advice));
    flow_aside(&flow, STYLE_QUIET, tally.helped ? puzzles_standing(tally).text : "");
    flow_gap(&flow);
    draw_numbers(&flow, list, tally.count);
}
