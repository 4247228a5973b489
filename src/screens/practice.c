/* Sets up a game against the computer. */
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"

enum {
    ROW_START,
    ROW_GAME,
    ROW_SIDE,
    ROW_LEVEL,
    ROW_COUNT,
};

struct practice_screen {
    struct screen screen;
    int selected;
};

static void change(struct session *session, int row, int step)
{
    const int level = (session->settings.level - 1 + LEVEL_STRONGEST + step) % LEVEL_STRONGEST + 1;

    if (row == ROW_GAME)
        session->practice.game = kit_next(kit_of(session->practice.game), step)->game;
    else if (row == ROW_SIDE)
        session->practice.computer = side_opponent(session->practice.computer);
    else if (row == ROW_LEVEL) /* if it cannot be stored, it still holds for this run */
        session_set(session, SETTING_LEVEL, phrase_number((size_t)level).text, &(int){0});
}

static void on_key(struct screen *screen, uint32_t key)
{
    int *selected = &((struct practice_screen *)screen)->selected;
    const struct point direction = keymap_direction(key, true);

    if (keymap_is_enter(key)) {
        session_start_practice(screen->session);
        stack_pop(screen->stack);
        game_open(screen->stack, "");
    } else if (direction.x && !direction.y) {
        change(screen->session, *selected, direction.x);
    } else {
        list_move(selected, ROW_COUNT, key);
    }
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    ((struct practice_screen *)screen)->selected = target.value;
    on_key(screen, target.value == ROW_START ? PRESS_ENTER : PRESS_RIGHT);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHANGE, TEXT_NONE, TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_PLAY, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct text *const labels[ROW_COUNT] = {TEXT_START, TEXT_COLUMN_GAME,
                                                         TEXT_WHO_STARTS, TEXT_LEVEL};
    const int selected = ((const struct practice_screen *)screen)->selected;
    const struct practice *practice = &screen->session->practice;
    const struct kit *kit = kit_of(practice->game);
    const struct phrase level = session_setting(screen->session, SETTING_LEVEL);
    const char *const values[ROW_COUNT] = {
        "", kit->game->title,
        text_of(practice->computer == SIDE_FIRST ? TEXT_COMPUTERS : TEXT_YOURS), level.text};
    struct flow flow = layout_draw_showcase(canvas, kit);

    panel_title(&flow, text_of(TEXT_PRACTISE), "");
    for (int row = 0; row < ROW_COUNT; row++)
        list_draw_row(&flow, row, row == selected, text_of(labels[row]), values[row]);
    flow.y++;
    flow_text(&flow, STYLE_PLAIN, text_of(selected == ROW_LEVEL ? TEXT_LEVEL_BLURB : kit->blurb));
}

void practice_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct practice_screen),
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct practice_screen *practice = stack_push(stack, &type);

    if (practice)
        practice->selected = ROW_GAME;
}
