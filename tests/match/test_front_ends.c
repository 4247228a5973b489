/* The same random requests through both front ends give the same games, clocks and files. */
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "match/match_words.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/keys.h"
#include "support/shell.h"
#include "support/test.h"

enum {
    REQUESTS = 400,
};

/* One request, as keys and as lines that semicolons separate. */
struct wish {
    const char *keys, *lines;
};

static const char *resigning(const struct match *match, const char *name)
{
    return test_format(RESIGN("%s"),
                       match->computer == SIDE_NONE ? phrase_of(name).text : "Resign");
}

static struct wish random_wish(const struct match *match, uint64_t *seed)
{
    static const struct wish at_any_time[] = {
        {"u", "undo"},
        {"u", "undo"},
        {"uuuuuu", "undo;undo;undo;undo;undo;undo"},
        {"r", "redo"},
        {"rrr", "redo;redo;redo"},
        {"t", "tip"},
        {"<BSpace>", "board"},
    };
    const struct names names = players_full_names(&match->record);
    const struct wish in_play[] = {
        {resigning(match, names.of[match_turn(match)]), "resign"},
        {AGREE_A_DRAW, "draw;accept"},
        {"m<=Offer a draw><=Decline>", "draw;decline"},
        {resigning(match, names.of[side_opponent(match_turn(match))]), "resign other"},
    };
    const struct history *history = match_history(match);
    const uint32_t kind = test_random(seed, 100);

    if (kind < 16)
        return at_any_time[test_random(seed, COUNT(at_any_time))];
    if (kind < 32 && match_has_result(match))
        return (struct wish){TAKE_BACK, "retract;accept"};
    if (kind < 18 || match_is_over(match))
        return (struct wish){match_is_under_way(match) ? "n<=New game>" : "n", "new"};
    if (kind < 22 && !match_clock_waits(match))
        return (struct wish){"p", "pause"};
    if (kind < 26)
        return in_play[test_random(seed, match->computer == SIDE_NONE ? COUNT(in_play) : 1)];

    const struct phrase move = words_move(history_game(history), games_random_move(history, seed));
    return (struct wish){test_format("%s ", move.text), test_format("%s", move.text)};
}

static const char *state_of(const struct match *match)
{
    const struct outcome outcome = history_outcome(match_history(match));
    const struct score score = match_score(match);

    return test_format(
        "%s +%zu; ending %d by %d; clocks %lld %lld, waiting %d; score %d %d %d; first %s",
        games_played(match_history(match)), history_redo_length(match_history(match)),
        outcome.ending, outcome.winner, (long long)match->clock.left[0],
        (long long)match->clock.left[1], match_clock_waits(match), (int)score.games[0],
        (int)score.games[1], (int)score.games[2], tags_name(&match->record, SIDE_FIRST));
}

static struct app *start_in(const char *folder, uint64_t number)
{
    struct app *app = driver_start();

    CHECK(setenv("XDG_DATA_HOME", test_path(folder), 1) == 0);
    CHECK(settings_set(&app->session.settings, SETTING_CLOCK, number % 3 ? "0.5+1" : "off") &&
          settings_set(&app->session.settings, SETTING_FIRST_NAME, "Anna"));
    CHECK(match_override(&app->session.match, TERM_COMPUTER,
                         term_choices(TERM_COMPUTER)[number / 2 % 3]));
    coaching_rush(&app->session.coach);
    app->session.match.services.reply_pause = 0;
    return app;
}

/* Whatever their names, which hold the time of day, and their identities. */
static const char *files_in(const char *folder)
{
    return shell_ok(test_format("awk 'FNR == 1 { print \"\" } !/Identity/ { printf \"%%s \", $0 }' "
                                "%s/tavoliere/games/* | sort",
                                folder));
}

static void type_lines(struct lines *lines, const char *script)
{
    const char *typed[8];

    for (size_t i = 0, count = test_split(script, ';', typed, COUNT(typed)); i < count; i++) {
        const bool is_first = match_turn(&lines->session->match) == SIDE_FIRST;
        const char *other = is_first ? "resign second" : "resign first";

        lines_read(lines, strcmp(typed[i], "resign other") == 0 ? other : typed[i]);
    }
}

static void press_keys(struct app *app, const char *script)
{
    while (*script) {
        driver_keys(app, test_format("<%s>", keys_next(&script)));
        while (match_awaits_computer(&app->session.match))
            driver_input(app, (struct input){.kind = INPUT_TICK});
    }
}

TEST_EACH(front_ends_agree, "tests/match/front_end_seeds.txt")
{
    const uint64_t number = strtoull(item, NULL, 10);
    const struct opening opening = {OPEN_NEW_GAME, .kit = kit_at((int)number % kit_count())};
    struct wish wishes[REQUESTS];
    milliseconds times[REQUESTS];
    const char *states[REQUESTS];
    uint64_t seed = number;

    struct app *app = start_in("screens", number);
    driver_open_game(app, opening.kit->game);
    driver_input(app, (struct input){.kind = INPUT_TICK});
    for (int i = 0; i < REQUESTS; i++) {
        driver_wait(app, test_random(&seed, test_random(&seed, 20) ? 2000 : 40000));
        times[i] = app->stack.now;
        wishes[i] = random_wish(&app->session.match, &seed);
        press_keys(app, wishes[i].keys);
        states[i] = state_of(&app->session.match);
    }
    driver_stop(app);

    app = start_in("lines", number);
    FILE *out = fopen(test_path("out"), "w");
    struct lines lines = {
        &app->session, {out, CHARSET_UNICODE, .width = 0}, .await = driver_await_coach};
    CHECK(out);
    lines_start(&lines, &opening);
    for (int i = 0; i < REQUESTS; i++) {
        test_note("request %d: %s", i, wishes[i].lines);
        lines_tick(&lines, times[i]);
        type_lines(&lines, wishes[i].lines);
        CHECK_TEXT(state_of(&app->session.match), states[i]);
    }
    lines_free(&lines);
    CHECK(fclose(out) == 0);
    CHECK_TEXT(files_in("lines"), files_in("screens"));
    CHECK_HAS(files_in("lines"), "resignation");
}
