/* Corrects the names in the game at hand. Other people start another game. */
#include "base/fold.h"
#include "board/words.h"
#include "screens/screens.h"
#include "screens/widgets/field.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

enum {
    FIELD_COLUMN = 7,
};

struct rename_screen {
    struct screen screen;
    struct field fields[2];
    enum side selected;
    bool is_refused; /* the two names are one */
};

static struct rename_screen *form_of(struct screen *screen)
{
    return (struct rename_screen *)screen;
}

static void select_side(struct rename_screen *form, enum side side)
{
    if (side != form->screen.session->match.computer)
        form->selected = side;
}

static void confirm(struct rename_screen *form)
{
    struct session *session = form->screen.session;
    char names[2][NAME_SIZE];

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        settings_clean_name(form->fields[side].text, names[side]);
    form->is_refused = session->match.computer == SIDE_NONE && *names[SIDE_FIRST] &&
                       fold_compare(names[SIDE_FIRST], names[SIDE_SECOND]) == 0;
    if (form->is_refused)
        return;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (side != session->match.computer)
            session_rename(session, side, names[side]);
    stack_pop(form->screen.stack);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct rename_screen *form = form_of(screen);

    form->is_refused = false;
    if (key == PRESS_ENTER)
        confirm(form);
    else if (key == PRESS_UP || key == PRESS_DOWN || key == PRESS_TAB || key == PRESS_BACK_TAB)
        select_side(form, side_opponent(form->selected));
    else
        field_key(&form->fields[form->selected], key);
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind == TARGET_ITEM)
        select_side(form_of(screen), (enum side)target.value);
}

static void on_paste(struct screen *screen, const char *text)
{
    field_paste(&form_of(screen)->fields[form_of(screen)->selected], text);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const uint8_t if_two = screen->session->match.computer == SIDE_NONE ? ALWAYS : 0;
    const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, if_two, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
    };

    map->takes_text = true;
    KEYMAP_ADD(map, keys);
}

static void draw_name(struct flow *flow, const struct rename_screen *form, const struct kit *kit,
                      enum side side)
{
    struct canvas *canvas = flow->canvas;
    const char *name = form->fields[side].text;
    struct rect row;

    if (!flow_take_row(flow, &row))
        return;

    const struct rect field = {row.x + FIELD_COLUMN, row.y, row.width - FIELD_COLUMN - 1, 1};
    kit_draw_badge(kit, canvas, (struct point){row.x + 3, row.y}, STYLE_PLAIN, side);
    if (side == form->selected) {
        draw_glyph(canvas, row.x + 1, row.y, STYLE_HEADING, U'▶');
        field_draw(&form->fields[side], canvas, field);
    } else {
        draw_text(
            canvas, field.x, row.y, *name ? STYLE_PLAIN : STYLE_QUIET,
            draw_shorten(canvas->look.charset, *name ? name : text_of(TEXT_NO_NAME), field.width)
                .text);
    }
    canvas_set_target(canvas, row, TARGET_ITEM, (int)side);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct rename_screen *form = (const struct rename_screen *)screen;
    const struct match *match = &screen->session->match;
    const struct history *history = match_history(match);
    const struct kit *kit = kit_of(history_game(history));
    const struct scene scene = scene_at(history, history_length(history));
    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);

    panel_title(&flow, text_of(TEXT_CORRECT_NAME), "");
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (side != match->computer)
            draw_name(&flow, form, kit, side);
    flow.y++;
    flow_text(&flow, form->is_refused ? STYLE_ALERT : STYLE_PLAIN,
              text_of(form->is_refused ? TEXT_SAME_NAME : TEXT_CORRECT_NAME_BLURB));
}

void rename_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct rename_screen),
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .draw = draw};
    const struct match *match = &stack->session->match;
    struct rename_screen *form = stack_push(stack, &type);

    if (!form)
        return;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        form->fields[side] = field_start(tags_name(&match->record, side), NAME_SIZE);
    form->selected = match->computer == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}
