/*
 * puzzles GAME SEED: prints a game's puzzles, as src/games/GAME/puzzles.def holds them. They are
 * positions from games between the practice levels, at most one from each game, in which few moves
 * win as quickly as can be.
 */
#include <stdio.h>
#include <stdlib.h>

#include "coach/jobs.h"
#include "present/kit.h"

enum {
    EACH_LENGTH = 8,
    MOST_SOLUTIONS = 2,
    FEWEST_MOVES = 4, /* to choose from */
    LATEST_PLY = 60,
    MOST_GAMES = 100000,
};

struct generator {
    const struct engine *engine;
    void *memory;
    struct search_limits limits;
    struct history history;
};

static int solve(struct generator *generator, const union position *position, int turns)
{
    game_move move = 0;

    if (turns == 0 || generator->engine->game->outcome(position).ending != ENDING_NONE)
        return 0;
    return generator->engine->solve(generator->memory, position, turns, &generator->limits, &move);
}

static bool wins_within(struct generator *generator, game_move move, int turns)
{
    const struct game *game = generator->engine->game;
    union position after = *history_position(&generator->history);
    game_move replies[GAME_MAX_MOVES];

    game->play(&after, move);

    const size_t count = game->moves(&after, replies);
    for (size_t i = 0; i < count; i++) {
        union position next = after;
        game->play(&next, replies[i]);
        if (solve(generator, &next, turns - 1) == 0)
            return false;
    }
    return count > 0 || game->outcome(&after).winner != SIDE_NONE;
}

static bool is_puzzle(struct generator *generator, int turns)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&generator->history, moves);
    int solutions = 0;

    if (count < FEWEST_MOVES ||
        solve(generator, history_position(&generator->history), turns) != turns)
        return false;
    for (size_t i = 0; i < count && solutions <= MOST_SOLUTIONS; i++)
        solutions += wins_within(generator, moves[i], turns);
    return solutions <= MOST_SOLUTIONS;
}

/* Plays one game, and stops at its first puzzle of that length. */
static bool find_puzzle(struct generator *generator, int turns)
{
    struct history *history = &generator->history;
    const int level = 2 + (int)(generator->limits.seed % 2);

    history_free(history);
    generator->engine->forget(generator->memory);
    while (history_outcome(history).ending == ENDING_NONE && history_length(history) < LATEST_PLY) {
        if (is_puzzle(generator, turns))
            return true;
        history_play(history, generator->engine->practise(generator->memory, history, level,
                                                          &generator->limits));
    }
    return false;
}

static void print_puzzle(const struct history *history, int turns)
{
    printf("{%d, \"", turns);
    for (size_t ply = 0; ply < history_length(history); ply++) {
        char move[GAME_MOVE_SIZE];

        history_game(history)->format(history_move(history, ply), move);
        printf("%s%s%s", ply ? " " : "", ply && ply % 22 == 0 ? "\"\n    \"" : "", move);
    }
    puts("\"},");
}

int main(int argc, char **argv)
{
    const struct game *game = argc == 3 ? game_find(argv[1]) : NULL;
    struct generator generator = {.engine = game ? kit_tutor_of(game)->engine : NULL};

    if (!generator.engine) {
        fputs("usage: puzzles GAME SEED\n", stderr);
        return 2;
    }
    generator.memory = generator.engine->create();
    generator.limits.seed = strtoull(argv[2], NULL, 10) * MOST_GAMES;
    history_init(&generator.history, game);
    puts("/* Made by src/tools/puzzles.c: the moves to win in, and the game so far. */");

    int found = 0;
    for (int games = 0;
         generator.memory && games < MOST_GAMES && found < EACH_LENGTH * LONGEST_PUZZLE; games++) {
        generator.limits.seed++;
        if (find_puzzle(&generator, 1 + found / EACH_LENGTH))
            print_puzzle(&generator.history, 1 + found++ / EACH_LENGTH);
    }
    history_free(&generator.history);
    if (generator.memory)
        generator.engine->destroy(generator.memory);
    return found == EACH_LENGTH * LONGEST_PUZZLE ? EXIT_SUCCESS : EXIT_FAILURE;
}
