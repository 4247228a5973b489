/* The standings: three tables, for today or all time, and for one game or all. */
#include "match/standings.h"
#include "match/faults.h"
#include "screens/screens.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/panel.h"

enum {
    FIGURE_WIDTH = 7,
    POINTS_GAP = 1, /* their heading is the longest */
    FIGURES_WIDTH = FIGURE_COUNT * FIGURE_WIDTH + POINTS_GAP,
    BAR_WIDTH = 10,
    SHARE_WIDTH = 2 + BAR_WIDTH + 6, /* with the gap before the bar, and the figure after it */
    WIDE_PAGE = 74,                  /* from here on, each line has a bar */
    ROW_MARGINS = 5,
};

enum action {
    NEXT_TABLE = ACTION_OWN,
    PREVIOUS_TABLE,
    OTHER_PERIOD,
    NEXT_GAME,
    OPEN_TABLE, /* plus the table */
};

struct standings_screen {
    struct menu menu;
    enum standings_table table;
    struct standings_scope scope;
    struct standings standings;
    struct phrase problem;
};

static void work_out(struct standings_screen *view)
{
    const struct results *results = session_results(view->menu.screen.session);

    standings_free(&view->standings);
    view->problem = results->error ? SAY(TEXT_CANNOT_LIST, faults_of_system(results->error))
                                   : standings_damaged(results);
    if (!standings_make(&view->standings, results, view->table, view->scope))
        view->problem = SAY(TEXT_CANNOT_LIST, text_of(TEXT_NO_MEMORY));
    menu_select(&view->menu, 0);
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
    struct standings_screen *view = (struct standings_screen *)screen;

    switch (action) {
    case NEXT_TABLE: view->table = (view->table + 1) % TABLE_COUNT; break;
    case PREVIOUS_TABLE: view->table = (view->table + TABLE_COUNT - 1) % TABLE_COUNT; break;
    case OTHER_PERIOD: view->scope.is_today = !view->scope.is_today; break;
    case NEXT_GAME: view->scope.game = game_after(view->scope.game); break;
    default: view->table = (enum standings_table)(action - OPEN_TABLE);
    }
    work_out(view);
}

static void list_keys(const struct menu *menu, struct keymap *map)
{
    const bool is_today = ((const struct standings_screen *)menu)->scope.is_today;
    const struct binding keys[] = {
        {PRESS_RIGHT, NEXT_TABLE, ALWAYS, ALWAYS, TEXT_WORD_TABLE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {'t', OTHER_PERIOD, ALWAYS, ALWAYS, is_today ? TEXT_ALL_TIME : TEXT_TODAY, TEXT_NONE,
         TEXT_NONE},
        {'g', NEXT_GAME, ALWAYS, ALWAYS, TEXT_WORD_GAME, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_LEFT, PREVIOUS_TABLE, ALWAYS),
        HIDDEN_KEY(PRESS_TAB, NEXT_TABLE, ALWAYS),
        HIDDEN_KEY('1', OPEN_TABLE + TABLE_PEOPLE, ALWAYS),
        HIDDEN_KEY('2', OPEN_TABLE + TABLE_PAIRS, ALWAYS),
        HIDDEN_KEY('3', OPEN_TABLE + TABLE_COMPUTER, ALWAYS),
    };

    KEYMAP_ADD(map, keys);
}

static struct rect figure_place(struct rect row, enum figure figure)
{
    const int end = row.x + row.width - (row.width >= WIDE_PAGE ? SHARE_WIDTH : 0);
    const int gap = figure == FIGURE_POINTS ? POINTS_GAP : 0;

    return (struct rect){end - FIGURES_WIDTH + (int)figure * FIGURE_WIDTH + gap, row.y,
                         FIGURE_WIDTH, 1};
}

/* Those with equal points share a place. */
static size_t place_of(const struct standings *standings, size_t index)
{
    const int64_t halves = score_halves(standings->rows[index].score, SIDE_FIRST);

    while (index && score_halves(standings->rows[index - 1].score, SIDE_FIRST) == halves)
        index--;
    return index + 1;
}

static int count(const struct menu *menu)
{
    return (int)((const struct standings_screen *)menu)->standings.count;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct standings_screen *view = (const struct standings_screen *)menu;
    const enum charset charset = menu->screen.stack->canvas.look.charset;

    if (view->table == TABLE_PEOPLE)
        row->label =
            PHRASE_FILL("{1}.", phrase_number(place_of(&view->standings, (size_t)index)).text);
    room = figure_place((struct rect){.width = room + ROW_MARGINS}, FIGURE_GAMES).x - 2 -
           draw_width(charset, row->label.text);
    phrase_add(&row->label, " ", standings_label(&view->standings.rows[index], charset, room).text);
}

/* The share of the points, to the nearest column. */
static void draw_bar(struct canvas *canvas, struct rect row, struct score score, bool is_lit)
{
    const int64_t games = score_games(score);
    const int filled = (int)((score_halves(score, SIDE_FIRST) * BAR_WIDTH + games) / (2 * games));
    const int64_t percent = (score_halves(score, SIDE_FIRST) * 100 + games) / (2 * games);
    const int x = row.x + row.width - SHARE_WIDTH + 2;

    draw_right(canvas, row, is_lit ? STYLE_SELECTED : STYLE_QUIET,
               PHRASE_FILL("{1}% ", phrase_number((size_t)percent).text).text);
    draw_fill(canvas, (struct rect){x, row.y, BAR_WIDTH, 1},
              is_lit ? STYLE_SELECTED : style_ink(COLOUR_FAINT, 0), U'─');
    draw_fill(canvas, (struct rect){x, row.y, filled, 1}, is_lit ? STYLE_SELECTED : STYLE_HEADING,
              U'━');
}

/* A half point hangs past its column, so that the units stay in line. */
static void draw_figures(const struct menu *menu, int index, struct canvas *canvas, struct rect row)
{
    const struct standing *standing =
        &((const struct standings_screen *)menu)->standings.rows[index];
    const bool is_lit = index == menu->selected;

    for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++) {
        const struct style style = figure == FIGURE_POINTS ? STYLE_STRONG : STYLE_PLAIN;
        struct rect place = figure_place(row, figure);

        if (figure == FIGURE_POINTS && score_halves(standing->score, SIDE_FIRST) % 2 == 0)
            place.width -= draw_width(canvas->look.charset, "½");
        draw_right(canvas, place, is_lit ? STYLE_SELECTED : style,
                   standings_figure(standing, figure).text);
    }
    if (row.width >= WIDE_PAGE)
        draw_bar(canvas, row, standing->score, is_lit);
}

static void draw_head(const struct menu *menu, struct flow *flow)
{
    const struct standings_screen *view = (const struct standings_screen *)menu;
    struct rect row;
    int x = flow->area.x;

    panel_title(flow, text_of(TEXT_STANDINGS), standings_scope_name(view->scope).text);
    for (enum standings_table table = TABLE_PEOPLE; table < TABLE_COUNT; table++) {
        const int end =
            draw_text(flow->canvas, x, flow->y, table == view->table ? STYLE_SELECTED : STYLE_QUIET,
                      PHRASE_FILL(" {1} ", standings_title(table)).text);

        canvas_set_target(flow->canvas, (struct rect){x, flow->y, end - x, 1}, TARGET_KEY,
                          '1' + (int)table);
        x = end + 1;
    }
    flow->y += 2;
    if (view->standings.count && flow_take_row(flow, &row))
        for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++)
            draw_right(flow->canvas, figure_place(row, figure), STYLE_QUIET,
                       standings_heading(figure));
}

static void draw_foot(const struct menu *menu, struct flow *flow)
{
    const struct standings_screen *view = (const struct standings_screen *)menu;

    if (!view->standings.count && !menu->screen.session->results.error)
        flow_text(flow, STYLE_PLAIN, standings_empty(view->table, view->scope).text);
    flow_text(flow, STYLE_ALERT, view->problem.text);
}

/* Someone who has played only the computer finds their results at once. */
static void on_show(struct screen *screen)
{
    struct standings_screen *view = (struct standings_screen *)screen;

    work_out(view);
    if (view->standings.count || view->table != TABLE_PEOPLE)
        return;
    act(screen, PREVIOUS_TABLE);
    if (!view->standings.count)
        act(screen, NEXT_TABLE);
}

static void on_close(struct screen *screen)
{
    standings_free(&((struct standings_screen *)screen)->standings);
}

void standings_open(struct stack *stack)
{
    static const struct menu_type type = {{sizeof(struct standings_screen), MENU_HOOKS,
                                           .show = on_show, .close = on_close, .act = act},
                                          .count = count,
                                          .row = fill_row,
                                          .keys = list_keys,
                                          .page = {84, 40},
                                          .head = draw_head,
                                          .decorate = draw_figures,
                                          .foot = draw_foot};

    stack_push(stack, &type.screen);
}
