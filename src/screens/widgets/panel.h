/* The parts of the panel beside a board. Each takes its rows from a flow. */
#ifndef SCREENS_WIDGETS_PANEL_H
#define SCREENS_WIDGETS_PANEL_H

#include "draw/flow.h"
#include "present/notes.h"
#include "present/picker.h"

/* A heading, with a quiet note at the right. */
void panel_title(struct flow *flow, const char *title, const char *note);

/* The game's name, and the number of the move at a ply as the move list counts it. */
void panel_game_title(struct flow *flow, const struct history *history, size_t ply);

struct players {
    const struct kit *kit;
    const union position *position;
    enum side lit; /* whose turn it is, or whose win */
    struct names names;
    struct phrase clocks[2]; /* they may be empty */
    bool is_low[2];          /* on time */
};

void panel_player(struct flow *flow, const struct players *players, enum side side);
void panel_players(struct flow *flow, const struct players *players);

/* What the player to move should do, with the choices if there are any. */
void panel_prompt(struct flow *flow, const struct picker *picker, const struct names *names);

/* What playing a cell, or a whole move, would do now; or why it would be refused. */
void panel_preview(struct flow *flow, const struct picker *picker, game_move move,
                   const struct names *names);

/* What is selected or typed, and what it would do, or how to choose. False if there is nothing. */
bool panel_selection(struct flow *flow, const struct picker *picker, const struct names *names);

/* The comments at a ply. They may be of any length, so they get a third of the panel at most. */
void panel_comments(struct flow *flow, const struct sheet *sheet, size_t ply);

/* The move list in the rows that are left, with the move that led to a ply in view and marked. */
void panel_moves(struct flow *flow, const struct sheet *sheet, size_t marked_ply);

/* A blank row, and a bar that says what Enter does and takes a click for it. */
void panel_enter_button(struct flow *flow, const char *label);

#endif
