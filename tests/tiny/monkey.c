/* tiny-monkey SEED: random keys and prose on the screens of the games in tris.c, which lack parts.
 */
#include <stdlib.h>

#include "board/words.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"
#include "support/typist.h"

enum {
    VISITS = 120,
    KEYS_A_VISIT = 25,
};

/* A visit begins at the menu, or in a game that is fresh, under way or over. */
static void begin_visit(struct app *app, uint64_t *seed)
{
    const struct history *history = match_history(&app->session.match);

    menu_open(&app->stack);
    if (test_random(seed, 2))
        return;
    driver_open_game(app, kit_at((int)test_random(seed, 2))->game);
    for (uint32_t left = test_random(seed, 12);
         left && history_outcome(history).ending == ENDING_NONE; left--)
        driver_paste(app, words_move(history_game(history), games_random_move(history, seed)).text);
}

int main(int argc, char *argv[])
{
    static const char *const keys[] = {"Enter", "Enter", "Enter", "Enter", "Enter",
                                       "Down",  "Down",  "Down",  "Down",  "Up",
                                       "Left",  "Right", "Right", "Tab",   "Escape"};
    static const char letters[] = "159?.,bcdefgilmnprstuv";
    uint64_t seed = argc == 2 ? strtoull(argv[1], NULL, 10) : 0;
    struct app *app = driver_start();

    for (int visit = 0; visit < VISITS; visit++) {
        begin_visit(app, &seed);
        for (int i = 0; i < KEYS_A_VISIT && stack_is_running(&app->stack); i++)
            driver_keys(app,
                        test_random(&seed, 3)
                            ? test_format("<%s>", keys[test_random(&seed, COUNT(keys))])
                            : test_format("%c", letters[test_random(&seed, sizeof letters - 1)]));
        if (stack_is_running(&app->stack)) {
            typist_type(app, &seed);
            driver_input(app, (struct input){.kind = INPUT_QUIT});
        }
    }
    return EXIT_SUCCESS;
}
