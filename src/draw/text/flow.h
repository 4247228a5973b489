/* Paragraphs that wrap and run down an area. */
#ifndef DRAW_TEXT_FLOW_H
#define DRAW_TEXT_FLOW_H

#include "draw/text/draw.h"

struct flow {
    struct canvas *canvas;
    struct rect area;
    int y;        /* the next row; above the area when scrolled */
    bool scrolls; /* rows outside the area are then hidden by design, and do not count as spilled */
};

struct flow flow_start(struct canvas *canvas, struct rect area);
int flow_rows_left(const struct flow *flow);

/* Takes the next row, and says whether it can be drawn on. */
bool flow_take_row(struct flow *flow, struct rect *row);

/* Takes the longest run of whole words that fits, or as much of an overlong word as does. */
struct phrase flow_take_line(enum charset charset, int room, const char **text);

/* Wraps at spaces, and breaks at '\n'. Empty text takes no row. */
void flow_text(struct flow *flow, struct style style, const char *text);

/* The same for what can be done without: it is left out if it does not fit. */
void flow_aside(struct flow *flow, struct style style, const char *text);

/* The same, with a label hanging in a margin at the left. */
void flow_labelled(struct flow *flow, const char *label, int margin, const char *text);

/* Each line of the text as a paragraph with a bullet. */
void flow_bullets(struct flow *flow, const char *text, int gap);

bool flow_is_roomy(const struct flow *flow);

/* A blank row, left out in an area that is short of rows. */
void flow_gap(struct flow *flow);

/* The rows that flow_text would take. */
int flow_height(const struct flow *flow, const char *text);

#endif
