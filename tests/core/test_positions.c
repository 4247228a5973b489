/* Positions that are set up, and their text. */
#include <stdlib.h>
#include <string.h>

#include "tavoliere/record.h"

#include "present/words.h"
#include "support/games.h"
#include "support/test.h"

static const char *text_of_position(const struct game *game, const union position *position)
{
    char *text = test_allocate(GAME_POSITION_SIZE);

    game->write_position(position, text);
    return text;
}

TEST_EACH(position_case, "tests/cases/positions.txt")
{
    const char *fields[4];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 4);

    const struct game *game = NULL;
    const union position start = game_find(fields[1])->start();
    union position position = start;
    const enum position_fault fault =
        game_read_position(&game, test_format("\n %s \r\n", fields[2]), &position);

    CHECK(game == game_find(fields[1]));
    if (strcmp(fields[0], "ok") == 0) {
        CHECK_INT(fault, POSITION_OK);
        CHECK_TEXT(text_of_position(game, &position), fields[3]);
    } else {
        CHECK_HAS(words_position_refused(game, fields[2]).text, fields[3]);
        CHECK_TEXT(text_of_position(game, &position), text_of_position(game, &start));
    }
}

TEST(moves_and_dates_resemble_no_position)
{
    static const char *const texts[] = {
        "", "53", "5/3 3/5 5/1 1/5", "C/NE,NE/C,C/N,N/C,C/S", "25/12/2026", "1/2-1/2"};

    for (size_t i = 0; i < COUNT(texts); i++) {
        const struct game *game = NULL;
        union position position;

        CHECK_INT(game_read_position(&game, texts[i], &position), POSITION_NOT_ONE);
        CHECK(!game);
    }
}

TEST(a_record_from_a_position_is_written_as_format_2)
{
    const struct history *after = games_after(&nodino_game, "53");
    struct record record;
    struct record again;
    struct record_error error;

    record_init_from(&record, &nodino_game, history_position(after));
    games_play(&record.history, "35 55");

    char *text = record_write(&record);
    CHECK_TEXT(text, "[Format \"2\"]\n[Game \"Nodino\"]\n[Position \"........./........./........./"
                     "........./..x....../........./........./........./......... o 3\"]\n"
                     "[Result \"*\"]\n\n1... 35 2. 55\n");
    CHECK(record_read(&again, NULL, text, strlen(text), &error));
    CHECK(history_is_set_up(&again.history) && !history_is_set_up(after));
    CHECK_TEXT(games_played(&again.history), "35 55");
    free(text);
    record_free(&again);
    record_free(&record);
}
