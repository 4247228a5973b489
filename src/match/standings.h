/* Scores and tables, worked out from the games that count; and the tables in words. */
#ifndef MATCH_STANDINGS_H
#define MATCH_STANDINGS_H

#include "draw/text/draw.h"
#include "match/results.h"

enum standings_table {
    TABLE_PEOPLE,   /* each person, in games against people */
    TABLE_PAIRS,    /* each two people who have met, the one who leads first */
    TABLE_COMPUTER, /* each person against each level */
    TABLE_COUNT,
};

struct standings_scope {
    const struct game *game; /* NULL for all */
    bool is_today;
};

/* Names are spelled as in the latest game. They point into the results, until its next update. */
struct standing {
    const struct player *player, *opponent; /* no opponent in TABLE_PEOPLE */
    struct score score;                     /* the player is first */
};

struct standings {
    struct standing *rows;
    size_t count;
};

/* False without memory. Free the table either way. */
bool standings_make(struct standings *standings, const struct results *results,
                    enum standings_table table, struct standings_scope scope);
void standings_free(struct standings *standings);

/* A pair's score over all time and all games; and one more game's part in it. */
struct score standings_score(const struct results *results, const struct player pair[2]);
void standings_add(struct score *score, const struct result *result, const struct player pair[2]);

/* The people who have played, the latest first. Returns how many it gave. */
size_t standings_recent(const struct results *results, bool is_today, struct player people[],
                        size_t most);

enum figure {
    FIGURE_GAMES,
    FIGURE_WON,
    FIGURE_DRAWN,
    FIGURE_LOST,
    FIGURE_POINTS,
    FIGURE_COUNT,
};

const char *standings_title(enum standings_table table);

/* What to say in place of a table with no line. */
struct phrase standings_empty(enum standings_table table, struct standings_scope scope);

/* "today, both games". */
struct phrase standings_scope_name(struct standings_scope scope);

const char *standings_heading(enum figure figure);
struct phrase standings_figure(const struct standing *row, enum figure figure);

/* "Anna", or "Anna – Luca", as wide as that at most. */
struct phrase standings_label(const struct standing *row, enum charset charset, int width);

/* Empty if every saved game can be read. */
struct phrase standings_damaged(const struct results *results);

#endif
