/*
 * Learn: the stages of one game's path. A stage unfolds into its lessons, or into the puzzles'
 * topics. The recap of a part that is finished takes the place of the board.
 */
#include "base/ascii.h"
#include "learn/mistakes.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "match/standings.h"
#include "screens/learn/recap.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/menu.h"

enum {
    TRAIL_COLUMN = 3, /* where a row's label begins */
    ROWS_FOR_TRAIL = 21,
    OWN_ROWS = 2,
    ROOM_TO_INDENT = 28,
    LARGEST_TYPED = 999,
    HIGHEST_BAR = 5,
    NO_ITEM = -1,
    ITEM_GRADE = 0, /* the first under the puzzles; the topics follow */
};

enum action {
    UNFOLD = ACTION_OWN,
    FOLD,
    OTHER_GAME,
    OTHER_LEARNER,
    DECLINE_OFFER,
    ACCEPT_OFFER,
};

/* The rows after the stages. */
enum extra {
    EXTRA_GAME, /* between people */
    EXTRA_OWN_PUZZLES,
    EXTRA_IDEA,
    EXTRA_COUNT,
};

struct path_screen {
    struct menu menu;
    struct learner learner;
    struct stage_state stages[STAGE_COUNT + 1]; /* kept, since counting the puzzles is slow */
    enum stage unfolded;                        /* or STAGE_COUNT */
    enum grade grade;                           /* of the puzzles in the topics */
    enum part ended;                            /* the part that has just ended, or PART_COUNT */
    int typed;                                  /* a lesson's or a puzzle's number, or 0 */
    bool follows;        /* the selection has not been moved, and goes to what is next */
    bool awaits_results; /* the saved games are still being read */
    struct track track;
    struct mistakes mistakes;
};

/* What a row stands for. After the stages it is STAGE_COUNT, with an extra. */
struct place {
    enum stage stage;
    int item;
    enum extra extra;
};

static struct path_screen *path_of(struct menu *menu)
{
    return (struct path_screen *)menu;
}

static const struct path_screen *view_of(const struct menu *menu)
{
    return (const struct path_screen *)menu;
}

static int item_count(const struct path_screen *path, enum stage stage)
{
    const struct kit *kit = path->learner.kit;
    const enum part part = path_part_of(stage);

    if (stage == STAGE_PUZZLES && kit->puzzles)
        return 1 + puzzle_topic_count(kit->puzzles);
    if (part < PART_COUNT && kit->course)
        return course_part_end(kit->course, part) - kit->course->starts[part];
    return 0;
}

static int count(const struct menu *menu)
{
    return STAGE_COUNT + EXTRA_COUNT + item_count(view_of(menu), view_of(menu)->unfolded);
}

static struct place place_at(const struct path_screen *path, int index)
{
    const int item = index - (int)path->unfolded - 1;
    const int items = item_count(path, path->unfolded);
    const int row = item < 0 ? index : index - items;

    if (item >= 0 && item < items)
        return (struct place){path->unfolded, .item = item};
    return (struct place){(enum stage)min_of(row, STAGE_COUNT), NO_ITEM,
                          (enum extra)max_of(row - STAGE_COUNT, 0)};
}

static struct place selected_place(const struct path_screen *path)
{
    return place_at(path, path->menu.selected);
}

/* Selects a stage with everything folded, or an item with its stage unfolded. */
static void go_to(struct path_screen *path, struct place place)
{
    path->unfolded = place.item == NO_ITEM ? STAGE_COUNT : place.stage;
    menu_select(&path->menu, (int)place.stage + 1 + place.item);
}

static struct place place_of(const struct path_screen *path, struct task task)
{
    const struct course *course = path->learner.kit->course;

    if (task.kind != TASK_LESSON)
        return (struct place){STAGE_PUZZLES, .item = ITEM_GRADE + 1};

    const enum part part = course_part_of(course, task.which);
    return (struct place){path_stage_of(part), .item = task.which - course->starts[part]};
}

/* For a topic, or the puzzles' stage. */
static struct puzzle_set set_at(const struct path_screen *path, struct place place)
{
    return (struct puzzle_set){.book = path->learner.kit->puzzles,
                               .topic = max_of(place.item - 1, TOPIC_ANY),
                               .grade = place.item == NO_ITEM ? GRADE_ANY : path->grade};
}

static struct task task_at(const struct path_screen *path, struct place place)
{
    const struct kit *kit = path->learner.kit;

    if (place.item == NO_ITEM)
        return path->stages[place.stage].task;
    if (place.stage != STAGE_PUZZLES)
        return (struct task){TASK_LESSON,
                             kit->course->starts[path_part_of(place.stage)] + place.item};
    return (struct task){TASK_PUZZLE,
                         puzzle_set_first(set_at(path, place), path->learner.progress)};
}

/* Digits name a puzzle while the selection is among the puzzles, and otherwise a lesson. */
static bool types_puzzle(const struct path_screen *path)
{
    return selected_place(path).stage == STAGE_PUZZLES || !path->learner.kit->course;
}

static int largest_number(const struct path_screen *path)
{
    const struct kit *kit = path->learner.kit;

    return types_puzzle(path) ? kit->puzzles->count : kit->course->count;
}

static struct task selected_task(const struct path_screen *path)
{
    if (path->typed)
        return (struct task){types_puzzle(path) ? TASK_PUZZLE : TASK_LESSON, path->typed - 1};
    return task_at(path, selected_place(path));
}

static enum stage suggested_stage(const struct path_screen *path)
{
    if (path->ended == PART_COUNT)
        return (enum stage)min_of((int)path_next(&path->learner), STAGE_LEVELS);
    if (path->menu.screen.session->match.is_open)
        return STAGE_COUNT;
    return path_plays_after(&path->learner, path->ended) ? STAGE_FIRST_WIN
                                                         : path_after(path->ended);
}

static void take_stock(struct path_screen *path, const struct results *results)
{
    struct screen *screen = &path->menu.screen;
    const enum part ended = path->ended;

    path->learner = path_learner(&screen->session->progress, results, screen->kit);
    for (enum stage stage = STAGE_BASICS; stage <= STAGE_COUNT; stage++)
        path->stages[stage] = path_stage(&path->learner, stage);
    path->awaits_results = !results;
    path->track = path_track(screen->session, results, screen->kit);
    if (results && screen->kit->tutor)
        mistakes_seek(&path->mistakes, screen->session, results, screen->kit);
    else
        mistakes_free(&path->mistakes);
    if (!path->follows)
        return;
    go_to(path, (struct place){suggested_stage(path), .item = NO_ITEM});
    path->follows = true;
    path->ended = ended;
}

static void on_show(struct screen *screen)
{
    if (path_offers_take_over(screen->session))
        screen->question = (struct question){
            SAY(TEXT_ASK_TAKE_OVER, draw_shorten(screen->stack->canvas.look.charset,
                                                 screen->session->progress.learner, NAME_WIDTH)
                                        .text),
            .buttons = {{TEXT_NOT_MINE, .action = DECLINE_OFFER},
                        {TEXT_TAKE_OVER, .action = ACCEPT_OFFER}}};
    take_stock((struct path_screen *)screen, session_results_if_ready(screen->session));
}

static void on_close(struct screen *screen)
{
    mistakes_free(&((struct path_screen *)screen)->mistakes);
}

static void on_tick(struct menu *menu)
{
    const struct results *results =
        path_of(menu)->awaits_results ? session_results_if_ready(menu->screen.session) : NULL;

    if (results)
        take_stock(path_of(menu), results);
}

static void on_select(struct menu *menu)
{
    path_of(menu)->follows = false;
    path_of(menu)->ended = PART_COUNT;
    path_of(menu)->typed = 0;
}

/* It opens on top of the path, so that whoever leaves it sees how far they have come. */
static void start_task(struct path_screen *path, struct task task, struct puzzle_set set)
{
    struct stack *stack = path->menu.screen.stack;
    const struct kit *kit = path->learner.kit;

    if (task.kind == TASK_GAME)
        game_open_at(stack, session_challenge(stack->session, kit->game, task.which));
    else if (task.kind == TASK_LESSON)
        lesson_open(stack, kit, task.which);
    else
        exercise_open(stack, puzzle_start(stack->session, set, task.which));
}

static void change_grade(struct menu *menu, int step)
{
    struct path_screen *path = path_of(menu);

    path->grade = (enum grade)(((int)path->grade + step + GRADE_COUNT) % GRADE_COUNT);
}

static bool is_grade(struct place place)
{
    return place.stage == STAGE_PUZZLES && place.item == ITEM_GRADE;
}

static void choose_extra(struct path_screen *path, enum extra extra)
{
    struct stack *stack = path->menu.screen.stack;
    const struct kit *kit = path->learner.kit;

    if (extra == EXTRA_OWN_PUZZLES && path->mistakes.file.count)
        exercise_open(stack, puzzle_start(stack->session, path->mistakes.set, NO_PUZZLE));
    else if (extra == EXTRA_IDEA && mistakes_idea(&path->mistakes))
        exercise_open(stack, path_practise(stack->session, kit, mistakes_idea(&path->mistakes)));
    else if (stack->session->match.is_open)
        game_open(stack, "");
    else
        game_open_at(stack, path_start_game_for_two(stack->session, kit));
}

static void choose(struct menu *menu)
{
    struct path_screen *path = path_of(menu);
    struct session *session = menu->screen.session;

    if (path->awaits_results)
        take_stock(path, session_results(session));

    const struct place place = selected_place(path);
    const struct puzzle_set all = {.book = path->learner.kit->puzzles};
    if (path->typed > largest_number(path))
        return;
    if (path->typed)
        start_task(path, selected_task(path), all);
    else if (is_grade(place))
        change_grade(menu, 1);
    else if (place.stage < STAGE_COUNT)
        start_task(path, selected_task(path), set_at(path, place));
    else
        choose_extra(path, place.extra);
    on_select(menu);
    path->follows = place.item == NO_ITEM && place.extra == EXTRA_GAME;
}

static bool on_key(struct menu *menu, uint32_t key)
{
    struct path_screen *path = path_of(menu);

    if (ascii_is_digit((int)key))
        path->typed = (path->typed * 10 > LARGEST_TYPED ? 0 : path->typed * 10) + (int)(key - '0');
    else if (path->typed && (key == PRESS_BACKSPACE || key == PRESS_ESCAPE))
        path->typed = key == PRESS_ESCAPE ? 0 : path->typed / 10;
    else
        return false;
    return true;
}

static void show_game(struct path_screen *path, const struct kit *kit)
{
    path->menu.screen.kit = kit;
    path->grade = GRADE_ANY;
    path->follows = true;
    path->ended = PART_COUNT;
    on_show(&path->menu.screen);
}

static const struct kit *other_game(const struct kit *kit)
{
    do
        kit = kit_next(kit, 1);
    while (!path_exists(kit));
    return kit;
}

static void act(struct screen *screen, int action)
{
    struct path_screen *path = (struct path_screen *)screen;
    const struct place stage = {selected_place(path).stage, .item = NO_ITEM};

    switch ((enum action)action) {
    case UNFOLD: go_to(path, place_of(path, task_at(path, stage))); break;
    case FOLD: go_to(path, stage); break;
    case OTHER_GAME: show_game(path, other_game(screen->kit)); break;
    case OTHER_LEARNER:
        path->follows = true;
        path->ended = PART_COUNT;
        learners_open(screen->stack);
        break;
    case DECLINE_OFFER:
    case ACCEPT_OFFER:
        if (path_answer_offer(screen->session, action == ACCEPT_OFFER) != 0)
            screen->stack->remark = phrase_of(text_of(TEXT_PROGRESS_UNSAVED));
        show_game(path, screen->kit);
        break;
    }
}

static void list_keys(const struct menu *menu, struct keymap *map)
{
    const struct path_screen *path = view_of(menu);
    const struct place place = selected_place(path);
    const uint8_t if_folded = place.item == NO_ITEM && item_count(path, place.stage) ? ALWAYS : 0;
    const uint8_t if_unfolded = path->unfolded < STAGE_COUNT && !is_grade(place) ? ALWAYS : 0;
    const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, 0, TEXT_NONE, TEXT_DOES_NUMBER, TEXT_CAP_DIGITS},
        {PRESS_TAB, OTHER_GAME, ALWAYS,
         other_game(menu->screen.kit) != menu->screen.kit ? ALWAYS : 0, TEXT_WORD_OTHER_GAME,
         TEXT_WORD_OTHER_GAME, TEXT_CAP_TAB},
        {PRESS_RIGHT, UNFOLD, if_folded, ALWAYS,
         place.stage == STAGE_PUZZLES ? TEXT_WORD_TOPICS : TEXT_WORD_LESSONS, TEXT_DOES_UNFOLD,
         TEXT_CAP_RIGHT},
        {PRESS_LEFT, FOLD, if_unfolded, if_folded ? 0 : ALWAYS, TEXT_WORD_FOLD, TEXT_DOES_FOLD,
         TEXT_CAP_LEFT},
        {'l', OTHER_LEARNER, ALWAYS, ALWAYS, TEXT_WORD_LEARNER, TEXT_DOES_LEARNER, TEXT_NONE},
        HIDDEN_KEY('m', UNFOLD, if_folded),
        HIDDEN_KEY(PRESS_ESCAPE, FOLD, path->unfolded < STAGE_COUNT && !path->typed ? ALWAYS : 0),
    };

    KEYMAP_ADD(map, keys);
}

/* Whoever has not begun a game is told what it is. */
static struct phrase blurb_of(const struct path_screen *path, enum stage stage)
{
    static const struct text *const blurbs[STAGE_COUNT] = {TEXT_ABOUT_BASICS,    TEXT_ABOUT_RULES,
                                                           TEXT_ABOUT_FIRST_WIN, TEXT_ABOUT_TACTICS,
                                                           TEXT_ABOUT_PUZZLES,   TEXT_ABOUT_LEVELS};
    const struct kit *kit = path->learner.kit;

    if (stage == STAGE_BASICS && kit->course &&
        !course_is_begun(path->learner.progress, kit->course))
        return phrase_of(text_of(kit->blurb));
    if (stage == STAGE_LEVELS && path_next(&path->learner) == STAGE_COUNT)
        return phrase_of(text_of(TEXT_PATH_END));
    return SAY(blurbs[stage], phrase_number(PATH_PUZZLES).text);
}

/* A stage that is done has its sign in place of its number. */
static struct phrase stop_of(struct stage_state state, enum stage stage)
{
    return state.credit ? phrase_of(exercise_sign(state.credit)) : phrase_number((size_t)stage + 1);
}

static void fill_stage(const struct path_screen *path, enum stage stage, struct row *row)
{
    const struct stage_state state = path->stages[stage];

    row->is_hidden = state.count == 0;
    row->label = PHRASE_FILL("{1} {2}", stop_of(state, stage).text, path_title(stage));
    if (state.credit == CREDIT_NONE && state.count > 1)
        row->value = PHRASE_FILL(state.has_help ? "~ {1}/{2}" : "{1}/{2}",
                                 phrase_number((size_t)state.done).text,
                                 phrase_number((size_t)state.count).text);
}

static void fill_topic(const struct path_screen *path, struct place place, struct row *row)
{
    const struct puzzle_set set = set_at(path, place);
    const struct puzzle_tally tally = puzzle_set_tally(set, path->learner.progress);

    row->is_hidden = tally.count == 0;
    row->label = phrase_of(text_of(puzzle_topic(set.book, set.topic).title));
    row->value = tally.solved == tally.count ? phrase_of(exercise_sign(CREDIT_SOLVED))
                                             : puzzle_fraction(tally);
}

static void fill_item(const struct path_screen *path, struct place place, struct row *row)
{
    if (is_grade(place)) {
        row->label = phrase_of(text_of(TEXT_GRADE));
        row->value = phrase_of(text_of(puzzle_grade_name(path->grade)));
        row->verb = TEXT_WORD_CHANGE;
        row->changes = true;
    } else if (place.stage == STAGE_PUZZLES) {
        fill_topic(path, place, row);
    } else {
        const int index = task_at(path, place).which;
        const struct lesson *lesson = &path->learner.kit->course->lessons[index];

        row->label =
            PHRASE_FILL("{1} {2}", phrase_number((size_t)index + 1).text, lesson_title(lesson));
        row->value = phrase_of(exercise_sign(lesson_credit(path->learner.progress, lesson)));
    }
}

/* The trail gives way to a learner's level and own puzzles, so that the list need not scroll. */
static bool has_trail(const struct path_screen *path)
{
    const struct canvas *canvas = &path->menu.screen.stack->canvas;
    const int more = (path->track.count > 1) + (path->mistakes.game_count ? OWN_ROWS : 0);

    return path->unfolded == STAGE_COUNT && !question_is_open(&path->menu.screen.question) &&
           layout_panel(canvas->size, canvas->look).height >= ROWS_FOR_TRAIL + more;
}

static void fill_extra(const struct path_screen *path, enum extra extra, struct row *row)
{
    const struct puzzle_set own = path->mistakes.set;
    const struct idea *idea = mistakes_idea(&path->mistakes);

    row->is_set_apart = extra == EXTRA_GAME && (has_trail(path) || path->mistakes.game_count);
    if (extra == EXTRA_GAME) {
        row->label = phrase_of(text_of(
            path->menu.screen.session->match.is_open ? TEXT_BACK_TO_GAME : TEXT_GAME_FOR_TWO));
    } else if (extra == EXTRA_OWN_PUZZLES) {
        row->is_hidden = own.file->count == 0;
        row->label = phrase_of(text_of(TEXT_OWN_PUZZLES));
        row->value = puzzle_fraction(puzzle_set_tally(own, path->learner.progress));
    } else {
        row->is_hidden = !idea;
        row->label = SAY(TEXT_PRACTISE, idea ? text_of(idea->title) : "");
    }
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct path_screen *path = view_of(menu);
    const enum charset charset = menu->screen.stack->canvas.look.charset;
    const struct place place = place_at(path, index);

    row->is_set_apart = has_trail(path);
    if (place.stage == STAGE_COUNT) {
        fill_extra(path, place.extra, row);
        row->label =
            draw_shorten(charset, row->label.text, room - draw_width(charset, row->value.text));
    } else if (place.item == NO_ITEM) {
        fill_stage(path, place.stage, row);
    } else {
        fill_item(path, place, row);
        row->label = draw_shorten(
            charset, PHRASE_FILL(room < ROOM_TO_INDENT ? "  {1}" : "    {1}", row->label.text).text,
            room - draw_width(charset, row->value.text));
    }
}

/* A line runs from each stop to the next, and is bright as far as the learner has come. */
static void draw_trail(const struct menu *menu, int index, struct canvas *canvas, struct rect row)
{
    const struct path_screen *path = view_of(menu);
    const struct place place = place_at(path, index);
    const struct stage_state state = path->stages[place.stage];
    const struct style style = state.credit ? STYLE_IDEA : STYLE_QUIET;

    if (place.stage == STAGE_COUNT)
        return;
    if (index != menu->selected)
        draw_text(canvas, row.x + TRAIL_COLUMN, row.y, style,
                  place.item == NO_ITEM ? stop_of(state, place.stage).text : "│");
    if (has_trail(path) && place.stage + 1 < STAGE_COUNT)
        draw_glyph(canvas, row.x + TRAIL_COLUMN, row.y + 1, style, U'│');
}

static struct phrase advice_at(const struct path_screen *path, struct place place)
{
    const struct kit *kit = path->learner.kit;

    if (place.item == NO_ITEM)
        return blurb_of(path, place.stage);
    if (place.stage == STAGE_PUZZLES)
        return phrase_of(text_of(puzzle_topic(kit->puzzles, set_at(path, place).topic).advice));

    const struct idea *idea = kit->course->lessons[task_at(path, place).which].idea;
    return phrase_of(idea ? text_of(idea->advice) : "");
}

static bool shows_helped_sign(const struct path_screen *path, struct task task)
{
    const struct learner *learner = &path->learner;

    for (enum stage stage = STAGE_BASICS; stage < STAGE_COUNT; stage++)
        if (path->stages[stage].credit == CREDIT_HELPED || path->stages[stage].has_help)
            return true;
    return task.kind == TASK_LESSON &&
           lesson_credit(learner->progress, &learner->kit->course->lessons[task.which]) ==
               CREDIT_HELPED;
}

/* The row's own fraction says enough until some were solved with hints, or all are solved. */
static void draw_standing(struct flow *flow, struct puzzle_tally tally)
{
    if (tally.helped || tally.solved == tally.count)
        flow_aside(flow, STYLE_QUIET, puzzle_standing(tally).text);
}

static void draw_foot(const struct menu *menu, struct flow *flow)
{
    static const struct text *const blurbs[EXTRA_COUNT] = {TEXT_NONE, TEXT_ABOUT_OWN_PUZZLES,
                                                           TEXT_MOST_MISSED};
    const struct path_screen *path = view_of(menu);
    const struct place place = selected_place(path);

    if (path->typed > largest_number(path)) {
        flow_text(flow, STYLE_ALERT,
                  SAY(types_puzzle(path) ? TEXT_NO_SUCH_PUZZLE : TEXT_NO_SUCH_LESSON_NUMBER,
                      phrase_number((size_t)path->typed).text,
                      phrase_number((size_t)largest_number(path)).text)
                      .text);
        return;
    }
    if (!path->typed && (place.stage == STAGE_COUNT || is_grade(place))) {
        flow_aside(flow, STYLE_PLAIN,
                   text_of(is_grade(place) ? TEXT_ABOUT_GRADE : blurbs[place.extra]));
        if (place.extra != EXTRA_GAME)
            flow_aside(flow, STYLE_ALERT, standings_damaged(&menu->screen.session->results).text);
        return;
    }
    flow_text(
        flow, STYLE_STRONG,
        SAY(TEXT_PATH_ENTER, path_task_name(path->learner.kit, selected_task(path)).text).text);
    if (path->typed)
        return;
    flow_aside(flow, STYLE_PLAIN, advice_at(path, place).text);
    if (place.stage == STAGE_PUZZLES && place.item != NO_ITEM)
        draw_standing(flow, puzzle_set_tally(set_at(path, place), path->learner.progress));
    else if (shows_helped_sign(path, selected_task(path)))
        flow_aside(flow, STYLE_QUIET, text_of(TEXT_HELPED_LEGEND));
}

/* "Your level: 2.3", and at the right a bar for each of its latest values. */
static void draw_level(struct flow *flow, const struct track *track)
{
    static const uint32_t bars[] = U"▁▂▃▅▆▇";
    const struct phrase label = SAY(TEXT_YOUR_LEVEL, level_text(track->level).text);
    const int room = flow->area.width - draw_width(flow->canvas->look.charset, label.text) - 1;
    const int shown = min_of(track->count, room);
    int highest = LEVEL_WEAKEST + LEVEL_WHOLE;

    for (int i = 0; i < track->count; i++)
        highest = max_of(highest, track->past[i]);
    for (int i = 0; i < shown; i++)
        draw_glyph(flow->canvas, flow->area.x + flow->area.width - shown + i, flow->y, STYLE_IDEA,
                   bars[(track->past[track->count - shown + i] - LEVEL_WEAKEST) * HIGHEST_BAR /
                        (highest - LEVEL_WEAKEST)]);
    flow_text(flow, STYLE_PLAIN, label.text);
}

/* The games' names are at the right. A click on another's is a press of Tab. */
static void draw_head(const struct menu *menu, struct flow *flow)
{
    struct rect row = {flow->area.x, flow->y, flow->area.width, 1};
    const char *learner = menu->screen.session->progress.learner;

    for (int i = kit_count() - 1; i >= 0; i--) {
        const bool is_open = kit_at(i) == menu->screen.kit;

        if (!path_exists(kit_at(i)))
            continue;

        const int left =
            draw_right(flow->canvas, row, is_open ? STYLE_HEADING : STYLE_PLAIN,
                       PHRASE_FILL(is_open ? "[{1}]" : " {1} ", kit_at(i)->game->title).text);
        if (!is_open)
            canvas_set_target(flow->canvas, (struct rect){left, row.y, row.x + row.width - left, 1},
                              TARGET_KEY, PRESS_TAB);
        row.width = left - row.x;
    }
    flow_text(flow, STYLE_HEADING,
              *learner ? draw_shorten(flow->canvas->look.charset, learner, row.width - 1).text
                       : text_of(TEXT_PATH));
    if (view_of(menu)->track.count > 1)
        draw_level(flow, &view_of(menu)->track);
    flow_gap(flow);
}

static struct flow draw_recap_or_board(const struct menu *menu, struct canvas *canvas)
{
    const struct path_screen *path = view_of(menu);
    const struct kit *kit = path->learner.kit;
    const enum stage shown = place_at(path, menu->shown).stage;
    const struct rect panel = layout_panel(canvas->size, canvas->look);
    enum part part = path->ended;

    if (part == PART_COUNT && kit->course && path->stages[shown].credit)
        part = path_part_of(shown);
    if (part < PART_COUNT && recap_draw(canvas, panel, kit, part))
        return flow_start(canvas, panel);
    return layout_draw_showcase(canvas, kit);
}

/* The path on top is used again, as when a lesson that it opened has closed. */
static struct path_screen *open_screen(struct stack *stack, const struct kit *kit)
{
    static const struct menu_type type = {{sizeof(struct path_screen), MENU_HOOKS, .show = on_show,
                                           .close = on_close, .act = act, .teaches = true},
                                          .count = count,
                                          .row = fill_row,
                                          .choose = choose,
                                          .change = change_grade,
                                          .select = on_select,
                                          .keys = list_keys,
                                          .key = on_key,
                                          .tick = on_tick,
                                          .board = draw_recap_or_board,
                                          .head = draw_head,
                                          .decorate = draw_trail,
                                          .foot = draw_foot,
                                          .foot_rows = 4};
    struct path_screen *path = (struct path_screen *)stack->top;

    if (!stack->top || stack->top->type != &type.screen)
        path = stack_push(stack, &type.screen);
    if (path && path->menu.screen.kit != kit)
        show_game(path, kit);
    return path;
}

void path_open(struct stack *stack, const struct kit *kit)
{
    kit = kit && path_exists(kit) ? kit : path_first_kit(&stack->session->progress);
    if (kit)
        open_screen(stack, kit);
}

void path_open_after(struct stack *stack, const struct kit *kit, int lesson)
{
    struct path_screen *path = open_screen(stack, kit);

    if (!path)
        return;
    path->follows = true;
    path->ended = course_part_of(kit->course, lesson);
}

void path_open_list(struct stack *stack, const struct kit *kit, struct task task)
{
    struct path_screen *path = open_screen(stack, kit);

    if (path && selected_place(path).extra == EXTRA_GAME &&
        (task.kind == TASK_LESSON || path->unfolded != STAGE_PUZZLES))
        go_to(path, place_of(path, task));
}
