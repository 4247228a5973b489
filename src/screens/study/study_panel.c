#include "screens/study/study_panel.h"

#include "board/words.h"
#include "match/match_words.h"
#include "screens/widgets/graph.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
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
    if (study_shows_review(study) && !study_shows_summary(study)) {
        graph_draw(flow, &study->review, kit, study_ply(study));
    } else if (!study_shows_review(study)) {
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
    const int rows =
        min_of(study_shows_summary(parts->study) ? count : min_of(count, MOST_LEADS_SHOWN),
               flow_rows_left(flow));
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

static void draw_verdict(const struct parts *parts, const struct reviewed_game *game)
{
    struct flow *flow = parts->flow;
    const size_t ply = study_ply(parts->study);

    if (ply + 1 == game->review->count) {
        flow_text(flow, STYLE_STRONG, reviews_story(game).text);
        flow_aside(flow, STYLE_PLAIN, reviews_choices(game).text);
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_GRAPH_LEGEND));
    } else {
        flow_text(flow,
                  game->review->plies[ply].verdict >= VERDICT_MISTAKE ? STYLE_ALERT : STYLE_STRONG,
                  reviews_verdict(game, ply).text);
        flow_text(flow, STYLE_PLAIN, reviews_reason(game, ply).text);
    }
    flow_aside(flow, STYLE_HEADING, parts->board->notice.text);
    draw_leads(parts);
}

/* The figures go only with what they mean. */
static void draw_chances(struct flow *flow, struct phrase chances)
{
    const char *gloss = text_of(TEXT_GLOSS);

    if (*chances.text &&
        flow_height(flow, chances.text) + flow_height(flow, gloss) <= flow_rows_left(flow)) {
        flow_text(flow, STYLE_PLAIN, chances.text);
        flow_text(flow, STYLE_QUIET, gloss);
    }
}

static void draw_summary(const struct parts *parts, const struct reviewed_game *game)
{
    struct flow *flow = parts->flow;
    const struct lead lead = leads_at(parts->study, parts->selected);

    flow_text(flow, STYLE_STRONG, reviews_story(game).text);
    flow_aside(flow, STYLE_HEADING, parts->board->notice.text);
    flow_gap(flow);
    draw_leads(parts);
    flow_gap(flow);
    if (lead.kind == LEAD_NONE)
        flow_aside(flow, STYLE_PLAIN, text_of(TEXT_NO_MOMENTS));
    else
        flow_aside(flow, STYLE_PLAIN, text_of(lead.idea ? lead.idea->advice : TEXT_MOMENT_BLURB));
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
    const bool in_review = study_shows_review(study) && !(board_mode(board) & MODES_OF_PICKER);

    if (in_review)
        parts.names = players_reviewed(people, parts.names);
    if (in_review && study_shows_summary(study)) {
        draw_summary(&parts, &game);
        return;
    }
    if (in_review)
        draw_verdict(&parts, &game);
    else
        draw_position(&parts, &list);
    panel_comments(flow, &list, study_noted_ply(study));
    if (in_review && study_critique(study))
        draw_chances(flow, reviews_chances(&study->review, study_ply(study)));
    panel_moves(flow, &list, study_noted_ply(study));
}
