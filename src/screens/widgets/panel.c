#include "screens/widgets/panel.h"

#include <string.h>

#include "base/ascii.h"
#include "board/words.h"
#include "match/match_words.h"

enum {
    NAME_COLUMN = 6,
    CHOICE_WIDTH = 6,
    FIRST_MOVE_WIDTH = 6, /* "5. e5xg5  a3"; a longer move pushes the second column along */
    MOVES_WIDTH = 24,
    USUAL_PANEL = 21, /* rows */
    TALL_PANEL = 32,
    TALL_MESSAGE_ROWS = 19,
    MESSAGE_ROWS = 13, /* the move list starts below these, so that it does not jump about */
};

void panel_title(struct flow *flow, const char *title, const char *note)
{
    struct rect row;

    if (flow_take_row(flow, &row)) {
        const int end = draw_text(flow->canvas, row.x, row.y, STYLE_HEADING, title);
        draw_right(flow->canvas, (struct rect){end, row.y, row.x + row.width - end, 1}, STYLE_QUIET,
                   note);
    }
    flow_gap(flow);
}

void panel_game_title(struct flow *flow, const struct history *history, size_t ply)
{
    const bool is_over =
        ply == history_length(history) && history_outcome(history).ending != ENDING_NONE;
    struct phrase spaced = {""};

    for (const char *letter = history_game(history)->title; *letter; letter++)
        phrase_add(&spaced, " ", (char[]){(char)(ascii_lower(*letter) - 'a' + 'A'), '\0'});
    panel_title(flow, spaced.text,
                is_over ? text_of(TEXT_FINISHED)
                        : SAY(TEXT_MOVE_NUMBER, words_move_number(history, ply).text).text);
}

static bool is_tall(const struct flow *flow)
{
    return flow->area.height >= TALL_PANEL;
}

/* The holdings and the clock. In short, the holdings are only their number. */
static struct phrase figures_of(const struct players *players, enum side side, bool is_short)
{
    const struct phrase standing = kit_standing(players->kit, players->position, side);
    const char *words = standing.text;
    const char *clock = players->clocks[side].text;
    struct phrase figures = is_short ? phrase_take_word(&words) : standing;

    if (!*clock && *players->clocks[side_opponent(side)].text)
        clock = " -:--"; /* only the other player has one */
    /* A low clock has a gap before it, and a longer figure, and the other keeps in line with it. */
    if (players->is_low[side])
        phrase_add(&figures, "   ", clock);
    else
        phrase_add(&figures, players->is_low[side_opponent(side)] ? "    " : " ", clock);
    return figures;
}

static bool names_fit(const struct flow *flow, const struct players *players)
{
    const enum charset charset = flow->canvas->look.charset;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (NAME_COLUMN + draw_width(charset, phrase_of(players->names.of[side]).text) +
                draw_width(charset, figures_of(players, side, false).text) + 2 >
            flow->area.width)
            return false;
    return true;
}

/* By half a row above and below. */
static void thicken(struct canvas *canvas, struct rect bar, colour_code colour)
{
    if (canvas->look.charset == CHARSET_ASCII)
        return;
    draw_fill(canvas, (struct rect){bar.x, bar.y - 1, bar.width, 1}, style_ink(colour, 0), U'▄');
    draw_fill(canvas, (struct rect){bar.x, bar.y + bar.height, bar.width, 1}, style_ink(colour, 0),
              U'▀');
}

/* It is cut off from a lit row, so that it stands out with no colour too. */
static void draw_low_clock(struct canvas *canvas, struct rect row, const char *clock, bool is_lit)
{
    const int x = draw_right(
        canvas, row, style_ink(COLOUR_ALERT, EMPHASIS_BOLD | (is_lit ? EMPHASIS_REVERSE : 0)),
        PHRASE_FILL(" {1} ", clock).text);

    draw_glyph(canvas, x - 1, row.y, STYLE_PLAIN, ' ');
}

/* Figures that leave a name no room go on a row of their own, or lose their words. */
void panel_player(struct flow *flow, const struct players *players, enum side side)
{
    struct canvas *canvas = flow->canvas;
    const struct kit *kit = players->kit;
    const bool is_lit = side == players->lit;
    const struct style style =
        is_lit ? style_ink(kit->side_colours[side], EMPHASIS_BOLD | EMPHASIS_REVERSE) : STYLE_PLAIN;
    const struct phrase name = phrase_of(players->names.of[side]);
    const bool is_tight = !names_fit(flow, players);
    const bool has_two_rows = is_tight && flow->area.height >= USUAL_PANEL;
    const int y = flow->y + is_tall(flow);
    const struct rect card = {flow->area.x, y, flow->area.width, 1 + has_two_rows};

    flow->y += card.height + 2 * is_tall(flow);
    if (is_lit && is_tall(flow))
        thicken(canvas, card, style.ink);
    draw_fill(canvas, card, style, ' ');
    draw_glyph(canvas, card.x, y, style, is_lit ? U'▶' : ' ');
    kit_draw_badge(kit, canvas, (struct point){card.x + 2, y}, style, side);

    const int figures =
        draw_right(canvas, (struct rect){card.x, y + has_two_rows, card.width - 1, 1}, style,
                   figures_of(players, side, is_tight && !has_two_rows).text);
    const int room = (has_two_rows ? card.x + card.width : figures) - 1 - card.x - NAME_COLUMN;
    if (players->is_low[side])
        draw_low_clock(canvas, (struct rect){card.x, y + has_two_rows, card.width, 1},
                       players->clocks[side].text, is_lit);
    /* The badge says "X" already. */
    if (strlen(name.text) > 1 || strcmp(name.text, text_of(kit->sides[side])) != 0)
        draw_text(canvas, card.x + NAME_COLUMN, y, style,
                  players_fit_name(canvas->look.charset, name.text,
                                   players->names.of[side_opponent(side)], room)
                      .text);
}

void panel_players(struct flow *flow, const struct players *players)
{
    panel_player(flow, players, SIDE_FIRST);
    panel_player(flow, players, SIDE_SECOND);
}

static void draw_choices(struct flow *flow, const struct kit *kit,
                         const struct selection *selection)
{
    const int per_row = flow->area.width / CHOICE_WIDTH;
    struct rect row = {0, 0, 0, 0};

    for (int i = 0; i < selection->choice_count; i++) {
        if (i % per_row == 0 && !flow_take_row(flow, &row))
            return;

        const int cell = kit->choosing->cell(selection->choices[i]);
        const int x = row.x + i % per_row * CHOICE_WIDTH;
        const bool is_chosen = i == selection->chosen;
        const int end = draw_text(
            flow->canvas, x, row.y, is_chosen ? STYLE_SELECTED : STYLE_ALERT,
            PHRASE_FILL(is_chosen ? "[{1}]" : " {1} ", words_move(kit->game, cell).text).text);
        canvas_set_target(flow->canvas, (struct rect){x, row.y, end - x, 1}, TARGET_CELL, cell);
    }
}

void panel_prompt(struct flow *flow, const struct picker *picker, const struct names *names)
{
    const struct scene scene = picker_scene(picker);

    flow_text(flow, STYLE_STRONG, kit_prompt(picker->kit, &scene, names).text);
    draw_choices(flow, picker->kit, &picker->selection);
}

void panel_preview(struct flow *flow, const struct picker *picker, game_move move,
                   const struct names *names)
{
    const struct history *history = picker->history;
    const struct game *game = history_game(history);
    const enum refusal refusal = game->check(history_position(history), move);

    if (refusal == REFUSAL_NONE || picker_moves_at(picker, move, (game_move[MOST_CHOICES]){0}))
        flow_aside(flow, STYLE_PLAIN,
                   kit_preview(kit_of(game), history_position(history), move, names).text);
    else
        flow_aside(flow, style_ink(COLOUR_ALERT, 0),
                   words_refused(history, words_move(game, move).text, refusal).text);
}

bool panel_selection(struct flow *flow, const struct picker *picker, const struct names *names)
{
    const struct selection *selection = &picker->selection;
    game_move move = 0;

    if (selection->chosen != NO_CHOICE)
        panel_preview(flow, picker, selection->choices[selection->chosen], names);
    else if (!selection->choice_count &&
             picker->kit->game->parse(picker_complete(picker, selection->typed).text, &move) ==
                 REFUSAL_NONE)
        panel_preview(flow, picker, move, names);
    else if (*selection->typed)
        flow_aside(flow, STYLE_PLAIN, SAY(TEXT_TYPED, selection->typed).text);
    else if (selection->cursor != GAME_NO_CELL)
        panel_preview(flow, picker, (game_move)selection->cursor, names);
    else if (selection->choice_count)
        flow_aside(flow, STYLE_QUIET, text_of(picker->kit->choosing->how));
    else
        return false;
    return true;
}

/* The row of a score sheet that holds the move from a ply, counted from 0. */
static size_t row_of(const struct history *history, size_t ply)
{
    return (ply + (history_turn_at(history, 0) == SIDE_SECOND)) / 2;
}

/* A star tells of a comment. Moves past the noted ones are a trial, and have its colour. */
static int draw_move(struct canvas *canvas, struct point at, const struct move_list *list,
                     size_t ply, size_t marked_ply)
{
    const colour_code played = ply > list->noted ? COLOUR_HINT : COLOUR_DEFAULT;
    const struct style style = ply == marked_ply
                                   ? style_ink(played, EMPHASIS_BOLD | EMPHASIS_UNDERLINE)
                                   : style_ink(ply < marked_ply ? played : COLOUR_QUIET, 0);
    int end = draw_text(canvas, at.x, at.y, style, notes_move(list, ply).text);

    if (notes_comment(list, ply, 0))
        end = draw_text(canvas, end, at.y, style_ink(COLOUR_ACCENT, 0), "*");
    if (ply <= UINT16_MAX)
        canvas_set_target(canvas,
                          (struct rect){at.x, at.y, max_of(end - at.x, FIRST_MOVE_WIDTH), 1},
                          TARGET_PLY, (int)ply);
    return end;
}

/* Draws the row that begins at a ply, and returns the ply after it. */
static size_t draw_move_row(struct canvas *canvas, struct point at, const struct move_list *list,
                            size_t ply, size_t marked_ply)
{
    const struct history *history = list->history;
    const int digits = max_of((int)strlen(words_move_number(history, list->length - 1).text), 2);
    int x = at.x + digits + 2;

    draw_right(canvas, (struct rect){at.x, at.y, digits + 1, 1}, STYLE_QUIET,
               PHRASE_FILL("{1}.", words_move_number(history, ply).text).text);
    if (history_turn_at(history, ply) == SIDE_SECOND)
        x = max_of(draw_text(canvas, x, at.y, STYLE_QUIET, "..."), x + FIRST_MOVE_WIDTH) + 1;
    do
        x = max_of(draw_move(canvas, (struct point){x, at.y}, list, ++ply, marked_ply),
                   x + FIRST_MOVE_WIDTH) +
            1;
    while (ply < list->length && history_turn_at(history, ply) != SIDE_FIRST);
    return ply;
}

void panel_key(struct flow *flow, char key, const struct text *meaning)
{
    struct rect row;

    if (flow_rows_left(flow) <= 0 || !flow_take_row(flow, &row))
        return;
    draw_fill(flow->canvas, row, STYLE_PLAIN, ' ');
    draw_glyph(flow->canvas, row.x, row.y, STYLE_STRONG, (uint32_t)key);
    draw_text(flow->canvas, row.x + 2, row.y, STYLE_QUIET, text_of(meaning));
    canvas_set_target(flow->canvas, row, TARGET_KEY, key);
}

/* Draws as much as fits above a row, and says whether that was all. */
static bool draw_comment(struct flow *flow, const char *text, int end)
{
    for (struct rect row; *text && flow->y < end && flow_take_row(flow, &row);)
        draw_text(flow->canvas, row.x, row.y, STYLE_QUIET,
                  flow_take_line(flow->canvas->look.charset, row.width, &text).text);
    return !*text;
}

void panel_comments(struct flow *flow, const struct move_list *list, size_t ply)
{
    const int rows = min_of(flow_rows_left(flow), flow->area.height / 2);
    const int end = flow->y + rows;

    for (size_t i = 0; rows > 0 && notes_comment(list, ply, i); i++)
        if (!(list->lists_lines && record_is_variation(list->record, ply, i)) &&
            !draw_comment(flow, notes_comment(list, ply, i), end)) {
            flow->y--; /* in place of the last row */
            panel_key(flow, READ_KEY, TEXT_DOES_READ);
            return;
        }
}

struct binding panel_read_key(const struct move_list *list, size_t ply, uint8_t action,
                              uint8_t modes)
{
    if (!notes_comment(list, ply, 0))
        return (struct binding)HIDDEN_KEY(READ_KEY, action, 0);
    return (struct binding){READ_KEY, action, modes, 0, TEXT_NONE, TEXT_DOES_READ, TEXT_NONE};
}

void panel_moves(struct flow *flow, const struct move_list *list, size_t marked_ply)
{
    const struct history *history = list->history;
    const int start =
        is_tall(flow) ? TALL_MESSAGE_ROWS : min_of(MESSAGE_ROWS, flow->area.height - 5);

    flow->y = max_of(flow->y + 1, flow->area.y + start);

    const int rows = max_of(flow_rows_left(flow), 0);
    const size_t room = (size_t)rows * (size_t)max_of(flow->area.width / MOVES_WIDTH, 1);
    const size_t total = list->length ? row_of(history, list->length - 1) + 1 : 0;
    const size_t marked = marked_ply ? row_of(history, marked_ply - 1) : 0;
    const size_t last_page = total > room ? total - room : 0;
    size_t ply = 0;

    while (row_of(history, ply) < (marked < last_page ? marked : last_page))
        ply++;
    for (int i = 0; (size_t)i < room && ply < list->length; i++)
        ply = draw_move_row(
            flow->canvas, (struct point){flow->area.x + i / rows * MOVES_WIDTH, flow->y + i % rows},
            list, ply, marked_ply);
}

void panel_enter_button(struct flow *flow, const char *label)
{
    struct rect row;

    flow->y++;
    if (!flow_take_row(flow, &row))
        return;
    draw_fill(flow->canvas, row, STYLE_SELECTED, ' ');
    draw_centred(flow->canvas, row, STYLE_SELECTED, label);
    canvas_set_target(flow->canvas, row, TARGET_KEY, PRESS_ENTER);
}
