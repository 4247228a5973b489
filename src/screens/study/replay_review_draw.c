/* A review's panel, and its marks on the board. */
#include <string.h>

#include "board/words.h"
#include "screens/study/replay.h"
#include "screens/widgets/graph.h"
#include "screens/widgets/panel.h"

enum {
    BADGE_WIDTH = 4,
    ROWS_AFTER_THE_LINE = 7,
};

static const struct critique *critique_at(const struct replay_screen *replay)
{
    return &replay->review.plies[replay->ply].critique;
}

static enum critique_view view_of(const struct replay_screen *replay)
{
    const enum critique_view first = critiques_first_view(critique_at(replay));
    const enum critique_view other = first == VIEW_BETTER ? VIEW_PUNISHMENT : VIEW_BETTER;

    return replay->shows_other_line ? other : first;
}

milliseconds replay_review_mark(const struct replay_screen *replay, struct scene *scene)
{
    const struct critique *critique = critique_at(replay);

    critiques_mark(scene, critique, view_of(replay));
    scene_add(scene, MARK_HINT, critique->better.moves[0]);
    return motion_ghosts(&replay->screen, replay->motion.start,
                         critiques_ghosts(replay_kit(replay)->game, critique, view_of(replay)),
                         scene);
}

/* A paragraph that keeps clear of the margin. */
static void draw_indented(struct flow *flow, struct style style, const char *text)
{
    struct flow indented = *flow;

    indented.area.x += BADGE_WIDTH;
    indented.area.width -= BADGE_WIDTH;
    flow_text(&indented, style, text);
    flow->y = indented.y;
}

/* A side that is known by its letter needs no badge as well. */
static void draw_badged(struct flow *flow, const struct kit *kit, const struct names *names,
                        enum side side, struct style style, const char *text)
{
    if (strlen(names->of[side]) == 1) {
        flow_text(flow, style, text);
        return;
    }
    kit_draw_badge(kit, flow->canvas, (struct point){flow->area.x, flow->y}, STYLE_PLAIN, side);
    draw_indented(flow, style, text);
}

static void draw_critique(struct flow *flow, const struct replay_screen *replay,
                          const struct reviewed_game *game)
{
    const struct game *rules = replay_kit(replay)->game;
    const struct critique *critique = critique_at(replay);

    flow_text(flow, STYLE_PLAIN, critiques_why(rules, critique, game->names).text);
    flow_aside(flow, style_ink(COLOUR_HINT, 0),
               critiques_line(rules, critique, view_of(replay), game->names).text);
    if (flow_rows_left(flow) >= ROWS_AFTER_THE_LINE)
        flow_gap(flow);
    flow_aside(flow, STYLE_IDEA, findings_idea(&critique->finding).text);
    if (replay->ply == review_losing_move(game->review) &&
        game->review->plies[replay->ply].verdict >= VERDICT_MISTAKE)
        flow_aside(flow, STYLE_STRONG, text_of(TEXT_LOST_FOR_GOOD));

    /* The figures go only with what they mean. */
    const struct phrase chances = reviews_chances(game, replay->ply);
    const char *gloss = text_of(reviews_gloss(game->review, replay->ply));
    if (flow_height(flow, chances.text) + flow_height(flow, gloss) <= flow_rows_left(flow)) {
        flow_text(flow, STYLE_PLAIN, chances.text);
        flow_text(flow, STYLE_QUIET, gloss);
    }
}

static void draw_move(struct flow *flow, const struct replay_screen *replay,
                      const struct reviewed_game *game)
{
    const struct reviewed *at = &game->review->plies[replay->ply];
    const struct move_list list = move_list_of(game->record);

    flow_gap(flow);
    draw_badged(flow, replay_kit(replay), game->names, at->side,
                at->verdict >= VERDICT_MISTAKE ? STYLE_ALERT : STYLE_STRONG,
                reviews_verdict(game, replay->ply).text);
    if (review_faults(game->review, replay->ply))
        draw_critique(flow, replay, game);
    if (at->verdict == VERDICT_FOR_SWAP)
        flow_aside(flow, STYLE_PLAIN, reviews_swap(game).text);
    flow_aside(flow, STYLE_HEADING, replay->notice.text);
    panel_comments(flow, &list, replay->ply + 1);
    panel_moves(flow, &list, replay->ply + 1);
}

static void draw_report(struct flow *flow, const struct replay_screen *replay,
                        const struct reviewed_game *game, enum side side)
{
    const struct idea *idea = reviews_idea(game, side);
    const char key[] = {side == SIDE_FIRST ? '1' : '2', '\0'};

    draw_badged(
        flow, replay_kit(replay), game->names, side, STYLE_STRONG,
        PHRASE_FILL("{1}: {2}", game->names->of[side], reviews_tally(game->review, side).text)
            .text);
    if (!idea)
        return;

    const int top = flow->y;
    draw_indented(flow, STYLE_IDEA, SAY(TEXT_WORK_ON, text_of(idea->title), key).text);
    canvas_set_target(flow->canvas,
                      (struct rect){flow->area.x, top, flow->area.width, flow->y - top}, TARGET_KEY,
                      key[0]);
}

static void draw_findings(struct flow *flow, const struct replay_screen *replay,
                          const struct reviewed_game *game)
{
    flow_gap(flow);
    draw_report(flow, replay, game, SIDE_FIRST);
    draw_report(flow, replay, game, SIDE_SECOND);
    flow_gap(flow);
    flow_aside(flow, STYLE_HEADING, replay->notice.text);
    flow_aside(flow, STYLE_PLAIN, reviews_turning_points(game).text);
    flow_aside(flow, STYLE_PLAIN, reviews_resignation(game).text);
    flow_aside(flow, STYLE_PLAIN, reviews_swap(game).text);
}

/* The graph's legend must push none of the findings out. */
static bool has_room_for_legend(const struct flow *flow, const struct replay_screen *replay,
                                const struct reviewed_game *game)
{
    if (!flow_is_roomy(flow))
        return false;

    struct flow trial = *flow;
    trial.canvas = &(struct canvas){.look = flow->canvas->look};
    trial.area.height *= 2;
    flow_text(&trial, STYLE_QUIET, text_of(TEXT_GRAPH_LEGEND));
    draw_findings(&trial, replay, game);
    return trial.y - flow->y <= flow_rows_left(flow);
}

static void draw_summary(struct flow *flow, const struct replay_screen *replay,
                         const struct reviewed_game *game)
{
    const struct move_list list = move_list_of(game->record);

    if (has_room_for_legend(flow, replay, game))
        flow_text(flow, STYLE_QUIET, text_of(TEXT_GRAPH_LEGEND));
    draw_findings(flow, replay, game);
    flow_aside(flow, STYLE_PLAIN, words_result(&game->record->history, game->names).text);
    panel_comments(flow, &list, replay->ply);
    panel_moves(flow, &list, replay->ply);
}

void replay_review_draw(struct flow *flow, const struct replay_screen *replay,
                        const struct names *names)
{
    const struct reviewed_game game = {&replay->review, &replay->game.record, names};
    const struct kit *kit = replay_kit(replay);
    const bool is_summary = replay_is_at_end(replay);

    if (is_summary)
        panel_title(flow, SAY(TEXT_REVIEW_TITLE, kit->game->title).text, "");
    else
        panel_game_title(flow, &game.record->history, replay->ply);
    graph_draw(flow, game.review, kit, replay->ply);
    if (is_summary)
        draw_summary(flow, replay, &game);
    else
        draw_move(flow, replay, &game);
}
