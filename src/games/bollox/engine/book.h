/* The top of the proof that Black wins: the moves that take too long to find in play. */
#ifndef GAMES_BOLLOX_ENGINE_BOOK_H
#define GAMES_BOLLOX_ENGINE_BOOK_H

#include "tavoliere/bollox.h"

enum {
    BOOK_DEPTH_LIMIT = 40,
};

/*
 * A move of White's, and Black's answer. They follow the nearest entry above that is one less deep.
 * The first entry, at depth 0, has Black's first move alone. A position stands once, in whichever
 * symmetry and order of moves came first.
 */
struct book_entry {
    uint8_t depth;
    uint8_t plies; /* the most that can follow the answer, with the five; 0 until it is proved */
    game_move defence, answer;
    game_move longest; /* White's next move, on the way to so many plies */
};

extern const struct book_entry bollox_book[];
extern const size_t bollox_book_size;

/* An index has two keys for each entry: the positions before and after its answer. */
struct book_key {
    struct bollox position;
    const struct book_entry *entry;
};

static inline size_t book_key_count(void)
{
    return 2 * bollox_book_size;
}

/* An entry, and the symmetry that turns its moves to fit. */
struct book_place {
    const struct book_entry *entry; /* NULL for none */
    int symmetry;
};

/*
 * The proved entry that answers a position, if Black is to move; or else whose answer leads to it.
 * Of several symmetries that fit, the seed picks one. The index starts zeroed, and is filled when
 * it is first needed.
 */
struct book_place bollox_book_find(struct book_key *index, const struct bollox *position,
                                   uint64_t seed);

/* Plays out the book on the rules core. The entries must be taken in order, from the first. */
struct book_reader {
    struct bollox answered[BOOK_DEPTH_LIMIT]; /* by depth */
};

/* Returns the position that an entry answers, and keeps the one that it leads to. */
struct bollox bollox_book_read(struct book_reader *reader, const struct book_entry *entry);

#endif
