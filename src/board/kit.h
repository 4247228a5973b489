/* A game's kit: the one table of all that it brings beyond its rules. Other code names no game. */
#ifndef BOARD_KIT_H
#define BOARD_KIT_H

#include "board/handicap.h"
#include "board/scene.h"
#include "draw/text/print.h"
#include "words/text.h"

struct idea;

enum {
    TYPED_SIZE = 12,
    MOST_CHOICES = 16,
};

/* What to call the two sides. A name may begin with WITH_ARTICLE, so show it through a phrase. */
struct names {
    char of[2][128];
};

/* For a game in which a piece that has been put down may need a second decision. */
struct choosing {
    char sign; /* what the notation puts before the choice */
    /* The cell by which a choice is known. */
    int (*cell)(game_move move);
    /* Which choices a cell has, as a clause that refuses any other. */
    struct phrase (*explain)(const union position *position, int cell);
    const struct text *how, *none_yet, *key_word;
    const struct text *in_full,
        *aloud; /* the cell and the choice, for those who know no notation */
};

/* A simpler board, on which a lesson is played with no players, prompts or previews. */
struct lesson_board {
    struct board board;
    struct phrase (*cell_name)(game_move move);
    struct phrase (*drawn)(const union position *position); /* as lines of text */
    struct phrase (*in_words)(const union position *position);
};

/* The board for someone who cannot see it: what anyone could see there, and no judgement. */
struct speech {
    /* All of it, with what matters most first. */
    void (*position)(const struct printer *printer, const union position *position,
                     const struct names *names);
    /* The row or small board with that name; empty if there is none. */
    struct phrase (*part)(const union position *position, const char *name);
    struct phrase (*cell)(const union position *position, int cell);
    struct phrase (*legal)(const union position *position);
    const struct text *part_word, *part_meaning; /* in line mode */
    bool spells_digits;                          /* 53 is said as 5 3 */
};

/* The pieces' own colours, and what they must lie on to be seen, or COLOUR_DEFAULT. */
struct swatch {
    colour_code pieces[2], ground;
};

struct kit {
    /* These four are required, and of the board its size and its drawing as text. */
    const struct game *game;
    const struct text *sides[2];
    const struct text *rules;
    struct board board;

    /* Whole features, each of which a game may lack. The coach, and puzzles, need a tutor. */
    const struct tutor *tutor;
    const struct course *course;
    const struct puzzle_book *puzzles;
    struct handicap handicap;
    /* With a course: the lesson that teaches an idea, from 0; or -1. */
    int (*lesson_of)(const struct course *course, const struct idea *idea);
    /* With a course or puzzles: where to look for a move. Returns its name: "round f5". */
    struct phrase (*area)(const union position *position, game_move move, struct area *area);

    /* With puzzles: a cell as the board is mirrored or turned, for each of 1 to `symmetries`. */
    int (*turn_cell)(int cell, int symmetry);
    int symmetries;

    /* The rest may be NULL. A function is called through kit.c or words.c, which have a default. */

    /* A side's piece, three columns wide. */
    void (*draw_badge)(struct canvas *canvas, struct point at, struct style style, enum side side);
    colour_code side_colours[2];
    struct swatch (*swatch)(struct look look);
    const char *showcase; /* moves that lead to a handsome position, for the menu */

    /* The cell from which the cursor sets out. */
    int (*home)(const struct scene *scene);
    /* One step. *lane is the game's own memory between steps, and 0 after any other selection. */
    int (*step)(const union position *position, int cell, struct point direction, int *lane);
    /* Whether the cursor may rest on a cell. */
    bool (*reaches)(const union position *position, int cell);
    /* Adds a key to what is typed. Returns false for a key that is no part of a move. */
    bool (*type)(const struct scene *scene, uint32_t key, char typed[TYPED_SIZE]);
    /* Adds what the position implies to a move typed in short. */
    struct phrase (*complete)(const union position *position, const char *typed);
    bool letters_are_cells;          /* else hjkl and wasd move the cursor */
    const struct choosing *choosing; /* NULL if a cell is always a whole move */

    const struct text *blurb, *typing_cap, *typing_help, *how_to_type;
    const struct text *restriction;                /* what a set-up's is called */
    const struct text *endings[ENDING_REPETITION]; /* the game's own, by enum ending */
    const struct text *const *position_faults;     /* the game's own, by enum position_fault */
    /* With position_faults: a part of the text, "board 1" or "row e"; "a row" for GAME_NO_PART. */
    struct phrase (*part_name)(int part);

    /* Why neither side can win any more, though the rules go on; else TEXT_NONE. May be NULL. */
    const struct text *(*dead_draw)(const union position *position);
    /* A side's holdings: "2 boards", "30 in hand". */
    struct phrase (*standing)(const union position *position, enum side side);
    const struct speech *speech;
    /* What the player to move should do. */
    struct phrase (*prompt)(const struct scene *scene, const struct names *names);
    /* What playing a cell, or a whole move, would do. */
    struct phrase (*preview)(const union position *position, game_move move,
                             const struct names *names);
    /* What a legal move did. */
    struct phrase (*narrate)(const union position *before, game_move move,
                             const struct names *names);
    /* Why a move is refused, for the reasons that are this game's own. */
    struct phrase (*refusal)(const union position *position, game_move move, enum refusal refusal);
};

/* games/list.c has this list, in the order of game_at and with a NULL at its end. */
extern const struct kit *const kits[];

const struct kit *kit_at(int index); /* NULL past the last */
int kit_count(void);
const struct kit *kit_of(const struct game *game); /* NULL for NULL */

/* The kit after another, or with a step of -1 before it, going round. */
const struct kit *kit_next(const struct kit *kit, int step);

const struct tutor *kit_tutor_of(const struct game *game);

/* A position mirrored or turned; as it is, in a game with no symmetry. Any number picks one. */
union position kit_turned(const struct kit *kit, const union position *position, int number);

/* The kit's function of each name, or a plain default. */
void kit_draw_badge(const struct kit *kit, struct canvas *canvas, struct point at,
                    struct style style, enum side side);
struct swatch kit_swatch(const struct kit *kit, struct look look);
int kit_home(const struct kit *kit, const struct scene *scene);
int kit_step(const struct kit *kit, const union position *position, int cell,
             struct point direction, int *lane);
bool kit_type(const struct kit *kit, const struct scene *scene, uint32_t key,
              char typed[TYPED_SIZE]);
struct phrase kit_standing(const struct kit *kit, const union position *position, enum side side);
void kit_say_position(const struct kit *kit, const struct printer *printer,
                      const union position *position, const struct names *names);
struct phrase kit_prompt(const struct kit *kit, const struct scene *scene,
                         const struct names *names);
struct phrase kit_preview(const struct kit *kit, const union position *position, game_move move,
                          const struct names *names);

#endif
