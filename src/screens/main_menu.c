/* The main menu, beside a board of the game that is selected. */
#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "match/standings.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/menu.h"

enum {
    MOST_GAMES = 8,
};

enum {
    ROW_REMATCH, /* of the game that was played last, so it comes before any older one */
    ROW_CONTINUE,
    ROW_PLAY, /* plus the kit's index */
    ROW_COMPUTER = ROW_PLAY + MOST_GAMES,
    ROW_LEARN,
    ROW_GAMES,
    ROW_STUDY,
    ROW_SETTINGS,
    ROW_COUNT,
};

struct main_menu {
    struct menu menu;
    bool is_newcomer;
    unsigned games_begun; /* when it was last shown */
    int error;            /* that kept the games from being listed */
    /* Of the game to continue; the kit is NULL if there is none. */
    const struct kit *unfinished;
    struct phrase unfinished_blurb;
    union position position;
    /* Of the rematch. */
    bool has_rematch, awaits_results;
    struct lineup rematch;
    struct score score;
};

static const char *const logo[] = {
    "▀█▀ █▀█ █ █ █▀█ █   █ █▀▀ █▀█ █▀▀",
    " █  █▀█ █ █ █ █ █   █ █▀  █▀▄ █▀ ",
    " ▀  ▀ ▀  ▀  ▀▀▀ ▀▀▀ ▀ ▀▀▀ ▀ ▀ ▀▀▀",
};

static void on_tick(struct menu *menu)
{
    struct main_menu *home = (struct main_menu *)menu;
    const struct results *results =
        home->awaits_results ? session_results_if_ready(menu->screen.session) : NULL;
    const struct player pair[] = {lineup_player(&home->rematch, SIDE_FIRST),
                                  lineup_player(&home->rematch, SIDE_SECOND)};

    if (!results)
        return;
    home->awaits_results = false;
    home->score = standings_score(results, pair);
}

static void note_unfinished(struct main_menu *home, const struct record *record)
{
    const struct history *history = &record->history;
    const struct names names = players_names(record, home->menu.screen.stack->canvas.look.charset);

    home->unfinished = kit_of(history_game(history));
    home->unfinished_blurb =
        SAY(TEXT_CONTINUE_BLURB, history_game(history)->title, names.of[SIDE_FIRST],
            names.of[SIDE_SECOND], words_move_number(history, history_length(history)).text);
    home->position = *history_position(history);
}

/* After a game the selection goes to the top, and otherwise it stays. */
static void on_show(struct screen *screen)
{
    struct main_menu *home = (struct main_menu *)screen;
    const bool had_game = home->unfinished || home->has_rematch;
    struct latest_report report;
    struct record record;

    home->unfinished = NULL;
    if (session_find_unfinished(screen->session, &record, &report)) {
        note_unfinished(home, &record);
        record_free(&record);
    }
    home->has_rematch = next_game_rematch(screen->session, &report, &home->rematch);
    home->score = (struct score){{0}};
    home->awaits_results = report.has_games;
    home->error = report.system;
    home->is_newcomer = !report.has_games && !screen->session->progress.lines;
    on_tick(&home->menu);

    const bool has_game = home->unfinished || home->has_rematch;
    const bool has_played = home->games_begun != screen->session->match.games_begun;
    const bool is_elsewhere = home->menu.selected >= (has_played ? ROW_LEARN : ROW_PLAY);
    const bool stays = !has_game || (had_game && is_elsewhere);

    home->games_begun = screen->session->match.games_begun;
    menu_select(&home->menu, stays ? home->menu.selected : 0);
}

static const struct kit *kit_for(const struct main_menu *home, int row)
{
    if (row <= ROW_CONTINUE)
        return row == ROW_REMATCH ? kit_of(home->rematch.game) : home->unfinished;
    return kit_at(row < ROW_COMPUTER ? row - ROW_PLAY : kit_count() - 1);
}

static void on_select(struct menu *menu)
{
    menu->screen.kit = kit_for((struct main_menu *)menu, menu->selected);
}

static int count(const struct menu *menu)
{
    (void)menu;
    return ROW_COUNT;
}

static void fill_rematch(const struct main_menu *home, int room, struct row *row)
{
    const enum charset charset = home->menu.screen.stack->canvas.look.charset;
    const struct names whole = players_in(&home->rematch, charset, NAME_SIZE);
    const struct names names = players_in(&home->rematch, charset, NAME_WIDTH);

    row->value =
        players_score_of(&whole, home->score, charset, room - draw_width(charset, row->label.text));
    row->blurb = SAY(TEXT_REMATCH_BLURB, home->rematch.game->title, names.of[SIDE_FIRST],
                     names.of[SIDE_SECOND]);
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    static const struct {
        const struct text *label, *blurb;
    } rows[ROW_COUNT] = {
        [ROW_REMATCH] = {TEXT_REMATCH, TEXT_NONE},
        [ROW_CONTINUE] = {TEXT_CONTINUE, TEXT_NONE},
        [ROW_COMPUTER] = {TEXT_PLAY_COMPUTER, TEXT_PLAY_COMPUTER_BLURB},
        [ROW_LEARN] = {TEXT_MENU_LEARN, TEXT_MENU_LEARN_BLURB},
        [ROW_GAMES] = {TEXT_SAVED_GAMES, TEXT_SAVED_BLURB},
        [ROW_STUDY] = {TEXT_STUDY, TEXT_STUDY_BLURB},
        [ROW_SETTINGS] = {TEXT_SETTINGS, TEXT_SETTINGS_BLURB},
    };
    const struct main_menu *home = (const struct main_menu *)menu;
    const struct kit *kit = kit_for(home, index);

    row->is_hidden = !kit || (index == ROW_REMATCH && !home->has_rematch);
    if (row->is_hidden)
        return;
    row->label = rows[index].label ? phrase_of(text_of(rows[index].label))
                                   : SAY(TEXT_MENU_PLAY, kit->game->title);
    row->blurb = phrase_of(text_of(rows[index].label ? rows[index].blurb : kit->blurb));
    if (index == ROW_REMATCH)
        fill_rematch(home, room, row);
    else if (index == ROW_CONTINUE)
        row->blurb = home->unfinished_blurb;
    else if (index == ROW_LEARN && home->is_newcomer)
        row->value = phrase_of(text_of(TEXT_START_HERE));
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

static void choose(struct menu *menu)
{
    struct stack *stack = menu->screen.stack;
    const struct game *game = menu->screen.kit->game;
    struct history empty;
    struct lineup lineup;

    switch (menu->selected) {
    case ROW_REMATCH:
        game_open_at(
            stack, match_start(&stack->session->match, &((struct main_menu *)menu)->rematch, NULL));
        break;
    case ROW_CONTINUE: go_on(&menu->screen); break;
    case ROW_LEARN: path_open(stack, NULL); break;
    case ROW_GAMES: games_open(stack); break;
    case ROW_SETTINGS: settings_open(stack); break;
    case ROW_STUDY:
        history_init(&empty, game);
        viewer_open_history(stack, &empty);
        break;
    case ROW_COMPUTER:
        lineup = next_game_lineup(stack->session, NEXT_COMPUTER);
        new_game_open(stack, &lineup, NEW_GAME_OF_ANY_KIND);
        break;
    default:
        lineup = next_game_lineup(stack->session, NEXT_FOR_TWO);
        lineup.game = game;
        new_game_open(stack, &lineup, NEW_GAME_READY);
    }
}

/* A pasted position opens a study. */
static void on_paste(struct menu *menu, const char *text)
{
    struct history none;
    struct pasted pasted;

    history_init(&none, game_at(0));
    if (pasted_read(&pasted, &none, text) == PASTE_POSITION)
        viewer_open_history(menu->screen.stack, &pasted.history);
    else if (pasted.fault != POSITION_OK)
        menu->problem = words_paste_refused(&pasted);
    else
        menu->screen.stack->refusal = TEXT_PASTE_IGNORED;
    pasted_free(&pasted);
}

/* Esc backs out of every other screen, so one too many must not end the program. */
static bool on_key(struct menu *menu, uint32_t key)
{
    (void)menu;
    return key == PRESS_ESCAPE;
}

static void draw_title(const struct menu *menu, struct flow *flow)
{
    const enum charset charset = flow->canvas->look.charset;
    struct rect row;

    (void)menu;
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

static void draw_foot(const struct menu *menu, struct flow *flow)
{
    const int error = ((const struct main_menu *)menu)->error;

    if (error)
        flow_text(flow, STYLE_ALERT, SAY(TEXT_CANNOT_LIST, faults_of_system(error)).text);
}

static struct flow draw_board(const struct menu *menu, struct canvas *canvas)
{
    const struct main_menu *home = (const struct main_menu *)menu;
    const struct scene unfinished = scene_of(&home->position);

    return menu->shown == ROW_CONTINUE
               ? layout_draw_board(canvas, &home->unfinished->board, &unfinished)
               : layout_draw_showcase(canvas, kit_for(home, menu->shown));
}

void menu_open(struct stack *stack)
{
    static const struct menu_type type = {{sizeof(struct main_menu), MENU_HOOKS, .show = on_show},
                                          .count = count,
                                          .row = fill_row,
                                          .choose = choose,
                                          .select = on_select,
                                          .key = on_key,
                                          .paste = on_paste,
                                          .tick = on_tick,
                                          .board = draw_board,
                                          .head = draw_title,
                                          .foot = draw_foot};

    stack_push(stack, &type.screen);
}
