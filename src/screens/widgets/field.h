/* A line of text being typed. It edits as a shell's line does. */
#ifndef SCREENS_WIDGETS_FIELD_H
#define SCREENS_WIDGETS_FIELD_H

#include "draw/flow.h"

enum {
    FIELD_SIZE = 512,
};

struct field {
    char text[FIELD_SIZE];
    size_t size;   /* the most bytes that it may take, with its NUL */
    size_t cursor; /* in bytes */
};

/* It takes as much of the text as fits, and has the cursor at the end. */
struct field field_start(const char *text, size_t size);

/* Types a character, or moves or erases: arrows, Home, End, Backspace, Delete, Ctrl-A E K U W. */
void field_key(struct field *field, uint32_t key);

/* Whether a key erases what is before the cursor. */
bool field_is_eraser(uint32_t key);

/* Types as much of the first line that is not empty as fits. */
void field_paste(struct field *field, const char *text);

/* Draws as much as fits a row, round the cursor. */
void field_draw(const struct field *field, struct canvas *canvas, struct rect row);

/* The same as text that may be wrapped, in which the cursor is a character. */
struct phrase field_shown(const struct field *field, enum charset charset, int width);

#endif
