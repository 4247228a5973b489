/* The study board and its editor. */
#include <string.h>
#include <unistd.h>

#include "board/words.h"
#include "coach/analysis.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static struct app *studying(const char *position, const char *keys)
{
    struct app *app = driver_menu("");

    driver_paste(app, position);
    driver_keys(app, keys);
    return app;
}

static const char *line_of(const struct app *app)
{
    return games_played(driver_history(app));
}

static const char *position_of(const struct app *app)
{
    return test_format("%s", words_position(driver_history(app)).text);
}

TEST(a_trial_line_is_named_as_one_and_escape_returns_to_where_it_began)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " s,,,");
    const char *saved = saves_text();

    CHECK_HAS(driver_panel(app), "6 of 9 moves played.");
    driver_keys(app, "k10 f6 ,,,j5 ");
    CHECK_HAS(driver_panel(app), "Trial line. Esc drops it.");
    CHECK_TEXT(line_of(app), "f3 a1 f4 a3 f5 j5");
    driver_keys(app, "<Escape>");
    CHECK_TEXT(line_of(app), "f3 a1 f4 a3 f5");
    driver_keys(app, "......");
    CHECK_TEXT(line_of(app), BOLLOX_BLACK_WINS);
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_panel(app), "Score: Black 1 – 0 White");
    CHECK_TEXT(saves_text(), saved);
}

TEST(the_games_own_next_move_begins_no_trial)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " s,,,f6 ");

    CHECK_LACKS(driver_panel(app), "Trial");
    driver_keys(app, "..");
    CHECK_TEXT(line_of(app), BOLLOX_BLACK_WINS);
}

TEST(a_study_goes_on_past_a_resignation)
{
    saves_add("a.txt", 1, "[Result \"0-1\"] [Termination \"resignation\"] e5 f5 0-1");
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    driver_keys(app, " <End>sg5 ");
    CHECK_TEXT(line_of(app), "e5 f5 g5");
}

TEST(a_study_saves_nothing_and_leaves_continue_alone)
{
    saves_add("a.txt", 1, "55 51");
    struct app *app = driver_menu("");

    driver_click_text(app, "Study");
    driver_keys(app, BOLLOX_BLACK_WINS " q<=Let it go><=Continue>");
    CHECK_TEXT(driver_moves(app), "55 51");
    CHECK_INT(saves_count(), 1);
}

TEST(the_coach_shows_three_moves_with_their_worth_and_then_rests)
{
    struct app *app = studying(BOLLOX_SET_UP, "t");

    CHECK_HAS(driver_panel(app), "#3 ");
    CHECK_LACKS(driver_panel(app), "#4 ");
    CHECK_LACKS(driver_panel(app), "Looking deeper");
    CHECK(!app->session.coach.job);
    CHECK_INT(stack_deadline(&app->stack), NEVER);
    CHECK_HAS(driver_panel(app), "a proved win");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "White wins: five in a row.");
}

/* The move that the panel lists at a rank. */
static game_move ranked_move(struct app *app, int rank)
{
    const char *row = strstr(driver_panel(app), test_format("#%d ", rank));
    game_move move = 0;

    CHECK(row);
    phrase_take_word(&row);
    CHECK_INT(history_game(driver_history(app))->parse(phrase_take_word(&row).text, &move),
              REFUSAL_NONE);
    return move;
}

static const char *cell_text(struct app *app, int cell)
{
    const struct canvas *canvas = &app->stack.canvas;
    const char *text = "";

    driver_screen(app);
    for (const struct glyph *glyph = canvas->glyphs;
         glyph < canvas->glyphs + canvas->size.width * canvas->size.height; glyph++)
        if (glyph->target.kind == TARGET_CELL && glyph->target.value == cell && glyph->code > ' ' &&
            glyph->code < 0x7F)
            text = test_format("%s%c", text, (char)glyph->code);
    return text;
}

TEST(the_best_moves_are_numbered_on_the_board_in_every_look)
{
    static const char *const positions[] = {"9/9/9/9/4x4/9/9/9/9 o 5", BOLLOX_SET_UP};
    static const struct size sizes[] = {{60, 16}, {80, 24}, {160, 50}};

    for (size_t i = 0; i < 2 * COUNT(positions) * COUNT(sizes); i++) {
        struct app *app = studying(positions[i % 2], "t");
        const struct size size = sizes[i / 4];

        if (i / 2 % 2)
            app->stack.canvas.look = (struct look){.charset = CHARSET_ASCII, .depth = DEPTH_NONE};
        driver_resize(app, size.width, size.height);
        for (int rank = 1; rank <= BEST_MOVES; rank++) {
            const game_move move = ranked_move(app, rank);

            test_note("%s", driver_screen(app));
            CHECK_HAS(cell_text(app, game_move_cell(move)), test_format("%d", rank));
            CHECK(!strpbrk(cell_text(app, game_move_cell(move)), "abcdefghijk"));
        }
    }
}

TEST(the_coachs_line_can_be_stepped_through)
{
    struct app *app = studying("9/9/9/9/4x4/9/9/9/9 o 5", "t<Tab>");
    const char *offered = driver_panel(app);
    const game_move second_best = ranked_move(app, 2);

    driver_keys(app, " .......");
    CHECK_INT(history_length(driver_history(app)), LONGEST_LINE);
    CHECK_INT(history_move(driver_history(app), 0), second_best);
    CHECK_HAS(offered, line_of(app));
}

TEST(keys_do_not_wait_for_the_coach_in_a_study)
{
    struct app *app = studying("5/6/7/8/4b4/10/9/8/7/6/5 w -", "");

    coaching_hurry(&app->session.coach, ENDLESS_NODES); /* it would never end */
    driver_hurry(app, "tf5 g5 ,");
    CHECK_TEXT(line_of(app), "f5");
    CHECK_HAS(driver_panel(app), text_of(TEXT_TIP_COMING));
    driver_hurry(app, "?");
    CHECK(!app->session.coach.job);
}

TEST(the_editor_puts_and_removes_pieces_and_sets_the_turn_and_the_ban)
{
    struct app *app = studying("5/6/7/8/4b4/10/9/8/7/6/5 w -", "pa1 a2 e5 <Tab>k10 <Tab>f5 tp");

    CHECK_TEXT(position_of(app), "bb.../....../......./......../........./........../........./"
                                 "......../......./....../....w b f5");
    driver_keys(app, "pn<Escape>");
    CHECK_HAS(position_of(app), "bb...");
    driver_keys(app, "pa1 a1 <DC>p");
    CHECK_HAS(position_of(app), ".b.../");
}

TEST(the_editor_takes_clicks_and_sets_the_forced_board)
{
    struct app *app = studying(NODINO_SET_UP, "pn");

    driver_click_text(app, "Put O");
    driver_click_cell(app, nodino_move(0, 8));
    driver_click_text(app, "Set the forced board");
    driver_click_cell(app, nodino_move(6, 2));
    driver_click_text(app, "X to move");
    driver_click_text(app, "Done");
    CHECK_TEXT(position_of(app), "........o/........./........./........./........./........./"
                                 "........./........./......... o 7");
}

TEST(the_editor_says_what_is_impossible_until_it_is_mended)
{
    struct app *app = studying(NODINO_SET_UP, "p17 18 19 ");

    CHECK_HAS(driver_panel(app), "Impossible: both sides have a line");
    driver_keys(app, "p");
    CHECK_HAS(driver_panel(app), "Mend that first.");
    CHECK_HAS(cell_text(app, nodino_move(1, 0)), "O"); /* though its board is won */
    driver_keys(app, "19 ");
    CHECK_LACKS(driver_panel(app), "Impossible");
    driver_keys(app, "p");
    CHECK_HAS(position_of(app), "ooo...xx./");
}

TEST(a_position_that_was_set_up_is_not_lost_to_one_key)
{
    struct app *app = studying("9/9/9/9/9/9/9/9/9 x -", "p11 55 p99 y<Escape>");

    CHECK_TEXT(line_of(app), "99");
    driver_keys(app, "<Escape>");
    CHECK_TEXT(line_of(app), "");
    driver_keys(app, "<Escape>");
    CHECK_HAS(driver_panel(app), "This position is saved nowhere.");
    driver_keys(app, "<Escape>q pq<Escape>");
    CHECK_HAS(position_of(app), "x......../");
    driver_keys(app, "<Escape><=Let it go>");
    CHECK_LACKS(position_of(app), "x......../");
}

TEST(a_change_of_game_asks_before_it_drops_a_position)
{
    struct app *app = studying("9/9/9/9/9/9/9/9/9 x -", "p11 pm<=other game>");

    CHECK_HAS(driver_panel(app), "This position is saved nowhere.");
    driver_keys(app, " ");
    CHECK_HAS(position_of(app), "x......../");
    driver_keys(app, "m<=other game><=Let it go>");
    CHECK_HAS(driver_panel(app), "Bollox");
}

TEST(a_paste_asks_before_it_drops_a_position_from_the_editor)
{
    struct app *app = studying("9/9/9/9/9/9/9/9/9 x -", "p11 p");

    driver_paste(app, BOLLOX_SET_UP);
    CHECK_HAS(driver_panel(app), "This position is saved nowhere.");
    driver_keys(app, " ");
    CHECK_HAS(position_of(app), "x......../");
    driver_paste(app, BOLLOX_SET_UP);
    driver_choose(app, "Let it go");
    CHECK_HAS(driver_panel(app), "Bollox");
    driver_paste(app, NODINO_SET_UP);
    CHECK_LACKS(driver_panel(app), "saved nowhere");
    CHECK_HAS(driver_panel(app), "Nodino");
}

TEST(a_refused_position_names_its_cause_and_changes_nothing)
{
    struct app *app = studying(BOLLOX_SET_UP, "a5 ");

    driver_paste(app, "5/6/7/8/4b4/10/9/8/7/6/5 w e5");
    CHECK_HAS(driver_panel(app), "the banned cell holds a stone");
    CHECK_TEXT(line_of(app), "a5");
    driver_keys(app, "q<=Let it go>");
    driver_paste(app, "xxxooo3/9/9/9/9/9/9/9/9 x -");
    CHECK_HAS(driver_panel(app), "both sides have a line in board 1");
}

TEST(a_pasted_position_starts_a_blank_game_and_leaves_any_other_alone)
{
    struct app *app = driver_game(&nodino_game, "");

    driver_paste(app, NODINO_SET_UP);
    driver_keys(app, "5 ");
    CHECK_TEXT(driver_moves(app), "35");
    driver_paste(app, BOLLOX_SET_UP);
    CHECK_HAS(driver_panel(app), "Study: Bollox");
    driver_keys(app, "q");
    CHECK_TEXT(driver_moves(app), "35");
    CHECK_HAS(saves_text(), "[Format \"2\"]");
}

TEST(a_position_is_played_on_against_the_computer_on_either_side)
{
    struct app *app = studying(BOLLOX_SET_UP, "m");

    driver_click_text(app, "Play Black v computer");
    driver_wait(app, 1000);
    CHECK_INT(history_outcome(match_history(&app->session.match)).winner, SIDE_SECOND);
    CHECK_HAS(saves_text(), "[Computer \"second\"]");

    app = studying(BOLLOX_SET_UP, "m");
    driver_click_text(app, "Play White v computer");
    driver_wait(app, 1000);
    CHECK_TEXT(driver_moves(app), "");
    driver_keys(app, "k10 ");
    driver_wait(app, 1000);
    CHECK_INT(history_length(match_history(&app->session.match)), 2);
}

TEST(a_study_writes_each_diagram_to_a_new_file)
{
    struct app *app = studying(NODINO_SET_UP, "m");

    CHECK(chdir(test_path("")) == 0);
    test_write_file("nodino-1.svg", "mine");
    driver_click_text(app, "Write a diagram");
    CHECK_HAS(driver_panel(app), "The diagram is nodino-2.svg");
    CHECK_HAS(test_read_file("nodino-2.svg"), "O to move.");
    CHECK_TEXT(test_read_file("nodino-1.svg"), "mine");
}

TEST(a_click_on_a_move_or_on_the_graph_goes_there)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " ");

    driver_resize(app, 100, 36);
    driver_click_text(app, "a3");
    driver_keys(app, "s");
    CHECK_TEXT(line_of(app), "f3 a1 f4 a3");
    driver_keys(app, "qv<Home>");
    for (size_t ply = 0; ply <= 9; ply++, driver_keys(app, "<Right>")) {
        const struct point sign = driver_find(app, "^");
        driver_keys(app, ply ? "<Home>" : "<End>");
        driver_input(app, (struct input){.kind = INPUT_CLICK, .click = {sign.x, sign.y - 1}});
        CHECK_INT(history_length(driver_history(app)), ply);
    }
}
