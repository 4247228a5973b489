/* The saved games, by day and game, beside the selected one's board; and the way to the standings.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "match/edits.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/saved_game.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/panel.h"

enum {
    ROW_STANDINGS,
    ROW_FIRST_GAME,
    FILTER_SIZE = 128,
    WINNER_WIDTH = 12,
};

enum action {
    LOOK = ACTION_OWN,
    MENU,
    RENAME,
    ASK_TO_DELETE,
    DELETE,
    FILTER,
    DROP_FILTER,
};

struct games {
    struct menu menu;
    const struct results *results;
    size_t *listed; /* the results' index of each game that passes the filter */
    int count;
    char filter[FILTER_SIZE];
    struct field field;
    struct saved_game game;  /* the one that is selected */
    struct saved_game shown; /* the one on the board */
};

static bool is_at_game(const struct games *games)
{
    return games->menu.selected >= ROW_FIRST_GAME && games->count > 0;
}

static size_t selected_index(const struct games *games)
{
    return games->listed[games->menu.selected - ROW_FIRST_GAME];
}

static int count(const struct menu *menu)
{
    return ROW_FIRST_GAME + ((const struct games *)menu)->count;
}

static void fill_game(const struct games *games, size_t index, int room, struct row *row)
{
    const enum charset charset = games->menu.screen.stack->canvas.look.charset;
    const struct result *result = &games->results->entries[index];

    row->heading = saved_game_date(&games->results->catalogue, index, false);
    row->value = saved_game_winner(result, charset, WINNER_WIDTH);
    row->verb = result->outcome.ending ? TEXT_WORD_REPLAY : TEXT_WORD_RESUME;
    room -= draw_width(charset, row->value.text) + 1;
    if (result->game) {
        const struct names names =
            players_names_of(result->game, result->sides, charset, NAME_SIZE);

        phrase_add(&row->heading, " ", result->game->title);
        row->label =
            players_fit_pair(charset, names.of[SIDE_FIRST], "–", names.of[SIDE_SECOND], room);
    } else {
        row->label = draw_shorten(charset, games->results->catalogue.entries[index].name, room);
    }
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    const struct games *games = (const struct games *)menu;

    if (index >= ROW_FIRST_GAME) {
        fill_game(games, games->listed[index - ROW_FIRST_GAME], room, row);
        row->is_set_apart = index == ROW_FIRST_GAME;
        return;
    }
    row->label = phrase_of(text_of(TEXT_STANDINGS));
    row->blurb = phrase_of(text_of(TEXT_STANDINGS_BLURB));
    row->is_hidden = games->count == 0 || menu->field || *games->filter;
}

/* The top game's heading says what the column at the right is. */
static void draw_column_name(const struct menu *menu, int index, struct canvas *canvas,
                             struct rect row)
{
    if (index == max_of(menu->top, ROW_FIRST_GAME))
        draw_right(canvas, (struct rect){row.x, row.y - 1, row.width - 1, 1}, STYLE_QUIET,
                   text_of(TEXT_COLUMN_WINNER));
}

static void on_select(struct menu *menu)
{
    struct games *games = (struct games *)menu;

    games->game = (struct saved_game){.entry.game = NULL};
    if (is_at_game(games)) {
        games->game = saved_game_read(&games->results->catalogue, selected_index(games),
                                      menu->screen.stack->canvas.look.charset);
        games->game.entry.is_copy = games->results->entries[selected_index(games)].is_copy;
    }
    menu->screen.kit = kit_of(games->game.entry.game);
}

static void on_tick(struct menu *menu)
{
    struct games *games = (struct games *)menu;

    if (menu->shown == menu->selected)
        games->shown = games->game;
}

static void apply_filter(struct games *games, int row)
{
    const struct results *results = games->results;

    games->count = 0;
    for (size_t i = 0; games->listed && i < results->catalogue.count; i++)
        if (saved_game_matches(&results->catalogue, i, &results->entries[i], games->filter))
            games->listed[games->count++] = i;
    menu_select(&games->menu, row);
    on_tick(&games->menu);
}

static void on_edit(struct menu *menu)
{
    apply_filter((struct games *)menu, ROW_FIRST_GAME);
}

static void on_show(struct screen *screen)
{
    struct games *games = (struct games *)screen;
    const int row = games->results ? games->menu.selected : ROW_FIRST_GAME;

    games->results = session_results(screen->session);
    free(games->listed);
    games->listed = calloc(games->results->catalogue.count + 1, sizeof *games->listed);
    apply_filter(games, row);

    const int error = games->listed ? games->results->error : ENOMEM;
    if (error)
        games->menu.problem = SAY(TEXT_CANNOT_LIST, faults_of_system(error));
}

static void open_game(struct games *games, bool resumes)
{
    struct stack *stack = games->menu.screen.stack;
    struct loaded_game loaded;

    if (!saved_game_load(&games->results->catalogue, selected_index(games), &loaded,
                         &games->menu.problem))
        return;
    if (resumes) {
        match_resume(&stack->session->match, &loaded);
        stack_pop(stack);
        game_open(stack, "");
    } else {
        match_forget(&stack->session->match); /* notes may be added to its file */
        saved_prepare(&loaded);
        viewer_open(stack, &loaded, 0, VIEWING_MOVES);
        load_free(&loaded);
    }
}

static void choose(struct menu *menu)
{
    struct games *games = (struct games *)menu;

    if (is_at_game(games))
        open_game(games, games->game.entry.outcome.ending == ENDING_NONE);
    else
        standings_open(menu->screen.stack);
}

static void delete_game(struct games *games)
{
    const struct edit edit =
        edits_delete(games->menu.screen.session, &games->results->catalogue, selected_index(games));

    if (edit.is_refused)
        games->menu.problem = edit.news;
    else
        on_show(&games->menu.screen);
}

static void act(struct screen *screen, int action)
{
    struct games *games = (struct games *)screen;

    switch ((enum action)action) {
    case LOOK: open_game(games, false); break;
    case MENU:
        screen->question =
            (struct question){.buttons = {{.label = TEXT_BACK_TO_LIST},
                                          {TEXT_CORRECT_NAME, .action = RENAME},
                                          {TEXT_DELETE_GAME, .action = ASK_TO_DELETE}}};
        break;
    case RENAME: rename_open(screen->stack, &games->game.entry); break;
    case ASK_TO_DELETE:
        screen->question =
            (struct question){phrase_of(text_of(TEXT_ASK_DELETE)),
                              .buttons = {{.label = TEXT_KEEP}, {TEXT_DELETE, .action = DELETE}}};
        break;
    case DELETE: delete_game(games); break;
    case FILTER:
        games->field = field_start(games->filter, sizeof games->filter);
        games->menu.field = games->menu.field ? NULL : &games->field;
        menu_select(&games->menu, games->menu.selected);
        break;
    case DROP_FILTER:
        games->menu.field = NULL;
        games->filter[0] = '\0';
        apply_filter(games, ROW_FIRST_GAME + (is_at_game(games) ? (int)selected_index(games) : 0));
        break;
    }
}

static void list_keys(const struct menu *menu, struct keymap *map)
{
    const struct games *games = (const struct games *)menu;
    const bool has_filter = menu->field || *games->filter;
    const uint8_t if_file = is_at_game(games) ? MODE_LISTING : 0;
    const uint8_t if_game = games->game.entry.game ? MODE_LISTING : 0;
    const struct binding keys[] = {
        {'r', LOOK, if_game, games->game.entry.outcome.ending ? 0 : ALWAYS, TEXT_WORD_REPLAY,
         TEXT_DOES_REPLAY, TEXT_NONE},
        {'m', MENU, if_game, ALWAYS, TEXT_WORD_MENU, TEXT_DOES_GAMES_MENU, TEXT_NONE},
        {'x', ASK_TO_DELETE, if_file, if_game ? 0 : ALWAYS, TEXT_WORD_DELETE, TEXT_WORD_DELETE,
         TEXT_NONE},
        {'/', FILTER, games->count || has_filter ? MODE_LISTING : 0, ALWAYS, TEXT_WORD_FILTER,
         TEXT_DOES_FILTER, TEXT_NONE},
        {PRESS_ENTER, FILTER, MODE_TYPING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, DROP_FILTER, has_filter ? ALWAYS : 0, ALWAYS, TEXT_WORD_SHOW_ALL, TEXT_NONE,
         TEXT_NONE},
        HIDDEN_KEY(PRESS_DELETE, ASK_TO_DELETE, if_file),
    };

    KEYMAP_ADD(map, keys);
}

/* Breaks it after slashes where it can, and returns its rows. With no canvas it only counts. */
static int flow_path(struct flow *flow, enum charset charset, const char *path)
{
    int rows = 0;

    for (; *path; rows++) {
        const char *rest = path;
        struct phrase line = flow_take_line(charset, flow->area.width, &rest);
        char *slash = strrchr(line.text, '/');

        if (*rest && slash && slash > line.text) {
            slash[1] = '\0';
            rest = path + strlen(line.text);
        }
        if (flow->canvas)
            flow_text(flow, STYLE_QUIET, line.text);
        path = rest;
    }
    return rows;
}

/* The path is what a copy needs, so it is the last to be left out. */
static void draw_foot(const struct menu *menu, struct flow *flow)
{
    const struct games *games = (const struct games *)menu;
    const struct result *result = &games->game.entry;
    const enum charset charset = flow->canvas->look.charset;
    struct flow above = *flow;

    if (games->count == 0)
        flow_text(flow, STYLE_PLAIN,
                  text_of(*games->filter ? TEXT_NO_GAME_MATCHES : TEXT_NO_SAVED_GAMES));
    if (!is_at_game(games))
        return;

    const struct path path = catalogue_path(&games->results->catalogue, selected_index(games));
    const struct phrase time =
        saved_game_date(&games->results->catalogue, selected_index(games), true);
    above.area.height -= flow_path(&(struct flow){.area = flow->area}, charset, path.text);
    if (result->game) {
        flow_aside(&above, STYLE_STRONG, games->game.detail.text);
        flow_aside(&above, STYLE_PLAIN, players_standing_of(result));
        flow_aside(&above, STYLE_PLAIN,
                   SAY(TEXT_SAVED_DETAIL, result->game->title, phrase_number(result->turns).text,
                       strchr(time.text, ' ') + 1)
                       .text);
    } else {
        flow_text(flow, STYLE_ALERT, games->game.detail.text);
    }
    flow->y = max_of(flow->y, above.y);
    flow_path(flow, charset, path.text);
}

static void draw_head(const struct menu *menu, struct flow *flow)
{
    const struct games *games = (const struct games *)menu;
    const enum charset charset = flow->canvas->look.charset;
    const struct phrase place =
        is_at_game(games) ? SAY(TEXT_PLACE_IN_LIST, phrase_number((size_t)menu->selected).text,
                                phrase_number((size_t)games->count).text)
                          : phrase_of("");
    const struct rect field = {flow->area.x + 2, flow->y,
                               flow->area.width - 4 - draw_width(charset, place.text), 1};

    panel_title(flow, menu->field || *games->filter ? "/" : text_of(TEXT_SAVED_GAMES), place.text);
    if (menu->field)
        field_draw(menu->field, flow->canvas, field);
    else
        draw_text(flow->canvas, field.x, field.y, STYLE_HEADING,
                  draw_shorten(charset, games->filter, field.width).text);
}

static struct flow draw_board(const struct menu *menu, struct canvas *canvas)
{
    const struct saved_game *game = &((const struct games *)menu)->shown;
    struct scene scene = scene_of(&game->position);

    if (!game->entry.game)
        return layout_draw_showcase(canvas, kit_at(kit_count() - 1));
    if (game->last_move != GAME_NO_CELL)
        scene_add(&scene, MARK_LAST, (game_move)game->last_move);
    return layout_draw_board(canvas, &kit_of(game->entry.game)->board, &scene);
}

static void on_close(struct screen *screen)
{
    free(((struct games *)screen)->listed);
}

void games_open(struct stack *stack)
{
    static const struct menu_type type = {
        {sizeof(struct games), MENU_HOOKS, .show = on_show, .close = on_close, .act = act},
        .count = count,
        .row = fill_row,
        .choose = choose,
        .select = on_select,
        .edit = on_edit,
        .needs_second_click = true,
        .keys = list_keys,
        .tick = on_tick,
        .board = draw_board,
        .head = draw_head,
        .decorate = draw_column_name,
        .foot = draw_foot,
        .foot_rows = 6};

    stack_push(stack, &type.screen);
}
