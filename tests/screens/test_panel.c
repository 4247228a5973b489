/* The panel beside the board cuts nothing off, and uses the room that it has. */
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

static struct app *resumed(const char *record, int width, int height)
{
    struct app *app = driver_resume(saves_add("game.txt", 1, record));

    driver_resize(app, width, height);
    return app;
}

TEST(the_computers_name_the_clocks_and_the_score_are_whole_at_every_size)
{
    static const struct size sizes[] = {{60, 16}, {80, 24}, {100, 36}, {200, 60}};

    saves_add("won.txt", 1, "[Computer \"first\"] [Level \"3\"] " BOLLOX_BLACK_WINS);
    saves_add("drawn.txt", 1, "[Computer \"first\"] [Level \"3\"] " BOLLOX_REPEATED);
    for (size_t i = 0; i < COUNT(sizes) * LANGUAGE_COUNT * 2; i++) {
        const struct size size = sizes[i / 4];
        const bool is_first = i / 2 % 2;

        text_set_language((enum language)(i % 2));
        const char *panel = driver_panel(
            resumed(test_format("[Computer \"%s\"] [Level \"3\"] [Clock \"10\"] %s",
                                is_first ? "first" : "second", is_first ? "e5" : "e5 f5"),
                    size.width, size.height));
        CHECK_LACKS(panel, "…");
        CHECK_HAS(panel, is_first ? "Computer (3) 1½ – ½ " : " ½ – 1½ Computer (3)");
        CHECK_HAS(panel, "10:00");
    }
}

TEST(a_long_name_loses_whole_words_and_only_where_it_must)
{
    static const char record[] = "[First \"Maria Francesca Romana\"] [Score \"1 0 0\"] e5";
    const char *panel = driver_panel(resumed(record, 60, 16));

    CHECK_HAS(panel, "Maria Francesca ");
    CHECK_HAS(panel, "Maria played e5.");
    CHECK_LACKS(panel, "…");
    CHECK_HAS(driver_panel(resumed(record, 200, 60)), "Score: Maria Francesca Romana 1 – 0 White");
}

TEST(a_large_window_lists_a_long_game_whole)
{
    const char *moves = games_case(&bollox_game, "empty-hand-is-a-draw");
    const char *screen = driver_screen(resumed(moves, 200, 50));

    CHECK_HAS(screen, "  1. ");
    CHECK_HAS(screen, " 36. ");
    CHECK_LACKS(driver_screen(resumed(moves, 80, 24)), "  1. ");
}
