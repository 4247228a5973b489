#include "screens/study/study_panel.h"

#include <string.h>

#include "board/words.h"
#include "match/match_words.h"
#include "screens/widgets/graph.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    BADGE_WIDTH = 4,
    MOST_LEADS_SHOWN = 4,
    LEAD_MARGINS = 4,
    SHORTEST_VALUE = 3,
};

/* What each part of the panel needs. */
struct parts {
    struct flow *flow;
    const struct study *study;
    const struct board_screen *board;
    struct names names;
    int selected;
};

void study_panel_head(struct flow *flow, const struct study *study)
{
    const struct history *line = &study->line;
    const struct kit *kit = kit_of(history_game(line));
    const struct outcome outcome = history_outcome(line);
    struct record nobody;

    panel_title(
        flow,
        SAY(study_shows_review(study) ? TEXT_REVIEW_TITLE : TEXT_STUDY_TITLE, kit->game->title)
            .text,
        SAY(TEXT_MOVE_NUMBER,
            words_move_number(line, study_ply(study) - (outcome.ending && study_ply(study))).text)
            .text);
    if (study_shows_review(study)) {
        graph_draw(flow, &study->review, kit, study_ply(study));
    } else {
        panel_players(
            flow, &(struct players){kit, history_position(line),
                                    outcome.ending ? outcome.winner : history_turn(line),
                                    .names = players_full_names(study_players(study, &nobody))});
    }
    flow_gap(flow);
}

/* As many as there is room for, round the selected one. */
static void draw_leads(const struct parts *parts)
{
    struct flow *flow = parts->flow;
    const int count = leads_count(parts->study);
    const int rows = min_of(min_of(count, MOST_LEADS_SHOWN), flow_rows_left(flow));
    const enum charset charset = flow->canvas->look.charset;
    const int room = flow->area.width - LEAD_MARGINS;
    const int top = max_of(parts->selected + 1 - rows, 0);

    for (int i = top; i < top + rows; i++) {
        const struct lead lead = leads_at(parts->study, i);
        const struct phrase label = draw_shorten(charset, lead.label.text, room);
        const bool has_room = room - draw_width(charset, label.text) > SHORTEST_VALUE;

        list_draw_row(flow, i, i == parts->selected, label.text, has_room ? lead.value.text : "");
    }
}

static void draw_position(const struct parts *parts, const struct move_list *list)
{
    struct flow *flow = parts->flow;
    const struct study *study = parts->study;
    const struct picker *picker = &parts->board->picker;
    const bool is_choosing = picker_is_choosing(picker);
    const bool is_picking = board_mode(parts->board) & MODES_OF_PICKER;

    if (study->review_state == REVIEW_COMING)
        flow_text(
            flow, STYLE_HEADING,
            SAY(TEXT_REVIEWING, phrase_number(review_percent_done(&study->review)).text).text);
    else
        flow_text(flow, study->is_trial ? STYLE_HINT : STYLE_QUIET,
                  study_place(study, TEXT_STUDY_TRIAL).text);
    board_draw_notice(parts->board, flow);
    if (!*parts->board->notice.text && !is_choosing && (flow_is_roomy(flow) || !study->wants_coach))
        flow_text(flow, STYLE_PLAIN, notes_story(list, study_ply(study), &parts->names).text);
    flow_aside(flow, STYLE_HEADING, study_result(study, &parts->names).text);
    if (is_choosing || (is_picking && !study->wants_coach && flow_rows_left(flow) > 2))
        panel_prompt(flow, picker, &parts->names);
    if (!is_choosing)
        draw_leads(parts);
    if (!is_choosing && parts->selected < study_best_count(study))
        flow_aside(flow, style_ink(COLOUR_HINT, 0), leads_best_line(study, parts->selected).text);
    if (study_is_deepening(study))
        flow_aside(flow, STYLE_QUIET,
                   text_of(study_best_count(study) ? TEXT_STUDY_DEEPENING : TEXT_TIP_COMING));
    if (is_picking)
        panel_selection(flow, picker, &parts->names);
}

/* A side that is known by its letter needs no badge as well. */
static void draw_badged(const struct parts *parts, enum side side, struct style style,
                        const char *text)
{
    struct flow *flow = parts->flow;
    struct flow body = *flow;

    if (strlen(parts->names.of[side]) > 1) {
        kit_draw_badge(parts->board->picker.kit, flow->canvas,
                       (struct point){flow->area.x, flow->y}, STYLE_PLAIN, side);
        body.area.x += BADGE_WIDTH;
        body.area.width -= BADGE_WIDTH;
    }
    flow_text(&body, style, text);
    flow->y = body.y;
}

static void draw_verdict(const struct parts *parts, const struct reviewed_game *game)
{
    struct flow *flow = parts->flow;
    const size_t ply = study_ply(parts->study);
    const struct reviewed *at = &game->review->plies[ply];
    const struct critique *critique = study_critique(parts->study);

    draw_badged(parts, at->side, at->verdict >= VERDICT_MISTAKE ? STYLE_ALERT : STYLE_STRONG,
                reviews_verdict(game, ply).text);
    if (critique)
        flow_text(flow, STYLE_PLAIN,
                  critiques_why(history_game(&game->record->history), critique, game->names).text);
    flow_aside(flow, STYLE_HEADING, parts->board->notice.text);
    draw_leads(parts);
    if (at->verdict == VERDICT_FOR_SWAP)
        flow_aside(flow, STYLE_PLAIN, reviews_swap(game).text);
    if (ply == review_losing_move(game->review) && at->verdict >= VERDICT_MISTAKE)
        flow_aside(flow, STYLE_STRONG, text_of(TEXT_LOST_FOR_GOOD));
}

/* The figures go only with what they mean. */
static void draw_chances(struct flow *flow, const struct reviewed_game *game, size_t ply)
{
    const struct phrase chances = reviews_chances(game, ply);
    const char *gloss = text_of(reviews_gloss(game->review, ply));
    if (flow_height(flow, chances.text) + flow_height(flow, gloss) <= flow_rows_left(flow)) {
        flow_text(flow, STYLE_PLAIN, chances.text);
        flow_text(flow, STYLE_QUIET, gloss);
    }
}

static void draw_summary(const struct parts *parts, const struct reviewed_game *game)
{
    struct flow *flow = parts->flow;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        draw_badged(
            parts, side, STYLE_STRONG,
            PHRASE_FILL("{1}: {2}", game->names->of[side], reviews_tally(game->review, side).text)
                .text);
    flow_aside(flow, STYLE_HEADING, parts->board->notice.text);
    flow_gap(flow);
    draw_leads(parts);
    flow_aside(flow, STYLE_PLAIN, reviews_turning_points(game).text);
    flow_aside(flow, STYLE_PLAIN, reviews_resignation(game).text);
    flow_aside(flow, STYLE_PLAIN, reviews_swap(game).text);
    flow_aside(flow, STYLE_QUIET, text_of(TEXT_GRAPH_LEGEND));
}

void study_panel_body(struct flow *flow, const struct study *study,
                      const struct board_screen *board, int selected)
{
    const struct move_list list = study_move_list(study);
    struct record nobody;
    const struct record *people = study_players(study, &nobody);
    struct parts parts = {flow, study, board, players_names(people, flow->canvas->look.charset),
                          selected};
    const struct reviewed_game game = {&study->review, people, &parts.names};

    if (!study_shows_review(study) || board_mode(board) & MODES_OF_PICKER) {
        draw_position(&parts, &list);
    } else {
        parts.names = players_reviewed(people, parts.names);
        (study_ply(study) == study_game_length(study) ? draw_summary : draw_verdict)(&parts, &game);
    }
    panel_comments(flow, &list, study_noted_ply(study));
    if (study_critique(study) && !(board_mode(board) & MODES_OF_PICKER))
        draw_chances(flow, &game, study_ply(study));
    panel_moves(flow, &list, study_noted_ply(study));
}
