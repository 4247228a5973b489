/* Seeded random keys, prose, clicks, sizes and pauses everywhere. The driver checks each frame. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "board/words.h"
#include "learn/path.h"
#include "lines/lines.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/typist.h"

enum {
    RUNS = 3,
    EVENTS_A_VISIT = 50,
    VISITS_IN_LINES = 12, /* each opening with each first word */
    LINES_A_VISIT = 40,
    FULL_FOLDER = 40,
    SCREENS = 14, /* every one that there is */
};

/* Code page 437's glyphs beyond ASCII, which are those of the Linux console's built-in font. */
static const char console_font[] =
    "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛"
    "┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";

static void check_glyphs(const struct canvas *canvas)
{
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        const uint32_t code = canvas->glyphs[i].code;
        char bytes[UTF8_MOST_BYTES + 1] = "";

        if (code >= ' ' && code < 0x7F)
            continue;
        utf8_encode(code, bytes);
        CHECK(code == 0 || !utf8_is_control(code));
        CHECK(canvas->look.charset != CHARSET_ASCII);
        if (canvas->look.charset == CHARSET_CONSOLE)
            CHECK_HAS(console_font, bytes);
    }
}

static void check_legal(const struct history *history)
{
    const struct game *game = history_game(history);

    for (size_t ply = 0; ply < history_length(history); ply++)
        CHECK_INT(game->check(history_position_at(history, ply), history_move(history, ply)),
                  REFUSAL_NONE);
}

/* Random keys alone would seldom get past a game's opening. */
static const char *some_legal_move(const struct history *history, uint64_t *seed)
{
    if (history_outcome(history).ending != ENDING_NONE)
        return "u";
    return test_format(
        "%s",
        words_move(history_game(history), game_move_cell(games_random_move(history, seed))).text);
}

static void do_something(struct app *app, uint64_t *seed)
{
    static const uint32_t keys[] =
        U"\n\n\n\n\n \t\b\x1B\x1B\x80\x81\x81\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B"
        U"0159aefkxXurrnnnmmpttvsycq+?,.%{è花\x301\x1";
    const struct history *history = driver_history(app);
    const struct size size = app->stack.canvas.size;
    const uint32_t kind = test_random(seed, 100);

    if (kind < 3)
        driver_resize(app, 56 + (int)test_random(seed, kind ? 30 : 160),
                      15 + (int)test_random(seed, kind ? 12 : 50));
    else if (kind < 4 || (kind < 30 && (size.width < 60 || size.height < 16)))
        driver_resize(app, kind < 4 ? (int)test_random(seed, 60) : 60,
                      kind < 4 ? (int)test_random(seed, 16) : 16);
    else if (kind < 14)
        driver_input(
            app, (struct input){.kind = INPUT_CLICK,
                                .click = {(int)test_random(seed, (size_t)size.width + 2) - 1,
                                          (int)test_random(seed, (size_t)size.height + 2) - 1}});
    else if (kind < 17)
        driver_wait(app, test_random(seed, 1500));
    else if (kind < 19)
        driver_paste(app, history && kind == 17 ? some_legal_move(history, seed)
                                                : "Could you put us up on Sunday?\n花\033[2J");
    else if (kind < 21 || (kind < 30 && question_is_open(&app->stack.top->question)))
        typist_type(app, seed);
    else if (kind < 55 && history && !question_is_open(&app->stack.top->question))
        driver_keys(app, test_format("%s ", some_legal_move(history, seed)));
    else
        driver_input(app, (struct input){.kind = INPUT_KEY,
                                         .key = keys[test_random(seed, COUNT(keys) - 1)]});
}

/* Chance alone would seldom find the screens that lie deep. */
static const char *const routes[] = {
    "<=Play Nodino><=Start>",
    "<=Play Bollox><=Options><@Swap><Right> ",
    "<=Learn>5 n",
    "<=Play Nodino><=Start>?t",
    "<=Games>/won.txt r+",
    "<=Play Bollox><=Start>?t",
    "<=Settings>",
    "<=Learn><=Puzzles>",
    "<=Learn>l",
    "<=Learn>lAnna<Enter>",
    "<=Play the computer><=Start Nodino>",
    "<=Learn><Tab><=Puzzles>pt",
    "<=Play the computer><@Start Bollox><@Black>0 ",
    "<=Games>/won.txt rv",
    "<=Games>/won.txt rv<Tab> ",
    "<=Play Nodino><@ X >",
    "<=Study>t",
    "<=Study>p",
    "<=Study>m<=other game>p",
    "<=Games>/won.txt r..st",
    "<=Play Bollox><=Start>m<=Correct a name>",
    "<=Games><=Standings>",
    "<=Games>",
    "<=Games>x",
    "<=Games>/won.txt m",
    "<=Games>/won.txt m<=Correct a name>",
    "<=Play Bollox><=Start>a1 m<=Offer a draw><=Accept>",
    "<=Play Bollox><=Start>f3 a1 f4 a3 f5 a5 f6 k6 f7 m<=Take the result back>",
};

static void jump_to(struct app *app, const char *route)
{
    const enum language language = text_language();

    driver_input(app, (struct input){.kind = INPUT_QUIT});
    test_write_file(
        test_path(SAVES_FOLDER "/won.txt"), /* the last visit may have deleted it */
        "[First \"Anna\"] {a\n\033[2J comment that goes on and on and on} " BOLLOX_BLACK_WINS);
    text_set_language(LANGUAGE_ENGLISH);
    if (progress_offer_is_due(&app->session.progress)) /* the last visit left it unanswered */
        progress_note_offer(&app->session.progress);
    menu_open(&app->stack);
    driver_resize(app, 80, 24);
    driver_keys(app, route);
    text_set_language(language);
}

static void finish_courses(void)
{
    struct progress progress = {.log = NULL};

    for (int k = 0; kit_at(k); k++) {
        const struct kit *kit = kit_at(k);

        for (int i = 0; i < kit->course->count; i++)
            CHECK_INT(lesson_finish(&progress, &kit->course->lessons[i], false), 0);
        for (int i = 0; i < kit->puzzles->count; i++)
            CHECK_INT(puzzle_finish(&progress, (struct puzzle_set){.book = kit->puzzles}, i, false),
                      0);
        CHECK_INT(progress_finish(&progress, "level", test_format("%s/5", kit->game->name), false),
                  0);

        const struct learner learner = path_learner(&progress, NULL, kit);
        CHECK_INT(path_next(&learner), STAGE_COUNT);
    }
    progress_free(&progress);
}

/* Finished games and others, of people who meet, of the computer, and with copies. */
static void fill_folder(uint64_t seed)
{
    static const char *const tags[] = {
        "[First \"Anna\"] [Second \"Luca\"]",
        "[First \"Niccolò\"] [Second \"anna\"] [Clock \"5\"]",
        "[First \"Alexis\"] [Computer \"second\"] [Level \"1\"]",
        "[First \"Luca\"] [Second \"花子\"] [Identity \"00000000000000ab\"]",
        "",
    };

    for (size_t i = 0; i < FULL_FOLDER; i++) {
        struct history *history = games_after(game_at(i % 2), "-");

        games_play_randomly(history, &seed, i % 3 ? SIZE_MAX : 1 + i);
        test_write_file(test_path(test_format(SAVES_FOLDER "/%zu.txt", i)),
                        test_format("%s %s", tags[i % COUNT(tags)], games_played(history)));
    }
    shell_ok("cd " SAVES_FOLDER " && touch -t 202601021200 *");
}

/* Returns the first seed of a line of monkey_seeds.txt. */
static uint64_t furnish_home(const char *item)
{
    const uint64_t seed = strtoull(item, NULL, 10);

    saves_add("damaged.txt", 1, "55 55");
    if (strstr(item, "courses"))
        finish_courses();
    if (strstr(item, "games"))
        fill_folder(seed);
    return seed;
}

static struct app *start_monkey(uint64_t seed)
{
    struct app *app = driver_start();

    CHECK(chdir(test_path("")) == 0); /* diagrams go to the working folder */
    text_set_language((enum language)(seed % 2));
    app->stack.canvas.look = (struct look){.charset = (enum charset)(seed % 3),
                                           .depth = (enum colour_depth)(seed / 3 % 4)};
    coaching_rush(&app->session.coach);
    app->stack.has_numpad = seed % 7 == 6;
    settings_set(&app->session.settings, SETTING_FIRST_NAME,
                 seed % 5 ? "Massimiliano D'Àngiò III" : "");
    settings_set(&app->session.settings, SETTING_SECOND_NAME,
                 seed % 5 ? "花子花子花子花子花子" : "");
    settings_set(&app->session.settings, SETTING_CLOCK, seed % 4 < 2 ? "0.1+1" : "999");
    menu_open(&app->stack);
    return app;
}

struct seen {
    const struct screen_type *types[SCREENS + 1];
    size_t count;
};

static void check_screen(struct app *app, struct seen *seen)
{
    size_t at = 0;

    check_glyphs(&app->stack.canvas);
    check_legal(match_history(&app->session.match));
    for (seen->types[seen->count] = app->stack.top->type; seen->types[at] != app->stack.top->type;)
        at++;
    seen->count += at == seen->count;
    CHECK(seen->count <= SCREENS);
}

/* Each place has prose typed on it as it is, and then afresh whatever comes. */
static void visit(struct app *app, const char *route, uint64_t *seed, struct seen *seen)
{
    jump_to(app, route);
    check_screen(app, seen);
    typist_type(app, seed);
    jump_to(app, route);
    for (int event = 0; event < EVENTS_A_VISIT; event++) {
        do_something(app, seed);
        if (stack_is_running(&app->stack))
            check_screen(app, seen);
        else
            menu_open(&app->stack);
    }
}

TEST_EACH(monkey, "tests/screens/monkey_seeds.txt")
{
    const uint64_t first_seed = furnish_home(item);
    struct seen seen = {.count = 0};

    for (uint64_t number = first_seed; number < first_seed + RUNS; number++) {
        struct app *app = start_monkey(number);
        uint64_t seed = number;

        for (size_t i = 0; i < COUNT(routes); i++) {
            test_note("seed %llu, after %s", (unsigned long long)number, routes[i]);
            visit(app, routes[i], &seed, &seen);
        }
        driver_stop(app);
    }
    CHECK_INT(seen.count, SCREENS);
}

/* One of some lines that bars separate. */
static const char *one_of(const char *choices, uint64_t *seed)
{
    const char *each[100];

    return each[test_random(seed, test_split(choices, '|', each, COUNT(each)))];
}

static const char *some_line(const struct lines *lines, uint64_t *seed)
{
    static const char words[] =
        "nodino|bollox|tutorial nodino|tutorial bollox 7|tutorial x|continue|undo|redo|new|draw|"
        "accept|decline|resign|resign x|retract|pause|board|moves|rules|?|hint|tip|review|better|"
        "retry|skip|back|lessons|puzzles|puzzles bollox hard|puzzles 999|list|path|next|"
        "next bollox|games|games 11|games a|resume 2|replay 1|delete 1|settings|set level 2|"
        "study|study 1|position|position 9/9/9/9/xx1oo4/9/9/9/9 o 5|return|keep|line 2|play|"
        "play x|comment {1}|computer o|computer none|players Anna, {1}|stay|stay Eva|rematch|"
        "rename x, 花|rename Anna, Ada, all|rename Ada, Luca, all|rename Luca, Anna, 2|"
        "terms swap on|terms head-start 3|terms|terms lot on|swap|standings|set first %s{1}||"
        "5|e5xe6|\033[2J9|%n {1}|\xFF";
    const uint32_t kind = test_random(seed, 20);

    if (kind >= 10)
        return kind < 18 ? one_of(words, seed) : typist_prose(seed);
    if (lines->place & (PLACE_DRAW_OFFER | PLACE_DELETING | PLACE_TAKING_BACK))
        return one_of("accept|decline", seed);
    if (lines->place == PLACE_GAME && match_is_over(&lines->session->match))
        return one_of("undo|undo|retract|study", seed);
    if (kind == 0)
        return lines->place == PLACE_STUDY ? "keep" : "resign";
    if (lines->place & (PLACE_GAME | PLACE_EXERCISE | PLACE_STUDY))
        return some_legal_move(lines->picker.history, seed);
    return one_of(words, seed);
}

/* Only the answer to a question may cost a game or a result, and only two words a name. */
static void read_line(struct lines *lines, const char *line)
{
    const bool may_lose =
        strcmp(line, "accept") == 0 && lines->place & (PLACE_DELETING | PLACE_TAKING_BACK);

    typist_take_stock(lines->session);
    lines_tick(lines, lines->now + 500);
    lines_read(lines, line);
    if (!may_lose)
        typist_check_stock(lines->session, strstr(line, "rename") || strstr(line, "set first"));
    check_legal(match_history(&lines->session->match));
}

/* It begins in each way that needs no file, and most often with a word that looks for a board. */
static void visit_in_lines(struct app *app, FILE *out, int turn, uint64_t *seed)
{
    static const struct opening openings[] = {{.kind = OPEN_MENU},
                                              {.kind = OPEN_NEW_GAME},
                                              {.kind = OPEN_TUTORIAL},
                                              {.kind = OPEN_PUZZLES}};
    static const char *const first_words[] = {"study", "position", ""};
    struct opening opening = openings[(size_t)turn % COUNT(openings)];
    struct lines lines = {&app->session,
                          {out, CHARSET_UNICODE, .width = 40},
                          app->session.match.now,
                          .await = driver_await_coach};

    opening.kit = kit_at((int)test_random(seed, 2));
    opening.notice = "";
    lines_start(&lines, &opening);
    read_line(&lines, first_words[(size_t)turn % COUNT(first_words)]);
    for (int i = 0; i < LINES_A_VISIT && lines.place != PLACE_GONE; i++)
        read_line(&lines, some_line(&lines, seed));
    lines_free(&lines);
}

TEST_EACH(monkey_in_line_mode, "tests/screens/monkey_seeds.txt")
{
    const uint64_t first_seed = furnish_home(item);
    FILE *out = fopen(test_path("out"), "w");

    CHECK(out);
    for (uint64_t number = first_seed; number < first_seed + RUNS; number++) {
        struct app *app = start_monkey(number);
        uint64_t seed = number;

        app->session.match.services.reply_pause = 0;
        for (int turn = 0; turn < VISITS_IN_LINES; turn++) {
            test_note("seed %llu, visit %d", (unsigned long long)number, turn);
            visit_in_lines(app, out, turn, &seed);
        }
        driver_stop(app);
    }
    CHECK(fclose(out) == 0);
    CHECK(!strchr(test_read_file(test_path("out")), '\033') &&
          !strstr(test_read_file(test_path("out")), "{?}"));
}
