/*
 * The ideas that the coach teaches. It names one only through a fact: something that a move does,
 * which is checked on the position and comes with the cells that show it.
 */
#ifndef COACH_IDEAS_H
#define COACH_IDEAS_H

#include "board/kit.h"

/* A set of cells. */
struct cells {
    uint64_t words[GAME_CELL_LIMIT / 64];
};

static inline bool cells_have(struct cells cells, int cell)
{
    return cells.words[cell / 64] >> cell % 64 & 1;
}

static inline void cells_add(struct cells *cells, int cell)
{
    cells->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline struct cells cells_or(struct cells a, struct cells b)
{
    return (struct cells){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}

static inline int cells_count(struct cells cells)
{
    int count = 0;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        count += cells_have(cells, cell);
    return count;
}

struct idea {
    const char *name; /* as records have it: "open-three" */
    const struct text *title, *advice;
};

/* A legal move, between its two positions. */
struct transition {
    union position before, after;
    game_move move;
};

enum {
    CELLS_IN_A_PART = 9,
};

struct evidence {
    struct cells pieces;
    struct cells keys; /* the empty cells in which the matter would be settled */
    unsigned parts;    /* whole small boards, in a game that has them: bit N for board N */
};

/* How a fact can bear on a move. */
enum role {
    ROLE_MERIT = 1 << 0,      /* the move does it */
    ROLE_PLAN = 1 << 1,       /* its player does it later in the line */
    ROLE_CAUTION = 1 << 2,    /* the move avoids something that another would do */
    ROLE_FLAW = 1 << 3,       /* the move does it, and should not */
    ROLE_PUNISHMENT = 1 << 4, /* the opponent does it in the line */
    ROLE_THREAT = 1 << 5,     /* it faces the player to move; the transition has no move in it */
};

/* Whether something is true of a move. If so, it has added what shows it to the evidence. */
typedef bool fact_check(const struct transition *step, struct evidence *evidence);

struct fact {
    const struct idea *idea;
    unsigned roles;
    int weight; /* how much it tends to decide, up to 100 for the game itself */
    fact_check *holds;
    /* Of the move. {1} is the other player, {2} the pieces, {3} the keys and {4} the parts. */
    const struct text *clause;
    const struct text *clue; /* for a hint: the clause with no {2} to {4}, if it has any */
    bool names_keys;         /* the clause has a {3} */
};

struct idea_table {
    const struct game *game;
    const struct idea *ideas; /* in the order in which to learn them */
    int idea_count;
    const struct fact *facts;
    int fact_count;
};

/* A fact that holds. With none, `fact` is NULL. */
struct finding {
    const struct fact *fact;
    enum role role;
    int ply;   /* in its line, where 0 is the move that is judged */
    int until; /* the ply by which the line has shown it */
    game_move move;
    enum side side; /* who plays that move */
    struct evidence evidence;
};

struct transition transition_of(const struct game *game, const union position *position,
                                game_move move);

/* NULL if there is none of that name. */
const struct idea *idea_named(const struct idea_table *idea_table, const char *name);

/* Whether a fact holds of a step. Nothing is to the credit of a move that loses at once. */
bool fact_holds(const struct game *game, const struct fact *fact, const struct transition *step,
                struct evidence *evidence);

/* The weightiest merit or caution of a legal move: of one idea, or with NULL of any. */
struct finding finding_of_merit(const struct idea_table *idea_table, const union position *position,
                                game_move move, const struct idea *idea);

/* The most urgent threat to win that the player to move faces. The table may be NULL. */
struct finding finding_of_threat(const struct idea_table *idea_table,
                                 const union position *position);

static inline const struct idea *finding_idea(const struct finding *finding)
{
    return finding->fact ? finding->fact->idea : NULL;
}

/* "f5, f6 or f7", with TEXT_LIST_OR or TEXT_LIST_AND before the last. */
struct phrase findings_cells(const struct game *game, struct cells cells, const struct text *last);

/* What the finding's move does, with no subject: "makes an open three". Empty with no finding. */
struct phrase findings_clause(const struct game *game, const struct finding *finding,
                              const struct names *names);

/* The same as a sentence about the move that is judged, which "it" stands for. */
struct phrase findings_sentence(const struct game *game, const struct finding *finding,
                                const struct names *names);

/* "Idea: Open threes."; empty with no finding. */
struct phrase findings_idea(const struct finding *finding);

void findings_point(struct scene *scene, const struct finding *finding);

#endif
