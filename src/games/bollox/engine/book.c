#include "games/bollox/engine/book.h"

#include <stdlib.h>

#include "games/bollox/engine/symmetry.h"

struct bollox bollox_book_read(struct book_reader *reader, const struct book_entry *entry)
{
    struct bollox position = entry->depth ? reader->answered[entry->depth - 1] : bollox_start();

    if (entry->depth)
        bollox_play(&position, entry->defence);
    reader->answered[entry->depth] = position;
    bollox_play(&reader->answered[entry->depth], entry->answer);
    return position;
}

static int compare(const void *a, const void *b)
{
    return bollox_compare(&((const struct book_key *)a)->position,
                          &((const struct book_key *)b)->position);
}

static void fill(struct book_key *index)
{
    struct book_reader reader;

    for (size_t i = 0; i < bollox_book_size; i++) {
        const struct book_entry *entry = &bollox_book[i];

        index[2 * i] = (struct book_key){bollox_book_read(&reader, entry), entry};
        index[2 * i + 1] = (struct book_key){reader.answered[entry->depth], entry};
    }
    qsort(index, book_key_count(), sizeof *index, compare);
}

struct book_place bollox_book_find(struct book_key *index, const struct bollox *position,
                                   uint64_t seed)
{
    if (!index[0].entry)
        fill(index);
    for (uint64_t i = 0; i < SYMMETRY_COUNT; i++) {
        const int symmetry = (int)((seed + i) % SYMMETRY_COUNT);
        const struct book_key wanted = {bollox_turned(position, symmetry), NULL};
        const struct book_key *key =
            bsearch(&wanted, index, book_key_count(), sizeof *index, compare);

        if (key && key->entry->plies)
            return (struct book_place){key->entry, symmetry};
    }
    return (struct book_place){NULL, 0};
}
