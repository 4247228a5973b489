/* A lesson's picture. */
#include "board/words.h"
#include "learn/exercise_words.h"
#include "learn/lesson_words.h"
#include "screens/learn/lesson.h"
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
        draw_text(flow->canvas, row.x, row.y, STYLE_QUIET, lessons_number(run).text);
        draw_right(flow->canvas, row, STYLE_QUIET, steps > 1 ? step.text : "");
    }
    panel_title(flow, lesson_title(lesson), "");
}

static void draw_players(struct flow *flow, const struct lesson_run *run, const struct scene *scene)
{
    const struct game *game = run->course->game;
    const enum side winner = history_outcome(&run->history).winner;
    const enum side mover = lesson_run_is_playing(run) ? history_turn(&run->history) : run->learner;
    const enum side lit = winner == SIDE_NONE ? mover : winner;

    panel_players(flow, &(struct players){kit_of(game), scene->position, lit,
                                          .names = exercise_names(game, run->learner)});
    flow_gap(flow);
}

static void draw_lead(struct flow *flow, const struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;
    const struct text *opponent = lesson->turn.picker.kit->sides[side_opponent(run->learner)];

    if (lesson_run_is_showing(run))
        flow_text(flow, STYLE_PLAIN, text_of(lesson_run_step(run)->teach));
    else
        flow_text(flow, STYLE_STRONG, SAY(TEXT_ABOUT_TO_MOVE, text_of(opponent)).text);
}

static void draw_miss(struct flow *flow, const struct lesson_run *run)
{
    flow_text(flow, STYLE_ALERT, run->feedback.text);
    if (!lesson_run_is_playing(run))
        panel_enter_button(flow, text_of(TEXT_TRY_AGAIN));
}

static void draw_praise(struct flow *flow, const struct lesson_run *run)
{
    const bool is_next_a_lesson =
        lesson_run_is_last_step(run) && !course_ends_part(run->course, run->lesson);

    flow_labelled(flow, run->hint == HINT_NONE ? "✓" : "~", 2,
                  text_of(lesson_run_step(run)->praise));
    if (lesson_run_is_playing(run))
        return;
    panel_enter_button(flow, text_of(is_next_a_lesson ? TEXT_NEXT_LESSON : TEXT_NEXT_STEP));
    flow_aside(flow, STYLE_QUIET, lessons_footnote(run).text);
}

/* While the keys are being taught, a preview would use rules and notation still to come. */
static void draw_selection(struct flow *flow, const struct lesson_screen *lesson,
                           const struct names *names)
{
    const struct picker *picker = &lesson->turn.picker;

    if (!lesson_run_lesson(&lesson->run)->is_plain && !lesson_run_step(&lesson->run)->keys)
        panel_selection(flow, picker, names);
    else if (*picker->selection.typed)
        flow_aside(flow, STYLE_PLAIN, SAY(TEXT_TYPED, picker->selection.typed).text);
    else if (picker_is_choosing(picker))
        flow_aside(flow, STYLE_QUIET, text_of(picker->kit->choosing->how));
}

/* Where the panel is short, the teaching makes way for a hint or a refusal. */
static bool has_room_to_teach(const struct flow *flow, const struct lesson_run *run,
                              const char *hint)
{
    const struct step *step = lesson_run_step(run);
    const int added = flow_height(flow, hint) + flow_height(flow, run->feedback.text);
    const int own = flow_height(flow, text_of(step->teach)) +
                    flow_height(flow, text_of(step->ask)) + flow_height(flow, text_of(step->keys)) +
                    2 * flow_is_roomy(flow);

    return added == 0 || own + added <= flow_rows_left(flow);
}

static void draw_question(struct flow *flow, const struct lesson_screen *lesson)
{
    const struct lesson_run *run = &lesson->run;
    const struct step *step = lesson_run_step(run);
    const struct picker *picker = &lesson->turn.picker;
    const struct names names = words_side_names(run->course->game);
    const struct phrase hint = lessons_hint(run, true);
    const bool is_choosing = picker_is_choosing(picker);
    const bool has_room = has_room_to_teach(flow, run, hint.text);

    if (!is_choosing && has_room) {
        flow_text(flow, STYLE_PLAIN, text_of(step->teach));
        flow_gap(flow);
    }
    flow_text(flow, is_choosing ? STYLE_PLAIN : STYLE_STRONG, text_of(step->ask));
    flow_text(flow, STYLE_PLAIN, has_room ? text_of(step->keys) : "");
    flow_gap(flow);
    if (is_choosing)
        panel_prompt(flow, picker, &names);
    flow_text(flow, STYLE_ALERT, run->feedback.text);
    if (*run->feedback.text || is_choosing)
        flow_aside(flow, STYLE_HINT, hint.text);
    else
        flow_text(flow, STYLE_HINT, hint.text);
    draw_selection(flow, lesson, &names);
    flow_aside(flow, STYLE_HINT, lesson_run_is_stuck(run) ? text_of(TEXT_STUCK) : "");
}

void lesson_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lesson_screen *lesson = (const struct lesson_screen *)screen;
    const struct lesson_run *run = &lesson->run;
    struct scene scene = turn_scene(&lesson->turn, screen, lesson_board_of(lesson));

    lessons_mark(&scene, run);

    struct flow flow = layout_draw_board(canvas, lesson_board_of(lesson), &scene);
    draw_heading(&flow, run);
    if (!lesson_run_lesson(run)->board)
        draw_players(&flow, run, &scene);
    switch (run->stage) {
    case STAGE_LEAD: draw_lead(&flow, lesson); break;
    case STAGE_ASKING: draw_question(&flow, lesson); break;
    case STAGE_MISSED: draw_miss(&flow, run); break;
    case STAGE_SOLVED: draw_praise(&flow, run); break;
    }
}
