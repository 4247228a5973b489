/* A line of text being typed. It edits as a shell's line does. */
#ifndef SCREENS_WIDGETS_FIELD_H
#define SCREENS_WIDGETS_FIELD_H

#include "draw/text/flow.h"

struct field {
    char *text;     /* its owner's */
    size_t size;    /* the most bytes that it may take, with its NUL */
    size_t cursor;  /* in bytes */
    bool has_lines; /* a paste keeps its line ends */
};

/* Edits the text that is there, with the cursor at its end. */
struct field field_start(char *text, size_t size);

/* Types a character, or moves or erases: arrows, Home, End, Backspace, Delete, Ctrl-A E K U W. */
void field_key(struct field *field, uint32_t key);

/* Whether a key erases what is before the cursor. */
bool field_is_eraser(uint32_t key);

/* Types a paste; without has_lines, its first line. False, with nothing typed, if it is too long.
 */
bool field_paste(struct field *field, const char *text);

/* Draws as much as fits a row, round the cursor. */
void field_draw(const struct field *field, struct canvas *canvas, struct rect row);

/* The same as text that may be wrapped, in which the cursor is a character. */
struct phrase field_shown(const struct field *field, enum charset charset, int width);

#endif
