/* The widget for lists and forms, on a list of our own; and the help on every list. */
#include "screens/widgets/menu.h"
#include "support/driver.h"
#include "support/test.h"

enum {
    ROWS = 50000,
    GROUP = 4, /* rows under each heading, of which the last is hidden */
    MOST_ASKED = 1000,
};

static int asked, chosen;
static char typed[16];
static struct field field;

static int count(const struct menu *menu)
{
    (void)menu;
    return ROWS;
}

static void fill_row(const struct menu *menu, int index, int room, struct row *row)
{
    (void)room;
    asked++;
    row->label = PHRASE_FILL("row {1}.", phrase_number((size_t)index).text);
    row->heading = PHRASE_FILL("group {1}.", phrase_number((size_t)index / GROUP).text);
    row->is_hidden = index % GROUP == GROUP - 1;
    row->takes_text = menu->field != NULL;
}

static void choose(struct menu *menu)
{
    chosen = menu->selected;
    field = field_start(typed, sizeof typed);
    menu->field = &field;
}

static struct app *in_list(void)
{
    static const struct menu_type type = {{sizeof(struct menu), MENU_HOOKS},
                                          .count = count,
                                          .row = fill_row,
                                          .choose = choose,
                                          .page = {40, 20}};
    struct app *app = driver_start();

    stack_push(&app->stack, &type.screen);
    return app;
}

TEST(a_list_passes_over_hidden_rows_and_goes_round)
{
    struct app *app = in_list();

    driver_keys(app, "<Down><Tab>j");
    CHECK_HAS(driver_selection(app), "row 4.");
    CHECK_LACKS(driver_screen(app), "row 3.");
    driver_keys(app, "<Up>");
    CHECK_HAS(driver_selection(app), "row 2.");
    driver_keys(app, "<Home><Up>");
    CHECK_HAS(driver_selection(app), "row 49998.");
    driver_keys(app, "<Down><End><PPage>");
    CHECK_HAS(driver_selection(app), "row 49988.");
}

TEST(a_long_list_asks_only_for_rows_near_the_view_and_heads_the_first)
{
    struct app *app = in_list();

    driver_keys(app, "<End>");
    CHECK(asked < MOST_ASKED);
    for (int i = 0; i < 30; i++) {
        driver_keys(app, "<Up>");
        CHECK_HAS(driver_selection(app), "row 499");
    }
    CHECK_HAS(driver_selection(app), "row 49958.");
    CHECK_HAS(driver_screen(app), "group 12489.");
    driver_click_text(app, "row 49961.");
    CHECK_INT(chosen, 49961);
}

TEST(where_text_is_typed_only_f1_opens_the_help)
{
    struct app *app = in_list();

    driver_keys(app, " Q?q");
    CHECK_HAS(driver_selection(app), "Q?q");
    driver_keys(app, "<F1>");
    CHECK_HAS(driver_screen(app), "Keys");
    driver_keys(app, "<Escape><Escape>?");
    CHECK_HAS(driver_screen(app), "this page; or F1");
    driver_keys(app, "?q");
    CHECK(!stack_is_running(&app->stack));
}

TEST(the_help_has_rules_only_where_there_is_a_game)
{
    struct app *app = driver_start();

    settings_open(&app->stack);
    driver_keys(app, "?");
    CHECK_HAS(driver_screen(app), "change the value");
    CHECK_LACKS(driver_screen(app), "The rules of");
    path_open(&app->stack, kit_of(&bollox_game));
    driver_keys(app, "<F1>");
    CHECK_HAS(driver_screen(app), "The rules of Bollox");
}

TEST(the_main_menu_keeps_its_row_until_a_game_has_been_played)
{
    struct app *app = driver_menu("");

    driver_choose(app, "Play Bollox");
    driver_keys(app, "<Enter>e5<Enter>qq");
    CHECK_HAS(driver_selection(app), "Continue");
    driver_choose(app, "Play the computer");
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_selection(app), "Play the computer");
}
