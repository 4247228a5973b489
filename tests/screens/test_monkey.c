/* Seeded random keys, clicks, sizes and pauses on every screen. The driver checks each frame. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "board/words.h"
#include "lines/lines.h"
#include "support/coaching.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/test.h"

enum {
    EVENTS = 2800,
    EVENTS_A_VISIT = 140,
    SCREENS = 13, /* every one that there is */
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
    else if (kind < 55 && history && !question_is_open(&app->stack.top->question))
        driver_keys(app, test_format("%s ", some_legal_move(history, seed)));
    else
        driver_input(app, (struct input){.kind = INPUT_KEY,
                                         .key = keys[test_random(seed, COUNT(keys) - 1)]});
}

/* Chance alone would seldom find the screens that lie deep. */
static void jump_somewhere(struct app *app, int turn)
{
    static const char *const routes[] = {
        "<=Play Nodino><=Start>",
        "<=Play Bollox><=Options><@Swap><Right> ",
        "<=Learn>5 n",
        "<=Play Nodino><=Start>?t",
        "<=Games>/won.txt r+",
        "<=Play Bollox><=Start>?t",
        "<=Settings>",
        "<=Learn><=Puzzles>",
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
    };
    const enum language language = text_language();

    driver_input(app, (struct input){.kind = INPUT_QUIT});
    test_write_file(test_path(SAVES_FOLDER "/won.txt"), /* the last visit may have deleted it */
                    "{a\n\033[2J comment that goes on and on and on} " BOLLOX_BLACK_WINS);
    text_set_language(LANGUAGE_ENGLISH);
    menu_open(&app->stack);
    driver_resize(app, 80, 24);
    driver_keys(app, routes[(size_t)turn % COUNT(routes)]);
    text_set_language(language);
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

static void let_loose(uint64_t first_seed)
{
    const struct screen_type *seen[SCREENS + 1] = {NULL};
    size_t count = 0;

    saves_add("damaged.txt", 1, "55 55");
    for (uint64_t number = first_seed; number < first_seed + 3; number++) {
        struct app *app = start_monkey(number);
        uint64_t seed = number;

        for (int event = 0; event < EVENTS; event++) {
            size_t at = 0;

            test_note("seed %llu, event %d", (unsigned long long)number, event);
            if (event % EVENTS_A_VISIT == 0)
                jump_somewhere(app, event / EVENTS_A_VISIT);
            do_something(app, &seed);
            if (!stack_is_running(&app->stack)) {
                menu_open(&app->stack);
                continue;
            }
            check_glyphs(&app->stack.canvas);
            check_legal(match_history(&app->session.match));
            for (seen[count] = app->stack.top->type; seen[at] != app->stack.top->type;)
                at++;
            count += at == count;
            CHECK(count <= SCREENS);
        }
        driver_stop(app);
    }
    CHECK_INT(count, SCREENS);
}

TEST_EACH(monkey, "tests/screens/monkey_seeds.txt")
{
    let_loose(strtoull(item, NULL, 10));
}

TEST(monkey_in_line_mode)
{
    static const char words[] =
        "nodino|bollox|tutorial nodino|tutorial bollox 7|tutorial x|continue|undo|redo|new|draw|"
        "accept|decline|resign|resign "
        "x|pause|board|moves|rules|?|hint|tip|review|better|retry|skip|back|"
        "lessons|puzzles|puzzles bollox hard|puzzles 999|list|path|next|next bollox|games|games "
        "11|resume 2|replay "
        "1|delete 1|settings|set level 2|"
        "study|study 1|position|position 9/9/9/9/xx1oo4/9/9/9/9 o 5|return|line 2|play|play "
        "x|comment {1}|computer o|computer none|"
        "players Anna, {1}|stay|stay Eva|rematch|rename x, 花|next|terms swap on|terms head-start "
        "3|terms|terms lot on|swap|standings|games a|"
        "set first %s{1}||5|e5xe6|\033[2J9|%n {1}|\xFF";
    const char *typed[80];
    const size_t count = test_split(words, '|', typed, COUNT(typed));
    struct app *app = start_monkey(1);
    FILE *out = fopen(test_path("out"), "w");
    uint64_t seed = 1;
    struct lines lines = {&app->session, {out, CHARSET_UNICODE, 40}, .await = driver_await_coach};

    CHECK(out);
    app->session.match.services.reply_pause = 0;
    lines_start(&lines, &(struct opening){.kind = OPEN_MENU});
    for (milliseconds event = 0; event < EVENTS; event++) {
        const bool moves =
            lines.place & (PLACE_GAME | PLACE_EXERCISE | PLACE_STUDY) && test_random(&seed, 4);

        lines_tick(&lines, event * 500);
        lines_read(&lines, moves ? some_legal_move(lines.picker.history, &seed)
                                 : typed[test_random(&seed, count)]);
        check_legal(match_history(&app->session.match));
    }
    lines_free(&lines);
    CHECK(fclose(out) == 0);
    CHECK(!strchr(test_read_file(test_path("out")), '\033') &&
          !strstr(test_read_file(test_path("out")), "{?}"));
}
