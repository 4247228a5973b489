/* The screens for saved games, replay and settings. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

static struct app *opened(const char *entry, const char *keys)
{
    struct app *app = driver_menu("");

    driver_click_text(app, entry);
    driver_keys(app, keys);
    return app;
}

TEST(saved_games_are_listed_newest_first_and_a_damaged_one_is_named)
{
    saves_add("a.txt", 1, "[First \"Anna\"] [Second \"花子\"] " BOLLOX_BLACK_WINS);
    saves_add("b.txt", 3, "55 51 11");
    const char *damaged = saves_add("c.txt", 2, "55\n55");
    struct app *app = opened("Games", "<=c.txt>r");

    CHECK_HAS(driver_panel(app),
              "2026-01-03 Nodino          winner    X – O                  ongoing "
              "2026-01-02  ▶ c.txt                  damaged "
              "2026-01-01 Bollox    Anna – 花子               Anna ");
    CHECK_HAS(driver_panel(app), "c.txt:2: move 2 (55): the cell is taken");
    CHECK_TEXT(test_read_file(damaged), "55\n55");
    driver_keys(app, "<=X – O>5 ");
    CHECK_TEXT(driver_moves(app), "55 51 11 15");
    CHECK_INT(saves_count(), 3);
}

TEST(deleting_asks_first)
{
    saves_add("a.txt", 1, "11");
    saves_add("b.txt", 2, "22");

    struct app *app = opened("Games", "x x<Escape>");
    driver_keys(app, "x");
    driver_click_text(app, "X – O");
    CHECK_INT(saves_count(), 2);
    driver_click_text(app, "Delete it");
    CHECK_TEXT(saves_text(), "11");
    driver_keys(app, "<DC><=Delete it>x r<Down>");
    CHECK_HAS(driver_screen(app), "No game yet.");
    driver_keys(app, "q");
    CHECK_LACKS(driver_screen(app), "Continue");
}

TEST(a_long_list_scrolls)
{
    saves_add("oldest.txt", 1, "[First \"Eva\"] 55");
    for (int i = 0; i < 60; i++)
        test_write_file(test_path(test_format(SAVES_FOLDER "/%d.txt", i)), "e5");

    struct app *app = opened("Games", "");
    CHECK_LACKS(driver_screen(app), "Eva");
    driver_keys(app, "<End>");
    driver_resize(app, 60, 16);
    CHECK_HAS(driver_screen(app), "61 of 61");
    CHECK_HAS(driver_screen(app), "▶ Eva – O");
}

TEST(the_selected_game_shows_its_board_and_its_whole_path)
{
    saves_add("a.txt", 2, "55");

    const char *path = saves_add("b.txt", 1, BOLLOX_BLACK_WINS);
    struct app *app = opened("Games", "<@Black – White>");

    CHECK_LACKS(driver_screen(app), "k10");
    driver_wait(app, 100);
    CHECK_HAS(driver_screen(app), "k10");
    CHECK_HAS(driver_panel(app), "Black wins: five in a row. Bollox, move 5, at 12:00.");
    CHECK_HAS(shell_ok(test_format("echo '%s' | tr -d ' '", driver_panel(app))), path);
}

TEST(a_filter_keeps_the_games_that_have_each_of_its_words)
{
    saves_add("a.txt", 1, "[First \"Anna\"] [Second \"Niccolò\"] " BOLLOX_BLACK_WINS);
    saves_add("b.txt", 2, "[First \"Niccolò\"] [Second \"Quinto\"] 55");
    saves_add("c.txt", 3, "e5");

    struct app *app = opened("Games", "/COLÒ");
    CHECK_HAS(driver_panel(app), "1 of 2");
    driver_keys(app, "<Space>qx");
    CHECK_HAS(driver_panel(app), "No game has that");
    driver_keys(app, "<C-w>bollox <Escape>");
    CHECK_HAS(driver_panel(app), "3 of 3");
    driver_keys(app, "/ongoing<Space>01-02 x<=Delete it><Escape>");
    CHECK_LACKS(saves_text(), "Quinto");
    CHECK_INT(saves_count(), 2);

    const char *listed = shell_typing("", "games_anna games_nobody replay_2");
    CHECK_HAS(
        listed,
        "learn.\nOr type continue, for your unfinished game.\n2. 2026-01-01 12:00, Bollox: Anna v");
    CHECK_HAS(listed, "No game has that");
    CHECK_HAS(listed, "/" SAVES_FOLDER "/a.txt\n");
}

TEST(a_replay_steps_jumps_and_plays_by_itself)
{
    saves_add("a.txt", 1, "f3 {a quiet start} a1 f4 a3 f5 a5 f6 k6 f7");
    struct app *app = opened("Games", " <Right>");

    CHECK_HAS(driver_panel(app), "1 of 9 moves played. Black played f3. a quiet start");
    driver_keys(app, "<End><Right>");
    CHECK_HAS(driver_panel(app), "Black wins");
    driver_keys(app, ",<Left>");
    CHECK_HAS(driver_panel(app), "7 of 9");
    driver_keys(app, "<Home><Left><Space>");
    driver_wait(app, 1500);
    CHECK_HAS(driver_panel(app), "2 of 9");
    driver_wait(app, 60000);
    CHECK_HAS(driver_panel(app), "9 of 9");
    CHECK_INT(stack_deadline(&app->stack), NEVER);
}

TEST(a_new_game_starts_from_a_replay_and_leaves_the_old_one_alone)
{
    const char *path = saves_add("a.txt", 1, "[First \"Anna\"] " BOLLOX_BLACK_WINS);
    struct app *app = opened("Games", " <End>m<=Play on>");

    CHECK_HAS(driver_panel(app), "The game is over here");
    driver_keys(app, ",,m<=Play on>f7 ");
    CHECK_TEXT(driver_moves(app), "f3 a1 f4 a3 f5 a5 f6 f7");
    CHECK_HAS(driver_panel(app), "Anna, place a stone.");
    CHECK_TEXT(test_read_file(path), "[First \"Anna\"] " BOLLOX_BLACK_WINS);
    CHECK_INT(saves_count(), 2);
}

TEST(settings_take_effect_at_once_and_are_remembered)
{
    struct app *app = opened("Settings", "<Left>");

    CHECK_HAS(driver_screen(app), "Impostazioni");
    driver_keys(app, "<=Animazione><=Segnale acustico>");
    CHECK_TEXT(test_read_file(test_path(".config/tavoliere/settings.txt")),
               "format: 1\nlanguage: it\nanimation: off\nbell: off\n");
}
