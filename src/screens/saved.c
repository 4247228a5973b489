#include "screens/saved.h"

#include <string.h>

#include "present/faults.h"
#include "screens/widgets/list.h"

enum {
    MODE_UNFINISHED = 1,
    MODE_FINISHED = 2,
    MODE_DAMAGED = 4,
    MODE_EMPTY = 8,
};

enum action {
    RESUME = ACTION_OWN,
    REPLAY,
    ASK_TO_DELETE,
    DELETE,
};

/* Scrolls the selection into view, and reads what is then in view. */
static void bring_into_view(struct screen *screen)
{
    struct saved_screen *saved = (struct saved_screen *)screen;
    const struct canvas *canvas = &screen->stack->canvas;
    const int count = (int)saved->catalogue.count;
    const int rows = saved_rows_in(canvas->size);

    saved->selected = max_of(min_of(saved->selected, count - 1), 0);
    saved->top = max_of(min_of(saved->top, saved->selected), saved->selected - rows + 1);
    saved->top = max_of(min_of(saved->top, count - rows), 0);
    for (int index = saved->top; index < min_of(saved->top + rows, count); index++) {
        struct saved_row *row = &saved->rows[index % MOST_SAVED_ROWS];

        if (row->number != index + 1)
            *row = (struct saved_row){
                index + 1, saved_game_read(&saved->catalogue, (size_t)index, canvas->look.charset)};
    }
}

static void on_show(struct screen *screen)
{
    struct saved_screen *saved = (struct saved_screen *)screen;

    catalogue_free(&saved->catalogue);
    memset(saved->rows, 0, sizeof saved->rows);

    const int error = session_list_games(screen->session, &saved->catalogue);
    saved->problem = error ? SAY(TEXT_CANNOT_LIST, faults_of_system(error)) : phrase_of("");
    bring_into_view(screen);
}

static unsigned mode_of(const struct saved_screen *saved)
{
    const struct saved_game *game = saved_game_at(saved, saved->selected);

    if (saved->catalogue.count == 0)
        return MODE_EMPTY;
    if (!game->game)
        return MODE_DAMAGED;
    return game->outcome.ending == ENDING_NONE ? MODE_UNFINISHED : MODE_FINISHED;
}

static void open_selected(struct saved_screen *saved, enum action action)
{
    struct stack *stack = saved->screen.stack;
    struct loaded_game loaded;

    if (!saved_game_load(&saved->catalogue, (size_t)saved->selected, &loaded, &saved->problem))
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
    struct saved_screen *saved = (struct saved_screen *)screen;

    if (action == ASK_TO_DELETE) {
        screen->question =
            (struct question){.text = phrase_of(text_of(TEXT_ASK_DELETE)),
                              .buttons = {{.label = TEXT_KEEP}, {TEXT_DELETE, .action = DELETE}}};
    } else if (action == DELETE) {
        saved->problem = saved_game_delete(&saved->catalogue, (size_t)saved->selected);
        if (!*saved->problem.text)
            on_show(screen);
    } else {
        open_selected(saved, (enum action)action);
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct saved_screen *saved = (struct saved_screen *)screen;

    if (list_move(&saved->selected, (int)saved->catalogue.count, key) && saved->catalogue.count)
        saved->problem = phrase_of("");
}

static void on_click(struct screen *screen, struct target target)
{
    struct saved_screen *saved = (struct saved_screen *)screen;
    const int index = saved->top + target.value;

    if (index == saved->selected)
        open_selected(saved, mode_of(saved) == MODE_UNFINISHED ? RESUME : REPLAY);
    saved->selected = index;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        ANY_GAME = MODE_UNFINISHED | MODE_FINISHED | MODE_DAMAGED
    };
    static const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, ANY_GAME, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, RESUME, MODE_UNFINISHED, ALWAYS, TEXT_WORD_RESUME, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, REPLAY, MODE_FINISHED, ALWAYS, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'r', REPLAY, ANY_GAME, MODE_UNFINISHED, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'x', ASK_TO_DELETE, ANY_GAME, ALWAYS, TEXT_WORD_DELETE, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(' ', RESUME, MODE_UNFINISHED),
        HIDDEN_KEY(' ', REPLAY, MODE_FINISHED),
        HIDDEN_KEY(PRESS_DELETE, ASK_TO_DELETE, ANY_GAME),
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };

    map->mode = mode_of((const struct saved_screen *)screen);
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    catalogue_free(&((struct saved_screen *)screen)->catalogue);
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
                                            .tick = bring_into_view,
                                            .draw = saved_draw};

    stack_push(stack, &type);
}
