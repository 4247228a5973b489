/* One table of functions per game, for screens that should not care which game they show. */
#ifndef UI_VIEWS_VIEW_H
#define UI_VIEWS_VIEW_H

#include "tavoliere/history.h"

#include "term/canvas.h"
#include "ui/text/text.h"

enum {
    SCALE_COMPACT, /* scale 1 suits 80×24, and the rest are larger */
    TYPED_SIZE = 12,
    MOST_CHOICES = BOLLOX_MAX_PRECAPTURES,
    NO_CHOICE = -1,
};

/* A move being made. It is not game state: every turn starts with an empty one. */
struct selection {
    int cursor; /* a cell, or GAME_NO_CELL */
    char typed[TYPED_SIZE];
    /* After a placement that needs a second decision: the whole moves that it can become. */
    game_move choices[MOST_CHOICES];
    int choice_count;
    int chosen; /* an index into them, or NO_CHOICE */
};

/* All that a board shows. */
struct scene {
    const union position *position;
    int last_cell; /* where the last move was played, or GAME_NO_CELL */
    struct selection selection;
    bool live;   /* a move is awaited */
    int pulse;   /* below PULSE_LEVELS */
    bool numpad; /* digits are places on the number pad */
    bool has_hint;
    game_move hint;
    bool is_solo; /* Nodino's centre board alone, as plain tic-tac-toe */
};

/* What to call the two sides. */
struct names {
    char of[2][128];
};

struct view {
    const struct game *game;
    enum text sides[2];
    enum text blurb, rules, line_made, typing_cap, typing_help, how_to_type;
    enum colour side_colours[2];
    const char *showcase; /* moves that lead to a handsome position, for the menu */
    bool pulses;
    bool letters_are_cells; /* else hjkl and wasd move the cursor */

    /* The board. Sizes grow with the scale, and are zero past the largest. */
    struct size (*size)(int scale);
    void (*draw)(struct canvas *canvas, struct point at, int scale, const struct scene *scene);
    /* A side's piece, three columns wide. */
    void (*draw_badge)(struct canvas *canvas, struct point at, struct style style, enum side side);

    /* The cell from which the cursor sets out. */
    int (*home)(const struct scene *scene);
    /* One step. *lane is the view's own memory between steps, and 0 after any other selection. */
    int (*step)(const union position *position, int cell, struct point direction, int *lane);
    /* Adds a key to what is typed. Returns false for a key that is no part of a move. */
    bool (*type)(const struct scene *scene, uint32_t key, char typed[TYPED_SIZE]);
    /* What is typed, in full notation: the forced board may be implied. */
    struct phrase (*complete)(const union position *position, const char *typed);
    /* The cell by which a choice is known. NULL in a game with no choices. */
    int (*choice_cell)(game_move move);

    /* A side's holdings: "2 boards", "30 in hand". */
    struct phrase (*standing)(const union position *position, enum side side);
    /* All that a side has on the board, or with SIDE_NONE what is nobody's; it may be empty. */
    struct phrase (*describe)(const union position *position, enum side side,
                              const struct names *names);
    /* What the player to move should do. */
    struct phrase (*prompt)(const struct scene *scene, const struct names *names);
    /* What playing a cell, or a whole move, would do. *warns is set if that is likely unwise. */
    struct phrase (*preview)(const union position *position, game_move move,
                             const struct names *names, bool *warns);
    /* What a legal move did. */
    struct phrase (*narrate)(const union position *before, game_move move,
                             const struct names *names);
    /* Why a move is refused, for the reasons that are this game's own. */
    struct phrase (*refusal)(const union position *position, game_move move, enum refusal refusal);
};

extern const struct view nodino_view;
extern const struct view bollox_view;

const struct view *view_of(const struct game *game);

/* The game after another, or with a step of -1 before it, going round. */
const struct game *view_next_game(const struct game *game, int step);

static inline struct selection selection_empty(void)
{
    return (struct selection){.cursor = GAME_NO_CELL, .chosen = NO_CHOICE};
}

/* The board at a ply, with nothing selected and no move awaited. */
struct scene scene_at(const struct history *history, size_t ply);

#endif
