/*
 * A position as one line: the cells in parts between slashes, the side to move, and the
 * restriction. What differs between the games is in a form.
 */
#ifndef CORE_POSITION_TEXT_H
#define CORE_POSITION_TEXT_H

#include "tavoliere/types.h"

/* The names that the linker sees. */
#define bollox_form tavoliere_bollox_form
#define nodino_form tavoliere_nodino_form
#define position_text_likeness tavoliere_position_text_likeness
#define position_text_read tavoliere_position_text_read
#define position_text_write tavoliere_position_text_write

struct position_form {
    char letters[2]; /* by side, in lower case */
    int parts;       /* five or more, so that no date or result resembles a position */
    /* The cell at an index of a part, or GAME_NO_CELL past the part's end. */
    int (*cell)(int part, int index);
    /* The cell that a restriction other than "-" stands for, or GAME_NO_CELL. Both may be NULL. */
    int (*read_restriction)(const char *word);
    void (*write_restriction)(int cell, char word[GAME_MOVE_SIZE]);
    /* Where other programs put a number before the restriction: their form. Else NULL. */
    const struct position_form *with_number;
    const char *no_restriction; /* another way to write "-", or NULL */
};

extern const struct position_form nodino_form, bollox_form;

struct position_reading {
    enum position_fault fault; /* of the text alone: the rules have not been asked */
    int part;                  /* the one at fault, or GAME_NO_PART */
    struct setup setup;
};

struct position_reading position_text_read(const struct position_form *form, const char *text);
void position_text_write(const struct position_form *form, const struct setup *setup,
                         char text[GAME_POSITION_SIZE]);

/* How much of a text speaks for a form; 0 if it resembles no position at all. */
size_t position_text_likeness(const struct position_form *form, const char *text);

#endif
