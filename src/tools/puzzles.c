/*
 * puzzles GAME SEED GAMES [more]: prints src/games/GAME/learn/puzzles.def anew. The puzzles that it
 * holds keep their places: a label that no longer holds is mended, and a poor puzzle is withdrawn.
 * Then the practice levels play up to so many games, each of which may give one more puzzle: in the
 * place of one that was withdrawn, or else, with `more`, of a kind that there are too few of.
 */
#include <stdio.h>
#include <stdlib.h>

#include "board/kit.h"
#include "board/moves.h"
#include "coach/lookahead.h"
#include "learn/puzzle_book.h"

enum {
    MOST_OF_A_KIND = 6,
    LEAST_WEIGHT = 24, /* of a fact that can be the point of a puzzle */
    /* The most that the attacker may expect after a new defence, and after one that is kept. */
    OPEN_GAME = 800,
    HOPELESS_GAME = 950,
    DEEP_EFFORT = 20, /* in reviews of one position */
    MOST_SOLUTIONS = 2,
    FEWEST_MOVES = 4, /* to choose from */
    LATEST_PLY = 60,
    MOST_PUZZLES = 1000,
    MOVES_A_LINE = 22,
    LEVELS = 3,
    DEEP_GAMES = 10, /* one in so many is searched for the longest wins, which is slow */
};

/* The puzzles to have of each idea, goal and length. */
static const int quotas[GRADE_COUNT] = {
    [GRADE_EASY] = MOST_OF_A_KIND, [GRADE_MEDIUM] = 4, [GRADE_HARD] = 2};

struct draft {
    enum puzzle_goal goal;
    int turns;
    const struct idea *idea;
    game_move answer;
    int rank; /* among its kind */
    int replaces;
    bool is_withdrawn, awaits_successor;
    struct history history;
};

struct generator {
    const struct kit *kit;
    const struct engine *engine;
    void *memory;
    struct search_limits limits;
    struct draft entries[MOST_PUZZLES];
    int count;
    bool wants_more;
};

static int solve(struct generator *generator, const union position *position, int turns)
{
    if (turns == 0 || generator->kit->game->outcome(position).ending != ENDING_NONE)
        return 0;
    return generator->engine->solve(generator->memory, position, turns, &generator->limits,
                                    &(game_move){0});
}

static union position after(const struct generator *generator, union position position,
                            game_move move)
{
    generator->kit->game->play(&position, move);
    return position;
}

static bool wins_within(struct generator *generator, const struct draft *entry, game_move move,
                        int turns)
{
    const struct game *game = generator->kit->game;
    const union position next = after(generator, *history_position(&entry->history), move);
    game_move replies[GAME_MAX_MOVES];
    const size_t count = game->moves(&next, replies);

    for (size_t i = 0; i < count; i++) {
        const union position replied = after(generator, next, replies[i]);

        if (solve(generator, &replied, turns - 1) == 0)
            return false;
    }
    return count > 0 || game->outcome(&next).winner != SIDE_NONE;
}

static struct finding merit_of(const struct generator *generator, const struct draft *entry,
                               game_move move, const struct idea *idea)
{
    const struct transition step =
        transition_of(generator->kit->game, history_position(&entry->history), move);

    return finding_of(generator->kit->puzzles->idea_table, &step, puzzle_roles(entry->goal), idea);
}

/* The answer is the quickest win with the weightiest idea. False if there are too many. */
static bool choose_win(struct generator *generator, struct draft *entry)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&entry->history, moves);
    struct finding best = {.fact = NULL};
    int solutions = 0;

    for (size_t i = 0; i < count && solutions <= MOST_SOLUTIONS; i++) {
        if (!wins_within(generator, entry, moves[i], entry->turns))
            continue;
        solutions++;

        const struct finding finding = merit_of(generator, entry, moves[i], NULL);
        if (!best.fact || (finding.fact && finding.fact->weight > best.fact->weight))
            best = finding;
    }
    entry->answer = best.move;
    entry->idea = finding_idea(&best);
    return solutions <= MOST_SOLUTIONS;
}

/* Sets the answer and the turns, if just one move escapes a quick loss. */
static bool choose_defence(struct generator *generator, struct draft *entry)
{
    const union position *position = history_position(&entry->history);
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&entry->history, moves);
    int escapes = 0;

    entry->turns = 0;
    for (size_t i = 0; i < count && escapes <= 1; i++) {
        const union position next = after(generator, *position, moves[i]);
        const int turns = solve(generator, &next, SHORT_WIN);

        if (turns == 0)
            entry->answer = moves[i];
        escapes += turns == 0;
        entry->turns = turns > entry->turns ? turns : entry->turns;
    }
    if (escapes != 1)
        return false;

    const struct finding finding = merit_of(generator, entry, entry->answer, NULL);
    entry->idea = finding_idea(&finding);
    return true;
}

/* A defence must do more than put the loss off: no search may then find the game as good as lost.
 */
static bool holds(struct generator *generator, struct draft *entry, int most_chance)
{
    struct search_limits limits = {.nodes = generator->kit->tutor->review_nodes};
    bool does_hold = history_play(&entry->history, entry->answer) == REFUSAL_NONE &&
                     history_outcome(&entry->history).ending == ENDING_NONE;

    generator->engine->forget(generator->memory);
    for (int round = 0; round < 2 && does_hold; round++, limits.nodes *= DEEP_EFFORT)
        does_hold = generator->engine->search(generator->memory, &entry->history, &limits).chance <=
                    most_chance;
    history_undo(&entry->history);
    return does_hold;
}

/* A slower win is accepted too, so a puzzle is none if most moves have one. */
static bool needs_finding(struct generator *generator, const struct draft *entry)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&entry->history, moves);
    size_t failing = 0;

    for (size_t i = 0; i < count && 2 * failing < count; i++)
        failing += !wins_within(generator, entry, moves[i], entry->turns > 1 ? LONGEST_PUZZLE : 1);
    return 2 * failing >= count;
}

static bool is_sound(struct generator *generator, struct draft *entry, int most_chance)
{
    return entry->goal == PUZZLE_WIN ? needs_finding(generator, entry)
                                     : holds(generator, entry, most_chance);
}

/* To block a line that is about to win is easy, however long some other move might hold out. */
static bool is_plain_block(const struct generator *generator, const struct draft *entry)
{
    const struct game *game = generator->kit->game;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&entry->history, moves);
    const game_move cell = (game_move)game_move_cell(entry->answer);
    size_t lost_there = 0;

    for (size_t i = 0; i < count && entry->goal == PUZZLE_DEFEND && entry->turns > 1; i++) {
        const union position next = after(generator, *history_position(&entry->history), moves[i]);
        union position last = next;

        if (game->check(&next, cell) != REFUSAL_NONE)
            continue;
        game->play(&last, cell);
        lost_there += game->outcome(&last).winner == game->turn(&next);
    }
    return lost_there > count * 3 / 4;
}

/* A label must be the point of the move, and no accident of it: few other moves may share it. */
static bool is_telling(const struct generator *generator, const struct draft *entry)
{
    const struct fact *fact = merit_of(generator, entry, entry->answer, entry->idea).fact;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&entry->history, moves);
    size_t sharing = 0;

    for (size_t i = 0; i < count; i++)
        sharing += merit_of(generator, entry, moves[i], entry->idea).fact == fact;
    return fact->weight >= LEAST_WEIGHT && sharing <= 1 + count / 8;
}

static enum grade grade_of(const struct draft *entry)
{
    return puzzle_grade(&(struct puzzle){.goal = entry->goal, .turns = entry->turns});
}

static int count_alike(const struct generator *generator, const struct draft *entry)
{
    int count = 0;

    for (const struct draft *other = generator->entries;
         other < generator->entries + generator->count; other++)
        count += other->goal == entry->goal && other->turns == entry->turns &&
                 other->idea == entry->idea;
    return count;
}

/* A withdrawn puzzle of the same goal and length, or NULL. */
static struct draft *vacancy_for(struct generator *generator, const struct draft *entry)
{
    for (struct draft *old = generator->entries; old < generator->entries + generator->count; old++)
        if (old->awaits_successor &&
            (!entry || (old->goal == entry->goal && old->turns == entry->turns)))
            return old;
    return NULL;
}

static bool is_wanted(struct generator *generator, struct draft *entry)
{
    const struct tutor *tutor = generator->kit->tutor;
    game_move moves[GAME_MAX_MOVES];

    if (history_legal_moves(&entry->history, moves) < FEWEST_MOVES ||
        (tutor->may_repeat && tutor->may_repeat(&entry->history, LONGEST_PUZZLE)))
        return false;
    entry->turns = solve(generator, history_position(&entry->history),
                         LONGEST_PUZZLE - (generator->limits.seed % DEEP_GAMES != 0));
    entry->goal = entry->turns ? PUZZLE_WIN : PUZZLE_DEFEND;
    if (!(entry->turns ? choose_win : choose_defence)(generator, entry))
        return false;
    entry->rank = count_alike(generator, entry);

    struct draft *old = vacancy_for(generator, entry);
    if (!entry->idea ||
        !(old || (generator->wants_more && entry->rank < quotas[grade_of(entry)])) ||
        !is_telling(generator, entry) || is_plain_block(generator, entry) ||
        !is_sound(generator, entry, OPEN_GAME))
        return false;
    if (old) {
        old->awaits_successor = false;
        entry->replaces = (int)(old - generator->entries) + 1;
    }
    return true;
}

/* Plays a game as far as its first puzzle. */
static void play_game(struct generator *generator)
{
    struct draft *entry = &generator->entries[generator->count];
    struct history *history = &entry->history;
    const int level = 1 + (int)(++generator->limits.seed % LEVELS);

    history_init(history, generator->kit->game);
    generator->engine->forget(generator->memory);
    while (history_outcome(history).ending == ENDING_NONE && history_length(history) < LATEST_PLY) {
        if (is_wanted(generator, entry)) {
            generator->count++;
            return;
        }
        history_play(history, generator->engine->practise(generator->memory, history, level,
                                                          &generator->limits));
    }
    history_free(history);
}

static void keep(struct generator *generator, int index)
{
    const struct puzzle_book *book = generator->kit->puzzles;
    const struct puzzle *puzzle = &book->puzzles[index];
    struct draft *entry = &generator->entries[generator->count++];

    *entry = (struct draft){puzzle->goal, puzzle->turns, .replaces = puzzle->replaces,
                            .is_withdrawn = puzzle->goal == PUZZLE_WITHDRAWN};
    history_init(&entry->history, generator->kit->game);
    if (entry->is_withdrawn)
        return;
    entry->idea = puzzle_idea(book, index);
    moves_play_all(&entry->history, puzzle->moves);
    if (generator->kit->game->parse(puzzle->answer, &entry->answer) != REFUSAL_NONE ||
        !entry->idea || !merit_of(generator, entry, entry->answer, entry->idea).fact)
        (entry->goal == PUZZLE_WIN ? choose_win : choose_defence)(generator, entry);
    entry->is_withdrawn = !entry->idea || !is_sound(generator, entry, HOPELESS_GAME);
    entry->awaits_successor = entry->is_withdrawn;
}

/* From easy to hard, and then one of each kind in turn. */
static int order_of(const struct draft *entry)
{
    return (int)grade_of(entry) * MOST_OF_A_KIND + min_of(entry->rank, MOST_OF_A_KIND - 1);
}

static void print_entry(const struct draft *entry)
{
    const struct history *history = &entry->history;
    char move[GAME_MOVE_SIZE];

    if (entry->is_withdrawn) {
        printf("{PUZZLE_WITHDRAWN, .replaces = %d},\n", entry->replaces);
        return;
    }
    history_game(history)->format(entry->answer, move);
    printf("{%s, %d, \"%s\", \"%s\",\n    \"",
           entry->goal == PUZZLE_WIN ? "PUZZLE_WIN" : "PUZZLE_DEFEND", entry->turns,
           entry->idea ? entry->idea->name : "", move);
    for (size_t ply = 0; ply < history_length(history); ply++) {
        history_game(history)->format(history_move(history, ply), move);
        printf("%s%s%s", ply ? " " : "", ply && ply % MOVES_A_LINE == 0 ? "\"\n    \"" : "", move);
    }
    printf("\", %d},\n", entry->replaces);
}

static void print_entries(const struct generator *generator)
{
    const int kept = generator->kit->puzzles->count;

    puts("/* Made by src/tools/puzzles.c: goal, turns, idea, answer, the game so far, and what it "
         "replaces. */");
    for (int i = 0; i < kept; i++)
        print_entry(&generator->entries[i]);
    for (int order = 0; order < GRADE_COUNT * MOST_OF_A_KIND; order++)
        for (int i = kept; i < generator->count; i++)
            if (order_of(&generator->entries[i]) == order)
                print_entry(&generator->entries[i]);
}

int main(int argc, char **argv)
{
    static struct generator generator;

    generator.kit = argc == 4 || argc == 5 ? kit_of(game_find(argv[1])) : NULL;
    if (!generator.kit) {
        fputs("usage: puzzles GAME SEED GAMES [more]\n", stderr);
        return 2;
    }
    generator.wants_more = argc == 5;
    generator.engine = generator.kit->tutor->engine;
    generator.memory = generator.engine->create();
    generator.limits.seed = strtoull(argv[2], NULL, 10) << 32;
    if (!generator.memory)
        return EXIT_FAILURE;
    for (int i = 0; i < generator.kit->puzzles->count; i++)
        keep(&generator, i);
    for (long games = strtol(argv[3], NULL, 10);
         games > 0 && generator.count < MOST_PUZZLES &&
         (generator.wants_more || vacancy_for(&generator, NULL));
         games--)
        play_game(&generator);
    print_entries(&generator);

    const bool is_whole = !vacancy_for(&generator, NULL);
    if (!is_whole)
        fputs("puzzles: more games are needed, to replace all that were withdrawn\n", stderr);
    for (int i = 0; i < generator.count; i++)
        history_free(&generator.entries[i].history);
    generator.engine->destroy(generator.memory);
    return is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
