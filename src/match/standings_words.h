/* The standings in words and figures. */
#ifndef MATCH_STANDINGS_WORDS_H
#define MATCH_STANDINGS_WORDS_H

#include "draw/text/draw.h"
#include "match/standings.h"

enum figure {
    FIGURE_GAMES,
    FIGURE_WON,
    FIGURE_DRAWN,
    FIGURE_LOST,
    FIGURE_POINTS,
    FIGURE_COUNT,
};

const char *tables_title(enum standings_table table);

/* What to say in place of a table with no line. */
struct phrase tables_empty(enum standings_table table, struct standings_scope scope);

/* "today, both games". */
struct phrase tables_scope(struct standings_scope scope);

const char *tables_heading(enum figure figure);
struct phrase tables_figure(const struct standing *row, enum figure figure);

/* "Anna", or "Anna – Luca", as wide as that at most. */
struct phrase tables_label(const struct standing *row, enum charset charset, int width);

/* Empty if every saved game can be read. */
struct phrase tables_damaged(const struct results *results);

#endif
