/* tavoliere diagram, and the diagrams of the rules pages. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static void check_characters(const char *text, const char *end)
{
    for (; text < end; text++) {
        CHECK(*text != '>' && (*text == '\n' || (unsigned char)*text >= ' '));
        CHECK(*text != '&' || !strncmp(text, "&amp;", 5) || !strncmp(text, "&lt;", 4) ||
              !strncmp(text, "&gt;", 4));
    }
}

/* Checks that the elements nest, and returns what they say, with | before and after each text. */
static const char *texts_of(const char *svg)
{
    const char *open[4] = {""};
    size_t depth = 0;
    char *texts = test_allocate(strlen(svg) + 2);
    char *end = texts;

    CHECK(strncmp(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\"", 39) == 0);
    *end++ = '|';
    for (const char *tag = svg, *next = NULL; tag; tag = next) {
        const char *close = strchr(tag, '>');

        CHECK(close);
        next = strchr(tag + 1, '<');
        CHECK(!next || next > close);
        check_characters(close + 1, next ? next : strchr(close, '\0'));
        if (tag[1] == '/') {
            CHECK(depth > 0 && strncmp(open[--depth], tag + 2, (size_t)(close - tag - 2)) == 0);
        } else if (close[-1] != '/') {
            CHECK(depth < COUNT(open));
            open[depth++] = tag + 1;
        }
        CHECK((depth == 0) == !next);
        if (strncmp(tag, "<text ", 6) == 0)
            end += sprintf(end, "%.*s|", (int)(next - close - 1), close + 1);
    }
    return texts;
}

static const char *diagram_of(const char *record, const char *options)
{
    test_write_file(test_path("game"), record);
    return texts_of(shell_ok(test_format("tavoliere diagram game %s", options)));
}

TEST(diagram_names_the_cells_the_players_and_the_result)
{
    const char *texts = diagram_of("[First \"Anna\"] [Second \"Luca\"] " BOLLOX_BLACK_WINS, "");

    CHECK_HAS(texts, "|f1|f2|f8|f9|f10|");
    CHECK_HAS(texts, "|Anna (Black) – Luca (White)|Anna wins: five in a row.|");
    CHECK_HAS(diagram_of("e5", "--lang it"), "|k10|Tocca al Bianco.|");
    CHECK_HAS(diagram_of("[Second \"Luca\"] 55", ""), "|X – Luca (O)|Luca to move.|");
    CHECK_HAS(diagram_of(BOLLOX_REPEATED, ""), "|Draw");
}

TEST(diagram_keeps_any_name_as_text_in_any_locale)
{
    CHECK_HAS(diagram_of("[First \"<b>&Niccolò\"] [Second \"a\xEF\xBF\xBF]]>\"] 55", ""),
              "|&lt;b&gt;&amp;Niccolò (X) – a\xEF\xBF\xBD]]&gt; (O)|");
    CHECK_TEXT(shell_ok("LC_ALL=C tavoliere diagram game --ascii"),
               shell_ok("LC_ALL=C.UTF-8 tavoliere diagram game"));
}

TEST(diagram_is_in_shades_of_grey)
{
    static const char *const games[] = {BOLLOX_CLASSIC " e5xe6", BOLLOX_BLACK_WINS,
                                        NODINO_FREE_MOVE, NODINO_X_WINS};

    for (size_t i = 0; i < COUNT(games); i++) {
        const char *colour =
            strchr(shell_ok(test_format("echo %s | tavoliere diagram -", games[i])), '#');

        for (CHECK(colour); colour; colour = strchr(colour + 1, '#'))
            CHECK(memcmp(colour + 1, colour + 3, 4) == 0);
    }
}

TEST(diagram_numbers_the_pieces_and_lists_what_they_cannot_tell)
{
    const char *texts = diagram_of(BOLLOX_CLASSIC " e5xe6 a2 e6", "--numbers");

    CHECK_HAS(texts, "|e4|9|11|8|3|e9|");
    CHECK_HAS(texts, "|White to move.|6.e6, 9.e5xe6|");
    CHECK_TEXT(diagram_of("53 35 51", "--numbers"), "|1|2|2|3|4|3|1|5|6|7|8|9|O to move.|");
}

/* Plays some move that does not end the game, and takes the next stone in its row, or none. */
static bool play_on(struct history *history, uint64_t *seed, bool takes)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(history, moves);
    const size_t first = test_random(seed, count);

    for (size_t i = 0; i < count; i++) {
        const game_move move = moves[(first + i) % count];

        if (takes ? abs(bollox_move_taken(move) - game_move_cell(move)) != 1
                  : bollox_move_taken(move) != GAME_NO_CELL)
            continue;
        history_play(history, move);
        if (history_outcome(history).ending == ENDING_NONE)
            return true;
        history_undo(history);
    }
    return false;
}

/* In five rows a stone can be taken back and forth, which costs neither hand anything. */
TEST(diagram_numbers_a_game_of_any_length)
{
    struct history *history =
        games_after(&bollox_game, BOLLOX_BEFORE_CYCLE " d1 d2 d5 d3 h3 d6 h6 h4 h7 h8");
    uint64_t seed = 1;

    for (int tries = 0; history_length(history) < 1100; tries++) {
        CHECK(tries < 200000);
        if (!play_on(history, &seed, true) && !play_on(history, &seed, false))
            for (uint32_t back = 1 + test_random(&seed, 60); back > 0; back--)
                history_undo(history);
    }

    const char *texts = diagram_of(games_played(history), "--numbers");
    for (int number = 1; number <= 1100; number++) {
        test_note("move %d", number);
        CHECK(strstr(texts, test_format("|%d|", number)) ||
              strstr(texts, test_format(" %d.", number)) ||
              strstr(texts, test_format("|%d.", number)));
    }
}

TEST(diagram_fails_as_show_does)
{
    static const char *const calls[] = {"absent",      "go -", "nodino a b",
                                        "bollox game", "-",    "game >&-"};

    test_write_file(test_path("game"), "55");
    for (size_t i = 0; i < COUNT(calls); i++) {
        const struct output shown = shell_run(test_format("tavoliere show %s", calls[i]));
        const struct output drawn = shell_run(test_format("tavoliere diagram %s", calls[i]));

        CHECK(drawn.status != 0);
        CHECK_INT(drawn.status, shown.status);
        CHECK_TEXT(drawn.err, shown.err);
        CHECK_TEXT(drawn.out, "");
    }
    CHECK_HAS(shell_run("tavoliere diagram nodino").err, "missing: tavoliere diagram [GAME] FILE");
    CHECK_HAS(shell_run("tavoliere show game --numbers").err,
              "--numbers goes with the command diagram");
}

/* `make diagrams` redraws them. */
TEST_EACH(diagram_of_the_rules_is_up_to_date, "docs/diagrams")
{
    const char *name = strrchr(item, '/') + 1;
    const int stem = (int)strcspn(name, ".");

    test_write_file(test_path("game"),
                    test_read_file(test_format("docs/diagrams/%.*s.txt", stem, name)));
    if (strcmp(name + stem, ".txt") == 0) {
        CHECK_HAS(test_read_file("docs/rules.md"),
                  test_format("(diagrams/%.*s.en.svg)", stem, name));
        CHECK_HAS(test_read_file("docs/regole.md"),
                  test_format("(diagrams/%.*s.it.svg)", stem, name));
    } else {
        CHECK_TEXT(test_read_file(item),
                   shell_ok(test_format("tavoliere diagram game --lang %.2s", name + stem + 1)));
    }
}
