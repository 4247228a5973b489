/* A replay's picture. */
#include "board/words.h"
#include "match/match_words.h"
#include "screens/study/replay.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

static void draw_comment_field(struct flow *flow, const struct replay_screen *replay,
                               const struct names *names)
{
    const struct move_list list = move_list_of(&replay->game.record);

    flow_text(flow, STYLE_PLAIN, notes_story(&list, replay->ply, names).text);
    flow_text(flow, STYLE_HEADING, text_of(TEXT_COMMENT_PROMPT));
    /* Wrapping may waste half of each row. */
    flow_text(flow, STYLE_PLAIN,
              field_shown(&replay->comment, flow->canvas->look.charset,
                          flow_rows_left(flow) / 2 * (flow->area.width - 1))
                  .text);
}

static void draw_story(struct flow *flow, const struct replay_screen *replay,
                       const struct names *names)
{
    const struct history *history = &replay->game.record.history;
    const struct move_list list = move_list_of(&replay->game.record);
    const size_t length = history_length(history);

    if (replay->review_state == REVIEW_COMING)
        flow_text(
            flow, STYLE_HEADING,
            SAY(TEXT_REVIEWING, phrase_number(review_percent_done(&replay->review)).text).text);
    else
        flow_text(
            flow, STYLE_STRONG,
            SAY(TEXT_REPLAY_PLACE, phrase_number(replay->ply).text, phrase_number(length).text)
                .text);
    flow_text(flow, STYLE_PLAIN, notes_story(&list, replay->ply, names).text);
    flow_text(flow, STYLE_HEADING, replay->ply == length ? words_result(history, names).text : "");
}

static void draw_heading(struct flow *flow, const struct replay_screen *replay)
{
    const struct history *history = &replay->game.record.history;
    const struct outcome outcome = history_outcome(history);
    const enum side lit = replay_is_at_end(replay) && outcome.ending != ENDING_NONE
                              ? outcome.winner
                              : history_turn_at(history, replay->ply);

    panel_game_title(flow, history, replay->ply);
    panel_players(flow,
                  &(struct players){replay_kit(replay), history_position_at(history, replay->ply),
                                    lit, .names = players_full_names(&replay->game.record)});
    flow_gap(flow);
}

milliseconds replay_scene(const struct replay_screen *replay, struct scene *scene)
{
    *scene = scene_at(&replay->game.record.history, replay->ply);
    if (replay_mode(replay) == MODE_CRITIQUE)
        return replay_review_mark(replay, scene);
    return motion_apply(&replay->motion, &replay->screen, &replay_kit(replay)->board, scene);
}

void replay_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct replay_screen *replay = (const struct replay_screen *)screen;
    const struct names names = players_names(&replay->game.record, canvas->look.charset);
    const struct move_list list = move_list_of(&replay->game.record);
    struct scene scene;

    replay_scene(replay, &scene);

    struct flow flow = layout_draw_board(canvas, &replay_kit(replay)->board, &scene);
    if (replay_mode(replay) & MODES_REVIEWED) {
        const struct names reviewed = players_reviewed(&replay->game.record, names);

        replay_review_draw(&flow, replay, &reviewed);
        return;
    }
    draw_heading(&flow, replay);
    if (replay->is_commenting) {
        draw_comment_field(&flow, replay, &names);
        return;
    }
    draw_story(&flow, replay, &names);
    flow_aside(&flow, STYLE_HEADING, replay->notice.text);
    panel_comments(&flow, &list, replay->ply);
    panel_moves(&flow, &list, replay->ply);
}
