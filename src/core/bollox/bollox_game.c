/* Bollox's entry in the table of games. */
#include "tavoliere/game.h"

#include "core/position_text.h"

static union position start(void)
{
    return (union position){.bollox = bollox_start()};
}

static enum side turn(const union position *position)
{
    return bollox_turn(&position->bollox);
}

static struct outcome outcome(const union position *position)
{
    return bollox_outcome(&position->bollox);
}

static size_t list_moves(const union position *position, game_move moves[GAME_MAX_MOVES])
{
    return bollox_moves(&position->bollox, moves);
}

static enum refusal check(const union position *position, game_move move)
{
    return bollox_check(&position->bollox, move);
}

static void play(union position *position, game_move move)
{
    bollox_play(&position->bollox, move);
}

static bool same(const union position *a, const union position *b)
{
    return bollox_same(&a->bollox, &b->bollox);
}

static uint64_t hash(const union position *position)
{
    return bollox_hash(&position->bollox);
}

static struct setup setup_of(const union position *position)
{
    return bollox_setup_of(&position->bollox);
}

static enum position_fault set_up(const struct setup *setup, union position *position)
{
    return bollox_set_up(setup, &position->bollox);
}

static enum position_fault read_position(const char *text, union position *position)
{
    return bollox_read_position(text, &position->bollox);
}

static void write_position(const union position *position, char text[GAME_POSITION_SIZE])
{
    bollox_write_position(&position->bollox, text);
}

const struct game bollox_game = {
    .name = "bollox",
    .alias = "boku",
    .title = "Bollox",
    .side_names = {"black", "white"},
    .start = start,
    .turn = turn,
    .outcome = outcome,
    .moves = list_moves,
    .check = check,
    .play = play,
    .parse = bollox_parse,
    .format = bollox_format,
    .same = same,
    .hash = hash,
    .setup_of = setup_of,
    .set_up = set_up,
    .read_position = read_position,
    .write_position = write_position,
    .form = &bollox_form,
};
