/* A replay's picture, with the review if there is one. */
#include "present/advice.h"
#include "present/players.h"
#include "present/words.h"
#include "screens/replay.h"
#include "screens/widgets/graph.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

static void draw_comment_field(struct flow *flow, const struct replay_screen *replay,
                               const struct names *names)
{
    const struct sheet sheet = sheet_of(&replay->game.record);

    flow_text(flow, STYLE_PLAIN, notes_story(&sheet, replay->ply, names).text);
    flow_text(flow, STYLE_HEADING, text_of(TEXT_COMMENT_PROMPT));
    /* Wrapping may waste half of each row. */
    flow_text(flow, STYLE_PLAIN,
              field_end(&replay->comment, flow->canvas->look.charset,
                        flow_rows_left(flow) / 2 * (flow->area.width - 1))
                  .text);
}

static void draw_story(struct flow *flow, const struct replay_screen *replay,
                       const struct names *names)
{
    const struct history *history = &replay->game.record.history;
    const struct sheet sheet = sheet_of(&replay->game.record);
    const size_t length = history_length(history);

    if (replay->review_state == REVIEW_COMING)
        flow_text(flow, STYLE_HEADING,
                  SAY(TEXT_REVIEWING, phrase_number(replay->review.done).text,
                      phrase_number(replay->review.count).text)
                      .text);
    else
        flow_text(
            flow, STYLE_STRONG,
            SAY(TEXT_REPLAY_PLACE, phrase_number(replay->ply).text, phrase_number(length).text)
                .text);
    flow_text(flow, STYLE_PLAIN, notes_story(&sheet, replay->ply, names).text);
    flow_text(flow, STYLE_HEADING, replay->ply == length ? words_result(history, names).text : "");
}

/* The verdict is on the move that comes next, so that a better one can be shown on this board. */
static void draw_review(struct flow *flow, const struct replay_screen *replay,
                        const struct names *names)
{
    const struct history *history = &replay->game.record.history;
    const struct review *review = &replay->review;

    graph_draw(flow, review, history, replay->ply);
    flow_text(flow, STYLE_QUIET, text_of(flow_is_roomy(flow) ? TEXT_GRAPH_LEGEND : TEXT_NONE));
    if (replay->ply < history_length(history)) {
        const bool is_bad = review_verdict(review, history, replay->ply) >= VERDICT_MISTAKE;
        flow_text(flow, is_bad ? STYLE_ALERT : STYLE_STRONG,
                  advice_verdict(review, history, replay->ply, names).text);
        flow_text(flow, STYLE_PLAIN, advice_chances(review, history, replay->ply, names).text);
    } else {
        flow_text(flow, STYLE_HEADING, words_result(history, names).text);
    }
}

void replay_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct replay_screen *replay = (const struct replay_screen *)screen;
    const struct history *history = &replay->game.record.history;
    const struct kit *kit = kit_of(history_game(history));
    const bool is_at_end = replay->ply == history_length(history);
    const bool is_reviewed = replay->review_state == REVIEW_READY;
    const struct names names = players_names(&replay->game.record, canvas->look.charset);
    const struct sheet sheet = sheet_of(&replay->game.record);
    const struct outcome outcome = history_outcome(history);
    struct scene scene = scene_at(history, replay->ply);
    const enum side lit = is_at_end && outcome.ending != ENDING_NONE
                              ? outcome.winner
                              : history_turn_at(history, replay->ply);

    motion_apply(&replay->motion, screen, &kit->board, &scene);
    if (is_reviewed && !is_at_end &&
        review_verdict(&replay->review, history, replay->ply) >= VERDICT_DOUBTFUL)
        scene_add(&scene, MARK_HINT, replay->review.positions[replay->ply].best);

    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    panel_game_title(&flow, history, replay->ply);
    panel_players(&flow, &(struct players){kit, scene.position, lit,
                                           .names = players_full_names(&replay->game.record)});
    flow_gap(&flow);
    if (replay->is_commenting) {
        draw_comment_field(&flow, replay, &names);
        return;
    }
    if (is_reviewed)
        draw_review(&flow, replay, &names);
    else
        draw_story(&flow, replay, &names);
    flow_aside(&flow, STYLE_HEADING, replay->notice.text);
    panel_comments(&flow, &sheet,
                   replay->ply + (is_reviewed && !is_at_end)); /* of the move judged */
    if (is_reviewed)
        flow_aside(&flow, STYLE_QUIET, advice_turning_points(&replay->review, history).text);
    panel_moves(&flow, &sheet, replay->ply);
}
