#include "support/typist.h"

#include <string.h>

#include "base/utf8.h"
#include "support/test.h"

enum {
    MOST_LINES = 3,
    MOST_GAMES = 1000,
};

static struct {
    struct results folder; /* apart from the session's */
    struct stocked {
        char file[256];
        struct result result;
    } games[MOST_GAMES];
    size_t count;
} stock;

const char *typist_prose(uint64_t *seed)
{
    static const char *const prose[] = {
        "Alexis",
        "Max",
        "Xerxes",
        "James",
        "Ruxandra",
        "Sam Smith",
        "Massimo",
        "Niccolò",
        "Quinto",
        "Jacqueline",
        "yes",
        "sì",
        "mum was just as sorry",
        "Six marks? Thanks.",
        "oh, undo my mess, quick!",
        "ma sì, è un extra",
        "un momento, scusa",
        "vieni a cena alle 8?",
    };

    return prose[test_random(seed, COUNT(prose))];
}

static const struct results *read_folder(struct session *session)
{
    saver_flush(&session->saver);
    results_update(&stock.folder);
    return &stock.folder;
}

void typist_take_stock(struct session *session)
{
    const struct results *folder = read_folder(session);

    stock.count = folder->catalogue.count;
    CHECK(stock.count <= MOST_GAMES);
    for (size_t i = 0; i < stock.count; i++) {
        snprintf(stock.games[i].file, sizeof stock.games[i].file, "%s",
                 folder->catalogue.entries[i].name);
        stock.games[i].result = folder->entries[i];
    }
}

/* The swap may have moved it to the other side, and the computer may have taken its seat. */
static bool keeps_name(const struct result *was, const struct result *is, enum side side)
{
    const char *name = was->sides[side].name;

    return was->sides[side].level || is->sides[side].level ||
           strcmp(name, is->sides[SIDE_FIRST].name) == 0 ||
           strcmp(name, is->sides[SIDE_SECOND].name) == 0;
}

static const char *loss_in(const struct results *folder, const struct stocked *game,
                           bool may_rename)
{
    const struct result *was = &game->result;
    const size_t count = folder->catalogue.count;
    const size_t standing = results_find(folder, was->identity);
    size_t at = 0;

    while (at < count && strcmp(folder->catalogue.entries[at].name, game->file) != 0)
        at++;
    if (at == count || folder->entries[at].game != was->game)
        return "is gone";
    if (result_stands(was) &&
        (standing == count || folder->entries[standing].outcome.winner != was->outcome.winner))
        return "has lost its result";
    if (!may_rename && !(keeps_name(was, &folder->entries[at], SIDE_FIRST) &&
                         keeps_name(was, &folder->entries[at], SIDE_SECOND)))
        return "has lost a name";
    return NULL;
}

void typist_check_stock(struct session *session, bool may_rename)
{
    const struct results *folder = read_folder(session);

    for (const struct stocked *game = stock.games; game < stock.games + stock.count; game++)
        if (loss_in(folder, game, may_rename))
            test_fail(HERE, "after typed text, %s %s", game->file,
                      loss_in(folder, game, may_rename));
}

/* That form is for typing a name, and asks nothing more for the game in play. */
static bool is_renaming(struct app *app)
{
    bool is_open = false;

    rename_open(&app->stack, NULL);

    const struct screen_type *form = app->stack.top->type;
    stack_pop(&app->stack);
    for (const struct screen *screen = app->stack.top; screen; screen = screen->below)
        is_open |= screen->type == form && screen->below->type->draw == board_draw;
    return is_open;
}

static void type_key(struct app *app, uint32_t key)
{
    driver_input(app, (struct input){.kind = INPUT_KEY, .key = key});
    if (!stack_is_running(&app->stack))
        menu_open(&app->stack);
}

void typist_type(struct app *app, uint64_t *seed)
{
    const bool may_rename = is_renaming(app);

    for (struct screen *screen = app->stack.top; screen; screen = screen->below)
        screen->question.selected = 0;
    typist_take_stock(&app->session);
    for (uint32_t lines = 1 + test_random(seed, MOST_LINES); lines > 0; lines--) {
        for (const char *text = typist_prose(seed); *text;)
            type_key(app, utf8_next(&text));
        type_key(app, PRESS_ENTER);
    }
    typist_check_stock(&app->session, may_rename);
}
