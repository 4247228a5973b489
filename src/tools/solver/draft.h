/* A book in the making, and its C source. */
#ifndef TOOLS_SOLVER_DRAFT_H
#define TOOLS_SOLVER_DRAFT_H

#include "games/bollox/engine/book.h"

/* It starts zeroed, and the caller frees the entries. */
struct draft {
    struct book_entry *entries;
    size_t count;
};

void draft_add(struct draft *draft, struct book_entry entry);

/* Writes it by way of another name, so that a stop cannot leave half a file. Exits on failure. */
void draft_save(const struct draft *draft, const char *path);

/* Ends a line of output with its size, and the replies to the first move that are not yet proved.
 */
void draft_report(const struct draft *draft);

#endif
