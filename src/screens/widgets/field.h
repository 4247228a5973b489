/* A line of text being typed. */
#ifndef SCREENS_WIDGETS_FIELD_H
#define SCREENS_WIDGETS_FIELD_H

#include "draw/flow.h"

enum {
    FIELD_SIZE = 512,
};

struct field {
    char text[FIELD_SIZE];
    size_t size; /* the most bytes that it may take, with its NUL */
};

/* It takes as much of the text as fits. */
struct field field_start(const char *text, size_t size);

/* Adds a character, or takes the last one off for Backspace. Other keys do nothing. */
void field_key(struct field *field, uint32_t key);

/* Adds as much of the first line that is not empty as fits. */
void field_paste(struct field *field, const char *text);

/* The end of the text and a cursor, since that is where the typing is. */
struct phrase field_end(const struct field *field, enum charset charset, int width);

#endif
