/*
 * Each file in screens/ holds a few settings, the keys, and the screen that they must give.
 * `UPDATE_SCREENS=1 make check` writes the screens anew; read the diff before keeping it.
 */
#include <stdlib.h>
#include <string.h>

#include "support/driver.h"
#include "support/test.h"

static const char *setting(const char *file, const char *name, const char *otherwise)
{
    const char *line = strstr(file, test_format("\n%s: ", name));

    if (!line)
        return otherwise;
    line += strlen(name) + 3;
    return test_format("%.*s", (int)strcspn(line, "\n"), line);
}

static struct look look_named(const char *name)
{
    if (strcmp(name, "ascii") == 0)
        return (struct look){.charset = CHARSET_ASCII, .depth = DEPTH_NONE};
    if (strcmp(name, "console") == 0)
        return (struct look){.charset = CHARSET_CONSOLE, .depth = DEPTH_8};
    return (struct look){.charset = CHARSET_UNICODE,
                         .depth = strcmp(name, "no-colour") == 0 ? DEPTH_NONE : DEPTH_256};
}

TEST_EACH(screen, "tests/screens/expected")
{
    const char *file = test_read_file(item);
    const char *rule = strstr(file, "\n----\n");
    const struct game *game = game_find(setting(file, "start", "menu"));
    struct app *app = driver_start();
    enum language language = LANGUAGE_ENGLISH;
    char *height = NULL;
    const int width = (int)strtol(setting(file, "size", "80x24"), &height, 10);

    CHECK(rule && text_find_language(setting(file, "language", "en"), &language));
    text_set_language(language);
    app->stack.canvas.look = look_named(setting(file, "look", "full"));
    if (game)
        driver_open_game(app, game);
    else
        menu_open(&app->stack);
    driver_resize(app, width, (int)strtol(height + 1, NULL, 10));
    driver_keys(app, setting(file, "keys", ""));
    driver_wait(app, 1000); /* any moment passes, and the pulse comes round */
    if (getenv("UPDATE_SCREENS"))
        test_write_file(
            item, test_format("%.*s\n----\n%s", (int)(rule - file), file, driver_screen(app)));
    else
        CHECK_TEXT(driver_screen(app), rule + strlen("\n----\n"));
}
