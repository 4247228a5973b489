/* A lesson's picture. */
#include "ui/app.h"
#include "ui/views/words.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/panel.h"

static struct scene scene_of(const struct app *app)
{
    const struct lesson_state *state = &app->lesson;
    const struct lesson_run *run = &state->run;
    struct scene scene = picker_scene(&state->picker, &run->history);

    scene.is_solo = lesson_run_lesson(run)->is_solo;
    if (scene.is_solo)
        scene.last_cell = GAME_NO_CELL;
    else
        app_pulse(app, &scene);
    return scene;
}

static void draw_heading(struct flow *flow, const struct lesson_run *run)
{
    const struct lesson *lesson = lesson_run_lesson(run);
    const int tasks = lesson_task_count(lesson);
    const struct phrase step = SAY(TEXT_TASK_NUMBER, phrase_number((size_t)run->task + 1).text,
                                   phrase_number((size_t)tasks).text);
    struct rect row;

    if (flow_take_row(flow, &row)) {
        draw_text(flow->canvas, row.x, row.y, STYLE_QUIET,
                  SAY(TEXT_LESSON_NUMBER, phrase_number((size_t)run->lesson + 1).text,
                      phrase_number((size_t)run->course->count).text)
                      .text);
        draw_right(flow->canvas, row, STYLE_QUIET, tasks > 1 ? step.text : "");
    }
    panel_title(flow, lesson_text(lesson->title), "");
}

static void draw_players(struct flow *flow, const struct lesson_run *run, const struct scene *scene)
{
    const struct view *view = view_of(run->course->game);
    const enum side lit = run->stage == STAGE_LEAD ? side_opponent(run->learner) : run->learner;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        panel_player(flow, view, scene->position, side, side == lit,
                     text_of(side == run->learner ? TEXT_YOU : view->sides[side]), "");
    flow_gap(flow);
}

static void draw_praise(struct flow *flow, const struct lesson_state *state)
{
    const struct lesson_run *run = &state->run;
    const enum text after_lesson =
        run->lesson + 1 < run->course->count ? TEXT_NEXT_LESSON : TEXT_TO_SUMMARY;

    flow_labelled(flow, "✓", 2, lesson_text(lesson_run_task(run)->praise));
    panel_enter_button(flow, text_of(lesson_run_is_last_task(run) ? after_lesson : TEXT_NEXT_STEP));
    flow_text(flow, STYLE_QUIET, state->is_unsaved ? text_of(TEXT_PROGRESS_UNSAVED) : "");
}

/* Where the panel is short, the teaching makes way for the answer to a move. */
static void draw_task(struct flow *flow, const struct lesson_state *state,
                      const struct scene *scene)
{
    const struct lesson_run *run = &state->run;
    const struct task *task = lesson_run_task(run);
    const struct view *view = view_of(run->course->game);
    const struct names names = words_side_names(view->game);
    const bool is_choosing = picker_is_choosing(&state->picker);

    if (!is_choosing && (flow_is_roomy(flow) || !*run->feedback.text)) {
        flow_text(flow, STYLE_PLAIN, lesson_text(task->teach));
        flow_gap(flow);
    }
    flow_text(flow, is_choosing ? STYLE_PLAIN : STYLE_STRONG, lesson_text(task->ask));
    flow_gap(flow);
    if (is_choosing)
        panel_prompt(flow, view, scene, &names);
    flow_text(flow, STYLE_ALERT, run->feedback.text);
    if (run->stage != STAGE_ASKING)
        return;
    if (run->shows_answer)
        flow_text(flow, style_ink(COLOUR_HINT, EMPHASIS_BOLD),
                  lesson_run_hint(run, state->answer).text);
    if (!scene->is_solo && !panel_selection(flow, &run->history, scene, &names))
        flow_aside(flow, STYLE_QUIET, text_of(is_choosing ? TEXT_HOW_TO_TAKE : TEXT_NONE));
}

void lesson_draw(const struct app *app, struct canvas *canvas)
{
    const struct lesson_run *run = &app->lesson.run;
    const struct view *view = view_of(run->course->game);
    const struct scene scene = scene_of(app);
    struct flow flow = layout_draw_board(canvas, view, &scene);

    draw_heading(&flow, run);
    if (!scene.is_solo)
        draw_players(&flow, run, &scene);
    if (run->stage == STAGE_LEAD)
        flow_text(&flow, STYLE_STRONG,
                  SAY(TEXT_ABOUT_TO_MOVE, text_of(view->sides[side_opponent(run->learner)])).text);
    else if (run->stage == STAGE_SOLVED)
        draw_praise(&flow, &app->lesson);
    else
        draw_task(&flow, &app->lesson, &scene);
}
