/* A lesson's picture. */
#include "present/exercises.h"
#include "present/words.h"
#include "screens/lesson.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

static void draw_heading(struct flow *flow, const struct lesson_run *run)
{
    const struct lesson *lesson = lesson_run_lesson(run);
    const int steps = lesson_step_count(lesson);
    const struct phrase step = SAY(TEXT_STEP_NUMBER, phrase_number((size_t)run->step + 1).text,
                                   phrase_number((size_t)steps).text);
    struct rect row;

    if (flow_take_row(flow, &row)) {
        draw_text(flow->canvas, row.x, row.y, STYLE_QUIET, exercise_lesson_number(run).text);
        draw_right(flow->canvas, row, STYLE_QUIET, steps > 1 ? step.text : "");
    }
    panel_title(flow, text_of(&lesson->title), "");
}

static void draw_players(struct flow *flow, const struct lesson_run *run, const struct scene *scene)
{
    const struct game *game = run->course->game;
    const enum side lit = run->stage == STAGE_LEAD ? side_opponent(run->learner) : run->learner;

    panel_players(flow, &(struct players){kit_of(game), scene->position, lit,
                                          .names = exercise_names(game, run->learner)});
    flow_gap(flow);
}

static void draw_praise(struct flow *flow, const struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;
    const struct text *after_lesson =
        run->lesson + 1 < run->course->count ? TEXT_NEXT_LESSON : TEXT_TO_SUMMARY;

    flow_labelled(flow, "✓", 2, text_of(&lesson_run_step(run)->praise));
    panel_enter_button(flow, text_of(lesson_run_is_last_step(run) ? after_lesson : TEXT_NEXT_STEP));
    flow_text(flow, STYLE_QUIET, run->is_unsaved ? text_of(TEXT_PROGRESS_UNSAVED) : "");
}

/* Where the panel is short, the teaching makes way for the answer to a move. */
static void draw_step(struct flow *flow, const struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;
    const struct step *step = lesson_run_step(run);
    const struct picker *picker = &lesson->turn.picker;
    const struct names names = words_side_names(run->course->game);
    const bool is_choosing = picker_is_choosing(picker);

    if (!is_choosing && (flow_is_roomy(flow) || !*run->feedback.text)) {
        flow_text(flow, STYLE_PLAIN, text_of(&step->teach));
        flow_gap(flow);
    }
    flow_text(flow, is_choosing ? STYLE_PLAIN : STYLE_STRONG, text_of(&step->ask));
    flow_gap(flow);
    if (is_choosing)
        panel_prompt(flow, picker, &names);
    flow_text(flow, STYLE_ALERT, run->feedback.text);
    if (run->stage != STAGE_ASKING)
        return;
    if (run->shows_answer)
        flow_text(flow, STYLE_HINT, exercise_lesson_hint(run, lesson->answer).text);
    if (!lesson_run_lesson(run)->board)
        panel_selection(flow, picker, &names);
}

void lesson_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;
    const struct lesson_run *run = &lesson->run;
    const struct text *opponent = lesson->turn.picker.kit->sides[side_opponent(run->learner)];
    const struct scene scene = turn_scene(&lesson->turn, screen, lesson_board_of(lesson));
    struct flow flow = layout_draw_board(canvas, lesson_board_of(lesson), &scene);

    draw_heading(&flow, run);
    if (!lesson_run_lesson(run)->board)
        draw_players(&flow, run, &scene);
    if (run->stage == STAGE_LEAD)
        flow_text(&flow, STYLE_STRONG, SAY(TEXT_ABOUT_TO_MOVE, text_of(opponent)).text);
    else if (run->stage == STAGE_SOLVED)
        draw_praise(&flow, lesson);
    else
        draw_step(&flow, lesson);
}
