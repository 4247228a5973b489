#include "games/bollox/engine/book.h"

#include "core/bollox/grid.h"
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

/* There is no index: it would cost more memory than it could save time. */
struct book_place bollox_book_find(const struct bollox *position, uint64_t seed)
{
    struct bollox images[SYMMETRY_COUNT];
    struct book_reader reader;

    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        images[symmetry] = bollox_turned(position, symmetry);
    for (const struct book_entry *entry = bollox_book; entry < bollox_book + bollox_book_size;
         entry++) {
        const struct bollox asked = bollox_book_read(&reader, entry);
        const struct bollox *met =
            position->turn == SIDE_FIRST ? &asked : &reader.answered[entry->depth];

        for (uint64_t i = 0; i < SYMMETRY_COUNT; i++) {
            const int symmetry = (int)((seed + i) % SYMMETRY_COUNT);

            if (set_equal(met->stones[0], images[symmetry].stones[0]) &&
                bollox_same(met, &images[symmetry]) && entry->plies)
                return (struct book_place){entry, symmetry};
        }
    }
    return (struct book_place){NULL, 0};
}
