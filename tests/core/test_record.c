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

TEST(names_are_read_in_every_encoding)
{
    static const char utf16[] =
        "\xFE\xFF\0[\0F\0i\0r\0s\0t\0\"\0\xF2\xD8\x3D\xDE\x00\0\"\0]\0005\0005";
    struct record *record = test_allocate(sizeof *record);
    struct record_error error;

    CHECK_TEXT(record_tag(read_text("[First \"Niccol\xF2 D\x92"
                                    "Amico\"] 55"),
                          "First"),
               "Niccolò D’Amico");
    CHECK_TEXT(record_tag(read_text("[First “Anna”] 55"), "First"), "Anna");
    CHECK_TEXT(record_tag(read_text("[First \"Anna \"Ace\" B\"] 55"), "First"), "Anna \"Ace\" B");
    CHECK(record_read(record, NULL, utf16, sizeof utf16 - 1, &error));
    CHECK_TEXT(record_tag(record, "First"), "ò😀");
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
