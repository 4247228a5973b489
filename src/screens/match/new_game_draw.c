/* The new-game screen's picture: the board as the game would begin, and a row for each choice. */
#include "screens/match/new_game.h"

#include <string.h>

#include "board/words.h"
#include "match/match_words.h"
#include "match/standings.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    LABEL_COLUMN = 3,
    ARROWS_WIDTH = 4,
    CLOCK_WIDTH = 12, /* of a usual one, with its arrows and margins */
    FIELD_WIDTH = 16,
    SHORT_NAME = 10,
    CHIP_GAP = 2,
};

static const struct {
    const struct text *label, *blurb;
} rows[ROW_COUNT] = {
    [ROW_GAME] = {TEXT_WHICH_GAME_LABEL, TEXT_NONE},
    [ROW_FIRST] = {TEXT_FIRST_NAME, TEXT_NONE},
    [ROW_SECOND] = {TEXT_SECOND_NAME, TEXT_NONE},
    [ROW_LEVEL] = {TEXT_LEVEL, TEXT_LEVEL_BLURB},
    [ROW_STARTER] = {TEXT_STARTER, TEXT_STARTER_BLURB},
    [ROW_CLOCK] = {TEXT_CLOCK, TEXT_CLOCK_BLURB},
    [ROW_SECOND_CLOCK] = {TEXT_NONE, TEXT_SECOND_CLOCK_BLURB},
    [ROW_HEAD_START] = {TEXT_HEAD_START, TEXT_HEAD_START_BLURB},
    [ROW_SWAP] = {TEXT_SWAP, TEXT_SWAP_BLURB},
    [ROW_TIPS] = {TEXT_TIPS, TEXT_ONLY_TIPS_BLURB},
};

/* The computer's level has a row of its own. */
static struct names short_names(const struct lineup *lineup, enum charset charset)
{
    struct names names = players_in(lineup, charset, SHORT_NAME);

    if (lineup->computer != SIDE_NONE)
        snprintf(names.of[lineup->computer], sizeof *names.of, WITH_ARTICLE "%s",
                 text_of(TEXT_THE_COMPUTER));
    return names;
}

static struct phrase seat_value(const struct lineup *lineup, enum side seat, enum charset charset,
                                int width)
{
    if (seat == lineup->computer)
        return phrase_of(text_of(TEXT_THE_COMPUTER));
    if (!*lineup->names[seat])
        return phrase_of(text_of(TEXT_NO_NAME));
    return players_fit_name(charset, lineup->names[seat], lineup->names[side_opponent(seat)],
                            width);
}

static struct phrase clock_value(const struct lineup *lineup, enum side seat)
{
    const struct time_control clock = lineup->clocks[seat];
    struct phrase value = phrase_of(text_of(TEXT_OFF));

    if (time_control_start(clock))
        time_control_format(clock, value.text);
    return clock.allowance && !clock.increment ? SAY(TEXT_MINUTES, value.text) : value;
}

/* The number comes first, so that it is the name that a narrow panel cuts. */
static struct phrase head_start_value(const struct lineup *lineup, const struct names *names)
{
    if (!lineup->head_start)
        return phrase_of(text_of(TEXT_OFF));
    return PHRASE_FILL(lineup->by_lot ? "+{2}" : "+{2} {1}", names->of[SIDE_FIRST],
                       phrase_number((size_t)lineup->head_start).text);
}

static struct phrase value_of(const struct lineup *lineup, enum new_game_row row,
                              const struct names *names)
{
    switch (row) {
    case ROW_GAME: return phrase_of(lineup->game->title);
    case ROW_LEVEL: return phrase_number((size_t)lineup->level);
    case ROW_STARTER:
        return phrase_of(lineup->by_lot ? text_of(TEXT_BY_LOT) : names->of[SIDE_FIRST]);
    case ROW_CLOCK: return clock_value(lineup, SIDE_FIRST);
    case ROW_SECOND_CLOCK: return clock_value(lineup, SIDE_SECOND);
    case ROW_HEAD_START: return head_start_value(lineup, names);
    case ROW_SWAP: return phrase_of(text_of(lineup->has_swap ? TEXT_ON : TEXT_OFF));
    default:
        return lineup->only_tips == SIDE_NONE ? phrase_of(text_of(TEXT_FOR_BOTH))
                                              : SAY(TEXT_ONLY_FOR, names->of[lineup->only_tips]);
    }
}

/* A player's row is known by its side, unless a lot is to say which that is. */
static bool has_badge(const struct lineup *lineup, enum new_game_row row)
{
    return new_game_seat(row) != SIDE_NONE && !lineup->by_lot;
}

static struct phrase label_of(const struct lineup *lineup, enum new_game_row row,
                              const struct names *names, const struct flow *flow)
{
    const enum charset charset = flow->canvas->look.charset;
    const int room = flow->area.width - LABEL_COLUMN - CLOCK_WIDTH;
    const struct phrase whose = SAY(TEXT_CLOCK_OF, names->of[SIDE_SECOND]);

    if (has_badge(lineup, row)) {
        const struct phrase side = phrase_of(text_of(kit_of(lineup->game)->sides[row - ROW_FIRST]));

        return PHRASE_FILL("    {1}", strlen(side.text) > 1 ? side.text : "");
    }
    if (row != ROW_SECOND_CLOCK)
        return phrase_of(text_of(rows[row].label));
    return draw_width(charset, whose.text) <= room ? whose
                                                   : PHRASE_FILL("  {1}", names->of[SIDE_SECOND]);
}

/* The selected one has arrows, which take clicks; any other leaves room for them. */
static void draw_value(struct canvas *canvas, struct rect place, const char *value,
                       bool is_selected)
{
    const struct phrase text =
        draw_shorten(canvas->look.charset, value, place.width - ARROWS_WIDTH);
    const int x = draw_right(canvas, place, is_selected ? STYLE_SELECTED : STYLE_STRONG,
                             PHRASE_FILL(is_selected ? "‹ {1} ›" : "{1}  ", text.text).text);

    if (is_selected)
        canvas_set_target(canvas, (struct rect){x, place.y, 2, 1}, TARGET_KEY, PRESS_LEFT);
}

static void draw_row(struct flow *flow, const struct new_game_screen *form, enum new_game_row row)
{
    struct canvas *canvas = flow->canvas;
    const struct lineup *lineup = &form->lineup;
    const struct names names = short_names(lineup, canvas->look.charset);
    const struct phrase label = label_of(lineup, row, &names, flow);
    const struct point start = {flow->area.x + LABEL_COLUMN, flow->y};
    const int left = start.x + draw_width(canvas->look.charset, label.text) + 1;
    const struct rect place = {left, start.y, flow->area.x + flow->area.width - 1 - left, 1};
    const bool is_typed = row == form->selected && form->is_typing;
    const bool is_lit = row == form->selected && !form->is_typing;

    list_draw_row(flow, (int)row, is_lit, label.text, "");
    if (has_badge(lineup, row))
        kit_draw_badge(kit_of(lineup->game), canvas, start, is_lit ? STYLE_SELECTED : STYLE_PLAIN,
                       new_game_seat(row));
    if (is_typed) {
        const int width = min_of(place.width - 2, FIELD_WIDTH);

        draw_glyph(canvas, flow->area.x + 1, start.y, STYLE_HEADING, U'▶');
        field_draw(&form->field, canvas,
                   (struct rect){place.x + place.width - 2 - width, start.y, width, 1});
    } else {
        const struct phrase value =
            new_game_seat(row) == SIDE_NONE
                ? value_of(lineup, row, &names)
                : seat_value(lineup, new_game_seat(row), canvas->look.charset,
                             place.width - ARROWS_WIDTH);

        draw_value(canvas, place, value.text, is_lit);
    }
}

/* A digit and whom it picks. Chips run along the rows, and those with no room are left out. */
static void draw_chip(struct flow *flow, int *x, char key, struct phrase label)
{
    struct canvas *canvas = flow->canvas;
    const int width = 2 + draw_width(canvas->look.charset, label.text);

    if (*x + width > flow->area.x + flow->area.width) {
        *x = flow->area.x;
        flow->y++;
    }
    if (flow_rows_left(flow) <= 0)
        return;
    draw_glyph(canvas, *x, flow->y, STYLE_HEADING, (uint32_t)key);
    draw_text(canvas, *x + 2, flow->y, STYLE_PLAIN, label.text);
    canvas_set_target(canvas, (struct rect){*x, flow->y, width, 1}, TARGET_KEY, key);
    *x += width + CHIP_GAP;
}

/* It is told apart from the name that is most like it. */
static struct phrase recent_label(const struct new_game_screen *form, size_t index,
                                  enum charset charset)
{
    const char *name = form->recent[index].name;
    const char *likest = "";

    for (size_t i = 0; i < form->recent_count; i++)
        if (i != index &&
            players_shared_words(name, form->recent[i].name) > players_shared_words(name, likest))
            likest = form->recent[i].name;
    return players_fit_name(charset, name, likest, SHORT_NAME);
}

static void draw_players_to_pick(struct flow *flow, const struct new_game_screen *form)
{
    int x = flow->area.x;

    flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_SEAT));
    draw_chip(flow, &x, COMPUTER_KEY, phrase_of(text_of(TEXT_THE_COMPUTER)));
    for (size_t i = 0; i < form->recent_count; i++)
        draw_chip(flow, &x, (char)('1' + i), recent_label(form, i, flow->canvas->look.charset));
}

static void draw_help(struct flow *flow, const struct new_game_screen *form)
{
    const struct names sides = words_side_names(form->lineup.game);

    if (*form->problem.text)
        flow_text(flow, STYLE_ALERT, form->problem.text);
    else if (form->selected == ROW_GAME)
        flow_aside(flow, STYLE_PLAIN, text_of(kit_of(form->lineup.game)->blurb));
    else if (new_game_seat(form->selected) == SIDE_NONE)
        flow_text(flow, STYLE_PLAIN, SAY(rows[form->selected].blurb, sides.of[SIDE_FIRST]).text);
    else if (form->is_typing)
        flow_text(flow, STYLE_QUIET, text_of(TEXT_NAME_BLURB));
    else
        draw_players_to_pick(flow, form);
}

static void draw_title(struct flow *flow, const struct new_game_screen *form)
{
    const enum charset charset = flow->canvas->look.charset;
    const struct player pair[] = {lineup_player(&form->lineup, SIDE_FIRST),
                                  lineup_player(&form->lineup, SIDE_SECOND)};
    const struct names names = players_in(&form->lineup, charset, NAME_SIZE);
    const int room = flow->area.width - draw_width(charset, text_of(TEXT_NEW_GAME)) - 2;
    struct score score = {{0}};

    if (form->results && player_pair_is_known(pair))
        score = standings_score(form->results, pair, "");
    panel_title(flow, text_of(TEXT_NEW_GAME), players_score_of(&names, score, charset, room).text);
}

static struct flow draw_board(struct canvas *canvas, const struct lineup *lineup)
{
    const struct kit *kit = kit_of(lineup->game);
    union position start;

    if (!lineup->head_start ||
        !handicap_start(kit->game, kit->handicap.head_starts[lineup->head_start - 1], &start))
        return layout_draw_showcase(canvas, kit);

    const struct scene scene = scene_of(&start);
    return layout_draw_board(canvas, &kit->board, &scene);
}

void new_game_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct new_game_screen *form = (const struct new_game_screen *)screen;
    struct flow flow = draw_board(canvas, &form->lineup);

    draw_title(&flow, form);
    for (enum new_game_row row = ROW_GAME; row < ROW_COUNT; row++) {
        if (row == ROW_STARTER)
            flow_gap(&flow);
        if (new_game_has_row(form, row))
            draw_row(&flow, form, row);
    }
    flow.y += flow_rows_left(&flow) > 4;
    draw_help(&flow, form);
}
