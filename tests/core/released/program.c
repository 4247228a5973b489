/*
 * A program written against the headers of version 0.1.0, which uses every function in them. It
 * must go on compiling, as C and as C++, and printing output.txt: neither file is ever updated.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tavoliere/bollox.h>
#include <tavoliere/game.h>
#include <tavoliere/history.h>
#include <tavoliere/nodino.h>
#include <tavoliere/record.h>
#include <tavoliere/types.h>
#include <tavoliere/version.h>

#define SHOW(value) printf("%s: %ld\n", #value, (long)(value))
#define SAY(text) printf("%s: %s\n", #text, text)

static const char *const classic[] = {"h5", "f5", "e8", "g5", "a1", "e6", "k10", "e7", NULL};

/* Addresses are constants, of functions and of the games alike. */
static size_t (*const length_of)(const struct history *) = &history_length;
static const struct game *const both[] = {&nodino_game, &bollox_game};

static void use_nodino(void)
{
    static const char *const opening[] = {"63", "35", "53", "39", "93", "31", "13", NULL};
    struct nodino position = nodino_start();
    game_move moves[GAME_MAX_MOVES];
    game_move move = 0;
    char text[GAME_MOVE_SIZE];

    for (size_t i = 0; opening[i] && nodino_parse(opening[i], &move) == REFUSAL_NONE; i++)
        nodino_play(&position, move);
    nodino_format(nodino_move(nodino_move_cell(move), nodino_move_board(move)), text);
    SAY(text);
    SHOW(side_opponent(nodino_turn(&position)));
    SHOW(nodino_outcome(&position).ending);
    SHOW(nodino_mark(&position, 2, 4));
    SHOW(nodino_won(&position, SIDE_SECOND));
    SHOW(nodino_closed(&position));
    SHOW(nodino_forced(&position));
    SHOW(nodino_playable(&position));
    SHOW(nodino_lines(0127));
    SHOW(nodino_moves(&position, moves));
    SHOW(nodino_check(&position, nodino_move(2, 1)));
    SHOW(nodino_perft(&position, 3));
    SHOW(nodino_parse("e5", &move));
}

static void use_bollox(void)
{
    struct bollox position = bollox_start();
    const int e5 = bollox_cell(4, 5);
    int stones[BOLLOX_MAX_PRECAPTURES];
    game_move moves[GAME_MAX_MOVES];
    game_move move = 0;
    char text[GAME_MOVE_SIZE];

    for (size_t i = 0; classic[i] && bollox_parse(classic[i], &move) == REFUSAL_NONE; i++)
        bollox_play(&position, move);
    SHOW(bollox_moves(&position, moves));
    SHOW(bollox_precaptures(&position, e5, stones));
    SHOW(bollox_check(&position, bollox_move(e5, GAME_NO_CELL)));

    const struct bollox before = position;
    move = bollox_move(e5, stones[0]);
    bollox_play(&position, move);
    bollox_format(move, text);
    SAY(text);
    SHOW(bollox_is_cell(game_move_cell(move)));
    SHOW(bollox_cell_row(bollox_move_taken(move)));
    SHOW(bollox_cell_number(bollox_banned(&position)));
    SHOW(bollox_turn(&position));
    SHOW(bollox_outcome(&position).winner);
    SHOW(bollox_stone(&position, e5));
    SHOW(bollox_hand(&position, SIDE_SECOND));
    SHOW(bollox_in_five(&position, e5));
    SHOW(bollox_same(&position, &before));
    SHOW(bollox_hash(&position) != bollox_hash(&before));
    SHOW(bollox_parse("a6", &move));
}

static void use_games(void)
{
    for (size_t i = 0; i < 2; i++) {
        const struct game *game = game_at(i);
        const union position start = game->start();

        SAY(game->title);
        SHOW(game == both[i] && game_find(game->name) == game);
        SHOW(game_perft(game, &start, 2));
    }
    SAY(game_find("BOKU")->side_names[SIDE_FIRST]);
    SAY(game_ending_name(ENDING_EMPTY_HAND));
    SHOW(strlen(TAVOLIERE_VERSION) > 0);
}

static void use_history(void)
{
    const struct outcome resigned = {ENDING_RESIGNATION, SIDE_SECOND};
    struct history history;
    game_move moves[GAME_MAX_MOVES];

    history_init(&history, &bollox_game);
    for (size_t i = 0; classic[i]; i++)
        history_play_text(&history, classic[i]);
    SAY(history_game(&history)->name);
    SHOW(history_legal_moves(&history, moves));
    SHOW(history_play(&history, history_move(&history, 0)));
    SHOW(history_play(&history, moves[0]));
    SHOW(history_undo(&history));
    SHOW(length_of(&history));
    SHOW(history_redo(&history));
    SHOW(history_length(&history));
    SHOW(history_occurrences(&history));
    SHOW(bollox_hand(&history_position_at(&history, 2)->bollox, SIDE_FIRST));
    SHOW(bollox_hand(&history_position(&history)->bollox, SIDE_FIRST));
    SHOW(history_declare(&history, resigned));
    SHOW(history_is_declared(&history));
    SAY(record_result_text(history_outcome(&history)));
    history_free(&history);
}

static void use_records(void)
{
    static const char good[] = "\n[First \"Anna\"]\n1. 55 {centre} 51 {corner}";
    static const char bad[] = "55\n55";
    struct record record;
    struct record_error error;

    record_init(&record, &nodino_game);
    record_free(&record);
    SHOW(record_read(&record, NULL, bad, strlen(bad), &error));
    SHOW(error.fault);
    SHOW(error.line);
    SHOW(error.move);
    SHOW(error.refusal);
    SAY(error.word);
    if (!record_read(&record, &nodino_game, good, strlen(good), &error))
        return;
    SAY(record_tag(&record, "first"));
    SHOW(record_tag_line(&record, "First"));
    SHOW(record_set_tag(&record, "Second", "Luca"));
    SAY(record_comment(&record, 2));
    record_drop_comments_after(&record, 1);

    char *text = record_write(&record);
    fputs(text ? text : "", stdout);
    free(text);
    record_free(&record);
}

int main(void)
{
    use_nodino();
    use_bollox();
    use_games();
    use_history();
    use_records();
    return 0;
}
