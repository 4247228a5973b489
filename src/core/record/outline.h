/* A first look at a record: where its moves lie, and how they are numbered. */
#ifndef CORE_RECORD_OUTLINE_H
#define CORE_RECORD_OUTLINE_H

#include "core/record/scan.h"

/* The names that the linker sees. */
#define outline_of tavoliere_outline_of

struct outline {
    struct scanner moves;   /* about to read them; the heading lies before */
    bool has_move_one;      /* they open with that number, so anything above is a heading */
    bool counts_plies;      /* the numbers count single moves, and not turns */
    struct word first_move; /* empty if there is none */
    const char *last_move;  /* NULL if there is none */
    const char *after_gap;  /* with no numbers to tell: a move before which one may be lost */
};

/* `has_start` says that a position was given before the text. */
struct outline outline_of(const char *text, bool has_start);

#endif
