/* Records as people write them. tests/cases/records.txt explains its headings. */
#include <stdlib.h>
#include <string.h>

#include "tavoliere/record.h"

#include "store/readers.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static void check_game(const char *text, const char *wanted)
{
    struct record record;
    struct record_error error;

    CHECK(record_read(&record, NULL, text, strlen(text), &error));
    CHECK_TEXT(
        test_format("%s %s", history_game(&record.history)->name, games_played(&record.history)),
        wanted);
    record_free(&record);
}

static void check_message(const char *message, const char *line_and_words)
{
    char *words = NULL;
    const long line = strtol(line_and_words, &words, 10);

    CHECK(after(message, test_format("game:%ld: ", line)));
    CHECK_HAS(message, words + (*words == ' '));
}

static void check_case(const char *heading, const char *text)
{
    const char *verdict = strstr(heading, ": ") + 2;

    test_write_file(test_path("game"), text);

    const struct output output = shell_run("tavoliere show game");
    test_note("%s\n%s%s", heading, text, output.err);
    CHECK(readers_try(text, strlen(text)));
    if (after(verdict, "reads ")) {
        CHECK_INT(output.status, 0);
        check_game(text, after(verdict, "reads "));
    } else if (after(verdict, "silently reads ")) {
        CHECK_TEXT(output.err, "");
        check_game(text, after(verdict, "silently reads "));
    } else if (strcmp(verdict, "flagged") == 0) {
        CHECK(output.status <= 1 && after(output.err, "game:"));
    } else {
        CHECK_INT(output.status, after(verdict, "remarked ") ? 0 : 1);
        check_message(output.err, strchr(verdict, ' '));
    }
}

TEST(records_are_read_as_people_write_them)
{
    size_t count = 0;

    for (char *at = strstr(test_read_file("tests/cases/records.txt"), "\n=== "); at; count++) {
        const char *heading = at + strlen("\n=== ");
        const char *text = strchr(heading, '\n') + 1;

        at = strstr(text, "\n=== ");
        check_case(test_format("%.*s", (int)(text - 1 - heading), heading),
                   test_format("%.*s", at ? (int)(at + 1 - text) : (int)strlen(text), text));
    }
    CHECK(count > 80);
}
