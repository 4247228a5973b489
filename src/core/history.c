/*
 * Every position is kept, so undo is a decrement and no game needs an "unplay".
 *
 * To count repetitions in constant time, the positions on the board's side of `played` are also
 * chained into hash buckets, newest first. Undo pops a chain's head, and redo pushes it back.
 */
#include "tavoliere/history.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 128, /* a power of two, for the bucket mask */
    DRAWING_OCCURRENCES = 3,
};

/* Entry N holds the move that leads to ply N + 1. */
struct history_entry {
    union position after;
    size_t older; /* the ply before this one in its bucket, or 0 */
    game_move move;
    uint8_t occurrences;
};

static size_t *bucket_of(const struct history *history, const union position *position)
{
    const uint64_t hash = history->game->hash ? history->game->hash(position) : 0;

    return &history->buckets[hash & (history->capacity - 1)];
}

static void link_ply(struct history *history, size_t ply)
{
    struct history_entry *entry = &history->entries[ply - 1];
    size_t *bucket = bucket_of(history, &entry->after);

    entry->older = *bucket;
    *bucket = ply;
}

/* The start is in no bucket, so it is the last to be compared. */
static unsigned count_occurrences(const struct history *history, const union position *position)
{
    if (!history->game->same)
        return 0;
    for (size_t ply = *bucket_of(history, position); ply; ply = history->entries[ply - 1].older)
        if (history->game->same(&history->entries[ply - 1].after, position))
            return history->entries[ply - 1].occurrences;
    return history->game->same(&history->start, position);
}

static bool grow(struct history *history)
{
    const size_t capacity = history->capacity ? 2 * history->capacity : FIRST_CAPACITY;
    size_t *buckets = calloc(capacity, sizeof *buckets);
    struct history_entry *entries = NULL;

    if (buckets && capacity <= SIZE_MAX / sizeof *entries)
        entries = realloc(history->entries, capacity * sizeof *entries);
    if (!entries) {
        free(buckets);
        return false;
    }
    free(history->buckets);
    history->entries = entries;
    history->buckets = buckets;
    history->capacity = capacity;
    for (size_t ply = 1; ply <= history->played; ply++)
        link_ply(history, ply);
    return true;
}

void history_init(struct history *history, const struct game *game)
{
    *history = (struct history){.game = game, .start = game->start()};
}

void history_init_from(struct history *history, const struct game *game,
                       const union position *start)
{
    *history = (struct history){.game = game, .start = *start};
}

bool history_copy(struct history *copy, const struct history *history)
{
    *copy = *history;
    if (history->capacity == 0)
        return true;
    copy->entries = malloc(history->capacity * sizeof *copy->entries);
    copy->buckets = malloc(history->capacity * sizeof *copy->buckets);
    if (!copy->entries || !copy->buckets) {
        history_free(copy);
        return false;
    }
    memcpy(copy->entries, history->entries, history->stored * sizeof *copy->entries);
    memcpy(copy->buckets, history->buckets, history->capacity * sizeof *copy->buckets);
    return true;
}

void history_free(struct history *history)
{
    free(history->entries);
    free(history->buckets);
    *history = (struct history){.game = history->game, .start = history->start};
}

const struct game *history_game(const struct history *history)
{
    return history->game;
}

bool history_is_set_up(const struct history *history)
{
    const union position usual = history->game->start();
    char usual_text[GAME_POSITION_SIZE];
    char start_text[GAME_POSITION_SIZE];

    history->game->write_position(&usual, usual_text);
    history->game->write_position(&history->start, start_text);
    return strcmp(start_text, usual_text) != 0;
}

size_t history_length(const struct history *history)
{
    return history->played;
}

size_t history_redo_length(const struct history *history)
{
    return history->stored - history->played;
}

game_move history_move(const struct history *history, size_t ply)
{
    return history->entries[ply].move;
}

const union position *history_position_at(const struct history *history, size_t ply)
{
    return ply ? &history->entries[ply - 1].after : &history->start;
}

const union position *history_position(const struct history *history)
{
    return history_position_at(history, history->played);
}

enum side history_turn_at(const struct history *history, size_t ply)
{
    return history->game->turn(history_position_at(history, ply));
}

enum side history_turn(const struct history *history)
{
    return history_turn_at(history, history->played);
}

unsigned history_occurrences(const struct history *history)
{
    return history->played ? history->entries[history->played - 1].occurrences : 1;
}

bool history_is_declared(const struct history *history)
{
    return history->declared.ending != ENDING_NONE;
}

static bool can_be_declared(struct outcome outcome)
{
    if (outcome.winner == SIDE_FIRST || outcome.winner == SIDE_SECOND)
        return outcome.ending == ENDING_RESIGNATION || outcome.ending == ENDING_TIME;
    return outcome.winner == SIDE_NONE && outcome.ending == ENDING_AGREEMENT;
}

bool history_declare(struct history *history, struct outcome outcome)
{
    if (!can_be_declared(outcome) || history_outcome(history).ending != ENDING_NONE)
        return false;
    history->declared = outcome;
    history->stored = history->played;
    return true;
}

struct outcome history_outcome(const struct history *history)
{
    if (history_is_declared(history))
        return history->declared;
    if (history_occurrences(history) >= DRAWING_OCCURRENCES)
        return (struct outcome){ENDING_REPETITION, SIDE_NONE};
    return history->game->outcome(history_position(history));
}

size_t history_legal_moves(const struct history *history, game_move moves[GAME_MAX_MOVES])
{
    if (history_outcome(history).ending != ENDING_NONE)
        return 0;
    return history->game->moves(history_position(history), moves);
}

enum refusal history_play(struct history *history, game_move move)
{
    if (history_outcome(history).ending != ENDING_NONE)
        return REFUSAL_GAME_OVER;

    struct history_entry entry = {.after = *history_position(history), .move = move};
    const enum refusal refusal = history->game->check(&entry.after, move);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (history->played == history->capacity && !grow(history))
        return REFUSAL_NO_MEMORY;

    history->game->play(&entry.after, move);
    entry.occurrences = (uint8_t)(count_occurrences(history, &entry.after) + 1);
    history->entries[history->played++] = entry;
    history->stored = history->played;
    link_ply(history, history->played);
    return REFUSAL_NONE;
}

enum refusal history_play_text(struct history *history, const char *text)
{
    game_move move = 0;
    const enum refusal refusal = history->game->parse(text, &move);

    return refusal != REFUSAL_NONE ? refusal : history_play(history, move);
}

bool history_undo(struct history *history)
{
    if (history_is_declared(history)) {
        history->declared.ending = ENDING_NONE;
        return true;
    }
    if (history->played == 0)
        return false;

    const struct history_entry *entry = &history->entries[--history->played];
    *bucket_of(history, &entry->after) = entry->older;
    return true;
}

bool history_redo(struct history *history)
{
    if (history->played == history->stored)
        return false;
    link_ply(history, ++history->played);
    return true;
}
