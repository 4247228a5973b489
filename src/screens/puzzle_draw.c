#include "present/advice.h"
#include "present/exercises.h"
#include "present/words.h"
#include "screens/puzzle.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

enum {
    TICKS_A_ROW = 16,
    TICKS_A_PAGE = 2 * TICKS_A_ROW,
};

/* A dot for each puzzle, or a tick if it is done. */
static void draw_ticks(struct flow *flow, const struct puzzle_run *run)
{
    const int pitch = flow->area.width >= 2 * TICKS_A_ROW ? 2 : 1;
    const int first = run->index / TICKS_A_PAGE * TICKS_A_PAGE;
    const int end = min_of(first + TICKS_A_PAGE, puzzle_run_count(run));
    struct rect row = {0, 0, 0, 0};

    for (int i = first; i < end && (i % TICKS_A_ROW || flow_take_row(flow, &row)); i++) {
        const struct rect place = {row.x + i % TICKS_A_ROW * pitch, row.y, 1, 1};

        draw_fill(flow->canvas, place, i == run->index ? STYLE_SELECTED : STYLE_QUIET,
                  puzzle_run_has_done(run, i) ? U'✓' : U'·');
        canvas_set_target(flow->canvas, place, TARGET_ITEM, i);
    }
    flow_gap(flow);
}

static void draw_asking(struct flow *flow, const struct puzzle_screen *puzzle)
{
    const struct puzzle_run *run = &puzzle->run;
    const struct picker *picker = &puzzle->turn.picker;
    const struct names names = words_side_names(picker->kit->game);

    if (!*puzzle->refusal.text && !picker_is_choosing(picker))
        flow_text(flow, STYLE_PLAIN, exercise_puzzle_news(run).text);
    flow_text(flow, STYLE_HEADING, exercise_puzzle_goal(run).text);
    panel_prompt(flow, picker, &names);
    flow_text(flow, STYLE_ALERT, puzzle->refusal.text);
    if (run->hint.state == TIP_READY)
        flow_aside(flow, STYLE_HINT, advice_tip(&run->history, &run->hint.tip, &names).text);
    panel_selection(flow, picker, &names);
    flow_aside(flow, STYLE_ALERT, puzzle->screen.stack->remark.text);
}

static void draw_ended(struct flow *flow, const struct puzzle_run *run)
{
    const bool is_solved = run->stage == PUZZLE_SOLVED;

    flow_text(flow, STYLE_HEADING, text_of(is_solved ? TEXT_PUZZLE_SOLVED : TEXT_NONE));
    flow_text(flow, is_solved ? STYLE_PLAIN : STYLE_ALERT, exercise_puzzle_news(run).text);
    panel_enter_button(flow, text_of(is_solved ? TEXT_PUZZLE_NEXT : TEXT_PUZZLE_AGAIN));
}

void puzzle_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct puzzle_screen *puzzle = (const struct puzzle_screen *)screen;
    const struct puzzle_run *run = &puzzle->run;
    const struct kit *kit = puzzle->turn.picker.kit;
    const struct scene scene = turn_scene(&puzzle->turn, screen, &kit->board);
    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    panel_title(&flow, exercise_puzzle_title(run).text, "");
    flow_text(&flow, STYLE_STRONG,
              draw_shorten(canvas->look.charset, exercise_puzzle_name(run),
                           flow.area.width * (1 + flow_is_roomy(&flow)) * 5 / 6)
                  .text);
    draw_ticks(&flow, run);
    panel_player(&flow,
                 &(struct players){kit, scene.position, run->solver,
                                   .names = exercise_names(kit->game, run->solver)},
                 run->solver);
    flow_gap(&flow);
    if (run->stage == PUZZLE_ASKING) {
        draw_asking(&flow, puzzle);
    } else if (run->stage == PUZZLE_DEFENDING) {
        flow_text(&flow, STYLE_STRONG,
                  SAY(TEXT_ABOUT_TO_MOVE, text_of(kit->sides[side_opponent(run->solver)])).text);
        flow_text(&flow, STYLE_ALERT, puzzle->refusal.text);
    } else {
        draw_ended(&flow, run);
    }
}
