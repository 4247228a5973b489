/* Nodino's entry in the table of games. */
#include "tavoliere/game.h"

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
};
