/* The new-game screen, correcting a name, and the fields in which names are typed. */
#include <string.h>

#include "screens/widgets/field.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

#define SETTINGS_FILE ".config/tavoliere/settings.txt"

enum {
    MORE_THAN_THE_ROWS = 12,
};

static struct app *choosing(const char *keys)
{
    struct app *app = driver_menu("");

    driver_click_text(app, "Play Bollox");
    driver_keys(app, keys);
    return app;
}

/* The value on the row with a label, without its arrows. */
static const char *value_of(struct app *app, const char *label)
{
    const char *row = strstr(driver_screen(app), test_format(" %s   ", label));

    CHECK(row);
    row += 1 + strlen(label);
    row += strspn(row, " ");
    row = test_format("%.*s", (int)strcspn(row, "\n"), row);
    return strstr(row, "‹")
               ? test_format("%.*s", (int)(strlen(row) - strlen("‹  ›")), row + strlen("‹ "))
               : row;
}

static const char *pair_of(struct app *app)
{
    return test_format("%s,%s", value_of(app, "Black"), value_of(app, "White"));
}

static void add_won(const char *first, const char *second, int day)
{
    saves_add(test_format("%d.txt", day), day,
              test_format("[First \"%s\"] [Second \"%s\"] " BOLLOX_BLACK_WINS, first, second));
}

TEST(names_are_typed_with_accents_and_remembered_for_a_game_that_asks_nothing)
{
    choosing("<@Black>Niccolòé<BSpace> qu<Space>q?  ");
    CHECK_HAS(driver_panel(driver_game(&nodino_game, "55 ")),
              "Niccolò played 55. qu q?, play in board 5");
}

TEST(recent_players_are_picked_by_digit_or_arrow_and_the_other_seats_changes_places)
{
    add_won("Eva", "ANNA", 1);
    add_won("Carla", "Dino", 2);
    add_won("Anna", "Luca", 3);

    struct app *app = choosing("<@Black>");
    CHECK_HAS(driver_panel(app), "0 Computer  1 Luca  2 Anna 3 Carla  4 Dino  5 Eva ");
    driver_keys(app, "43<@White>9");
    CHECK_TEXT(pair_of(app), "Dino,Carla");
    CHECK_HAS(driver_panel(app), "Dino 0 – 1 Carla");
    driver_keys(app, "<Right>");
    CHECK_TEXT(pair_of(app), "Dino,Eva");
    driver_keys(app, "dino <@White>");
    CHECK_TEXT(pair_of(app), "Eva,dino");
    driver_keys(app, "<Right><Right>");
    CHECK_TEXT(pair_of(app), "Eva,Computer");
    driver_click_text(app, "2 Anna");
    CHECK_LACKS(driver_panel(app), "Level");
    CHECK_TEXT(pair_of(app), "Eva,Anna");
}

TEST(one_enter_starts_last_times_choices_and_no_handicap_reaches_the_settings)
{
    struct app *app =
        choosing("<@Black>Anna Luca <=Options><@Who starts><Right><@Clock>10 <Left><Left>"
                 "<@Head start><Right><Right><@Tips><Right><Right> a1 " RESIGN("Anna"));

    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "format: 1\nfirst: Luca\nsecond: Anna\n");
    driver_stop(app);
    app = choosing(" a1 ");
    CHECK_HAS(driver_panel(app), "Score: Luca 1 – 0 Anna");
    CHECK_HAS(driver_panel(app), "Luca has a head start: +2 on the board. Tips are only for Luca.");
    CHECK_TEXT(record_tag(&app->session.match.record, "Clock"), "10/5");
    CHECK_LACKS(driver_panel(driver_game(&bollox_game, "")), "head start");
}

TEST(a_game_played_on_from_a_study_is_not_last_times_choice)
{
    add_won("Anna", "Luca", 1);

    struct app *app = driver_menu("");
    driver_click_text(app, "Study");
    driver_keys(app, "e5 m<=Play on>f5 qq");
    CHECK_INT(saves_count(), 2);
    driver_keys(app, "q<=Let it go>");
    driver_choose(app, "Play Bollox");
    CHECK_TEXT(pair_of(app), "Luca,Anna");
}

static const char *handicaps_of(struct app *app)
{
    return test_format("%s, swap %s, tips %s", value_of(app, "Head start"), value_of(app, "Swap"),
                       value_of(app, "Tips"));
}

TEST(a_handicap_goes_when_one_of_its_pair_does_and_the_swap_puts_a_head_start_out)
{
    struct app *app = choosing(
        "<@Black>Anna Luca <=Options><@Tips><Right><Right><@Head start><Right><@Swap><Right>");

    CHECK_TEXT(handicaps_of(app), "off, swap on, tips only Anna");
    driver_keys(app, "<@Head start><Right><@Black><BSpace>a ");
    CHECK_TEXT(handicaps_of(app), "+1 Anna, swap off, tips only Anna");
    driver_keys(app, "Eva ");
    CHECK_TEXT(handicaps_of(app), "off, swap off, tips for both");
}

TEST(typing_on_a_row_that_takes_none_is_answered_and_changes_and_starts_nothing)
{
    struct app *app = choosing("<@Black>Anna Luca Luca<Space>1+2");

    CHECK_HAS(driver_panel(app), "To type a name, go up");
    driver_keys(app, " ");
    CHECK_TEXT(pair_of(app), "Anna,Luca");
    CHECK_HAS(driver_panel(app), "▶ Start");
}

TEST(two_who_leave_before_a_move_are_still_seated_next_time)
{
    add_won("Eva", "Dino", 1);
    driver_stop(choosing("<@Black>Anna Luca  q"));
    CHECK_TEXT(pair_of(choosing("")), "Anna,Luca");
}

TEST(a_clock_is_typed_and_a_bad_one_is_refused)
{
    struct app *app = choosing("<=Options><@Clock>7x ");

    CHECK_HAS(driver_panel(app), "Type minutes");
    driver_keys(app, "<BSpace>+2  ");
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "format: 1\nclock: 7+2\n");
}

static const char *clock_chosen_by(const char *keys)
{
    const struct app *app = choosing(test_format("<=Options><@Clock>%s", keys));
    char *text = test_allocate(TIME_CONTROLS_SIZE);

    CHECK(app->session.match.is_open);
    time_controls_format(app->session.match.clock.controls, text);
    return text;
}

TEST(a_clock_for_one_player_is_typed_or_chosen)
{
    CHECK_TEXT(clock_chosen_by("off/1  "), "off/1");
    CHECK_TEXT(clock_chosen_by("<Right><@for White><Left> "), "1/off");
    CHECK_TEXT(clock_chosen_by("<Right><@for White><Right><@Clock><Left> "), "off/3+2");
    CHECK_TEXT(clock_chosen_by("off/1 <Left> "), "off");
    CHECK_TEXT(clock_chosen_by("0+10  "), "0+10");
}

TEST(leaving_the_new_game_screen_leaves_the_game_as_it_was)
{
    struct app *app =
        choosing("<@Black>Anna Luca  e5 " RESIGN("Luca") "m<=New players>Eva<Escape><Escape>");

    CHECK_HAS(driver_panel(app), "Anna wins: Luca resigned.");
    CHECK_LACKS(saves_text(), "Eva");
}

TEST(a_corrected_name_goes_into_the_game_with_its_own_score)
{
    add_won("Anna", "Luca", 1);

    struct app *app = choosing("<@Black>Ana Luca  e5 m");
    CHECK_LACKS(driver_panel(app), "Score");
    driver_click_text(app, "Correct a name");
    driver_keys(app, "<Left>n<@White><C-u>ANNA ");
    CHECK_HAS(driver_screen(app), "Two players need two names.");
    driver_keys(app, "<C-w>Luca ");
    CHECK_HAS(driver_panel(app), "Score: Anna 1 – 0 Luca");
    CHECK_HAS(saves_without(saves_text(), "Identity"),
              "[First \"Anna\"]\n[Second \"Luca\"]\n[Result \"*\"]");
    CHECK_HAS(test_read_file(test_path(SETTINGS_FILE)), "first: Anna\n");
}

TEST(a_field_edits_as_a_shells_line_does)
{
    static const struct {
        uint32_t key;
        const char *shown;
    } steps[] = {{'W' - '@', "Zoë 花 _"},  {PRESS_LEFT, "Zoë 花│ "}, {PRESS_BACKSPACE, "Zoë │ "},
                 {U'è', "Zoë è│ "},        {PRESS_HOME, "│Zoë è "},  {PRESS_LEFT, "│Zoë è "},
                 {PRESS_DELETE, "│oë è "}, {PRESS_RIGHT, "o│ë è "},  {PRESS_RIGHT, "oë│ è "},
                 {'U' - '@', "│ è "},      {PRESS_END, " è _"},      {PRESS_DELETE, " è _"},
                 {'A' - '@', "│ è "},      {'K' - '@', "_"}};
    char text[15] = "Zoë 花 Rossi";
    struct field field = field_start(text, sizeof text);

    field_key(&field, 'x'); /* it is full */
    CHECK_TEXT(field.text, "Zoë 花 Rossi");
    for (size_t i = 0; i < COUNT(steps); i++) {
        field_key(&field, steps[i].key);
        CHECK_TEXT(field_shown(&field, CHARSET_UNICODE, 20).text, steps[i].shown);
    }
}

/* The driver checks each frame. */
TEST(every_row_and_the_game_that_follows_fit_the_smallest_window_in_both_languages)
{
    for (int round = 0; round < 4; round++) {
        text_set_language(LANGUAGE_ENGLISH);

        struct app *app = choosing("<=Options><@Black>");
        text_set_language((enum language)(round % 2));
        app->stack.canvas.look.charset = round < 2 ? CHARSET_UNICODE : CHARSET_ASCII;
        driver_resize(app, 60, 16);
        driver_keys(app,
                    test_format("Massimiliano<Space>D'Àngiò %s<@%s><Right><@%s>999.99+999/0.1+1 ",
                                round < 2 ? "花子花子花子花子 " : "0", text_of(TEXT_TIPS),
                                text_of(TEXT_CLOCK)));
        for (int row = 0; row < MORE_THAN_THE_ROWS; row++)
            driver_keys(app, "<Down><Right><Right><Left><Left>");
        driver_keys(app, test_format("<@%s>z<Right><=%s><@%s> e5 pm<Escape>p", text_of(TEXT_SWAP),
                                     text_of(TEXT_FEWER_OPTIONS), text_of(TEXT_START)));
        CHECK_INT(tags_swap(&app->session.match.record), SWAP_OFFERED);
        CHECK_HAS(driver_moves(app), "e5");
    }
}

TEST(a_second_name_that_repeats_the_first_is_refused_and_unseats_nobody)
{
    struct app *app = choosing("<@Black>Anna<@White>anna<Enter>");

    CHECK_HAS(driver_panel(app), "Two players need two names.");
    driver_keys(app, "lisa<Enter>");
    CHECK_TEXT(pair_of(app), "Anna,annalisa");
}

TEST(two_long_names_that_begin_alike_differ_in_their_rows)
{
    struct app *app = choosing("<@Black>Massimiliano<Space>Bartolomeo<@White>"
                               "Massimiliano<Space>Bartolucci<=Options><@Who starts><Left>");

    CHECK_HAS(driver_panel(app), "by lot");
    CHECK_HAS(driver_panel(app), "Bartolomeo");
    CHECK_HAS(driver_panel(app), "Bartolucci");
}
