#include "screens/match/new_game.h"

#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "match/standings.h"
#include "screens/widgets/list.h"

enum {
    MODE_CHOICE = 1,
    MODE_SEAT = 2, /* any letter begins a name */
    MODE_TYPING = 4,
};

static struct new_game_screen *form_of(struct screen *screen)
{
    return (struct new_game_screen *)screen;
}

bool new_game_has_row(const struct new_game_screen *form, enum new_game_row row)
{
    const struct lineup *lineup = &form->lineup;

    switch (row) {
    case ROW_LEVEL: return lineup->computer != SIDE_NONE;
    case ROW_SECOND_CLOCK: return time_controls_are_on(lineup->clocks) || form->selected == row;
    case ROW_SWAP: return kit_of(lineup->game)->handicap.even_openings != NULL;
    case ROW_TIPS: return lineup->computer == SIDE_NONE && form->screen.session->settings.tips;
    default: return true;
    }
}

static bool is_clock(enum new_game_row row)
{
    return row == ROW_CLOCK || row == ROW_SECOND_CLOCK;
}

static void note_player(struct new_game_screen *form, const struct player *player)
{
    if (*player->name && form->recent_count < MOST_RECENT &&
        player_find(form->recent, form->recent_count, player) == form->recent_count)
        form->recent[form->recent_count++] = *player;
}

/* Those who are seated have their digits already, so none changes under a finger. */
static void on_tick(struct screen *screen)
{
    struct new_game_screen *form = form_of(screen);
    struct player people[MOST_RECENT];

    if (form->results || !(form->results = session_results_if_ready(screen->session)))
        return;

    const size_t count = standings_recent(form->results, false, people, MOST_RECENT);
    for (size_t i = 0; i < count; i++)
        note_player(form, &people[i]);
    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++) {
        const struct player person = player_named(screen->session->settings.names[seat]);

        note_player(form, &person);
    }
}

/* Whoever has the other seat changes places. A handicap was for the pair, and goes with it. */
static void seat_player(struct new_game_screen *form, const struct player *player)
{
    const enum side seat = new_game_seat(form->selected);
    const struct player old = lineup_player(&form->lineup, seat);
    const struct player other = lineup_player(&form->lineup, side_opponent(seat));

    if (!player_is_nameless(player) && player_same(player, &other))
        lineup_turn(&form->lineup);
    else if (!player_is_nameless(&old) && !player_same(player, &old))
        lineup_make_even(&form->lineup, &form->screen.session->settings);
    lineup_seat(&form->lineup, seat, player);
    note_player(form, player);
}

static struct player the_computer(const struct new_game_screen *form)
{
    return (struct player){.level = form->lineup.level};
}

static size_t round_to(size_t at, int step, size_t count)
{
    return (step > 0 ? at + 1 : at + count - 1) % count;
}

/* Round the recent players, a person with no name and the computer, but for the other seat's. */
static void next_player(struct new_game_screen *form, int step)
{
    const enum side seat = new_game_seat(form->selected);
    const struct player old = lineup_player(&form->lineup, seat);
    const struct player other = lineup_player(&form->lineup, side_opponent(seat));
    struct player choices[MOST_RECENT + 2] = {{.level = 0}};
    const size_t count = form->recent_count + 2;

    memcpy(choices, form->recent, form->recent_count * sizeof *choices);
    choices[count - 1] = the_computer(form);

    size_t at = player_find(choices, count, &old);
    do
        at = round_to(at, step, count);
    while (!player_is_nameless(&choices[at]) && player_same(&choices[at], &other));
    seat_player(form, &choices[at]);
}

/* Round the first player, the second, and a lot. */
static void next_starter(struct new_game_screen *form, int step)
{
    const size_t choice = round_to(form->lineup.by_lot ? 2 : form->has_turned, step, 3);

    if (form->has_turned != (choice == 1))
        lineup_turn(&form->lineup);
    form->has_turned = choice == 1;
    form->lineup.by_lot = choice == 2;
}

/* The first row sets both clocks while they are alike. */
static bool set_clock(struct new_game_screen *form, const char *text)
{
    struct time_control *clocks = form->lineup.clocks;
    struct time_control control;

    if (!time_control_parse(text, &control))
        return time_controls_parse(text, clocks);
    if (form->selected == ROW_SECOND_CLOCK)
        clocks[SIDE_SECOND] = control;
    else if (time_controls_are_even(clocks))
        clocks[SIDE_FIRST] = clocks[SIDE_SECOND] = control;
    else
        clocks[SIDE_FIRST] = control;
    return true;
}

static void next_clock(struct new_game_screen *form, int step)
{
    const bool is_second = form->selected == ROW_SECOND_CLOCK;
    char value[TIME_CONTROL_SIZE];

    time_control_format(form->lineup.clocks[is_second], value);
    set_clock(form, list_next_choice(term_choices(TERM_CLOCK), value, step));
}

static void next_term(struct new_game_screen *form, enum term term, int step)
{
    char value[NAME_SIZE];

    term_get(&form->lineup, term, value);
    term_set(&form->lineup, term, list_next_choice(term_choices(term), value, step));
}

static void change(struct new_game_screen *form, int step)
{
    switch (form->selected) {
    case ROW_GAME: form->lineup.game = kit_next(kit_of(form->lineup.game), step)->game; break;
    case ROW_FIRST:
    case ROW_SECOND: next_player(form, step); break;
    case ROW_LEVEL: next_term(form, TERM_LEVEL, step); break;
    case ROW_STARTER: next_starter(form, step); break;
    case ROW_CLOCK:
    case ROW_SECOND_CLOCK: next_clock(form, step); break;
    case ROW_HEAD_START: next_term(form, TERM_HEAD_START, step); break;
    case ROW_SWAP: next_term(form, TERM_SWAP, step); break;
    default: next_term(form, TERM_TIPS, step);
    }
}

/* Letters are for names here, so none of them moves. */
static void move_selection(struct new_game_screen *form, uint32_t key)
{
    const bool is_upwards = key == PRESS_END || key == PRESS_PAGE_DOWN || key == PRESS_BACK_TAB ||
                            keymap_direction(key, false).y < 0;
    int row = (int)form->selected;

    list_move(&row, ROW_COUNT, key);
    while (!new_game_has_row(form, (enum new_game_row)row))
        list_move(&row, ROW_COUNT, is_upwards ? PRESS_UP : PRESS_DOWN);
    form->selected = (enum new_game_row)row;
}

/* Like anything that is typed, it leads on to the next row. */
static void choose_player(struct new_game_screen *form, const struct player *player)
{
    seat_player(form, player);
    move_selection(form, PRESS_DOWN);
}

static void start_typing(struct new_game_screen *form, const char *text)
{
    form->is_typing = true;
    form->field = field_start(text, is_clock(form->selected) ? TIME_CONTROL_SIZE : NAME_SIZE);
}

/* To change places would silently unseat the name that was typed a moment ago. */
static bool repeats_first_name(const struct new_game_screen *form, const struct player *person)
{
    const struct player first = lineup_player(&form->lineup, SIDE_FIRST);
    const struct player second = lineup_player(&form->lineup, SIDE_SECOND);

    return form->selected == ROW_SECOND && *person->name && player_is_nameless(&second) &&
           player_same(person, &first);
}

static void finish_typing(struct new_game_screen *form)
{
    struct player person = {.level = 0};

    if (!is_clock(form->selected)) {
        settings_clean_name(form->field.text, person.name);
        if (repeats_first_name(form, &person)) {
            form->problem = phrase_of(text_of(TEXT_SAME_NAME));
            return;
        }
        seat_player(form, &person);
    } else if (*form->field.text && !set_clock(form, form->field.text)) {
        form->problem = phrase_of(text_of(TEXT_BAD_CLOCK));
        return;
    }
    form->is_typing = false;
}

static void type_key(struct new_game_screen *form, uint32_t key)
{
    if (key == PRESS_ENTER || key == PRESS_TAB || key == PRESS_UP || key == PRESS_DOWN) {
        finish_typing(form);
        if (!form->is_typing)
            move_selection(form, key == PRESS_UP ? PRESS_UP : PRESS_DOWN);
    } else if (key == PRESS_ESCAPE) {
        form->is_typing = false;
    } else {
        field_key(&form->field, key);
    }
}

/* A digit picks, a letter begins a name, and an erasing key edits the one that is there. */
static bool key_at_seat(struct new_game_screen *form, uint32_t key)
{
    const struct player computer = the_computer(form);

    if (key == COMPUTER_KEY) {
        choose_player(form, &computer);
    } else if (ascii_is_digit((int)key)) {
        if (key - '1' < form->recent_count)
            choose_player(form, &form->recent[key - '1']);
    } else if (field_is_eraser(key) || !utf8_is_control(key)) {
        start_typing(form, field_is_eraser(key)
                               ? lineup_player(&form->lineup, new_game_seat(form->selected)).name
                               : "");
        field_key(&form->field, key);
    } else {
        return false;
    }
    return true;
}

static void start(struct new_game_screen *form)
{
    struct stack *stack = form->screen.stack;

    stack_pop(stack);
    game_open_at(stack, session_start_lineup(stack->session, &form->lineup));
}

static void choose_key(struct new_game_screen *form, uint32_t key)
{
    const struct point direction = keymap_direction(key, false);
    const char digit[] = {(char)(ascii_is_digit((int)key) ? key : 0), '\0'};

    if (is_clock(form->selected) && *digit)
        start_typing(form, digit);
    else if (is_clock(form->selected) && ascii_lower((int)key) == 'o')
        start_typing(form, "o"); /* as in off/1 */
    else if (direction.x && !direction.y)
        change(form, direction.x);
    else if (utf8_is_control(key))
        move_selection(form, key);
    else if (form->selected != ROW_LEVEL || !term_set(&form->lineup, TERM_LEVEL, digit))
        form->problem = phrase_of(text_of(TEXT_NOT_TYPED_HERE));
}

/* The Enter that ends typing on the wrong row starts no game. */
static void on_key(struct screen *screen, uint32_t key)
{
    struct new_game_screen *form = form_of(screen);
    const bool was_refused = *form->problem.text != '\0';

    form->problem = phrase_of("");
    if (form->is_typing)
        type_key(form, key);
    else if (keymap_is_enter(key) && was_refused)
        form->problem = phrase_of(text_of(key == ' ' ? TEXT_NOT_TYPED_HERE : TEXT_NONE));
    else if (keymap_is_enter(key))
        start(form);
    else if (new_game_seat(form->selected) == SIDE_NONE || !key_at_seat(form, key))
        choose_key(form, key);
}

/* A click selects a row, and a second changes it. */
static void on_click(struct screen *screen, struct target target)
{
    struct new_game_screen *form = form_of(screen);

    if (target.kind != TARGET_ITEM)
        return;
    form->problem = phrase_of("");
    if (form->is_typing)
        finish_typing(form);
    else if (form->selected == target.value)
        change(form, 1);
    form->is_typing = false;
    if (new_game_has_row(form, (enum new_game_row)target.value))
        form->selected = (enum new_game_row)target.value;
}

static void on_paste(struct screen *screen, const char *text)
{
    struct new_game_screen *form = form_of(screen);

    if (!form->is_typing && new_game_seat(form->selected) != SIDE_NONE)
        start_typing(form, "");
    if (form->is_typing)
        field_paste(&form->field, text);
    else
        screen->stack->refusal = TEXT_PASTE_IGNORED;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        CHOOSING = MODE_CHOICE | MODE_SEAT
    };
    static const struct binding keys[] = {
        {PRESS_ENTER, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_KEY, MODE_TYPING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {0, ACTION_KEY, CHOOSING, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, CHOOSING, ALWAYS, TEXT_WORD_CHANGE, TEXT_NONE,
         TEXT_CAP_LEFT_RIGHT},
        {PRESS_ENTER, ACTION_KEY, CHOOSING, ALWAYS, TEXT_WORD_PLAY, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, CHOOSING, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('q', ACTION_CLOSE, MODE_CHOICE),
    };
    const struct new_game_screen *form = (const struct new_game_screen *)screen;

    map->mode = new_game_seat(form->selected) == SIDE_NONE ? MODE_CHOICE : MODE_SEAT;
    if (form->is_typing)
        map->mode = MODE_TYPING;
    map->takes_text = form->is_typing;
    map->keeps_case = map->mode == MODE_SEAT;
    KEYMAP_ADD(map, keys);
}

void new_game_open(struct stack *stack, const struct lineup *lineup, bool asks_who)
{
    static const struct screen_type type = {.size = sizeof(struct new_game_screen),
                                            .show = on_tick,
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .draw = new_game_draw};
    struct new_game_screen *form = stack_push(stack, &type);

    if (!form)
        return;
    form->lineup = *lineup;
    form->selected = asks_who ? ROW_FIRST : ROW_GAME;
    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++) {
        const struct player player = lineup_player(lineup, seat);

        note_player(form, &player);
    }
}
