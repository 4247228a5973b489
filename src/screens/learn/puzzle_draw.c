#include "board/words.h"
#include "learn/exercise_words.h"
#include "learn/puzzle_words.h"
#include "screens/learn/puzzle.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

enum {
    BUTTON_ROWS = 2,
};

static void draw_heading(struct flow *flow, const struct puzzle_run *run)
{
    const int room = flow_is_roomy(flow) ? flow->area.width * 5 / 3 : flow->area.width;
    struct phrase title = puzzles_title(run);

    phrase_add(&title, " ", puzzles_sign(puzzle_run_credit(run)));
    panel_title(flow, title.text,
                flow_is_roomy(flow) ? puzzles_fraction(puzzle_run_tally(run)).text : "");
    flow->y -= flow_is_roomy(flow); /* the label belongs to the title */
    flow_text(flow, run->file ? STYLE_STRONG : STYLE_QUIET,
              draw_shorten(flow->canvas->look.charset, puzzles_label(run).text, room).text);
    flow_gap(flow);
}

static void draw_asking(struct flow *flow, const struct puzzle_screen *puzzle)
{
    const struct puzzle_run *run = &puzzle->run;
    const struct picker *picker = &puzzle->turn.picker;
    const struct names names = words_side_names(picker->kit->game);
    const enum hint_step hint = puzzle_run_hint(run);

    if (!*puzzle->refusal.text && !picker_is_choosing(picker) && hint == HINT_NONE)
        flow_text(flow, STYLE_PLAIN, puzzles_news(run).text);
    flow_text(flow, STYLE_HEADING, puzzles_goal(run).text);
    panel_prompt(flow, picker, &names);
    flow_text(flow, STYLE_ALERT, puzzle->refusal.text);
    if (hint != HINT_NONE)
        flow_gap(flow);
    flow_aside(flow, STYLE_HINT, puzzles_hint(run).text);
    if (flow_is_roomy(flow) || picker->selection.cursor == GAME_NO_CELL)
        flow_aside(flow, style_ink(COLOUR_HINT, 0), puzzles_clue(run).text);
    panel_selection(flow, picker, &names);
    flow_aside(flow, STYLE_ALERT, puzzle->screen.stack->remark.text);
}

/* It is left out unless the button fits under it. */
static void draw_before_button(struct flow *flow, struct style style, const char *text)
{
    if (flow_height(flow, text) + BUTTON_ROWS <= flow_rows_left(flow))
        flow_text(flow, style, text);
}

static void draw_solved(struct flow *flow, const struct puzzle_run *run)
{
    const struct phrase moral = puzzles_moral(run);
    const char *farewell = puzzles_farewell(run);
    const struct text *last = run->file ? TEXT_PUZZLE_TO_FIRST : TEXT_PUZZLE_TO_LIST;

    flow_text(flow, STYLE_HEADING, puzzles_verdict(run));
    flow_text(flow, STYLE_PLAIN, puzzles_news(run).text);
    if (*moral.text)
        flow_gap(flow);
    draw_before_button(flow, STYLE_PLAIN, moral.text);
    draw_before_button(flow, STYLE_STRONG, farewell);
    if (!*farewell && puzzle_run_credit(run) == CREDIT_HELPED)
        draw_before_button(flow, STYLE_QUIET, text_of(TEXT_PUZZLE_COMES_BACK));
    panel_enter_button(flow, text_of(*farewell ? last : TEXT_PUZZLE_NEXT));
}

void puzzle_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct puzzle_screen *puzzle = (const struct puzzle_screen *)screen;
    const struct puzzle_run *run = &puzzle->run;
    const struct kit *kit = puzzle->turn.picker.kit;
    struct scene scene;

    puzzle_scene(puzzle, &scene);

    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    draw_heading(&flow, run);
    panel_player(&flow,
                 &(struct players){kit, scene.position, run->solver,
                                   .names = exercise_names(kit->game, run->solver)},
                 run->solver);
    flow_gap(&flow);
    switch (run->stage) {
    case PUZZLE_ASKING: draw_asking(&flow, puzzle); break;
    case PUZZLE_SOLVED: draw_solved(&flow, run); break;
    case PUZZLE_WAITING:
        flow_text(&flow, STYLE_STRONG,
                  SAY(TEXT_ABOUT_TO_MOVE, text_of(kit->sides[side_opponent(run->solver)])).text);
        flow_text(&flow, STYLE_ALERT, puzzle->refusal.text);
        break;
    case PUZZLE_FAILED:
        flow_text(&flow, STYLE_ALERT, puzzles_news(run).text);
        panel_enter_button(&flow, text_of(TEXT_PUZZLE_AGAIN));
        break;
    }
}
