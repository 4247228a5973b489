/* The record format. */
#include <stdlib.h>
#include <string.h>

#include "tavoliere/record.h"

#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static struct record *read_text(const char *text)
{
    struct record *record = test_allocate(sizeof *record);
    struct record_error error;

    if (!record_read(record, NULL, text, strlen(text), &error))
        test_fail(HERE, "fault %d at line %zu (%s) of:\n%s", error.fault, error.line, error.word,
                  text);
    return record;
}

static const char *written(const struct record *record)
{
    char *text = record_write(record);
    const char *copy = test_format("%s", text);

    free(text);
    return copy;
}

TEST(random_games_round_trip_through_the_format)
{
    for (uint64_t number = 0; number < 400; number++) {
        struct record record;
        uint64_t seed = number;

        record_init(&record, game_at(number % 2));
        games_play_randomly(&record.history, &seed, 1 + test_random(&seed, 120));
        if (number % 5 == 0)
            history_declare(&record.history, (struct outcome){ENDING_TIME, SIDE_SECOND});
        if (number % 7 == 0)
            history_declare(&record.history, (struct outcome){ENDING_AGREEMENT, SIDE_NONE});

        const struct record *again = read_text(written(&record));
        CHECK_TEXT(games_played(&again->history), games_played(&record.history));
        CHECK_INT(history_outcome(&again->history).ending, history_outcome(&record.history).ending);
        CHECK_INT(history_outcome(&again->history).winner, history_outcome(&record.history).winner);
        record_free(&record);
    }
}

TEST(names_stay_text)
{
    static const char *const names[] = {"\"", "\\",  "a\"] [Second \"b", "{x}", "%s%n", "花子 é",
                                        "]",  "\\\""};
    struct record *record = read_text("55");

    for (size_t i = 0; i < COUNT(names); i++) {
        CHECK(record_set_tag(record, "First", names[i]));
        CHECK_TEXT(record_tag(read_text(written(record)), "first"), names[i]);
        CHECK(!record_tag(read_text(written(record)), "Second"));
    }
    CHECK(record_set_tag(record, "First", "a\n[Second \"b\"]\033\xC2\x9B"));
    CHECK_TEXT(record_tag(record, "First"), "a [Second \"b\"]  ");
    CHECK(!record_set_tag(record, "Result", "1-0") && !record_set_tag(record, "a b", "c"));
}

TEST(unknown_tags_and_comments_survive_until_their_move_is_replaced)
{
    struct record *record =
        read_text("Our {first} game\n[Mood \"calm\"]\n55 {a\nb} {\"c\"} 51 {d}");

    CHECK_TEXT(written(record),
               "[Format \"1\"]\n[Game \"Nodino\"]\n[Mood \"calm\"]\n[Result \"*\"]\n\n"
               "{Our (first) game} 1. 55 {a\nb} {\"c\"} 51 {d}\n");
    CHECK(history_undo(&record->history));
    CHECK_LACKS(written(record), "{d}");
    CHECK(history_redo(&record->history));
    CHECK_HAS(written(record), "{d}");
    record_drop_comments_after(record, 1);
    CHECK_LACKS(written(record), "{d}");
}

TEST(a_copy_of_a_record_has_its_tags_comments_and_undone_moves)
{
    struct record *record = read_text("[First \"Anna\"]\n[Mood \"calm\"] {a} 55 {b} {c} 51 {d}");
    const char *whole = written(record);
    struct record copy;

    CHECK(history_undo(&record->history));
    CHECK(record_copy(&copy, record));
    record_free(record);
    CHECK(history_redo(&copy.history));
    CHECK_TEXT(written(&copy), whole);
    CHECK_TEXT(record_tag_name(&copy, 0), "First");
    CHECK_TEXT(record_tag_name(&copy, 1), "Mood");
    CHECK(!record_tag_name(&copy, 2));
    CHECK_INT(record_tag_line(&copy, "Mood"), 2);
    record_free(&copy);
}

TEST(setting_a_comment_in_a_record_replaces_those_at_its_ply)
{
    struct record *record = read_text("55 {a} {b} 51 15 {c}");

    CHECK_TEXT(record_comment_at(record, 1, 1), "b");
    CHECK(!record_comment_at(record, 1, 2) && !record_comment_at(record, 2, 0));
    CHECK(record_set_comment(record, 2, "a {set} of\ttwo\nlines"));
    CHECK(record_set_comment(record, 1, record_comment_at(record, 1, 1)));
    CHECK(record_set_comment(record, 0, "first"));
    CHECK(record_set_comment(record, 3, NULL) && record_set_comment(record, 3, NULL));
    CHECK_HAS(written(read_text(written(record))),
              "\n{first} 1. 55 {b} 51 {a (set) of two\nlines} 2. 15\n");
}

TEST(a_record_keeps_marks_and_variations_as_they_were_written)
{
    const struct record *first =
        read_text("1. e5!? f5 $2 (1... F6 {a :)}\n(1... g6)) {b} 2. e7 {c} !!");
    struct record *record = read_text(written(first));

    CHECK_HAS(written(record), "\n1. e5!? f5? (1... F6 {a :)}\n(1... g6)) {b} 2. e7!! {c}\n");
    CHECK_TEXT(record_mark(record, 1), "!?");
    CHECK(!record_mark(record, 0) && !record_comment(record, 1));
    CHECK_TEXT(record_comment_at(record, 2, 0), "(1... F6 {a :)}\n(1... g6))");
    CHECK_TEXT(record_comment_at(record, 2, 1), "b");

    CHECK(record_set_comment(record, 2, NULL) && record_set_mark(record, 1, NULL));
    CHECK(record_set_mark(record, 3, "?!"));
    CHECK(!record_set_mark(record, 0, "!") && !record_set_mark(record, 1, "!5"));
    CHECK(!record_set_mark(record, 1, "") && !record_set_mark(record, 1, "!!!!"));
    CHECK_HAS(written(record), "\n1. e5 f5? (1... F6 {a :)}\n(1... g6)) 2. e7?! {c}\n");
    record_drop_comments_after(record, 2);
    CHECK_HAS(written(record), "\n1. e5 f5? (1... F6 {a :)}\n(1... g6)) 2. e7\n");
}

static const char *nested(size_t depth)
{
    char *text = test_allocate(2 * depth + 1);

    memset(text, '(', depth);
    memset(text + depth, ')', depth);
    return test_format("1. e5\n%s f5", text);
}

TEST(a_record_nests_variations_a_hundred_deep_and_no_more)
{
    struct record record;
    struct record_error error;

    CHECK_TEXT(games_played(&read_text(nested(100))->history), "e5 f5");
    CHECK(!record_read(&record, NULL, nested(101), strlen(nested(101)), &error));
    CHECK_INT(error.fault, RECORD_DEEP_VARIATION);
    CHECK_INT(error.line, 2);
}

TEST(a_record_keeps_its_headings_and_closing_lines_as_comments)
{
    CHECK_HAS(written(read_text("> Club night\n> 25 May [final]\n> 1. e5\n> Well {played}\n")),
              "\n{Club night} {25 May (final)} 1. e5 {Well (played)}\n");
}

TEST(tags_named_after_the_sides_name_the_players_except_in_our_own_records)
{
    const struct record *pgn = read_text("[White \"Luca\"] [Black \"Anna\"] e5");
    const struct record *both = read_text("[X \"Ada\"] [First \"Eva\"] [O \"Ugo\"]");
    const struct record *ours = read_text("[Black \"Anna\"] [Format \"1\"] e5");

    CHECK_TEXT(record_tag(pgn, "First"), "Anna");
    CHECK_TEXT(record_tag(pgn, "Second"), "Luca");
    CHECK_TEXT(record_tag(both, "First"), "Eva");
    CHECK_TEXT(record_tag(both, "Second"), "Ugo");
    CHECK(history_game(&both->history) == &nodino_game);
    CHECK_TEXT(record_tag(ours, "Black"), "Anna");
    CHECK(!record_tag(ours, "First"));
}

static const char *random_text(uint64_t *seed)
{
    static const char *const pieces[] = {"1. ", "1... ", "e5 ", "55 ", "(",  ")",
                                         "[",   "]",     "\"",  "\\",  "\n", "{",
                                         "$1",  "```",   "1-0", "> ",  "x"};
    const char *text = "";

    for (size_t count = test_random(seed, 12); count; count--)
        text = test_format("%s%s", text, pieces[test_random(seed, COUNT(pieces))]);
    return text;
}

TEST(whatever_text_a_record_stores_it_is_read_back_whole)
{
    static const char *const tags[] = {"Black", "X", "O", "FEN", "1"};

    for (uint64_t number = 0; number < 300; number++) {
        struct record record;
        uint64_t seed = number;

        record_init(&record, game_at(number % 2));
        games_play_randomly(&record.history, &seed, test_random(&seed, 8));
        for (size_t i = 0; i < COUNT(tags); i++)
            CHECK(record_set_tag(&record, tags[i], random_text(&seed)));
        for (size_t ply = 0; ply <= history_length(&record.history); ply++)
            CHECK(record_set_comment(&record, ply, random_text(&seed)));
        CHECK_TEXT(written(read_text(written(&record))), written(&record));
        record_free(&record);
    }
}

TEST(a_record_may_have_a_long_tag_and_no_moves)
{
    char *value = test_allocate(100001);
    struct record *record = read_text("[Game \"Bollox\"]");

    for (size_t i = 0; i < 100000; i++)
        value[i] = "1. e5 \"] {\\"[i % 11];
    CHECK(record_set_tag(record, "Notes", value));
    record = read_text(written(record));
    CHECK_TEXT(record_tag(record, "Notes"), value);
    CHECK(history_game(&record->history) == &bollox_game);
    CHECK_INT(history_length(&record->history), 0);
}

TEST(every_nodino_move_is_read_in_a1_to_i9_and_in_compass_points)
{
    static const char *const points[] = {"NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"};

    for (int board = 0; board < NODINO_BOARDS; board++) {
        for (int cell = 0; cell < NODINO_CELLS; cell++) {
            const char *ours = test_format("%d%d", board + 1, cell + 1);
            const char *grid = test_format("[Game \"UTTT\"] %c%d", 'a' + board % 3 * 3 + cell % 3,
                                           9 - board / 3 * 3 - cell / 3);
            const char *compass = test_format("%s/%s", points[board], points[cell]);

            CHECK_TEXT(games_played(&read_text(grid)->history), ours);
            CHECK_TEXT(games_played(&read_text(compass)->history), ours);
        }
    }
}

TEST(names_are_read_between_any_quotes)
{
    CHECK_TEXT(record_tag(read_text("[First “Łukasz 😀”] 55"), "First"), "Łukasz 😀");
    CHECK_TEXT(record_tag(read_text("[First \"Anna \"Ace\" B\"] 55"), "First"), "Anna \"Ace\" B");
}

/* Both releases stored such bytes as U+FFFD too, which is UTF-8. */
TEST(a_name_in_stray_bytes_or_cut_short_is_written_so_that_it_reads_back)
{
    struct record *record = read_text("55");

    CHECK(record_set_tag(record, "First", "Niccol\xF2") &&
          record_set_comment(record, 1, "\xE2\x82"));
    record = read_text(written(record));
    CHECK_TEXT(record_tag(record, "First"), "Niccol\xEF\xBF\xBD");
    CHECK_TEXT(record_comment(record, 1), "\xEF\xBF\xBD\xEF\xBF\xBD");
}

TEST(own_words_for_an_ending_are_written_while_it_stands)
{
    static const char words[] = "[Termination \"Luca had to go home\"]\n";
    static const char *const games[] = {"e5 f5 1-0", "e5 f5 1/2-1/2", "e5 f5", BOLLOX_BLACK_WINS};

    for (size_t i = 0; i < COUNT(games); i++) {
        struct record *record = read_text(test_format("%s%s", words, games[i]));
        struct record *copy = test_allocate(sizeof *copy);

        CHECK(record_set_comment(record, 1, "good") && record_copy(copy, record));
        CHECK_HAS(written(copy), words);
        CHECK_TEXT(written(read_text(written(copy))), written(record));
        CHECK(history_undo(&copy->history));
        CHECK_LACKS(written(copy), "Termination");
    }
}

TEST(own_words_for_an_ending_describe_no_other)
{
    struct record *record = read_text("[Termination \"Luca had to go home\"] e5 f5 1-0");
    struct history *history = &record->history;
    const struct outcome resigned = history_outcome(history);

    CHECK(history_undo(history) &&
          history_declare(history, (struct outcome){ENDING_TIME, SIDE_FIRST}));
    CHECK_HAS(written(record), "[Termination \"time\"]");
    CHECK(history_undo(history) && history_declare(history, resigned));
    CHECK_HAS(written(record), "go home");
    CHECK(history_undo(history) && history_undo(history));
    CHECK(history_play_text(history, "g5") == REFUSAL_NONE && history_declare(history, resigned));
    CHECK_HAS(written(record), "[Termination \"resignation\"]");
}

TEST(a_time_forfeit_is_a_loss_on_time)
{
    const struct record *lost = read_text("[Result \"0-1\"] [Termination \"time Forfeit\"] e5");
    const struct record *drawn = read_text("[Termination \"Time forfeit\"] e5 1/2-1/2");

    CHECK_INT(history_outcome(&lost->history).ending, ENDING_TIME);
    CHECK_INT(history_outcome(&lost->history).winner, SIDE_SECOND);
    CHECK_INT(history_outcome(&drawn->history).ending, ENDING_AGREEMENT);
}

TEST(a_failed_read_changes_nothing)
{
    struct record *record = read_text("[First \"Anna\"] e5 f5");
    const char *before = written(record);
    struct record_error error;

    CHECK(!record_read(record, NULL, "55 55", 5, &error));
    CHECK_INT(error.move, 2);
    CHECK_TEXT(written(record), before);
}

TEST(the_size_limit_is_one_mebibyte)
{
    char *text = test_allocate(RECORD_MOST_BYTES + 2);
    struct record_error error;

    for (size_t at = 0; at < RECORD_MOST_BYTES - 2; at += 2)
        memcpy(text + at, "{}", sizeof "{}");
    memcpy(text + RECORD_MOST_BYTES - 2, "55 ", sizeof "55 ");
    CHECK(!record_read(test_allocate(sizeof(struct record)), NULL, text, RECORD_MOST_BYTES + 1,
                       &error));
    CHECK_INT(error.fault, RECORD_TOO_LARGE);
    text[RECORD_MOST_BYTES] = '\0';
    CHECK_TEXT(games_played(&read_text(text)->history), "55");
}

TEST_EACH(forgiving_form, "tests/core/forms.txt")
{
    const char *fields[2];

    CHECK_INT(test_split(item, '@', fields, COUNT(fields)), 2);
    CHECK_TEXT(shell_ok(test_format("printf '%s' | tavoliere show -", fields[0])),
               shell_ok(test_format("echo '%s' | tavoliere show -", fields[1])));
}
