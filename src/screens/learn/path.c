#include "screens/learn/path.h"

#include "screens/learn/puzzle.h"
#include "screens/widgets/list.h"

static void take_stock(struct path_screen *path, const struct results *results)
{
    path->learner = path_learner(&path->screen.session->progress, results, path->kit);
    path->awaits_results = !results;
    if (!path->has_chosen)
        path->selected = min_of((int)path_next(&path->learner), LEG_LEVELS);
}

static void on_show(struct screen *screen)
{
    struct path_screen *path = (struct path_screen *)screen;

    path->has_chosen = false;
    take_stock(path, session_results_if_ready(screen->session));
}

static void on_tick(struct screen *screen)
{
    struct path_screen *path = (struct path_screen *)screen;

    if (path->awaits_results)
        take_stock(path, session_results_if_ready(screen->session));
}

/* It opens on top, so that whoever leaves it sees how far they have come. */
static void run_errand(struct path_screen *path, struct errand errand)
{
    struct stack *stack = path->screen.stack;

    switch (errand.kind) {
    case ERRAND_LESSON: lesson_open(stack, path->kit, errand.which); break;
    case ERRAND_PUZZLE:
        puzzle_open_at(stack, (struct puzzle_set){.book = path->kit->puzzles}, errand.which);
        break;
    case ERRAND_GAME:
        session_challenge(path->screen.session, path->kit->game, errand.which);
        game_open(stack, "");
        break;
    }
}

static void open_selection(struct path_screen *path)
{
    struct session *session = path->screen.session;

    if (path->awaits_results)
        take_stock(path, session_results(session));
    if (path->selected == ROW_LESSON_LIST)
        lesson_list_open(path->screen.stack, path->kit,
                         course_next_lesson(&session->progress, path->kit->course));
    else
        run_errand(path, path_leg(&path->learner, (enum leg)path->selected).errand);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct path_screen *path = (struct path_screen *)screen;
    const struct point direction = keymap_direction(key, true);

    if (keymap_is_enter(key)) {
        open_selection(path);
    } else if (key == PRESS_TAB || (direction.x && !direction.y)) {
        path->kit = kit_next(path->kit, direction.x < 0 ? -1 : 1);
        on_show(screen);
    } else {
        path->has_chosen |= list_move(&path->selected, PATH_ROWS, key);
    }
}

static void on_click(struct screen *screen, struct target target)
{
    struct path_screen *path = (struct path_screen *)screen;

    if (target.kind != TARGET_ITEM)
        return;
    path->selected = target.value;
    path->has_chosen = true;
    open_selection(path);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OTHER_GAME, TEXT_NONE,
         TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_NONE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, ALWAYS),
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

void path_open(struct stack *stack, const struct kit *kit)
{
    static const struct screen_type type = {.size = sizeof(struct path_screen),
                                            .show = on_show,
                                            .tick = on_tick,
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = path_draw};
    const bool is_on_top = stack->top && stack->top->type == &type;
    struct path_screen *path =
        is_on_top ? (struct path_screen *)stack->top : stack_push(stack, &type);

    if (!path)
        return;
    path->kit = kit ? kit : path_first_kit(&stack->session->progress);
    on_show(&path->screen);
}

void tutorial_open(struct stack *stack, const struct kit *kit)
{
    if (kit && !course_is_begun(&stack->session->progress, kit->course))
        lesson_open(stack, kit, 0);
    else
        path_open(stack, kit);
}
