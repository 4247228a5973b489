/* Text for a stream and not a screen. Nothing printed here holds a control character but '\n'. */
#ifndef DRAW_TEXT_PRINT_H
#define DRAW_TEXT_PRINT_H

#include <stdio.h>

#include "draw/text/canvas.h"

/* Prints text and a line end. A name or a path must not break its line, so `breaks` says. */
void print_text(FILE *stream, enum charset charset, const char *text, bool breaks);

struct printer {
    FILE *stream;
    enum charset charset;
    int width;  /* of the terminal, which would break words; 0 for a pipe, whose lines stay whole */
    FILE *echo; /* gets a copy of each line, unbroken; or NULL */
};

/* Prints one line, which on a terminal is wrapped at its spaces. */
void print_line(const struct printer *printer, const char *text);

/* Prints a canvas that holds only ASCII, less its empty rows. */
void print_canvas(FILE *stream, const struct canvas *canvas);

#endif
