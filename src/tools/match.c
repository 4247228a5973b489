/*
 * match GAME GAMES LIMITS COMMAND_A COMMAND_B [SEED [LEAD]]
 *
 * Plays two UGI engines against each other, with the core as referee. LIMITS is what follows `go`.
 * Each random opening is played from both sides. With LEAD, an opening is drawn again until B's
 * score for it is no further than that from zero. An illegal move, a crash or silence stops the
 * match, since a result that rested on forfeits would mislead.
 */
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tavoliere/history.h"

#include "base/random.h"

enum {
    OPENING_PLIES = 4,
    JUDGING_NODES = 10000,
    OPENING_TRIES = 1000,
    NO_SCORE = INT32_MIN,
    PATIENCE = 120, /* seconds, for any one answer */
};

struct opponent {
    const char *command;
    FILE *to, *from;
    double milliseconds;
    long moves;
    long score; /* the last that it gave */
};

static _Noreturn void fail(const struct opponent *player, const char *why)
{
    fprintf(stderr, "match: %s: %s\n", player->command, why);
    exit(EXIT_FAILURE);
}

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static char *next_line(const struct opponent *player)
{
    static char line[1 << 14];

    if (!fgets(line, sizeof line, player->from))
        fail(player, "it ended without answering");
    return line;
}

/* Reads up to a line that begins with a word, and returns the word after it. Notes any score. */
static const char *await(struct opponent *player, const char *word)
{
    fflush(player->to);
    alarm(PATIENCE);
    for (;;) {
        char *line = next_line(player);
        const char *score = strstr(line, " score cp ");

        if (score)
            player->score = strtol(score + strlen(" score cp "), NULL, 10);
        if (strncmp(line, word, strlen(word)) == 0) {
            char *rest = line + strlen(word) + strspn(line + strlen(word), " ");
            rest[strcspn(rest, " \r\n")] = '\0';
            return rest;
        }
    }
}

static void launch(struct opponent *player)
{
    int to[2];
    int from[2];

    if (pipe(to) != 0 || pipe(from) != 0)
        fail(player, "no pipe");
    if (fork() == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        close(to[1]);
        close(from[0]);
        execl("/bin/sh", "sh", "-c", player->command, (char *)NULL);
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    player->to = fdopen(to[1], "w");
    player->from = fdopen(from[0], "r");
    if (!player->to || !player->from)
        fail(player, "no memory");
    fputs("ugi\n", player->to);
    await(player, "ugiok");
}

static void start_game(struct opponent *player)
{
    fputs("uginewgame\nisready\n", player->to);
    await(player, "readyok");
}

static void send_position(const struct opponent *player, const struct history *history)
{
    fputs("position startpos moves", player->to);
    for (size_t ply = 0; ply < history_length(history); ply++) {
        char move[GAME_MOVE_SIZE];
        history_game(history)->format(history_move(history, ply), move);
        fprintf(player->to, " %s", move);
    }
    fputc('\n', player->to);
}

static bool is_even(struct opponent *judge, const struct history *history, long lead)
{
    start_game(judge);
    send_position(judge, history);
    fprintf(judge->to, "go nodes %d\n", JUDGING_NODES);
    judge->score = NO_SCORE;
    await(judge, "bestmove");
    if (judge->score == NO_SCORE)
        fail(judge, "it gives no score, so it cannot judge an opening");
    return labs(judge->score) <= lead;
}

/* A lead below zero is no limit. */
static void play_opening(struct history *history, uint64_t seed, struct opponent *judge, long lead)
{
    for (int tries = 0; tries < OPENING_TRIES; tries++) {
        while (history_length(history) > 0)
            history_undo(history);
        while (history_length(history) < OPENING_PLIES) {
            game_move moves[GAME_MAX_MOVES];
            const size_t count = history_legal_moves(history, moves);

            history_play(history, moves[random_next(&seed) % count]);
        }
        if (lead < 0 || is_even(judge, history, lead))
            return;
    }
    fail(judge, "it finds no opening even enough");
}

static void take_turn(struct opponent *player, struct history *history, const char *limits)
{
    send_position(player, history);
    fprintf(player->to, "go %s\n", limits);

    const double start = now();
    if (history_play_text(history, await(player, "bestmove")) != REFUSAL_NONE)
        fail(player, "an illegal move");
    player->milliseconds += now() - start;
    player->moves++;
}

/* Plays on from an opening, and goes back to it. Returns the winner's index, or 2 for a draw. */
static size_t play_game(struct history *history, struct opponent players[2], const char *limits,
                        size_t first_player)
{
    for (int i = 0; i < 2; i++)
        start_game(&players[i]);
    while (history_outcome(history).ending == ENDING_NONE)
        take_turn(&players[(history_length(history) + first_player) % 2], history, limits);

    const enum side winner = history_outcome(history).winner;
    while (history_length(history) > OPENING_PLIES)
        history_undo(history);
    return winner == SIDE_NONE ? 2 : (winner + first_player) % 2;
}

static void report(const struct opponent players[2], const int results[3])
{
    const double games = results[0] + results[1] + results[2];
    const double share = (results[0] + results[2] / 2.0) / games;
    const double variance = (results[0] + results[2] / 4.0) / games - share * share;

    printf("A: %d wins, %d draws, %d losses: %.1f%% of the points, +/- %.1f at 95%%\n", results[0],
           results[2], results[1], 100 * share, 196 * sqrt(variance / games));
    for (int i = 0; i < 2; i++)
        printf("%c took %.1f ms a move: %s\n", 'A' + i,
               players[i].milliseconds / (double)players[i].moves, players[i].command);
}

int main(int argc, char **argv)
{
    const struct game *game = argc >= 6 && argc <= 8 ? game_find(argv[1]) : NULL;
    const long games = game ? strtol(argv[2], NULL, 10) : 0;
    int results[3] = {0};

    if (games <= 0) {
        fputs("usage: match GAME GAMES LIMITS COMMAND_A COMMAND_B [SEED [LEAD]]\n", stderr);
        return 2;
    }

    const uint64_t first = argc > 6 ? strtoull(argv[6], NULL, 10) << 32 : 0;
    const long lead = argc > 7 ? strtol(argv[7], NULL, 10) : -1;
    struct history history;
    struct opponent players[2] = {{.command = argv[4]}, {.command = argv[5]}};
    signal(SIGPIPE, SIG_IGN);
    launch(&players[0]);
    launch(&players[1]);
    history_init(&history, game);
    for (long i = 0; i < games; i++) {
        if (i % 2 == 0)
            play_opening(&history, (first + (uint64_t)i) / 2, &players[1], lead);
        results[play_game(&history, players, argv[3], (size_t)i % 2)]++;
    }
    history_free(&history);
    report(players, results);
    fflush(stdout);
    for (int i = 0; i < 2; i++) {
        fputs("quit\n", players[i].to);
        fclose(players[i].to);
    }
    while (wait(NULL) > 0)
        continue;
    return EXIT_SUCCESS;
}
