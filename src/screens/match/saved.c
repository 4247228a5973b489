#include "screens/match/saved.h"

#include <errno.h>
#include <stdlib.h>

#include "match/faults.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"

enum {
    MODE_UNFINISHED = 1,
    MODE_FINISHED = 2,
    MODE_DAMAGED = 4,
    MODE_EMPTY = 8,
    MODE_FILTERING = 16,
    FILTER_SIZE = 128,
};

enum action {
    RESUME = ACTION_OWN,
    REPLAY,
    ASK_TO_DELETE,
    DELETE,
    FILTER,
    DROP_FILTER,
};

static struct saved_screen *saved_of(struct screen *screen)
{
    return (struct saved_screen *)screen;
}

static void select_game(struct saved_screen *saved, int index)
{
    const struct stack *stack = saved->screen.stack;

    saved->selected = max_of(min_of(index, saved->count - 1), 0);
    saved->game = (struct saved_game){.entry.game = NULL};
    if (saved->count)
        saved->game = saved_game_read(&saved->results->catalogue, saved->listed[saved->selected],
                                      stack->canvas.look.charset);
    saved->show_time = stack->now + BOARD_DELAY;
}

static void apply_filter(struct saved_screen *saved, int selected)
{
    const struct results *results = saved->results;

    saved->count = 0;
    for (size_t i = 0; saved->listed && i < results->catalogue.count; i++)
        if (saved_game_matches(&results->catalogue, i, &results->entries[i], saved->filter.text))
            saved->listed[saved->count++] = i;
    select_game(saved, selected);
}

static void on_tick(struct screen *screen)
{
    struct saved_screen *saved = saved_of(screen);

    saved->top = saved_top_for(saved, &screen->stack->canvas);
    if (screen->stack->now < saved->show_time)
        return;
    saved->shown = saved->game;
    saved->show_time = NEVER;
}

static milliseconds deadline(const struct screen *screen)
{
    return ((const struct saved_screen *)screen)->show_time;
}

static void on_show(struct screen *screen)
{
    struct saved_screen *saved = saved_of(screen);

    saved->results = session_results(screen->session);
    free(saved->listed);
    saved->listed = calloc(saved->results->catalogue.count + 1, sizeof *saved->listed);

    const int error = saved->listed ? saved->results->error : ENOMEM;
    saved->problem = error ? SAY(TEXT_CANNOT_LIST, faults_of_system(error)) : phrase_of("");
    apply_filter(saved, saved->selected);
    saved->show_time = 0;
    on_tick(screen);
}

static unsigned mode_of(const struct saved_screen *saved)
{
    if (saved->is_filtering)
        return MODE_FILTERING;
    if (saved->count == 0)
        return MODE_EMPTY;
    if (!saved->game.entry.game)
        return MODE_DAMAGED;
    return saved->game.entry.outcome.ending == ENDING_NONE ? MODE_UNFINISHED : MODE_FINISHED;
}

static void open_selected(struct saved_screen *saved, enum action action)
{
    struct stack *stack = saved->screen.stack;
    struct loaded_game loaded;

    if (!saved_game_load(&saved->results->catalogue, saved->listed[saved->selected], &loaded,
                         &saved->problem))
        return;
    if (action == REPLAY) {
        replay_open(stack, &loaded);
        load_free(&loaded);
    } else {
        match_resume(&stack->session->match, &loaded);
        stack_pop(stack);
        game_open(stack, "");
    }
}

static void act(struct screen *screen, int action)
{
    struct saved_screen *saved = saved_of(screen);

    switch ((enum action)action) {
    case ASK_TO_DELETE:
        screen->question =
            (struct question){.text = phrase_of(text_of(TEXT_ASK_DELETE)),
                              .buttons = {{.label = TEXT_KEEP}, {TEXT_DELETE, .action = DELETE}}};
        break;
    case DELETE:
        saved->problem = saved_game_delete(
            &saved->results->catalogue, saved->listed[saved->selected], &screen->session->progress);
        if (!*saved->problem.text)
            on_show(screen);
        break;
    case FILTER:
        saved->is_filtering = !saved->is_filtering;
        saved->filter = field_start(saved->filter.text, FILTER_SIZE);
        break;
    case DROP_FILTER:
        saved->is_filtering = false;
        saved->filter = field_start("", FILTER_SIZE);
        apply_filter(saved, saved->count ? (int)saved->listed[saved->selected] : 0);
        break;
    default: open_selected(saved, (enum action)action);
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct saved_screen *saved = saved_of(screen);
    int selected = saved->selected;

    if (saved->is_filtering && key != PRESS_UP && key != PRESS_DOWN) {
        field_key(&saved->filter, key);
        apply_filter(saved, 0);
    } else if (list_move(&selected, saved->count, key) && saved->count) {
        saved->problem = phrase_of("");
        select_game(saved, selected);
    }
}

static void on_click(struct screen *screen, struct target target)
{
    struct saved_screen *saved = saved_of(screen);
    const int index = saved->top + target.value;

    if (target.kind != TARGET_ITEM)
        return;
    saved->is_filtering = false;
    if (index == saved->selected)
        open_selected(saved, mode_of(saved) == MODE_UNFINISHED ? RESUME : REPLAY);
    else
        select_game(saved, index);
}

static void on_paste(struct screen *screen, const char *text)
{
    struct saved_screen *saved = saved_of(screen);

    if (saved->is_filtering) {
        field_paste(&saved->filter, text);
        apply_filter(saved, 0);
    } else {
        screen->stack->refusal = TEXT_PASTE_IGNORED;
    }
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        ANY_GAME = MODE_UNFINISHED | MODE_FINISHED | MODE_DAMAGED,
        LISTING = ANY_GAME | MODE_EMPTY
    };
    const struct saved_screen *saved = (const struct saved_screen *)screen;
    const bool has_filter = saved->is_filtering || *saved->filter.text;
    const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, ANY_GAME | MODE_FILTERING, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE,
         TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, RESUME, MODE_UNFINISHED, ALWAYS, TEXT_WORD_RESUME, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, REPLAY, MODE_FINISHED, ALWAYS, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'r', REPLAY, ANY_GAME, MODE_UNFINISHED, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'x', ASK_TO_DELETE, ANY_GAME, ALWAYS, TEXT_WORD_DELETE, TEXT_NONE, TEXT_NONE},
        {'/', FILTER, has_filter ? LISTING : ANY_GAME, ALWAYS, TEXT_WORD_FILTER, TEXT_NONE,
         TEXT_NONE},
        {PRESS_ENTER, FILTER, MODE_FILTERING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, has_filter ? (int)DROP_FILTER : ACTION_CLOSE, ALWAYS, ALWAYS,
         has_filter ? TEXT_WORD_SHOW_ALL : TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(' ', RESUME, MODE_UNFINISHED),
        HIDDEN_KEY(' ', REPLAY, MODE_FINISHED),
        HIDDEN_KEY(PRESS_DELETE, ASK_TO_DELETE, ANY_GAME),
        HIDDEN_KEY('q', ACTION_CLOSE, LISTING),
    };

    map->mode = mode_of(saved);
    map->takes_text = saved->is_filtering;
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    free(saved_of(screen)->listed);
}

void saved_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct saved_screen),
                                            .show = on_show,
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = saved_draw};

    stack_push(stack, &type);
}
