/* A puzzle, played out against the best defence. */
#include "ui/app.h"
#include "ui/views/advice.h"
#include "ui/views/words.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/panel.h"

enum {
    REPLY_PAUSE = 600,
    MODE_ENDED = 4, /* after MODE_PICKING and MODE_CHOOSING */
    MARKS_A_ROW = 16,
};

static const struct view *view_of_puzzle(const struct app *app)
{
    return view_of(app->puzzle.run.tutor->game);
}

static void start_turn(struct app *app)
{
    coach_cancel(&app->coach);
    app->puzzle.picker = picker_start(app->numpad);
    app->puzzle.refusal = phrase_of("");
    app->puzzle.reply_at = app->now + REPLY_PAUSE;
    app->pulse_start = app->now;
}

static void go_to(struct app *app, const struct tutor *tutor, int index)
{
    coach_cancel(&app->coach); /* before the run, which its task writes to, is replaced */
    puzzle_run_start(&app->puzzle.run, tutor, index);
    start_turn(app);
}

static void retry(struct app *app)
{
    go_to(app, app->puzzle.run.tutor, app->puzzle.run.index);
}

static void skip(struct app *app)
{
    go_to(app, app->puzzle.run.tutor, app->puzzle.run.index + 1);
}

static void go_back(struct app *app)
{
    go_to(app, app->puzzle.run.tutor, app->puzzle.run.index - 1);
}

static void change_game(struct app *app)
{
    const struct tutor *tutor = tutor_of(view_next_game(app->puzzle.run.tutor->game, 1));

    go_to(app, tutor, puzzle_next(&app->progress, tutor));
}

static void ask_coach(struct app *app, coach_task *task, void *data)
{
    const struct history *history = &app->puzzle.run.history;

    if (!coach_keep_at(&app->coach, history, task, data))
        app->puzzle.refusal = phrase_of(text_of(TEXT_COACH_FAILED));
}

static void ask_for_hint(struct app *app)
{
    if (app->puzzle.run.stage == PUZZLE_ASKING && !app->puzzle.picker.has_suggestion)
        ask_coach(app, task_tip, &app->puzzle.hint);
}

static void on_tick(struct app *app)
{
    struct puzzle_state *state = &app->puzzle;

    if (coach_collect(&app->coach, task_tip))
        picker_suggest(&state->picker, state->hint.move);
    if (state->run.stage != PUZZLE_DEFENDING)
        return;
    ask_coach(app, task_defence, &state->run.defence);
    if (app->now >= state->reply_at && coach_collect(&app->coach, task_defence)) {
        puzzle_run_defend(&state->run);
        start_turn(app);
    }
}

static void take_pick(struct app *app, const struct pick *pick)
{
    app->puzzle.refusal = pick->text;
    if (pick->kind != PICK_MOVE)
        return;
    start_turn(app);
    puzzle_run_move(&app->puzzle.run, pick->move, &app->progress);
}

static void on_key(struct app *app, uint32_t key)
{
    struct puzzle_state *state = &app->puzzle;

    if (state->run.stage == PUZZLE_ASKING) {
        const struct pick pick = picker_key(&state->picker, &state->run.history, key);
        take_pick(app, &pick);
    } else if (state->run.stage != PUZZLE_DEFENDING && keymap_is_enter(key)) {
        go_to(app, state->run.tutor, state->run.index + (state->run.stage == PUZZLE_SOLVED));
    }
}

static void on_click(struct app *app, struct target target)
{
    struct puzzle_state *state = &app->puzzle;

    if (target.kind == TARGET_ITEM) {
        go_to(app, state->run.tutor, target.value);
    } else if (state->run.stage == PUZZLE_ASKING) {
        const struct pick pick = picker_click(&state->picker, &state->run.history, target.value);
        take_pick(app, &pick);
    }
}

static milliseconds deadline(const struct app *app)
{
    const struct puzzle_state *state = &app->puzzle;

    if (state->run.stage == PUZZLE_DEFENDING && app->now < state->reply_at)
        return state->reply_at;
    return state->run.stage == PUZZLE_ASKING ? app_pulse_deadline(app, view_of_puzzle(app)) : NEVER;
}

static void open_help(struct app *app)
{
    help_open(app, view_of_puzzle(app));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {'t', ask_for_hint, MODE_PICKING, TEXT_WORD_HINT, TEXT_DOES_HINT, TEXT_NONE},
        {'r', retry, MODE_ENDED, TEXT_WORD_RETRY, TEXT_DOES_PUZZLE_RETRY, TEXT_NONE},
        {.key = 'u', .run = retry},
        {'p', go_back, MODE_ENDED, TEXT_WORD_PREVIOUS, TEXT_DOES_PUZZLE_PREVIOUS, TEXT_NONE},
        {'n', skip, MODE_PICKING | MODE_ENDED, TEXT_WORD_SKIP, TEXT_DOES_PUZZLE_NEXT, TEXT_NONE},
        {'m', change_game, MODE_PICKING | MODE_ENDED, TEXT_WORD_OTHER_GAME, TEXT_DOES_OTHER_GAME,
         TEXT_NONE},
        {'?', open_help, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    map->mode = picker_is_choosing(&app->puzzle.picker) ? MODE_CHOOSING : MODE_PICKING;
    if (app->puzzle.run.stage != PUZZLE_ASKING)
        map->mode = MODE_ENDED;
    picker_keys(view_of_puzzle(app), map);
    KEYMAP_ADD(map, keys);
}

/* A mark for each puzzle, ticked if it is done. */
static void draw_marks(struct flow *flow, const struct app *app)
{
    const struct puzzle_run *run = &app->puzzle.run;
    const int pitch = flow->area.width >= 2 * MARKS_A_ROW ? 2 : 1;
    struct rect row = {0, 0, 0, 0};

    for (int i = 0; i < run->tutor->puzzle_count && (i % MARKS_A_ROW || flow_take_row(flow, &row));
         i++) {
        const struct rect mark = {row.x + i % MARKS_A_ROW * pitch, row.y, 1, 1};
        const bool is_done = puzzle_is_done(&app->progress, run->tutor, i);

        draw_fill(flow->canvas, mark, i == run->index ? STYLE_SELECTED : STYLE_QUIET,
                  is_done ? U'✓' : U'·');
        canvas_set_target(flow->canvas, mark, TARGET_ITEM, i);
    }
    flow_gap(flow);
}

static void draw_asking(struct flow *flow, const struct puzzle_state *state,
                        const struct scene *scene)
{
    const struct history *history = &state->run.history;
    const struct names names = words_side_names(history_game(history));

    if (!*state->refusal.text && !picker_is_choosing(&state->picker))
        flow_text(flow, STYLE_PLAIN, state->run.news.text);
    flow_text(flow, STYLE_HEADING, puzzle_run_goal(&state->run).text);
    panel_prompt(flow, view_of(history_game(history)), scene, &names);
    flow_text(flow, STYLE_ALERT, state->refusal.text);
    if (state->picker.has_suggestion)
        flow_aside(flow, style_ink(COLOUR_HINT, EMPHASIS_BOLD),
                   advice_tip(history, &state->hint, &names).text);
    panel_selection(flow, history, scene, &names);
}

static void draw(const struct app *app, struct canvas *canvas)
{
    const struct puzzle_state *state = &app->puzzle;
    const struct puzzle_run *run = &state->run;
    const struct view *view = view_of_puzzle(app);
    struct scene scene = picker_scene(&state->picker, &run->history);

    scene.live &= run->stage == PUZZLE_ASKING;
    app_pulse(app, &scene);

    struct flow flow = layout_draw_board(canvas, view, &scene);
    panel_title(&flow, puzzle_run_title(run).text, "");
    draw_marks(&flow, app);
    panel_player(&flow, view, scene.position, run->solver, true, text_of(TEXT_YOU), "");
    flow_gap(&flow);
    if (run->stage == PUZZLE_ASKING) {
        draw_asking(&flow, state, &scene);
    } else if (run->stage == PUZZLE_DEFENDING) {
        flow_text(&flow, STYLE_STRONG,
                  SAY(TEXT_ABOUT_TO_MOVE, text_of(view->sides[side_opponent(run->solver)])).text);
        flow_text(&flow, STYLE_ALERT, state->refusal.text);
    } else {
        flow_text(&flow, STYLE_HEADING,
                  text_of(run->stage == PUZZLE_SOLVED ? TEXT_PUZZLE_SOLVED : TEXT_NONE));
        flow_text(&flow, run->stage == PUZZLE_SOLVED ? STYLE_PLAIN : STYLE_ALERT, run->news.text);
        panel_enter_button(
            &flow, text_of(run->stage == PUZZLE_SOLVED ? TEXT_PUZZLE_NEXT : TEXT_PUZZLE_AGAIN));
    }
}

void puzzle_open(struct app *app, const struct game *game)
{
    static const struct screen screen = {.id = SCREEN_PUZZLE,
                                         .keys = list_keys,
                                         .key = on_key,
                                         .click = on_click,
                                         .tick = on_tick,
                                         .deadline = deadline,
                                         .draw = draw};
    const struct tutor *tutor = tutor_of(game ? game : game_at(0));

    go_to(app, tutor, puzzle_next(&app->progress, tutor));
    app_push(app, &screen);
}
