/*
 * verify book [MOVE...]       proves every entry of the book again, with all of its leaves
 * verify leaves N [MOVE...]   plays out one leaf in N against every legal move
 * verify games N [MOVE...]    plays N games, with level 5 as Black
 *
 * Given moves, the first two keep to the entries that are listed from there, and the games start
 * there. Each names every line that fails, and then exits with 1.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/random.h"
#include "games/bollox/engine/book.h"
#include "games/bollox/engine/solution.h"
#include "games/bollox/engine/symmetry.h"
#include "tools/solver/crew.h"
#include "tools/solver/referee.h"

enum {
    REPORT_SECONDS = 30,
};

static struct {
    void (*job)(struct memory *memory, size_t number);
    size_t first, next, end; /* the jobs' numbers */
    struct history start;
    uint64_t one_in;
    uint64_t failures, leaves, quick_wins, positions, plies;
    time_t reported;
} verifier;

static void count(uint64_t *total, uint64_t more)
{
    crew_lock();
    *total += more;
    crew_unlock();
}

static void fail(const struct history *line, const char *fault)
{
    crew_lock();
    printf("FAILED, %s:", fault);
    crew_print_line(line);
    puts("");
    fflush(stdout);
    verifier.failures++;
    crew_unlock();
}

/* Plays the moves that lead to an entry, and its own. False if the rules refuse one. */
static bool play_entry(struct history *line, const struct book_entry *entry)
{
    const struct book_entry *above = entry;

    while (above > bollox_book && above->depth >= entry->depth)
        above--;
    if (entry->depth > 0 && (above->depth != entry->depth - 1 || !play_entry(line, above) ||
                             history_play(line, entry->defence) != REFUSAL_NONE))
        return false;
    return history_play(line, entry->answer) == REFUSAL_NONE;
}

/* Checks that every move is legal, and finds the entries that are listed from the start. */
static void read_book(void)
{
    const struct bollox start = bollox_standard(&history_position(&verifier.start)->bollox);

    verifier.first = bollox_book_size;
    for (size_t i = 0; i < bollox_book_size; i++) {
        struct history line;

        history_init(&line, &bollox_game);
        if (!play_entry(&line, &bollox_book[i])) {
            fail(&line, "the book's next move is illegal");
            exit(EXIT_FAILURE);
        }
        history_undo(&line);

        const struct bollox asked = bollox_standard(&history_position(&line)->bollox);

        if (bollox_same(&asked, &start))
            verifier.first = i;
        history_free(&line);
    }
    verifier.end = verifier.first + (verifier.first < bollox_book_size);
    while (verifier.end < bollox_book_size &&
           bollox_book[verifier.end].depth > bollox_book[verifier.first].depth)
        verifier.end++;
}

/* The plies in which Black, to move, wins; or 0. An entry's own job answers for its figure. */
static int plies_to_win(struct memory *memory, const struct history *line)
{
    const struct bollox *position = &history_position(line)->bollox;
    const struct book_entry *entry = bollox_book_find(memory->book_index, position, 0).entry;

    if (history_outcome(line).ending != ENDING_NONE)
        return 0;
    if (entry)
        return entry->plies + 1;

    const int plies = bollox_prove_leaf(memory, position).plies;

    count(plies > 3 ? &verifier.leaves : &verifier.quick_wins, 1);
    return plies;
}

/* Every line is shorter than its entry says, so no entry can lean on itself. */
static void check_entry(struct memory *memory, size_t number)
{
    const struct book_entry *entry = &bollox_book[number];
    game_move moves[GAME_MAX_MOVES];
    struct history line;
    bool is_longest_right = false;

    history_init(&line, &bollox_game);
    play_entry(&line, entry);
    for (size_t i = history_legal_moves(&line, moves); i-- > 0;) {
        crew_need(history_play(&line, moves[i]) == REFUSAL_NONE ? &line : NULL);

        const int plies = plies_to_win(memory, &line);

        if (!plies)
            fail(&line, "no win is proved");
        else if (plies >= entry->plies)
            fail(&line, "the win is longer than the book says");
        if (moves[i] == entry->longest)
            is_longest_right = plies + 1 == entry->plies;
        history_undo(&line);
    }
    if (!is_longest_right)
        fail(&line, "the longest defence is not as the book says");
    history_free(&line);
}

static void check_leaf(struct memory *memory, const struct history *line)
{
    const struct bollox *leaf = &history_position(line)->bollox;
    const int plies = bollox_prove_leaf(memory, leaf).plies;
    const uint64_t positions = referee_leaf(memory, leaf, plies);

    if (!positions)
        fail(line, "the referee finds a line that is not won");
    count(plies > 3 ? &verifier.leaves : &verifier.quick_wins, 1);
    count(&verifier.positions, positions);
}

static void check_some_leaves(struct memory *memory, size_t number)
{
    game_move moves[GAME_MAX_MOVES];
    struct history line;

    history_init(&line, &bollox_game);
    play_entry(&line, &bollox_book[number]);
    for (size_t i = history_legal_moves(&line, moves); i-- > 0;) {
        if (random_hash(number * GAME_MAX_MOVES + i) % verifier.one_in)
            continue;
        crew_need(history_play(&line, moves[i]) == REFUSAL_NONE ? &line : NULL);
        if (!bollox_book_find(memory->book_index, &history_position(&line)->bollox, 0).entry)
            check_leaf(memory, &line);
        history_undo(&line);
    }
    history_free(&line);
}

static void check_game(struct memory *memory, size_t number)
{
    struct history game;

    crew_need(history_copy(&game, &verifier.start) ? &game : NULL);
    if (!referee_game(memory, &game, number))
        fail(&game, "Black let the win go");
    count(&verifier.plies, history_length(&game));
    history_free(&game);
}

static bool take_job(size_t *number)
{
    crew_lock();
    *number = verifier.next++;
    if (time(NULL) - verifier.reported >= REPORT_SECONDS) {
        printf("%zu of %zu\n", *number - verifier.first, verifier.end - verifier.first);
        fflush(stdout);
        verifier.reported = time(NULL);
    }
    crew_unlock();
    return *number < verifier.end;
}

static void work(struct memory *memory)
{
    for (size_t number = 0; take_job(&number);)
        verifier.job(memory, number);
}

static bool read_arguments(int argc, char **argv)
{
    const char *task = argc > 1 ? argv[1] : "";
    const bool is_book = strcmp(task, "book") == 0;
    const long number = !is_book && argc > 2 ? strtol(argv[2], NULL, 10) : 0;

    for (int i = is_book ? 2 : 3; i < argc; i++)
        if (history_play_text(&verifier.start, argv[i]) != REFUSAL_NONE)
            return false;
    if (strcmp(task, "games") == 0) {
        verifier.job = check_game;
        verifier.end = (size_t)number;
        return number > 0;
    }
    verifier.job = is_book ? check_entry : check_some_leaves;
    verifier.one_in = (uint64_t)number;
    return is_book || (strcmp(task, "leaves") == 0 && number > 0);
}

static void report(void)
{
    const size_t jobs = verifier.end - verifier.first;

    if (verifier.job == check_game)
        printf("%zu games, %" PRIu64 " plies", jobs, verifier.plies);
    else
        printf("%zu entries, %" PRIu64 " leaves, %" PRIu64 " wins in one or two", jobs,
               verifier.leaves, verifier.quick_wins);
    if (verifier.job == check_some_leaves)
        printf(", %" PRIu64 " positions refereed", verifier.positions);
    printf(": %" PRIu64 " failed\n", verifier.failures);
}

int main(int argc, char **argv)
{
    history_init(&verifier.start, &bollox_game);
    if (!read_arguments(argc, argv)) {
        fputs("usage: verify book|leaves N|games N [MOVE...]\n", stderr);
        return 2;
    }
    if (verifier.job != check_game)
        read_book();
    if (verifier.first == verifier.end)
        fail(&verifier.start, "the book has no answer");
    verifier.next = verifier.first;
    verifier.reported = time(NULL);
    crew_run(work);
    report();
    return verifier.failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
