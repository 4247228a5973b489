/* Every line that a file or the coach gives can be stepped through. */
#include <string.h>

#include "study/leads.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

/* The board after following a lead, and then at the end of its line. */
static const char *followed(const char *text, size_t ply, int index)
{
    struct app *app = driver_start();
    struct loaded_game game = {.file.is_ours = false};
    struct record_error error;
    struct study study;
    const char *moves = "refused";

    CHECK(record_read(&game.record, NULL, text, strlen(text), &error));
    CHECK(study_init(&study, &app->session, &game, ply));

    const struct lead lead = leads_at(&study, index);
    if (lead.kind == LEAD_NONE) {
        moves = "none";
    } else if (leads_follow(&study, &lead)) {
        moves = games_played(&study.line);
        study_go_to(&study, study_next_stop(&study, true));
        moves = test_format("%s | %s", moves, games_played(&study.line));
        study_return(&study);
        CHECK_INT(study_ply(&study), ply);
    }
    study_free(&study);
    load_free(&game);
    driver_stop(app);
    return moves;
}

TEST(a_files_variations_are_lines_whatever_is_written_in_them)
{
    static const char nested[] =
        "1. e5 f5 (1... a1 {a (b) c2} 2. g5! $1 (2. h5 k6 (2... k7)) a2) (1...a3,2.E6) 2. g5";

    CHECK_TEXT(followed(nested, 2, 0), "e5 a1 | e5 a1 g5 a2");
    CHECK_TEXT(followed(nested, 2, 1), "e5 a1 h5 | e5 a1 h5 k6");
    CHECK_TEXT(followed(nested, 2, 2), "e5 a1 h5 k7 | e5 a1 h5 k7");
    CHECK_TEXT(followed(nested, 2, 3), "e5 a3 | e5 a3 e6");
    CHECK_TEXT(followed(nested, 2, 4), "none");
    CHECK_TEXT(followed(nested, 1, 0), "none");
    CHECK_TEXT(followed("55 51 (1... 53 2. 35) 11", 2, 0), "55 53 | 55 53 35");
    CHECK_TEXT(followed("e5 f5 (or a1 e5 a2)", 2, 0), "e5 a1 | e5 a1");
    CHECK_TEXT(followed("e5 f5 (e5)", 2, 0), "refused");
    CHECK_TEXT(followed("e5 f5 (not sure)", 2, 0), "refused");
}

TEST(a_variation_is_stepped_through_on_the_screen_and_in_line_mode)
{
    saves_add("a.txt", 1, "1. e5 f5 (1... a1 2. a2) 2. g5");

    struct app *app = driver_menu("");
    driver_choose(app, "Games");
    driver_keys(app, "r..");
    driver_choose(app, "(1... a1 2. a2)");
    CHECK_HAS(driver_panel(app), "White played a1.");
    driver_keys(app, "<Right>");
    CHECK_HAS(driver_panel(app), "Black played a2.");
    driver_keys(app, "q"); /* the file has the line, so there is nothing to ask */
    CHECK_HAS(driver_panel(app), "Games");

    const char *output = shell_typing("", "study_1 undo line_1 redo");
    CHECK_HAS(output, "Type line 1 for (1... a1 2. a2)");
    CHECK_HAS(output, "Black played a2.");
}

TEST(both_lines_of_a_critique_are_stepped_through_and_escape_returns_to_it)
{
    struct app *app = driver_game(&bollox_game, "f3 f2 f4 a3 f5 a5 f6 k6 k8 k10 f7 v,,,,");
    const char *review = driver_screen(app);

    CHECK_HAS(driver_selection(app), "After k6: f7");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "White played k6.");
    driver_keys(app, ".");
    CHECK_HAS(driver_panel(app), "Black wins");
    driver_keys(app, "<Escape>");
    CHECK_TEXT(driver_screen(app), review);
    driver_keys(app, "<Tab> ");
    CHECK_HAS(driver_panel(app), "White played f7.");
}
