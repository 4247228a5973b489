/* Records that start from a position, and older ones that only seem to. */
#include <stdlib.h>

#include "core/setups.h"
#include "match/saved.h"
#include "support/driver.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define FORMAT_2 "tests/store/format-2/"

/* Resumes a game, and checks that saving it would only add its identity. */
static struct app *resumed_whole(const char *path)
{
    struct app *app = driver_resume(path);
    char *written =
        saved_write(&app->session.match.record, (struct outcome){ENDING_NONE, SIDE_NONE});

    CHECK_TEXT(saves_without(written, "Identity"), test_read_file(path));
    free(written);
    return app;
}

static const char *position_of(const struct app *app)
{
    const struct history *history = &app->session.match.record.history;

    return setups_text(history_game(history), history_position(history));
}

TEST(format_2_nodino_record_opens_whole)
{
    struct app *app = resumed_whole(FORMAT_2 "nodino.txt");

    CHECK_TEXT(driver_moves(app), "28 85 51");
    CHECK_TEXT(record_comment(&app->session.match.record, 0), "From a book");
    CHECK_TEXT(position_of(app), "xxx....../.o..o..o./........./........./o.x.x..../........./"
                                 "........./....x..../o........ x -");
    driver_keys(app, "uu");
    CHECK_INT(app->session.match.clock.left[SIDE_FIRST], 300000);
    CHECK_INT(app->session.match.clock.left[SIDE_SECOND], 301000);
}

TEST(format_2_bollox_record_opens_whole)
{
    const struct app *app = resumed_whole(FORMAT_2 "bollox.txt");

    CHECK_TEXT(driver_moves(app), "a1 e6");
    CHECK_INT(history_redo_length(&app->session.match.record.history), 1);
    CHECK_INT(app->session.match.computer, SIDE_SECOND);
    CHECK_TEXT(position_of(app), "b..../....../......./......../....wwbw./....b...../...b...../"
                                 "..w...../......./....../..... b -");
}

TEST(a_format_1_game_keeps_the_position_tags_that_it_never_heeded)
{
    static const char *const tags[] = {
        "[Position \"first\"]",
        "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]",
        "[Position \"9/9/9/9/9/9/9/9/9 o 3\"]",
        "[Position \"5/6/7/8/9/1wbbbb4/9/8/7/6/5 b -\"]\n[FEN \"1/2\"]",
    };

    for (size_t i = 0; i < COUNT(tags); i++) {
        test_write_file(test_path("old"), test_format("[Format \"1\"]\n[Game \"Bollox\"]\n%s\n"
                                                      "[Result \"*\"]\n\n1. f7\n",
                                                      tags[i]));
        CHECK(!history_is_set_up(&resumed_whole(test_path("old"))->session.match.record.history));
    }
}
