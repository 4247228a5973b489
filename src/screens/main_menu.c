/* The main menu, beside a board of the game that is selected. */
#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/standings.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"

enum {
    MOST_ENTRIES = 9,
    ROW_MARGINS = 5,
};

enum action {
    CONTINUE = ACTION_OWN,
    REMATCH,
    PLAY,
    LEARN,
    SOLVE,
    STUDY,
    BROWSE,
    COMPARE,
    ADJUST,
};

struct entry {
    enum action action;
    const struct text *label, *blurb;
    const struct kit *kit;
};

struct main_menu {
    struct screen screen;
    struct entry entries[MOST_ENTRIES];
    int count, selected;
    int shown;              /* the entry whose board is on show */
    milliseconds show_time; /* when that follows the selection, or NEVER */
    bool is_newcomer;
    int error; /* that kept the games from being listed */
    /* Of the game to continue. */
    struct phrase unfinished;
    union position position;
    /* Of the rematch. */
    struct lineup rematch;
    struct score score;
    bool awaits_results;
};

static const char *const logo[] = {
    "▀█▀ █▀█ █ █ █▀█ █   █ █▀▀ █▀█ █▀▀",
    " █  █▀█ █ █ █ █ █   █ █▀  █▀▄ █▀ ",
    " ▀  ▀ ▀  ▀  ▀▀▀ ▀▀▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀",
};

static void offer_to_continue(struct main_menu *menu, const struct record *record)
{
    const struct history *history = &record->history;
    const struct names names = players_names(record, menu->screen.stack->canvas.look.charset);

    menu->entries[menu->count++] =
        (struct entry){CONTINUE, TEXT_CONTINUE, TEXT_NONE, kit_of(history_game(history))};
    menu->unfinished =
        SAY(TEXT_CONTINUE_BLURB, history_game(history)->title, names.of[SIDE_FIRST],
            names.of[SIDE_SECOND], words_move_number(history, history_length(history)).text);
    menu->position = *history_position(history);
}

/* Each game has an entry while there is room, and otherwise they share one. */
static void offer_games(struct main_menu *menu, int room)
{
    if (kit_count() > room)
        menu->entries[menu->count++] =
            (struct entry){PLAY, TEXT_NEW_GAME, TEXT_NEW_GAME_BLURB, NULL};
    for (int i = 0; kit_count() <= room && kit_at(i); i++)
        menu->entries[menu->count++] =
            (struct entry){PLAY, TEXT_MENU_PLAY, kit_at(i)->blurb, kit_at(i)};
}

static void take_score(struct main_menu *menu)
{
    const struct results *results =
        menu->awaits_results ? session_results_if_ready(menu->screen.session) : NULL;
    const struct player pair[] = {lineup_player(&menu->rematch, SIDE_FIRST),
                                  lineup_player(&menu->rematch, SIDE_SECOND)};

    if (!results)
        return;
    menu->awaits_results = false;
    if (player_pair_is_known(pair))
        menu->score = standings_score(results, pair, "");
}

static void list_entries(struct main_menu *menu)
{
    static const struct entry others[] = {
        {LEARN, TEXT_TUTORIAL, TEXT_TUTORIAL_BLURB, NULL},
        {SOLVE, TEXT_PUZZLES, TEXT_PUZZLES_BLURB, NULL},
        {STUDY, TEXT_STUDY, TEXT_STUDY_BLURB, NULL},
        {BROWSE, TEXT_SAVED_GAMES, TEXT_SAVED_BLURB, NULL},
        {COMPARE, TEXT_STANDINGS, TEXT_STANDINGS_BLURB, NULL},
        {ADJUST, TEXT_SETTINGS, TEXT_SETTINGS_BLURB, NULL},
    };
    struct session *session = menu->screen.session;
    struct latest_report report;
    struct record record;

    menu->count = 0;

    /* A rematch is of the game that was played last, so it comes before any older one. */
    const bool can_continue = session_find_unfinished(session, &record, &report);
    if (session_find_rematch(session, &report, &menu->rematch))
        menu->entries[menu->count++] =
            (struct entry){REMATCH, TEXT_REMATCH, TEXT_NONE, kit_of(menu->rematch.game)};
    if (can_continue) {
        offer_to_continue(menu, &record);
        record_free(&record);
    }
    offer_games(menu, MOST_ENTRIES - menu->count - (int)(sizeof others / sizeof *others));
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        menu->entries[menu->count++] = others[i];
    menu->score = (struct score){{0}};
    menu->awaits_results = report.has_games;
    take_score(menu);
    menu->error = report.system;
    menu->is_newcomer = !report.has_games && !session->progress.lines;
}

/* The selection stays where it was, unless the list has changed or there is a better suggestion. */
static void on_show(struct screen *screen)
{
    struct main_menu *menu = (struct main_menu *)screen;
    const int old_count = menu->count;

    list_entries(menu);
    if (menu->count != old_count || menu->entries[menu->selected].action <= PLAY)
        menu->selected = 0;
    while (old_count == 0 && menu->is_newcomer && menu->entries[menu->selected].action != LEARN)
        menu->selected++;
    menu->shown = menu->selected;
    menu->show_time = NEVER;
}

/* The game is read again now, since another instance may have moved since the menu opened. */
static void go_on(struct screen *screen)
{
    struct latest_report report;

    if (session_continue(screen->session, &report))
        game_open(screen->stack, text_of(*report.damaged ? TEXT_PASSED_OVER : TEXT_NONE));
    else
        on_show(screen);
}

static const struct kit *kit_for(const struct entry *entry)
{
    return entry->kit ? entry->kit : kit_at(kit_count() - 1);
}

static void open_study(struct stack *stack, const struct kit *kit)
{
    struct history empty;

    history_init(&empty, kit->game);
    study_open_history(stack, &empty);
}

static void open_new_game(struct stack *stack, const struct kit *kit)
{
    struct lineup lineup = session_last_choices(stack->session);

    if (kit)
        lineup.game = kit->game;
    new_game_open(stack, &lineup, false);
}

static void on_paste(struct screen *screen, const char *text)
{
    screen->stack->remark = study_open_pasted(screen->stack, text);
}

static void act(struct screen *screen, int action)
{
    struct stack *stack = screen->stack;
    const struct main_menu *menu = (struct main_menu *)screen;
    const struct kit *kit = kit_for(&menu->entries[menu->selected]);

    switch ((enum action)action) {
    case CONTINUE: go_on(screen); break;
    case REMATCH:
        game_open_at(stack, match_start(&screen->session->match, &menu->rematch, NULL));
        break;
    case PLAY: open_new_game(stack, menu->entries[menu->selected].kit); break;
    case LEARN: path_open(stack, NULL); break;
    case SOLVE: puzzle_open(stack, NULL, NULL); break;
    case STUDY: open_study(stack, kit); break;
    case BROWSE: saved_open(stack); break;
    case COMPARE: standings_open(stack); break;
    case ADJUST: settings_open(stack); break;
    }
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_DOES_MOVE_OR_LETTERS,
         TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_OPEN, TEXT_DOES_OPEN, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_QUIT, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct main_menu *menu = (struct main_menu *)screen;

    if (keymap_is_enter(key)) {
        act(screen, (int)menu->entries[menu->selected].action);
        return;
    }
    list_move(&menu->selected, menu->count, key);
    menu->show_time = screen->stack->now + BOARD_DELAY;
}

static void on_tick(struct screen *screen)
{
    struct main_menu *menu = (struct main_menu *)screen;

    take_score(menu);
    screen->kit = kit_for(&menu->entries[menu->selected]);
    if (screen->stack->now < menu->show_time)
        return;
    menu->shown = menu->selected;
    menu->show_time = NEVER;
}

static milliseconds deadline(const struct screen *screen)
{
    return ((const struct main_menu *)screen)->show_time;
}

static void on_click(struct screen *screen, struct target target)
{
    if (target.kind != TARGET_ITEM)
        return;
    ((struct main_menu *)screen)->selected = target.value;
    on_key(screen, PRESS_ENTER);
}

static void draw_title(struct flow *flow)
{
    const enum charset charset = flow->canvas->look.charset;
    struct rect row;

    flow->y += max_of(flow->area.height - 22, 0) / 2;
    if (charset == CHARSET_ASCII || flow->area.height < 20 ||
        draw_width(charset, logo[0]) > flow->area.width)
        flow_text(flow, STYLE_HEADING, "T A V O L I E R E");
    else
        for (size_t i = 0; i < sizeof logo / sizeof *logo && flow_take_row(flow, &row); i++)
            draw_text(flow->canvas, row.x, row.y, style_ink(COLOUR_ACCENT, 0), logo[i]);
    flow_text(flow, STYLE_QUIET, flow_is_roomy(flow) ? text_of(TEXT_TAGLINE) : " ");
    flow_gap(flow);
}

static struct phrase note_on(const struct main_menu *menu, const struct entry *entry,
                             const struct flow *flow)
{
    const enum charset charset = flow->canvas->look.charset;

    if (entry->action != REMATCH)
        return phrase_of(
            text_of(entry->action == LEARN && menu->is_newcomer ? TEXT_START_HERE : TEXT_NONE));

    const struct names names = players_in(&menu->rematch, charset, NAME_SIZE);
    return players_score_of(&names, menu->score, charset,
                            flow->area.width - draw_width(charset, text_of(entry->label)) -
                                ROW_MARGINS);
}

static struct phrase blurb_of(const struct main_menu *menu, const struct entry *entry,
                              enum charset charset)
{
    if (entry->action != REMATCH)
        return entry->action == CONTINUE ? menu->unfinished : phrase_of(text_of(entry->blurb));

    const struct names names = players_in(&menu->rematch, charset, NAME_WIDTH);
    return SAY(TEXT_REMATCH_BLURB, menu->rematch.game->title, names.of[SIDE_FIRST],
               names.of[SIDE_SECOND]);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct main_menu *menu = (const struct main_menu *)screen;
    const struct entry *selected = &menu->entries[menu->selected];
    const struct scene unfinished = scene_of(&menu->position);
    const struct entry *shown = &menu->entries[menu->shown];
    struct flow flow = shown->action == CONTINUE
                           ? layout_draw_board(canvas, &shown->kit->board, &unfinished)
                           : layout_draw_showcase(canvas, kit_for(shown));

    draw_title(&flow);
    for (const struct entry *entry = menu->entries; entry < menu->entries + menu->count; entry++)
        list_draw_row(&flow, (int)(entry - menu->entries), entry == selected,
                      SAY(entry->label, entry->kit ? entry->kit->game->title : "").text,
                      note_on(menu, entry, &flow).text);
    flow.y++;
    flow.scrolls = true; /* a remark may be of any length */
    flow_text(&flow, STYLE_ALERT, screen->stack->remark.text);
    if (menu->error)
        flow_aside(&flow, STYLE_ALERT, SAY(TEXT_CANNOT_LIST, faults_of_system(menu->error)).text);
    flow_aside(&flow, STYLE_PLAIN, blurb_of(menu, selected, canvas->look.charset).text);
}

void menu_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct main_menu),
                                            .show = on_show,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = draw};

    stack_push(stack, &type);
}
