/* Positions that are set up, and their text. */
#include <stdlib.h>
#include <string.h>

#include "tavoliere/record.h"

#include "board/words.h"
#include "core/setups.h"
#include "support/games.h"
#include "support/test.h"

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
        CHECK_TEXT(setups_text(game, &position), fields[3]);
    } else {
        CHECK_HAS(words_position_refused(game, fields[2]).text, fields[3]);
        CHECK_TEXT(setups_text(game, &position), setups_text(game, &start));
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

TEST(a_position_of_one_game_is_refused_for_the_other)
{
    const struct game *game = &bollox_game;
    union position position;

    CHECK_INT(game_read_position(&game, "9/9/9/9/9/9/9/9/9 x -", &position), POSITION_OTHER_GAME);
    CHECK(game == &bollox_game);
}

static void check_same(const struct game *game, const union position *a, const union position *b)
{
    game_move moves[2][GAME_MAX_MOVES];
    const size_t count = game->moves(a, moves[0]);

    CHECK_TEXT(setups_text(game, a), setups_text(game, b));
    CHECK_INT(game->outcome(a).ending, game->outcome(b).ending);
    CHECK_INT(game->outcome(a).winner, game->outcome(b).winner);
    CHECK_INT(game->moves(b, moves[1]), count);
    CHECK(memcmp(moves[0], moves[1], count * sizeof **moves) == 0);
}

static void check_round_trips(const struct game *game, const union position *position)
{
    const struct setup setup = game->setup_of(position);
    union position again;

    check_same(game, history_position(setups_history(setups_text(game, position))), position);
    CHECK_INT(game->set_up(&setup, &again), POSITION_OK);
    check_same(game, &again, position);
}

static void check_record_round_trips(const struct record *record)
{
    const struct game *game = history_game(&record->history);
    char *text = record_write(record);
    struct record again;
    struct record_error error;

    test_note("%s", text);
    CHECK(record_read(&again, NULL, text, strlen(text), &error));
    CHECK_INT(error.fault, RECORD_OK);
    CHECK_TEXT(games_played(&again.history), games_played(&record->history));
    check_same(game, history_position(&again.history), history_position(&record->history));
    record_free(&again);
    free(text);
}

TEST(random_positions_and_games_from_them_round_trip)
{
    for (uint64_t number = 0, seed = 1; number < 600; number++) {
        const struct game *game = game_at(number % 2);
        const union position start = number % 5 ? setups_any(game, &seed) : game->start();
        struct record record;

        record_init_from(&record, game, &start);
        games_play_randomly(&record.history, &seed, number % 3 ? number % 7 : 200);
        check_round_trips(game, &start);
        check_round_trips(game, history_position(&record.history));
        check_record_round_trips(&record);
        record_free(&record);
    }
}

TEST(an_impossible_set_up_still_shows_every_piece)
{
    for (uint64_t number = 0, seed = 1; number < 200; number++) {
        const struct game *game = game_at(number % 2);
        union position position = game->start();
        game_move cells[GAME_MAX_MOVES];
        struct setup setup = setup_empty();

        for (size_t i = game->moves(&position, cells); i-- > 0;)
            setup.cells[cells[i]] = (uint8_t)(i < 40 || test_random(&seed, 2));
        setup.turn = SIDE_SECOND;

        const enum position_fault fault = game->set_up(&setup, &position);
        const struct setup shown = game->setup_of(&position);
        CHECK(memcmp(shown.cells, setup.cells, sizeof setup.cells) == 0);
        CHECK_INT(shown.turn, SIDE_SECOND);
        CHECK(game != &bollox_game || fault != POSITION_OK);
    }
}

TEST(a_set_up_start_counts_towards_a_repetition)
{
    const struct history *before = games_after(&bollox_game, BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE);
    struct history *history = setups_history(setups_text(&bollox_game, history_position(before)));

    games_play(history, &BOLLOX_CYCLE[1]);
    CHECK_INT(history_occurrences(history), 2);
    games_play(history, &BOLLOX_CYCLE[1]);
    CHECK_INT(history_outcome(history).ending, ENDING_REPETITION);
}

TEST(nodino_perft_counts_alike_without_its_short_cuts_from_set_up_positions)
{
    struct game plain = nodino_game;

    plain.perft = NULL;
    for (uint64_t number = 0, seed = 1; number < 500; number++) {
        const union position position = setups_any(&nodino_game, &seed);

        test_note("%s", setups_text(&nodino_game, &position));
        for (unsigned depth = 1; depth <= 4; depth++)
            CHECK_INT(game_perft(&nodino_game, &position, depth),
                      game_perft(&plain, &position, depth));
    }
}

TEST(rules_nodino_6_a_line_that_was_set_up_wins_even_for_the_side_to_move)
{
    const struct history *history = setups_history("xxx6/xxx6/xxx6/9/9/9/9/9/9 x -");

    CHECK_INT(history_outcome(history).winner, SIDE_FIRST);
    CHECK_TEXT(games_legal(history), "-");
}
