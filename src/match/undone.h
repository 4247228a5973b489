/* What undo has taken back, kept in a record's tags so that redo survives a restart. */
#ifndef MATCH_UNDONE_H
#define MATCH_UNDONE_H

#include "tavoliere/record.h"

/* As record_write, with the undone moves and a declared result that came after them. */
char *undone_write(const struct record *record, struct outcome result);

/* Each takes its tag out of a record that was just read. With none, the result is ENDING_NONE. */
void undone_restore_moves(struct record *record);
struct outcome undone_take_result(struct record *record);

#endif
