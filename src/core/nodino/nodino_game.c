/* Nodino's entry in the table of games. */
#include "tavoliere/game.h"

#include "core/position_text.h"

static union position start(void)
{
    return (union position){.nodino = nodino_start()};
}

static enum side turn(const union position *position)
{
    return nodino_turn(&position->nodino);
}

static struct outcome outcome(const union position *position)
{
    return nodino_outcome(&position->nodino);
}

static size_t list_moves(const union position *position, game_move moves[GAME_MAX_MOVES])
{
    return nodino_moves(&position->nodino, moves);
}

static enum refusal check(const union position *position, game_move move)
{
    return nodino_check(&position->nodino, move);
}

static void play(union position *position, game_move move)
{
    nodino_play(&position->nodino, move);
}

static uint64_t perft(const union position *position, unsigned depth)
{
    return nodino_perft(&position->nodino, depth);
}

static struct setup setup_of(const union position *position)
{
    return nodino_setup_of(&position->nodino);
}

static enum position_fault set_up(const struct setup *setup, union position *position)
{
    return nodino_set_up(setup, &position->nodino);
}

static enum position_fault read_position(const char *text, union position *position)
{
    return nodino_read_position(text, &position->nodino);
}

static void write_position(const union position *position, char text[GAME_POSITION_SIZE])
{
    nodino_write_position(&position->nodino, text);
}

const struct game nodino_game = {
    .name = "nodino",
    .title = "Nodino",
    .side_names = {"x", "o"},
    .start = start,
    .turn = turn,
    .outcome = outcome,
    .moves = list_moves,
    .check = check,
    .play = play,
    .parse = nodino_parse,
    .format = nodino_format,
    .perft = perft,
    .setup_of = setup_of,
    .set_up = set_up,
    .read_position = read_position,
    .write_position = write_position,
    .form = &nodino_form,
};
