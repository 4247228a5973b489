/* The standings: three tables, for today or all time, and for one game or all. */
#include "match/faults.h"
#include "match/standings_words.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

enum {
    WIDEST = 84,
    RANK_WIDTH = 4,
    FIGURE_WIDTH = 7,
    POINTS_GAP = 1, /* their heading is the longest */
    FIGURES_WIDTH = FIGURE_COUNT * FIGURE_WIDTH + POINTS_GAP,
    BAR_WIDTH = 10,
    SHARE_WIDTH = 2 + BAR_WIDTH + 5, /* with the gap before the bar, and the figure after it */
    WIDE_PAGE = 74,                  /* from here on, each line has a bar */
    TAB_GAP = 1,
    HEAD_ROWS = 4, /* the title, the tabs, a blank row and the headings */
};

enum action {
    NEXT_TABLE = ACTION_OWN,
    PREVIOUS_TABLE,
    OTHER_PERIOD,
    NEXT_GAME,
};

struct standings_screen {
    struct screen screen;
    enum standings_table table;
    struct standings_scope scope;
    struct standings standings;
    struct phrase problem;
    int top;
};

static struct standings_screen *view_of(struct screen *screen)
{
    return (struct standings_screen *)screen;
}

static struct flow page_of(struct canvas *canvas)
{
    const struct rect page = layout_page(canvas->size);

    return flow_start(canvas,
                      rect_centred(page, (struct size){min_of(page.width, WIDEST), page.height}));
}

/* One row is kept for the word that there are more. */
static int rows_in(struct canvas *canvas)
{
    const struct flow flow = page_of(canvas);

    return flow.area.height - HEAD_ROWS - flow_is_roomy(&flow) - 1;
}

static void keep_in_view(struct screen *screen)
{
    struct standings_screen *view = view_of(screen);

    view->top =
        max_of(min_of(view->top, (int)view->standings.count - rows_in(&screen->stack->canvas)), 0);
}

static void work_out(struct screen *screen)
{
    struct standings_screen *view = view_of(screen);
    const struct results *results = session_results(screen->session);

    standings_free(&view->standings);
    view->top = 0;
    view->problem =
        results->error ? SAY(TEXT_CANNOT_LIST, faults_of_system(results->error)) : phrase_of("");
    if (!standings_make(&view->standings, results, view->table, view->scope))
        view->problem = SAY(TEXT_CANNOT_LIST, text_of(TEXT_NO_MEMORY));
}

/* After the last game come all of them. */
static const struct game *game_after(const struct game *game)
{
    size_t index = 0;

    while (game && game_at(index++) != game)
        continue;
    return game_at(index);
}

static void act(struct screen *screen, int action)
{
    struct standings_screen *view = view_of(screen);

    switch ((enum action)action) {
    case NEXT_TABLE: view->table = (view->table + 1) % TABLE_COUNT; break;
    case PREVIOUS_TABLE: view->table = (view->table + TABLE_COUNT - 1) % TABLE_COUNT; break;
    case OTHER_PERIOD: view->scope.is_today = !view->scope.is_today; break;
    case NEXT_GAME: view->scope.game = game_after(view->scope.game); break;
    }
    work_out(screen);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct standings_screen *view = view_of(screen);
    const struct point direction = keymap_direction(key, true);

    if (key == PRESS_HOME || key == PRESS_END)
        view->top = key == PRESS_HOME ? 0 : (int)view->standings.count;
    else if (direction.y)
        view->top += direction.y * (direction.x ? rows_in(&screen->stack->canvas) : 1);
    else if (direction.x)
        act(screen, direction.x > 0 ? NEXT_TABLE : PREVIOUS_TABLE);
}

static void on_click(struct screen *screen, struct target target)
{
    view_of(screen)->table = (enum standings_table)target.value;
    work_out(screen);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const struct standings_screen *view = (const struct standings_screen *)screen;
    const uint8_t if_long = (int)view->standings.count > rows_in(&screen->stack->canvas);
    const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, ALWAYS, if_long, TEXT_WORD_SCROLL, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, NEXT_TABLE, ALWAYS, ALWAYS, TEXT_WORD_TABLE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {'t', OTHER_PERIOD, ALWAYS, ALWAYS, view->scope.is_today ? TEXT_ALL_TIME : TEXT_TODAY,
         TEXT_NONE, TEXT_NONE},
        {'g', NEXT_GAME, ALWAYS, ALWAYS, TEXT_WORD_GAME, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_TAB, NEXT_TABLE, ALWAYS),
        HIDDEN_KEY(PRESS_BACK_TAB, PREVIOUS_TABLE, ALWAYS),
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };

    KEYMAP_ADD(map, keys);
}

static void draw_tabs(struct flow *flow, enum standings_table selected)
{
    int x = flow->area.x;

    for (enum standings_table table = TABLE_PEOPLE; table < TABLE_COUNT; table++) {
        const int end =
            draw_text(flow->canvas, x, flow->y, table == selected ? STYLE_SELECTED : STYLE_QUIET,
                      PHRASE_FILL(" {1} ", tables_title(table)).text);

        canvas_set_target(flow->canvas, (struct rect){x, flow->y, end - x, 1}, TARGET_ITEM,
                          (int)table);
        x = end + TAB_GAP;
    }
    flow->y += 2;
}

static struct rect figure_place(struct rect row, enum figure figure)
{
    const int end = row.x + row.width - (row.width >= WIDE_PAGE ? SHARE_WIDTH : 0);
    const int gap = figure == FIGURE_POINTS ? POINTS_GAP : 0;

    return (struct rect){end - FIGURES_WIDTH + (int)figure * FIGURE_WIDTH + gap, row.y,
                         FIGURE_WIDTH, 1};
}

/* The share of the points, to the nearest column. */
static void draw_bar(struct canvas *canvas, struct rect row, struct score score)
{
    const int64_t games = score_games(score);
    const int filled = (int)((score_halves(score, SIDE_FIRST) * BAR_WIDTH + games) / (2 * games));
    const int64_t percent = (score_halves(score, SIDE_FIRST) * 100 + games) / (2 * games);
    const int x = row.x + row.width - SHARE_WIDTH + 2;

    draw_right(canvas, row, STYLE_QUIET,
               PHRASE_FILL("{1}%", phrase_number((size_t)percent).text).text);
    draw_fill(canvas, (struct rect){x, row.y, BAR_WIDTH, 1}, style_ink(COLOUR_FAINT, 0), U'─');
    draw_fill(canvas, (struct rect){x, row.y, filled, 1}, STYLE_HEADING, U'━');
}

/* Those with equal points share a place. */
static size_t place_of(const struct standings *standings, size_t index)
{
    const int64_t halves = score_halves(standings->rows[index].score, SIDE_FIRST);

    while (index && score_halves(standings->rows[index - 1].score, SIDE_FIRST) == halves)
        index--;
    return index + 1;
}

/* A half point hangs past the column, so that the units stay in line. */
static void draw_figure(struct canvas *canvas, struct rect row, const struct standing *standing,
                        enum figure figure)
{
    const int64_t halves = score_halves(standing->score, SIDE_FIRST);
    struct rect place = figure_place(row, figure);

    if (figure == FIGURE_POINTS && halves % 2 == 0)
        place.width -= draw_width(canvas->look.charset, "½");
    draw_right(canvas, place, figure == FIGURE_POINTS ? STYLE_STRONG : STYLE_PLAIN,
               tables_figure(standing, figure).text);
}

static void draw_line(struct canvas *canvas, struct rect row, const struct standings_screen *view,
                      size_t index)
{
    const struct standing *standing = &view->standings.rows[index];
    const size_t place = view->table == TABLE_PEOPLE ? place_of(&view->standings, index) : 0;
    const int x = row.x + 1 + (place ? RANK_WIDTH : 0);
    const int room = figure_place(row, FIGURE_GAMES).x + 1 - x;

    if (place)
        draw_right(canvas, (struct rect){row.x, row.y, RANK_WIDTH, 1}, STYLE_QUIET,
                   PHRASE_FILL(place < 1000 ? "{1}." : "", phrase_number(place).text).text);
    for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++)
        draw_figure(canvas, row, standing, figure);
    draw_text(canvas, x, row.y, place == 1 ? STYLE_HEADING : STYLE_PLAIN,
              tables_label(standing, canvas->look.charset, room).text);
    if (row.width >= WIDE_PAGE)
        draw_bar(canvas, row, standing->score);
}

static void draw_table(struct flow *flow, const struct standings_screen *view)
{
    const int count = (int)view->standings.count;
    const int end = min_of(view->top + rows_in(flow->canvas), count);
    const bool is_airy = 2 * count <= rows_in(flow->canvas);
    struct rect row;

    if (flow_take_row(flow, &row))
        for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++)
            draw_right(flow->canvas, figure_place(row, figure), STYLE_QUIET,
                       tables_heading(figure));
    for (int index = view->top; index < end; index++) {
        flow->y += is_airy;
        if (flow_take_row(flow, &row))
            draw_line(flow->canvas, row, view, (size_t)index);
    }
    if (end < count)
        flow_text(flow, STYLE_QUIET,
                  SAY(TEXT_MORE_BELOW, phrase_number((size_t)(count - end)).text).text);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct standings_screen *view = (const struct standings_screen *)screen;
    struct flow flow = page_of(canvas);

    panel_title(&flow, text_of(TEXT_STANDINGS), tables_scope(view->scope).text);
    draw_tabs(&flow, view->table);
    if (view->standings.count)
        draw_table(&flow, view);
    else if (!*view->problem.text)
        flow_text(&flow, STYLE_PLAIN, tables_empty(view->table, view->scope).text);
    flow_aside(&flow, STYLE_ALERT, view->problem.text);
}

/* Someone who has played only the computer finds their results at once. */
static void on_show(struct screen *screen)
{
    struct standings_screen *view = view_of(screen);

    work_out(screen);
    if (view->standings.count || view->table != TABLE_PEOPLE)
        return;
    act(screen, PREVIOUS_TABLE);
    if (!view->standings.count)
        act(screen, NEXT_TABLE);
}

static void on_close(struct screen *screen)
{
    standings_free(&view_of(screen)->standings);
}

void standings_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct standings_screen),
                                            .show = on_show,
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .tick = keep_in_view,
                                            .draw = draw};

    stack_push(stack, &type);
}
