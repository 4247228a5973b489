/* The saved games' picture: a list by day and game, beside the selected game's board. */
#include "screens/match/saved.h"

#include <string.h>

#include "match/match_words.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    FOOT_ROWS = 6, /* for the result and the path, or a question */
    ROOMY_FOOT_ROWS = 8,
    ROW_MARGINS = 6,
    WINNER_WIDTH = 12,
};

/* Its day and its game. */
static struct phrase heading_of(const struct saved_screen *saved, int index)
{
    const struct game *game = saved->results->entries[saved->listed[index]].game;
    struct phrase heading =
        saved_game_date(&saved->results->catalogue, saved->listed[index], false);

    phrase_add(&heading, " ", game ? game->title : "");
    return heading;
}

static bool begins_group(const struct saved_screen *saved, int index, int top)
{
    return index == top ||
           strcmp(heading_of(saved, index).text, heading_of(saved, index - 1).text) != 0;
}

static int list_rows(struct size window, struct look look)
{
    const struct flow flow = {.area = layout_panel(window, look)};

    return flow.area.height - (flow_is_roomy(&flow) ? 2 + ROOMY_FOOT_ROWS : 1 + FOOT_ROWS);
}

/* The highest top from which a game is in view. Each group takes a row for its heading. */
static int top_above(const struct saved_screen *saved, int index, int rows)
{
    for (rows -= 2; index > 0; index--) {
        rows -= 1 + begins_group(saved, index, 0);
        if (rows < 0)
            break;
    }
    return index;
}

int saved_top_for(const struct saved_screen *saved, struct canvas *canvas)
{
    const int rows = list_rows(canvas->size, canvas->look);
    const int top = min_of(saved->top, top_above(saved, max_of(saved->count - 1, 0), rows));

    return max_of(min_of(top, saved->selected), top_above(saved, saved->selected, rows));
}

static void draw_heading(struct flow *flow, const struct saved_screen *saved, int index)
{
    struct rect row;

    if (!flow_take_row(flow, &row))
        return;
    draw_text(flow->canvas, row.x, row.y, STYLE_QUIET, heading_of(saved, index).text);
    row.width--;
    if (index == saved->top)
        draw_right(flow->canvas, row, STYLE_QUIET, text_of(TEXT_COLUMN_WINNER));
}

static void draw_game(struct flow *flow, const struct saved_screen *saved, int index)
{
    const enum charset charset = flow->canvas->look.charset;
    const struct result *entry = &saved->results->entries[saved->listed[index]];
    const struct phrase winner = saved_game_winner(entry, charset, WINNER_WIDTH);
    const int room = flow->area.width - ROW_MARGINS - draw_width(charset, winner.text);
    const bool is_selected = index == saved->selected;
    struct phrase label =
        draw_shorten(charset, saved->results->catalogue.entries[saved->listed[index]].name, room);

    if (entry->game) {
        const struct names names = players_listed(entry->game, entry->sides);

        label = players_fit_pair(charset, names.of[SIDE_FIRST], "–", names.of[SIDE_SECOND], room);
    }
    list_draw_row(flow, index - saved->top, is_selected, label.text, winner.text);
    if (entry->game && entry->outcome.winner != SIDE_NONE && !is_selected)
        draw_right(flow->canvas, (struct rect){flow->area.x, flow->y - 1, flow->area.width - 1, 1},
                   STYLE_STRONG, winner.text);
}

static void draw_list(struct flow *flow, const struct saved_screen *saved)
{
    const int end = flow->y + list_rows(flow->canvas->size, flow->canvas->look);

    for (int index = saved->top;
         index < saved->count && flow->y + begins_group(saved, index, saved->top) < end; index++) {
        if (begins_group(saved, index, saved->top))
            draw_heading(flow, saved, index);
        draw_game(flow, saved, index);
    }
    if (saved->top > 0 || flow->y + 1 >= end) /* what is below must not jump as the list scrolls */
        flow->y = end;
    flow_gap(flow);
}

/* Breaks it after slashes where it can, and returns its rows. With no canvas it only counts. */
static int flow_path(struct flow *flow, enum charset charset, const char *path)
{
    int rows = 0;

    for (; *path; rows++) {
        const char *rest = path;
        struct phrase line = flow_take_line(charset, flow->area.width, &rest);
        char *slash = strrchr(line.text, '/');

        if (*rest && slash && slash > line.text) {
            slash[1] = '\0';
            rest = path + strlen(line.text);
        }
        if (flow->canvas)
            flow_text(flow, STYLE_QUIET, line.text);
        path = rest;
    }
    return rows;
}

/* The path is what a copy needs, so it is the last to be left out. */
static void draw_detail(struct flow *flow, const struct saved_screen *saved)
{
    const struct catalogue *catalogue = &saved->results->catalogue;
    const size_t index = saved->listed[saved->selected];
    const struct result *entry = &saved->game.entry;
    const struct path path = catalogue_path(catalogue, index);
    const enum charset charset = flow->canvas->look.charset;
    struct flow above = *flow;

    above.area.height -= flow_path(&(struct flow){.area = flow->area}, charset, path.text);
    if (entry->game) {
        flow_aside(&above, STYLE_STRONG, saved->game.detail.text);
        flow_aside(&above, STYLE_PLAIN,
                   SAY(TEXT_SAVED_DETAIL, entry->game->title, phrase_number(entry->turns).text,
                       strchr(saved_game_date(catalogue, index, true).text, ' ') + 1)
                       .text);
        flow_aside(&above, STYLE_PLAIN,
                   text_of(entry->is_uncounted ? TEXT_NOT_COUNTED : TEXT_NONE));
    } else {
        flow_text(flow, STYLE_ALERT, saved->game.detail.text);
    }
    flow->y = max_of(flow->y, above.y);
    flow_path(flow, charset, path.text);
}

static void draw_title(struct flow *flow, const struct saved_screen *saved)
{
    const bool has_filter = saved->is_filtering || *saved->filter.text;
    const struct phrase place =
        saved->count ? SAY(TEXT_PLACE_IN_LIST, phrase_number((size_t)saved->selected + 1).text,
                           phrase_number((size_t)saved->count).text)
                     : phrase_of("");
    const enum charset charset = flow->canvas->look.charset;
    const struct rect field = {flow->area.x + 2, flow->y,
                               flow->area.width - 4 - draw_width(charset, place.text), 1};

    panel_title(flow, has_filter ? "/" : text_of(TEXT_SAVED_GAMES), place.text);
    if (saved->is_filtering)
        field_draw(&saved->filter, flow->canvas, field);
    else if (has_filter)
        draw_text(flow->canvas, field.x, field.y, STYLE_HEADING,
                  draw_shorten(charset, saved->filter.text, field.width).text);
}

/* With no game to show, the board is an empty one. */
static struct flow draw_board(struct canvas *canvas, const struct saved_game *game)
{
    const struct kit *kit = game->entry.game ? kit_of(game->entry.game) : kit_at(kit_count() - 1);
    const union position position = game->entry.game ? game->position : kit->game->start();
    struct scene scene = scene_of(&position);

    if (game->entry.game && game->last_move != GAME_NO_CELL)
        scene_add(&scene, MARK_LAST, (game_move)game->last_move);
    return layout_draw_board(canvas, &kit->board, &scene);
}

void saved_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct saved_screen *saved = (const struct saved_screen *)screen;
    struct flow flow = draw_board(canvas, &saved->shown);

    draw_title(&flow, saved);
    if (saved->count)
        draw_list(&flow, saved);
    if (question_is_open(&screen->question)) {
        question_draw(&screen->question, &flow);
        return;
    }
    flow.scrolls = true; /* a path can be longer than any room */
    if (*saved->problem.text)
        flow_text(&flow, STYLE_ALERT, saved->problem.text);
    else if (saved->count)
        draw_detail(&flow, saved);
    else
        flow_text(&flow, STYLE_PLAIN,
                  text_of(*saved->filter.text ? TEXT_NO_GAME_MATCHES : TEXT_NO_SAVED_GAMES));
}
