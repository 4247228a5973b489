/*
 * solve OUTPUT [MOVE...]
 *
 * Extends the book that it was built with until Black's win is proved, and writes it as C. Given
 * some moves that the book has, it proves only what follows them. docs/solution.md has the method.
 *
 * Every thread goes down the same tree, past what is proved or in another's hands, and works on the
 * first position that is new. What it finds there hangs on the position alone, so the book does not
 * depend on the number of threads, nor on where a run was stopped.
 */
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/bollox/engine/book.h"
#include "games/bollox/engine/solution.h"
#include "games/bollox/engine/symmetry.h"
#include "tools/crew.h"

enum {
    SAVE_SECONDS = 15,
    CHANCE_SCALE = 400, /* wide, so that a chance still tells one large lead from another */
};

/* A position that looks less sure has a larger tree below it, and deserves a longer search. */
static const struct {
    int below; /* the chance that the search before gave */
    uint64_t nodes;
} efforts[] = {{CHANCE_CERTAIN, 100000}, {810, 400000}, {750, 2000000}, {680, 12000000}};

/* A position in its standard symmetry. For White, the step is the longest defence. */
struct node {
    struct bollox position;
    enum {
        NODE_NEW,
        NODE_BUSY,
        NODE_LEAF,
        NODE_BOOK,
    } kind;
    struct step step;
    int listed; /* the last save that listed it */
};

static struct {
    void *nodes; /* a tsearch tree */
    struct history start;
    const char *output;
    time_t began, saved;
    int saves;
} solver;

static int compare(const void *a, const void *b)
{
    return bollox_compare(&((const struct node *)a)->position, &((const struct node *)b)->position);
}

static struct node *node_of(const struct bollox *position)
{
    const struct node wanted = {.position = bollox_standard(position)};
    struct node *const *found = tfind(&wanted, &solver.nodes, compare);

    if (found)
        return *found;

    struct node *node = crew_need(malloc(sizeof *node));

    *node = wanted;
    crew_need(tsearch(node, &solver.nodes, compare));
    return node;
}

/* From a position's own symmetry to the standard one, or back. */
static game_move turned_for(const struct bollox *position, game_move move)
{
    return bollox_turned_move(move, bollox_standard_symmetry(position));
}

static void read_book(void)
{
    struct book_reader reader;

    for (const struct book_entry *entry = bollox_book; entry < bollox_book + bollox_book_size;
         entry++) {
        const struct bollox asked = bollox_book_read(&reader, entry);
        const struct bollox *answered = &reader.answered[entry->depth];
        struct node *node = node_of(&asked);

        node->kind = NODE_BOOK;
        node->step.move = turned_for(&asked, entry->answer);
        node_of(answered)->step = (struct step){turned_for(answered, entry->longest), entry->plies};
    }
}

struct draft {
    struct book_entry *entries;
    size_t count, proved;
};

static void list_entries(struct draft *draft, const struct bollox *asked, struct book_entry entry)
{
    struct node *node = node_of(asked);

    if (node->kind != NODE_BOOK || node->listed == solver.saves)
        return;
    entry.answer = turned_for(asked, node->step.move);

    const struct bollox answered = crew_after(asked, entry.answer);
    const struct step longest = node_of(&answered)->step;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = bollox_moves(&answered, moves);

    entry.plies = (uint8_t)longest.plies;
    entry.longest = longest.plies ? turned_for(&answered, longest.move) : 0;
    node->listed = solver.saves;
    draft->entries = crew_need(realloc(draft->entries, (draft->count + 1) * sizeof entry));
    draft->entries[draft->count++] = entry;
    draft->proved += entry.plies > 0;
    for (size_t i = 0; i < count; i++) {
        const struct bollox next = crew_after(&answered, moves[i]);

        list_entries(draft, &next,
                     (struct book_entry){.depth = (uint8_t)(entry.depth + 1), .defence = moves[i]});
    }
}

static struct move_name {
    char text[GAME_MOVE_SIZE];
} name_of(game_move move)
{
    struct move_name name;

    bollox_format(move, name.text);
    return name;
}

/* The moves that the book uses become constants, so that it reads as a game's record does. */
static void write_names(FILE *file, const struct draft *draft)
{
    bool is_used[UINT16_MAX + 1] = {false};
    int count = 0;

    for (const struct book_entry *entry = draft->entries; entry < draft->entries + draft->count;
         entry++)
        is_used[entry->defence] = is_used[entry->answer] = is_used[entry->longest] = true;
    fputs("enum {", file);
    for (int move = 0; move <= UINT16_MAX; move++)
        if (is_used[move])
            fprintf(file, "%s%s=%d,", count++ % 7 ? " " : "\n", name_of((game_move)move).text,
                    move);
    fputs("\n};\n\n", file);
}

static void write_book(FILE *file, const struct draft *draft)
{
    fputs("/* Generated by `make solve`. Do not edit. book.h says how to read it. */\n"
          "#include \"games/bollox/engine/book.h\"\n\n/* clang-format off */\n",
          file);
    write_names(file, draft);
    fputs("const struct book_entry bollox_book[] = {\n", file);
    for (const struct book_entry *entry = draft->entries; entry < draft->entries + draft->count;
         entry++)
        fprintf(file, "%*s{%d,%d,%s,%s,%s},\n", entry->depth, "", entry->depth, entry->plies,
                entry->depth ? name_of(entry->defence).text : "0", name_of(entry->answer).text,
                entry->plies ? name_of(entry->longest).text : "0");
    fputs("};\n\nconst size_t bollox_book_size = sizeof bollox_book / sizeof *bollox_book;\n",
          file);
}

static void show_progress(const struct draft *draft)
{
    printf("%lld s: %zu moves in the book, %zu of them proved; replies still open:",
           (long long)(time(NULL) - solver.began), draft->count, draft->proved);
    for (size_t i = 0; i < draft->count; i++)
        if (draft->entries[i].depth == 1 && !draft->entries[i].plies)
            printf(" %s", name_of(draft->entries[i].defence).text);
    puts("");
    fflush(stdout);
}

/* By way of another name, so that a stop cannot leave half a file. */
static void save(void)
{
    const struct bollox start = bollox_start();
    struct draft draft = {NULL, 0, 0};
    char path[4096];

    solver.saves++;
    list_entries(&draft, &start, (struct book_entry){.depth = 0});
    snprintf(path, sizeof path, "%s.new", solver.output);

    FILE *file = fopen(path, "w");

    if (file)
        write_book(file, &draft);
    if (!file || ferror(file) || fclose(file) != 0 || rename(path, solver.output) != 0) {
        perror(solver.output);
        exit(EXIT_FAILURE);
    }
    show_progress(&draft);
    free(draft.entries);
    solver.saved = time(NULL);
}

static game_move choose(struct memory *memory, const struct bollox *position)
{
    struct search_result result = {.chance = 0};
    struct history history;

    history_init_from(&history, &bollox_game, &(union position){.bollox = *position});
    bollox_memory_forget(memory);
    for (size_t i = 0; i < sizeof efforts / sizeof *efforts && result.chance < efforts[i].below;
         i++)
        result =
            bollox_search_root(memory, &history, &(struct search_limits){.nodes = efforts[i].nodes},
                               (struct root_options){1, CHANCE_SCALE, true});
    return result.move;
}

/* The only work that is done without the lock. */
static void examine(struct memory *memory, struct node *node)
{
    node->kind = NODE_BUSY;
    crew_unlock();

    struct step step = bollox_prove_leaf(memory, &node->position);

    if (!step.plies)
        step.move = choose(memory, &node->position);
    crew_lock();
    node->kind = step.plies ? NODE_LEAF : NODE_BOOK;
    node->step = step;
    if (time(NULL) - solver.saved >= SAVE_SECONDS)
        save();
}

static void give_up(const struct history *line)
{
    save();
    fputs("Black finds no win after", stdout);
    crew_print_line(line);
    puts("");
    exit(EXIT_FAILURE);
}

struct worker {
    struct memory *memory;
    struct history line;
    int saves; /* when it set out; after the next it starts again, to mark what others have finished
                */
};

static int advance(struct worker *worker, game_move move);

static int attack(struct worker *worker, const struct bollox *position)
{
    struct node *node = node_of(position);

    if (node->kind == NODE_NEW)
        examine(worker->memory, node);
    if (node->kind != NODE_BOOK)
        return node->step.plies;

    const int plies = advance(worker, turned_for(position, node->step.move));

    return plies ? plies + 1 : 0;
}

/* The moves are taken in the standard symmetry, so that the longest is the same by any path. */
static int defend(struct worker *worker, const struct bollox *position)
{
    struct node *node = node_of(position);
    game_move moves[GAME_MAX_MOVES];
    const size_t count = node->step.plies ? 0 : bollox_moves(&node->position, moves);
    struct step longest = node->step;
    bool is_proved = true;

    for (size_t i = 0; i < count; i++) {
        const int plies = advance(worker, turned_for(position, moves[i]));

        if (worker->saves != solver.saves)
            return 0;
        is_proved = is_proved && plies;
        if (plies + 1 > longest.plies)
            longest = (struct step){moves[i], plies + 1};
    }
    if (is_proved)
        node->step = longest;
    return node->step.plies;
}

/* Returns the most plies that Black's win can take from here, or 0 while work on it goes on. */
static int solve(struct worker *worker)
{
    const struct history *line = &worker->line;
    const struct bollox position = history_position(line)->bollox;

    if (history_outcome(line).ending != ENDING_NONE || history_length(line) >= 2 * BOOK_DEPTH_LIMIT)
        give_up(line);
    return history_turn(line) == SIDE_FIRST ? attack(worker, &position) : defend(worker, &position);
}

static int advance(struct worker *worker, game_move move)
{
    if (history_play(&worker->line, move) != REFUSAL_NONE)
        give_up(&worker->line);

    const int plies = solve(worker);

    history_undo(&worker->line);
    return plies;
}

static void work(struct memory *memory)
{
    struct worker worker = {.memory = memory};

    crew_need(history_copy(&worker.line, &solver.start) ? &worker : NULL);
    for (bool is_proved = false; !is_proved;) {
        crew_lock();
        worker.saves = solver.saves;
        is_proved = solve(&worker);
        crew_unlock();
        nanosleep(&(struct timespec){0, 20 * 1000 * 1000}, NULL); /* in case others have the rest */
    }
    history_free(&worker.line);
}

int main(int argc, char **argv)
{
    bool is_understood = argc > 1;

    history_init(&solver.start, &bollox_game);
    for (int i = 2; i < argc; i++)
        is_understood = is_understood && history_play_text(&solver.start, argv[i]) == REFUSAL_NONE;
    if (!is_understood) {
        fputs("usage: solve OUTPUT [MOVE...]\n", stderr);
        return 2;
    }
    solver.output = argv[1];
    solver.began = solver.saved = time(NULL);
    read_book();
    crew_run(work);
    save();
    return EXIT_SUCCESS;
}
