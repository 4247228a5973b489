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

static inline bool cells_meet(struct cells a, struct cells b)
{
    return a.words[0] & b.words[0] || a.words[1] & b.words[1];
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
    struct cells replies; /* if there are any, a flaw speaks only of what a reply there would do */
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
    /* Merits. */
    ROLE_ATTACK = 1 << 0,
    ROLE_WINNING = 1 << 1, /* it can be the point of a forced win, and names no player */
    ROLE_DEFENCE = 1 << 2,
    ROLE_CAUTION = 1 << 3, /* the move avoids something that another would do */
    /* Flaws. Their keys are where the opponent would profit. */
    ROLE_LOSS = 1 << 4,    /* the reply can win the game */
    ROLE_NEGLECT = 1 << 5, /* a threat stood, and still stands */
    ROLE_GIFT = 1 << 6,    /* the reply can take something */
    /* Of the position that faces the player to move. The transition has no move in it. */
    ROLE_THREAT = 1 << 7,
    ROLE_OBSTACLE = 1 << 8, /* the move that looks right is not allowed */

    ROLES_OF_DOING = ROLE_ATTACK | ROLE_DEFENCE,
    ROLES_OF_MERIT = ROLES_OF_DOING | ROLE_WINNING | ROLE_CAUTION,
};

/* Whether something is true of a move. If so, it has added what shows it to the evidence. */
typedef bool fact_check(const struct transition *step, struct evidence *evidence);

/* In its texts, {1} is the other player, {2} the pieces, {3} the keys, {4} the parts, {5} the move.
 */
struct fact {
    const struct idea *idea;
    unsigned roles;
    int weight; /* how much it tends to decide, up to 100 for the game itself */
    fact_check *holds;
    const struct text *words; /* a merit's is a clause with no subject; any other's a sentence */
    bool names_keys;          /* those words have a {3} */

    /* These may be NULL. */
    const struct text *clue;    /* for a hint: the clause with no {2} to {4}, if it has any */
    const struct text *command; /* the move as advice: "Block it at d7." */
    const struct text *warning; /* of a flaw, before the move is played */
    const struct text *victory; /* how a game was won, if through this: "with two threats" */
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
    game_move move;
    enum side side; /* who plays that move */
    struct evidence evidence;
};

struct transition transition_of(const struct game *game, const union position *position,
                                game_move move);

/* NULL if there is none of that name. */
const struct idea *idea_named(const struct idea_table *table, const char *name);

/* Whether a fact holds of a step. Nothing is to the credit of a move that loses at once. */
bool fact_holds(const struct game *game, const struct fact *fact, const struct transition *step,
                struct evidence *evidence);

/*
 * The weightiest fact in any of some roles that holds of a step: of one idea, or with NULL of any.
 * Here and below, a NULL table has none.
 */
struct finding finding_of(const struct idea_table *table, const struct transition *step,
                          unsigned roles, const struct idea *idea);
struct finding finding_of_move(const struct idea_table *table, const union position *position,
                               game_move move, unsigned roles);
struct finding finding_of_position(const struct idea_table *table, const union position *position,
                                   enum role role);

/* A flaw to warn of before a move is played, if some other move has none. */
struct finding finding_of_danger(const struct idea_table *table, const union position *position,
                                 game_move move);

static inline const struct idea *finding_idea(const struct finding *finding)
{
    return finding->fact ? finding->fact->idea : NULL;
}

/* A text with a fact's arguments. Both are empty with no finding. */
struct phrase finding_say(const struct game *game, const struct finding *finding,
                          const struct text *text, const struct names *names);
struct phrase finding_words(const struct game *game, const struct finding *finding,
                            const struct names *names);

/* "f5, f6 or f7" */
struct phrase cells_as_choice(const struct game *game, struct cells cells);

void finding_point(struct scene *scene, const struct finding *finding);

#endif
