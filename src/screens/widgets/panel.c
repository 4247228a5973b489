#include "screens/widgets/panel.h"

#include <string.h>

#include "base/ascii.h"
#include "present/words.h"
#include "term/input.h"

enum {
    NAME_COLUMN = 6,
    CHOICE_WIDTH = 6,
    FIRST_MOVE_WIDTH = 6, /* "5. e5xg5  a3"; a longer move pushes the second column along */
    MESSAGE_ROWS = 13,    /* the move list starts below these, so that it does not jump about */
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

void panel_player(struct flow *flow, const struct kit *kit, const union position *position,
                  enum side side, bool is_lit, const char *name, const char *clock)
{
    struct canvas *canvas = flow->canvas;
    const struct style style =
        is_lit ? style_ink(kit->side_colours[side], EMPHASIS_BOLD | EMPHASIS_REVERSE) : STYLE_PLAIN;
    struct phrase figures = kit->standing(position, side);
    struct rect row;

    if (!flow_take_row(flow, &row))
        return;
    draw_fill(canvas, row, style, ' ');
    draw_glyph(canvas, row.x, row.y, style, is_lit ? U'▶' : ' ');
    kit->draw_badge(canvas, (struct point){row.x + 2, row.y}, style, side);
    phrase_add(&figures, " ", clock);

    const int end = draw_right(canvas, rect_inset(row, 1, 0), style, figures.text);
    /* The badge says "X" already. */
    if (strlen(name) > 1 || strcmp(name, text_of(kit->sides[side])) != 0)
        draw_text(
            canvas, row.x + NAME_COLUMN, row.y, style,
            draw_shorten(canvas->look.charset, phrase_of(name).text, end - 1 - row.x - NAME_COLUMN)
                .text);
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

    flow_text(flow, STYLE_STRONG, picker->kit->prompt(&scene, names).text);
    draw_choices(flow, picker->kit, &picker->selection);
}

void panel_preview(struct flow *flow, const struct picker *picker, game_move move,
                   const struct names *names)
{
    const struct history *history = picker->history;
    const struct game *game = history_game(history);
    const enum refusal refusal = game->check(history_position(history), move);
    bool warns = refusal != REFUSAL_NONE;
    const struct phrase text =
        refusal == REFUSAL_NONE || picker_moves_at(picker, move, (game_move[MOST_CHOICES]){0})
            ? kit_of(game)->preview(history_position(history), move, names, &warns)
            : words_refused(history, words_move(game, move).text, refusal);

    flow_aside(flow, warns ? style_ink(COLOUR_ALERT, 0) : STYLE_PLAIN, text.text);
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

static void draw_move_row(struct canvas *canvas, struct rect row, const struct history *history,
                          size_t number, size_t marked_ply)
{
    const int digits =
        max_of((int)strlen(phrase_number((history_length(history) + 1) / 2).text), 2);
    int x = row.x + digits + 2;

    draw_right(canvas, (struct rect){row.x, row.y, digits + 1, 1}, STYLE_QUIET,
               PHRASE_FILL("{1}.", phrase_number(number + 1).text).text);
    for (size_t ply = 2 * number; ply < 2 * number + 2 && ply < history_length(history); ply++) {
        const struct style style =
            ply + 1 == marked_ply ? style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD | EMPHASIS_UNDERLINE)
                                  : style_ink(ply < marked_ply ? COLOUR_DEFAULT : COLOUR_QUIET, 0);
        const int end =
            draw_text(canvas, x, row.y, style,
                      words_move(history_game(history), history_move(history, ply)).text);
        x = max_of(end, x + FIRST_MOVE_WIDTH) + 1;
    }
}

void panel_moves(struct flow *flow, const struct history *history, size_t ply)
{
    flow->y = max_of(flow->y + 1, flow->area.y + min_of(MESSAGE_ROWS, flow->area.height - 5));

    const size_t rows = (size_t)max_of(flow_rows_left(flow), 0);
    const size_t total = (history_length(history) + 1) / 2;
    const size_t marked = ply ? (ply - 1) / 2 : 0;
    size_t first = total > rows ? total - rows : 0;
    struct rect row;

    if (marked < first)
        first = marked;
    for (size_t number = first; number < total && number < first + rows; number++)
        if (flow_take_row(flow, &row))
            draw_move_row(flow->canvas, row, history, number, ply);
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
