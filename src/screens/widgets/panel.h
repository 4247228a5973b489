/* The parts of the panel beside a board. Each takes its rows from a flow. */
#ifndef SCREENS_WIDGETS_PANEL_H
#define SCREENS_WIDGETS_PANEL_H

#include "board/picker.h"
#include "draw/text/flow.h"
#include "screens/widgets/keymap.h"
#include "study/notes.h"

enum {
    READ_KEY = '+',
};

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

/* A key and what it does, if there is a row for it. */
void panel_key(struct flow *flow, char key, const struct text *meaning);

/* The comments at a ply, in half of the panel at most. If they need more, it offers READ_KEY. */
void panel_comments(struct flow *flow, const struct move_list *list, size_t ply);

/* READ_KEY, which works only where there is a comment. */
struct binding panel_read_key(const struct move_list *list, size_t ply, uint8_t action,
                              uint8_t modes);

/* The move list in the rows that are left, with the move that led to a ply in view and marked. */
void panel_moves(struct flow *flow, const struct move_list *list, size_t marked_ply);

/* A blank row, and a bar that says what Enter does and takes a click for it. */
void panel_enter_button(struct flow *flow, const char *label);

#endif
