/* What the coach adds to a game's picture: a tip, or for a beginner a warning. */
#include "coach/tip.h"
#include "screens/match/game.h"

static const struct tip *tip_of(const struct game_screen *game)
{
    return game->match->tip.state == TIP_READY ? &game->match->tip.tip : NULL;
}

milliseconds game_coach_mark(const struct game_screen *game, struct scene *scene)
{
    const struct tip *tip = tip_of(game);

    if (game->looking_back || picker_is_choosing(&game->turn.picker))
        return NEVER;
    if (!tip) {
        const struct finding warning = match_warning(game->match);

        findings_point(scene, &warning);
        return NEVER;
    }
    advice_point(scene, tip);
    if (!game->match->tip.shows_line)
        return NEVER;
    return motion_ghosts(&game->screen, game->line_start,
                         advice_ghosts(game->turn.picker.kit->game, tip), scene);
}

void game_coach_draw_tip(struct flow *flow, const struct game_screen *game,
                         const struct names *names)
{
    const struct history *history = match_history(game->match);
    const struct tip *tip = tip_of(game);
    const bool shows_line = game->match->tip.shows_line;

    if (!shows_line || flow_is_roomy(flow))
        flow_text(flow, STYLE_HINT, advice_tip(history, tip, names).text);
    if (shows_line)
        flow_text(flow, style_ink(COLOUR_HINT, 0), advice_line(history_game(history), tip).text);
}

void game_coach_draw_asides(struct flow *flow, const struct game_screen *game)
{
    const struct tip *tip = tip_of(game);

    if (!tip || game->match->tip.shows_line)
        return;
    flow_aside(flow, STYLE_IDEA, advice_idea(tip).text);
    flow_aside(flow, STYLE_QUIET, text_of(tip->line.length > 1 ? TEXT_TIP_AGAIN : TEXT_NONE));
}

void game_coach_draw_warning(struct flow *flow, const struct game_screen *game,
                             const struct names *names)
{
    const struct finding warning = match_warning(game->match);

    if (!tip_of(game) && !picker_is_choosing(&game->turn.picker))
        flow_text(flow, STYLE_IDEA,
                  findings_sentence(game->turn.picker.kit->game, &warning, names).text);
}
