#include "screens/learn/quiz.h"

#include "learn/quiz_words.h"
#include "match/match_words.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

static const struct critique *original_of(const struct quiz *quiz)
{
    return &quiz->review->plies[quiz_ply(quiz)].critique;
}

milliseconds quiz_scene(const struct quiz_screen *screen, struct scene *scene)
{
    const struct quiz *quiz = &screen->quiz;
    const struct kit *kit = screen->turn.picker.kit;
    const struct critique *critique =
        quiz->stage == QUIZ_MISSED ? &quiz->attempt.critique : original_of(quiz);
    const enum critique_view view =
        quiz->stage == QUIZ_MISSED ? VIEW_PUNISHMENT : critiques_first_view(critique);

    if (quiz->stage == QUIZ_ASKING || quiz->stage == QUIZ_JUDGING) {
        *scene = picker_scene(&screen->turn.picker);
        /* Only the cell: a piece there would be taken for part of the position. */
        scene_add(scene, MARK_POINT, (game_move)game_move_cell(critique->played.moves[0]));
        return motion_apply(&screen->turn.motion, &screen->screen, &kit->board, scene);
    }
    *scene = scene_at(&quiz->history, quiz_ply(quiz));
    critiques_mark(scene, critique, view);
    if (quiz_is_answered(quiz))
        scene_add(scene, MARK_HINT, critique->better.moves[0]);
    return motion_ghosts(&screen->screen, screen->turn.motion.start,
                         critiques_ghosts(kit->game, critique, view), scene);
}

static void draw_asking(struct flow *flow, const struct quiz_screen *screen,
                        const struct names *names)
{
    const struct picker *picker = &screen->turn.picker;

    if (!picker_is_choosing(picker))
        flow_text(flow, STYLE_HEADING, quizzes_question(&screen->quiz, names).text);
    panel_prompt(flow, picker, names);
    flow_text(flow, STYLE_ALERT, screen->refusal.text);
    panel_selection(flow, picker, names);
}

static void draw_answer(struct flow *flow, const struct quiz *quiz, const struct names *names)
{
    const struct game *game = history_game(&quiz->history);
    const bool is_last = quiz_next(quiz) == quiz->review->count;

    if (quiz->stage == QUIZ_FOUND)
        flow_text(flow, STYLE_HEADING, quizzes_outcome(quiz, names).text);
    flow_text(flow, STYLE_PLAIN, quizzes_answer(quiz, names).text);
    if (flow_is_roomy(flow)) {
        flow_text(
            flow, style_ink(COLOUR_HINT, 0),
            critiques_line(game, original_of(quiz), critiques_first_view(original_of(quiz)), names)
                .text);
        flow_text(flow, STYLE_IDEA, findings_idea(&original_of(quiz)->finding).text);
    }
    panel_enter_button(flow, text_of(is_last ? TEXT_QUIZ_BACK : TEXT_QUIZ_NEXT));
}

void quiz_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct quiz_screen *state = (const struct quiz_screen *)screen;
    const struct quiz *quiz = &state->quiz;
    const struct kit *kit = state->turn.picker.kit;
    const struct names names =
        players_reviewed(quiz->record, players_names(quiz->record, canvas->look.charset));
    const enum side side = history_turn(&quiz->history);
    struct scene scene;

    quiz_scene(state, &scene);

    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    panel_title(&flow, text_of(TEXT_QUIZ), quizzes_place(quiz).text);
    panel_player(&flow,
                 &(struct players){
                     kit, scene.position, side,
                     .names = players_reviewed(quiz->record, players_full_names(quiz->record))},
                 side);
    flow_gap(&flow);
    if (quiz->stage == QUIZ_ASKING) {
        draw_asking(&flow, state, &names);
    } else if (quiz->stage == QUIZ_JUDGING) {
        flow_text(&flow, STYLE_HEADING, text_of(TEXT_TIP_COMING));
    } else if (quiz->stage == QUIZ_MISSED) {
        flow_text(&flow, STYLE_ALERT, quizzes_outcome(quiz, &names).text);
        panel_enter_button(&flow, text_of(TEXT_QUIZ_AGAIN));
    } else {
        draw_answer(&flow, quiz, &names);
    }
}
