/* Text for a stream and not a screen. Nothing printed here holds a control character but '\n'. */
#ifndef UI_DRAW_PRINT_H
#define UI_DRAW_PRINT_H

#include <stdio.h>

#include "ui/views/view.h"

/* Prints text and a line end. Only our own texts may break lines, so `breaks` says which it is. */
void print_text(FILE *stream, enum charset charset, const char *text, bool breaks);

/* Prints a board in ASCII. Returns false without memory. */
bool print_board(FILE *stream, const struct view *view, const struct scene *scene);

#endif
