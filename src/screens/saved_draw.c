/* The saved games' picture: a table, and under it a word on the game that is selected. */
#include "screens/saved.h"

#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    HEAD_ROWS = 3,
    FOOT_ROWS = 5,
    GAME_WIDTH = 8,
    MOVES_WIDTH = 6,
    RESULT_WIDTH = 11,
    WIDE_PAGE = 70, /* from here on, the date has its time of day */
};

struct columns {
    struct phrase date, game, players, moves, result;
};

int saved_rows_in(struct size window)
{
    return max_of(min_of(layout_page(window).height - HEAD_ROWS - FOOT_ROWS, MOST_SAVED_ROWS), 1);
}

static void draw_columns(struct canvas *canvas, struct rect row, struct style style,
                         const struct columns *columns)
{
    const int date_width = row.width >= WIDE_PAGE ? 18 : 11;
    const int players = row.x + 3 + date_width + GAME_WIDTH;
    const int moves = row.x + row.width - RESULT_WIDTH - MOVES_WIDTH;

    draw_text(canvas, row.x + 3, row.y, style, columns->date.text);
    draw_text(canvas, players - GAME_WIDTH, row.y, style, columns->game.text);
    draw_text(canvas, players, row.y, style,
              draw_shorten(canvas->look.charset, columns->players.text, moves - players).text);
    draw_right(canvas, (struct rect){moves, row.y, MOVES_WIDTH, 1}, style, columns->moves.text);
    draw_text(canvas, moves + MOVES_WIDTH + 2, row.y, style, columns->result.text);
}

static const char *result_of(const struct saved_game *row)
{
    if (row->outcome.ending == ENDING_NONE)
        return text_of(TEXT_UNFINISHED);
    return row->outcome.winner == SIDE_NONE ? text_of(TEXT_DRAWN)
                                            : record_result_text(row->outcome);
}

static struct columns columns_of(const struct saved_screen *saved, int index, bool is_wide)
{
    const struct catalogue_entry *entry = &saved->catalogue.entries[index];
    const struct saved_game *row = saved_game_at(saved, index);
    struct columns columns = {.date = saved_game_date(&saved->catalogue, (size_t)index, is_wide),
                              .players = phrase_of(entry->name),
                              .result = phrase_of(text_of(TEXT_DAMAGED))};

    if (row->game) {
        columns.game = phrase_of(row->game->title);
        columns.players =
            PHRASE_FILL("{1} – {2}", row->names.of[SIDE_FIRST], row->names.of[SIDE_SECOND]);
        columns.moves = phrase_number(row->turns);
        columns.result = phrase_of(result_of(row));
    }
    return columns;
}

static void draw_table(struct flow *flow, const struct saved_screen *saved)
{
    const int end =
        min_of(saved->top + saved_rows_in(flow->canvas->size), (int)saved->catalogue.count);
    const struct columns heads = {
        phrase_of(text_of(TEXT_COLUMN_DATE)), phrase_of(text_of(TEXT_COLUMN_GAME)),
        phrase_of(text_of(TEXT_PLAYERS)), phrase_of(text_of(TEXT_COLUMN_MOVES)),
        phrase_of(text_of(TEXT_COLUMN_RESULT))};
    struct rect row;

    if (flow_take_row(flow, &row))
        draw_columns(flow->canvas, row, STYLE_QUIET, &heads);
    for (int index = saved->top; index < end; index++) {
        const struct columns columns = columns_of(saved, index, row.width >= WIDE_PAGE);

        row.y = flow->y;
        list_draw_row(flow, index - saved->top, index == saved->selected, "", "");
        draw_columns(flow->canvas, row, index == saved->selected ? STYLE_SELECTED : STYLE_PLAIN,
                     &columns);
    }
    flow->y++;
}

static void draw_detail(struct flow *flow, const struct saved_screen *saved)
{
    const struct saved_game *game = saved_game_at(saved, saved->selected);

    flow_text(flow, game->game ? STYLE_PLAIN : STYLE_ALERT, game->detail.text);
    flow_text(flow, STYLE_PLAIN, game->game ? saved->catalogue.entries[saved->selected].name : "");
}

void saved_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct saved_screen *saved = (const struct saved_screen *)screen;
    const size_t count = saved->catalogue.count;
    struct flow flow = flow_start(canvas, layout_page(canvas->size));

    panel_title(&flow, text_of(TEXT_SAVED_GAMES),
                count ? SAY(TEXT_PLACE_IN_LIST, phrase_number((size_t)saved->selected + 1).text,
                            phrase_number(count).text)
                            .text
                      : "");
    if (count)
        draw_table(&flow, saved);
    if (question_is_open(&screen->question)) {
        question_draw(&screen->question, &flow);
        return;
    }
    flow.scrolls = true; /* a file's name can be longer than any room */
    if (*saved->problem.text)
        flow_text(&flow, STYLE_ALERT, saved->problem.text);
    else if (count)
        draw_detail(&flow, saved);
    else
        flow_text(&flow, STYLE_PLAIN, text_of(TEXT_NO_SAVED_GAMES));
}
