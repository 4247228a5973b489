/* The new-game screen: the two sides and Start, with every other choice folded under one row. */
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "board/words.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "match/standings.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/panel.h"

enum {
    MOST_RECENT = 9, /* each has a digit */
    MOST_GAMES = 8,
    COMPUTER_KEY = '0',
    BADGE_COLUMN = 3,
    ARROWS_WIDTH = 4,
    CLOCK_WIDTH = 10, /* of a usual one, with its arrows */
    SHORT_NAME = 10,
    CHIP_GAP = 2,
};

enum {
    ROW_FIRST = SIDE_FIRST,
    ROW_SECOND = SIDE_SECOND,
    ROW_LEVEL,
    ROW_START, /* plus the kit's index */
    ROW_OPTIONS = ROW_START + MOST_GAMES,
    ROW_STARTER,
    ROW_CLOCK,
    ROW_SECOND_CLOCK,
    ROW_HEAD_START,
    ROW_SWAP,
    ROW_TIPS,
    ROW_COUNT,
};

struct form {
    struct menu menu;
    struct lineup lineup;
    bool offers_each_game;
    bool is_unfolded;
    bool has_turned;  /* the row of who starts has seated the second player first */
    bool was_refused; /* the last key was a letter, on a row that takes none */
    struct field field;
    char typed[NAME_SIZE];
    const struct results *results; /* NULL until they have been read */
    struct player recent[MOST_RECENT];
    size_t recent_count;
};

/* SIDE_NONE for a row that is no player's. */
static enum side seat_of(int row)
{
    return row <= ROW_SECOND ? (enum side)row : SIDE_NONE;
}

static bool is_clock(int row)
{
    return row == ROW_CLOCK || row == ROW_SECOND_CLOCK;
}

static bool takes_figures(int row)
{
    return is_clock(row) || row == ROW_LEVEL;
}

/* The game that a row starts, or NULL. */
static const struct kit *kit_started_by(int row)
{
    return row >= ROW_START && row < ROW_OPTIONS ? kit_at(row - ROW_START) : NULL;
}

static void note_player(struct form *form, const struct player *player)
{
    if (*player->name && form->recent_count < MOST_RECENT &&
        player_find(form->recent, form->recent_count, player) == form->recent_count)
        form->recent[form->recent_count++] = *player;
}

/* Those who are seated have their digits already, so none changes under a finger. */
static void on_tick(struct menu *menu)
{
    struct form *form = (struct form *)menu;
    struct player people[MOST_RECENT];

    if (form->results || !(form->results = session_results_if_ready(menu->screen.session)))
        return;

    const size_t count = standings_recent(form->results, false, people, MOST_RECENT);
    for (size_t i = 0; i < count; i++)
        note_player(form, &people[i]);
    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++) {
        const struct player person = player_named(menu->screen.session->settings.names[seat]);

        note_player(form, &person);
    }
}

/* Whoever has the other seat changes places. A handicap was for the pair, and goes with it. */
static void seat_player(struct form *form, const struct player *player)
{
    const enum side seat = seat_of(form->menu.selected);
    const struct player old = lineup_player(&form->lineup, seat);
    const struct player other = lineup_player(&form->lineup, side_opponent(seat));

    if (!player_is_nameless(player) && player_same(player, &other))
        lineup_turn(&form->lineup);
    else if (!player_is_nameless(&old) && !player_same(player, &old))
        lineup_make_even(&form->lineup, &form->menu.screen.session->settings);
    lineup_seat(&form->lineup, seat, player);
    note_player(form, player);
}

static struct player the_computer(const struct form *form)
{
    return (struct player){.level = form->lineup.level};
}

static size_t round_to(size_t at, int step, size_t count)
{
    return (step > 0 ? at + 1 : at + count - 1) % count;
}

/* Round the recent players, a person with no name and the computer, but for the other seat's. */
static void next_player(struct form *form, int step)
{
    const enum side seat = seat_of(form->menu.selected);
    const struct player old = lineup_player(&form->lineup, seat);
    const struct player other = lineup_player(&form->lineup, side_opponent(seat));
    struct player choices[MOST_RECENT + 2] = {{.level = 0}};
    const size_t count = form->recent_count + 2;

    memcpy(choices, form->recent, form->recent_count * sizeof *choices);
    choices[count - 1] = the_computer(form);

    size_t at = player_find(choices, count, &old);
    do
        at = round_to(at, step, count);
    while ((!player_is_nameless(&choices[at]) && player_same(&choices[at], &other)) ||
           (choices[at].level && !kit_of(form->lineup.game)->tutor));
    seat_player(form, &choices[at]);
}

/* Round the first player, the second, and a lot. */
static void next_starter(struct form *form, int step)
{
    const size_t choice = round_to(form->lineup.by_lot ? 2 : form->has_turned, step, 3);

    if (form->has_turned != (choice == 1))
        lineup_turn(&form->lineup);
    form->has_turned = choice == 1;
    form->lineup.by_lot = choice == 2;
}

/* The first row sets both clocks while they are alike. */
static bool set_clock(struct form *form, const char *text)
{
    struct time_control *clocks = form->lineup.clocks;
    struct time_control control;

    if (!time_control_parse(text, &control))
        return time_controls_parse(text, clocks);
    if (form->menu.selected == ROW_SECOND_CLOCK)
        clocks[SIDE_SECOND] = control;
    else if (time_controls_are_even(clocks))
        clocks[SIDE_FIRST] = clocks[SIDE_SECOND] = control;
    else
        clocks[SIDE_FIRST] = control;
    return true;
}

static void next_clock(struct form *form, int step)
{
    const bool is_second = form->menu.selected == ROW_SECOND_CLOCK;
    char value[TIME_CONTROL_SIZE];

    time_control_format(form->lineup.clocks[is_second], value);
    set_clock(form, list_next_choice(term_choices(TERM_CLOCK), value, step));
}

static void next_term(struct form *form, enum term term, int step)
{
    char value[NAME_SIZE];

    term_get(&form->lineup, term, value);
    term_set(&form->lineup, term, list_next_choice(term_choices(term), value, step));
}

/* To change places would silently unseat the name that was typed a moment ago. */
static bool repeats_first_name(const struct form *form, const struct player *person)
{
    const struct player first = lineup_player(&form->lineup, SIDE_FIRST);
    const struct player second = lineup_player(&form->lineup, SIDE_SECOND);

    return form->menu.selected == ROW_SECOND && player_is_nameless(&second) &&
           player_clash(person, &first);
}

static void change(struct menu *menu, int step)
{
    struct form *form = (struct form *)menu;

    switch (menu->selected) {
    case ROW_FIRST:
    case ROW_SECOND: next_player(form, step); break;
    case ROW_LEVEL: next_term(form, TERM_LEVEL, step); break;
    case ROW_STARTER: next_starter(form, step); break;
    case ROW_CLOCK:
    case ROW_SECOND_CLOCK: next_clock(form, step); break;
    case ROW_HEAD_START: next_term(form, TERM_HEAD_START, step); break;
    case ROW_SWAP: next_term(form, TERM_SWAP, step); break;
    default:
        do
            next_term(form, TERM_TIPS, step);
        while (form->lineup.computer != SIDE_NONE && form->lineup.tips < TIPS_BOTH);
    }
}

/* Enter starts the game from any row but the one that unfolds. */
static void choose(struct menu *menu)
{
    struct form *form = (struct form *)menu;
    struct stack *stack = menu->screen.stack;

    if (menu->selected == ROW_OPTIONS) {
        form->is_unfolded = !form->is_unfolded;
        return;
    }
    stack_pop(stack);
    game_open_at(stack, session_start_lineup(stack->session, &form->lineup));
}

static void on_select(struct menu *menu)
{
    struct form *form = (struct form *)menu;

    if (kit_started_by(menu->selected))
        form->lineup.game = kit_started_by(menu->selected)->game;
    menu->screen.kit = kit_of(form->lineup.game);
}

static void start_typing(struct form *form, const char *text)
{
    snprintf(form->typed, sizeof form->typed, "%s", text);
    form->field = field_start(form->typed,
                              takes_figures(form->menu.selected) ? TIME_CONTROL_SIZE : NAME_SIZE);
    form->menu.field = &form->field;
}

static bool accept(struct menu *menu)
{
    struct form *form = (struct form *)menu;
    struct player person = {.level = 0};

    settings_clean_name(form->typed, person.name);
    if (is_clock(menu->selected) && *form->typed && !set_clock(form, form->typed))
        menu->problem = phrase_of(text_of(TEXT_BAD_CLOCK));
    else if (menu->selected == ROW_LEVEL && *form->typed &&
             !term_set(&form->lineup, TERM_LEVEL, form->typed))
        menu->problem = phrase_of(text_of(TEXT_BAD_LEVEL));
    else if (!takes_figures(menu->selected) && repeats_first_name(form, &person))
        menu->problem = phrase_of(text_of(TEXT_SAME_NAME));
    else if (!takes_figures(menu->selected))
        seat_player(form, &person);
    if (!*menu->problem.text)
        menu->field = NULL;
    return !menu->field;
}

/* A digit picks a player, and leads on to the next row as a typed name does. */
static void pick_player(struct form *form, uint32_t key)
{
    const struct player computer = the_computer(form);

    if (key == COMPUTER_KEY ? !kit_of(form->lineup.game)->tutor : key - '1' >= form->recent_count)
        return;
    seat_player(form, key == COMPUTER_KEY ? &computer : &form->recent[key - '1']);
    menu_select(&form->menu, form->menu.selected + 1);
}

/* A letter begins a name, and an erasing key edits it. The Enter after stray typing starts nothing.
 */
static bool on_key(struct menu *menu, uint32_t key)
{
    struct form *form = (struct form *)menu;
    const enum side seat = seat_of(menu->selected);
    const bool was_refused = form->was_refused;
    const bool is_character = !utf8_is_control(key) && (key != ' ' || was_refused);
    const char digit[] = {(char)(ascii_is_digit((int)key) ? key : 0), '\0'};

    form->was_refused = false;
    if (menu->field || (key == 'q' && seat == SIDE_NONE && !was_refused))
        return false;
    if (seat != SIDE_NONE && *digit) {
        pick_player(form, key);
        return true;
    }
    if (seat != SIDE_NONE ? is_character || field_is_eraser(key)
                          : takes_figures(menu->selected) &&
                                (*digit || (key == 'o' && is_clock(menu->selected)))) {
        start_typing(form, field_is_eraser(key) ? lineup_player(&form->lineup, seat).name : "");
        return false;
    }
    form->was_refused = is_character;
    menu->problem = phrase_of(text_of(form->was_refused ? TEXT_NOT_TYPED_HERE : TEXT_NONE));
    return is_character || (was_refused && key == PRESS_ENTER);
}

static void on_paste(struct menu *menu, const char *text)
{
    if (seat_of(menu->selected) == SIDE_NONE) {
        menu->screen.stack->refusal = TEXT_PASTE_IGNORED;
        return;
    }
    start_typing((struct form *)menu, "");
    menu_paste(&menu->screen, text);
}

/* The computer's level has a row of its own. */
static struct names short_names(const struct form *form)
{
    const struct lineup *lineup = &form->lineup;
    struct names names =
        players_in(lineup, form->menu.screen.stack->canvas.look.charset, SHORT_NAME);

    if (lineup->computer != SIDE_NONE)
        snprintf(names.of[lineup->computer], sizeof *names.of, WITH_ARTICLE "%s",
                 text_of(TEXT_THE_COMPUTER));
    return names;
}

/* A row is left out while it would mean nothing. */
static bool has_row(const struct form *form, int row)
{
    const struct lineup *lineup = &form->lineup;
    const struct kit *kit = kit_of(lineup->game);

    switch (row) {
    case ROW_LEVEL: return lineup->computer != SIDE_NONE;
    case ROW_SECOND_CLOCK:
        return time_controls_are_on(lineup->clocks) || form->menu.selected == row;
    case ROW_HEAD_START: return kit->handicap.head_starts[0] != NULL;
    case ROW_SWAP: return kit->handicap.even_openings != NULL;
    case ROW_TIPS: return kit->tutor && form->menu.screen.session->settings.tips;
    default: break;
    }
    if (row < ROW_START || row >= ROW_OPTIONS)
        return true;
    return form->offers_each_game ? kit_started_by(row) && kit_started_by(row)->tutor
                                  : kit_started_by(row) == kit;
}

static struct phrase clock_value(struct time_control clock)
{
    struct phrase value = phrase_of(text_of(TEXT_OFF));

    if (time_control_start(clock))
        time_control_format(clock, value.text);
    return clock.allowance && !clock.increment ? SAY(TEXT_MINUTES, value.text) : value;
}

/* "auto (2.3)", once the results say what that comes to. */
static struct phrase level_value(const struct form *form)
{
    const struct lineup *lineup = &form->lineup;

    if (lineup->level != LEVEL_AUTO || !form->results)
        return phrase_of(level_text(lineup->level).text);

    const struct track track =
        track_of(&form->menu.screen.session->progress, form->results, lineup->game,
                 lineup->names[side_opponent(lineup->computer)]);
    return PHRASE_FILL("{1} ({2})", level_text(LEVEL_AUTO).text, level_text(track.level).text);
}

/* A head start's number comes first, so that it is the name that a narrow panel cuts. */
static struct phrase value_of(const struct form *form, int row)
{
    const struct lineup *lineup = &form->lineup;
    const struct names names = short_names(form);

    switch (row) {
    case ROW_LEVEL: return level_value(form);
    case ROW_STARTER:
        return phrase_of(lineup->by_lot ? text_of(TEXT_BY_LOT) : names.of[SIDE_FIRST]);
    case ROW_CLOCK:
    case ROW_SECOND_CLOCK: return clock_value(lineup->clocks[row == ROW_SECOND_CLOCK]);
    case ROW_HEAD_START:
        if (!lineup->head_start)
            return phrase_of(text_of(TEXT_OFF));
        return PHRASE_FILL(lineup->by_lot ? "+{2}" : "+{2} {1}", names.of[SIDE_FIRST],
                           phrase_number((size_t)lineup->head_start).text);
    case ROW_SWAP: return phrase_of(text_of(lineup->has_swap ? TEXT_ON : TEXT_OFF));
    default:
        if (lineup->tips < TIPS_BOTH)
            return SAY(TEXT_ONLY_FOR, names.of[lineup->tips]);
        if (lineup->computer != SIDE_NONE)
            return phrase_of(text_of(lineup->tips == TIPS_BOTH ? TEXT_ON : TEXT_OFF));
        return phrase_of(text_of(lineup->tips == TIPS_BOTH ? TEXT_FOR_BOTH : TEXT_FOR_NOBODY));
    }
}

/* The folded choices that are on: "10 min, swap". */
static struct phrase options_in_use(const struct form *form)
{
    const struct lineup *lineup = &form->lineup;
    struct phrase clock = clock_value(lineup->clocks[SIDE_FIRST]);
    struct phrase list = {""};

    if (!time_controls_are_even(lineup->clocks))
        time_controls_format(lineup->clocks, clock.text);
    phrase_add(&list, ", ", time_controls_are_on(lineup->clocks) ? clock.text : "");
    phrase_add(&list, ", ",
               lineup->head_start && has_row(form, ROW_HEAD_START)
                   ? SAY(TEXT_WITH_HEAD_START, value_of(form, ROW_HEAD_START).text).text
                   : "");
    phrase_add(&list, ", ",
               text_of(lineup->has_swap && has_row(form, ROW_SWAP) ? TEXT_WORD_SWAP : TEXT_NONE));
    phrase_add(&list, ", ", text_of(lineup->by_lot ? TEXT_BY_LOT : TEXT_NONE));
    if (lineup->tips != TIPS_BOTH && has_row(form, ROW_TIPS))
        phrase_add(&list, ", ",
                   lineup->tips == TIPS_NONE
                       ? text_of(TEXT_WITH_NO_TIPS)
                       : SAY(TEXT_WITH_TIPS, value_of(form, ROW_TIPS).text).text);
    return list;
}

/* It is known by its side's badge, unless a lot is to say which that is. */
static void fill_seat(const struct form *form, enum side seat, int room, struct row *row)
{
    const struct lineup *lineup = &form->lineup;
    const enum charset charset = form->menu.screen.stack->canvas.look.charset;
    const struct phrase side = phrase_of(text_of(kit_of(lineup->game)->sides[seat]));

    row->label = lineup->by_lot
                     ? phrase_of(text_of(seat == SIDE_FIRST ? TEXT_FIRST_NAME : TEXT_SECOND_NAME))
                     : PHRASE_FILL("    {1}", strlen(side.text) > 1 ? side.text : "");
    if (seat == lineup->computer || !*lineup->names[seat])
        row->value =
            phrase_of(text_of(seat == lineup->computer ? TEXT_THE_COMPUTER : TEXT_NO_NAME));
    else
        row->value =
            players_fit_name(charset, lineup->names[seat], lineup->names[side_opponent(seat)],
                             room - ARROWS_WIDTH - draw_width(charset, row->label.text));
    row->blurb = phrase_of(text_of(form->menu.field ? TEXT_NAME_BLURB : TEXT_NONE));
    row->takes_text = row->changes = true;
}

static void fill_choice(const struct form *form, int index, int room, struct row *row)
{
    static const struct {
        const struct text *label, *blurb;
    } rows[ROW_COUNT] = {
        [ROW_LEVEL] = {TEXT_LEVEL, TEXT_LEVEL_BLURB},
        [ROW_STARTER] = {TEXT_STARTER, TEXT_STARTER_BLURB},
        [ROW_CLOCK] = {TEXT_CLOCK, TEXT_CLOCK_BLURB},
        [ROW_SECOND_CLOCK] = {TEXT_CLOCK_OF, TEXT_SECOND_CLOCK_BLURB},
        [ROW_HEAD_START] = {TEXT_HEAD_START, TEXT_HEAD_START_BLURB},
        [ROW_SWAP] = {TEXT_SWAP, TEXT_SWAP_BLURB},
        [ROW_TIPS] = {TEXT_TIPS, TEXT_ONLY_TIPS_BLURB},
    };
    const struct names names = short_names(form);

    row->label = SAY(rows[index].label, names.of[SIDE_SECOND]);
    if (index == ROW_SECOND_CLOCK && draw_width(form->menu.screen.stack->canvas.look.charset,
                                                row->label.text) > room - CLOCK_WIDTH)
        row->label = PHRASE_FILL("  {1}", names.of[SIDE_SECOND]);
    row->value = value_of(form, index);
    row->blurb = SAY(rows[index].blurb, text_of(kit_of(form->lineup.game)->sides[SIDE_FIRST]));
    row->changes = true;
    row->takes_text = takes_figures(index) && form->menu.field;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct form *form = (const struct form *)menu;
    const struct kit *kit = kit_started_by(index);

    row->verb = TEXT_WORD_PLAY;
    row->is_hidden = !has_row(form, index) || (index > ROW_OPTIONS && !form->is_unfolded);
    if (row->is_hidden)
        return;
    if (seat_of(index) != SIDE_NONE) {
        fill_seat(form, seat_of(index), room, row);
    } else if (kit) {
        row->label = SAY(form->offers_each_game ? TEXT_START_GAME : TEXT_START, kit->game->title);
        row->blurb = phrase_of(text_of(kit->blurb));
        row->is_set_apart = !form->offers_each_game || index == ROW_START;
    } else if (index == ROW_OPTIONS) {
        row->label = phrase_of(text_of(form->is_unfolded ? TEXT_FEWER_OPTIONS : TEXT_OPTIONS));
        row->value = form->is_unfolded ? phrase_of("") : options_in_use(form);
        row->blurb = phrase_of(text_of(TEXT_OPTIONS_BLURB));
        row->verb = TEXT_WORD_OPEN;
        row->is_set_apart = true;
    } else {
        fill_choice(form, index, room, row);
    }
}

static int count(const struct menu *menu)
{
    (void)menu;
    return ROW_COUNT;
}

static void draw_badge(const struct menu *menu, int index, struct canvas *canvas, struct rect row)
{
    const struct lineup *lineup = &((const struct form *)menu)->lineup;

    if (seat_of(index) != SIDE_NONE && !lineup->by_lot)
        kit_draw_badge(kit_of(lineup->game), canvas, (struct point){row.x + BADGE_COLUMN, row.y},
                       index == menu->selected && !menu->field ? STYLE_SELECTED : STYLE_PLAIN,
                       seat_of(index));
}

/* A digit and whom it picks. Chips run along the rows, and those with no room are left out. */
static void draw_chip(struct flow *flow, int *x, char key, struct phrase label)
{
    struct canvas *canvas = flow->canvas;
    const int width = 2 + draw_width(canvas->look.charset, label.text);

    if (*x + width > flow->area.x + flow->area.width) {
        *x = flow->area.x;
        flow->y++;
    }
    if (flow_rows_left(flow) <= 0)
        return;
    draw_glyph(canvas, *x, flow->y, STYLE_HEADING, (uint32_t)key);
    draw_text(canvas, *x + 2, flow->y, STYLE_PLAIN, label.text);
    canvas_set_target(canvas, (struct rect){*x, flow->y, width, 1}, TARGET_KEY, key);
    *x += width + CHIP_GAP;
}

/* It is told apart from the name that is most like it. */
static struct phrase recent_label(const struct form *form, size_t index, enum charset charset)
{
    const char *name = form->recent[index].name;
    const char *likest = "";

    for (size_t i = 0; i < form->recent_count; i++)
        if (i != index &&
            players_shared_words(name, form->recent[i].name) > players_shared_words(name, likest))
            likest = form->recent[i].name;
    return players_fit_name(charset, name, likest, SHORT_NAME);
}

/* At a seat, whom the digits pick; elsewhere, the options in full if their row cuts them short. */
static void draw_foot(const struct menu *menu, struct flow *flow)
{
    const struct form *form = (const struct form *)menu;
    const enum charset charset = flow->canvas->look.charset;
    const struct phrase options =
        PHRASE_FILL("{1}: {2}.", text_of(TEXT_OPTIONS), options_in_use(form).text);
    int x = flow->area.x;

    if (seat_of(menu->selected) == SIDE_NONE && !form->is_unfolded &&
        draw_width(charset, options.text) > flow->area.width - 2)
        flow_aside(flow, STYLE_HEADING, options.text);
    if (seat_of(menu->selected) == SIDE_NONE || menu->field)
        return;
    flow_aside(flow, STYLE_QUIET, text_of(TEXT_HOW_TO_SEAT));
    if (kit_of(form->lineup.game)->tutor)
        draw_chip(flow, &x, COMPUTER_KEY, phrase_of(text_of(TEXT_THE_COMPUTER)));
    for (size_t i = 0; i < form->recent_count; i++)
        draw_chip(flow, &x, (char)('1' + i), recent_label(form, i, charset));
}

static void draw_head(const struct menu *menu, struct flow *flow)
{
    const struct form *form = (const struct form *)menu;
    const enum charset charset = flow->canvas->look.charset;
    const struct player pair[] = {lineup_player(&form->lineup, SIDE_FIRST),
                                  lineup_player(&form->lineup, SIDE_SECOND)};
    const struct names names = players_in(&form->lineup, charset, NAME_SIZE);
    const char *title =
        form->offers_each_game ? text_of(TEXT_PLAY_COMPUTER) : form->lineup.game->title;
    const struct score score =
        form->results ? standings_score(form->results, pair) : (struct score){{0}};

    panel_title(
        flow, title,
        players_score_of(&names, score, charset, flow->area.width - draw_width(charset, title) - 2)
            .text);
}

static struct flow draw_board(const struct menu *menu, struct canvas *canvas)
{
    const struct lineup *lineup = &((const struct form *)menu)->lineup;
    const struct kit *kit = kit_of(lineup->game);
    const char *cells =
        lineup->head_start ? kit->handicap.head_starts[lineup->head_start - 1] : NULL;
    union position start;

    if (!cells || !handicap_start(kit->game, cells, &start))
        return layout_draw_showcase(canvas, kit);

    const struct scene scene = scene_of(&start);
    return layout_draw_board(canvas, &kit->board, &scene);
}

void new_game_open(struct stack *stack, const struct lineup *lineup, enum new_game_start start)
{
    static const struct menu_type type = {{sizeof(struct form), MENU_HOOKS},
                                          .count = count,
                                          .row = fill_row,
                                          .choose = choose,
                                          .change = change,
                                          .select = on_select,
                                          .accept = accept,
                                          .key = on_key,
                                          .paste = on_paste,
                                          .tick = on_tick,
                                          .board = draw_board,
                                          .head = draw_head,
                                          .decorate = draw_badge,
                                          .foot = draw_foot};
    struct form *form = stack_push(stack, &type.screen);
    int row = ROW_START;

    if (!form)
        return;
    form->lineup = *lineup;
    form->offers_each_game = start == NEW_GAME_OF_ANY_KIND;
    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++) {
        const struct player player = lineup_player(lineup, seat);

        note_player(form, &player);
    }
    while (kit_started_by(row)->game != lineup->game)
        row++;
    menu_select(&form->menu, start == NEW_GAME_ASKING_WHO ? ROW_FIRST : row);
}
