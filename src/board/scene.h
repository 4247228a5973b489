/* All that a board shows: a position, and marks that point at things in it. */
#ifndef BOARD_SCENE_H
#define BOARD_SCENE_H

#include <stdio.h>

#include "tavoliere/history.h"

#include "draw/text/canvas.h"

enum {
    SCALE_COMPACT, /* scale 1 suits 80×24, and the rest are larger */
    PULSE_LEVELS = 5,
    MOMENT_FRAMES = 8, /* which take a third of a second */
    MOST_MARKS = 64,
    MOST_GHOSTS = 8,
    LARGEST_AREA = 9,
    LARGEST_NUMBER = 999, /* that fits on a piece */
};

enum mark_kind {
    MARK_LAST,
    MARK_HINT,
    MARK_CURSOR,
    MARK_CHOICE,      /* one of the whole moves that a piece just put down can become */
    MARK_CHOSEN,      /* the choice that is selected */
    MARK_RANKED,      /* one of the coach's best moves, with its number */
    MARK_POINT,       /* a cell or a piece that a sentence names */
    MARK_POINT_BOARD, /* the same for the small board that holds a cell */
    MARK_AREA,        /* one of the empty cells among which to look for a move */
    MARK_GHOST,       /* a move that is only imagined: see scene_add_line */
    MARK_MISTAKE, /* a whole move, in the position before it or after; MARK_HINT is the better */
};

struct mark {
    enum mark_kind kind;
    game_move move; /* or a cell */
    int number;
    enum side side; /* of a ghost */
};

/* Where to look for a move: a few cells, of which it is one. */
struct area {
    int cells[LARGEST_AREA];
    int count;
    int landmark; /* a cell that its name speaks of, or GAME_NO_CELL */
};

struct scene {
    const union position *position;
    struct mark marks[MOST_MARKS]; /* a later one lies over an earlier one */
    int mark_count;
    const char *typed; /* the start of a move, or "" */
    bool is_live;      /* a move is awaited */
    bool is_edited;    /* every piece must show, and the cursor stands for no move */
    bool is_plain; /* for a first lesson: no sign of a rule, such as where a move sends, or a ban */
    bool has_numpad; /* digits are places on the number pad */
    int pulse;       /* below PULSE_LEVELS */
    int moment; /* the frames left of what the last move set off, such as a fading stone; or 0 */
    const uint16_t *numbers; /* by cell, to be painted on its piece unless 0; or NULL */
};

/* A way to show scenes. */
struct board {
    /* Sizes grow with the scale, and are zero past the largest. */
    struct size (*size)(int scale);
    void (*draw)(struct canvas *canvas, struct point at, int scale, const struct scene *scene);
    /* Begins a picture and fills it. NULL if the board is only text. */
    void (*paint)(struct picture *picture, struct look look, const struct scene *scene);
    /* Whether a scene's last move sets anything off. NULL if none does. */
    bool (*has_moment)(const struct scene *scene);
    /* How many borders pulse while a move is awaited. NULL if none ever does. */
    int (*pulsing)(const struct scene *scene);
};

/* A position with no marks, in which no move is awaited. */
struct scene scene_of(const union position *position);

/* The same at a ply, with the last move marked. */
struct scene scene_at(const struct history *history, size_t ply);

void scene_add(struct scene *scene, enum mark_kind kind, game_move move);

void scene_add_numbered(struct scene *scene, game_move move, int number);

/*
 * Plays out up to MOST_GHOSTS moves as ghosts, numbered from 1, of each side in turn. The pieces
 * that they take are crossed out, and a ghost hides whatever stood on its cell before.
 */
void scene_add_line(struct scene *scene, enum side first, const game_move moves[], int count);

void scene_add_area(struct scene *scene, const struct area *area);

/* The move of the first mark of a kind, or GAME_NO_CELL. */
int scene_find(const struct scene *scene, enum mark_kind kind);

/* From 0 to 1, how far a part of the moment has come. It is in frame 1 at first, and 9 at rest. */
float scene_progress(const struct scene *scene, int from_frame, int to_frame);

/* A label with a number up to LARGEST_NUMBER on it. */
struct shape scene_number(struct vector at, float radius, int number, uint32_t colour);

/* The hint of every picture: a ring of copies of a bead, round the bead's place. */
void scene_paint_beads(struct picture *picture, float radius, struct shape bead);

/* Prints the compact board in ASCII. Returns false without memory. */
bool scene_print(FILE *stream, const struct board *board, const struct scene *scene);

#endif
