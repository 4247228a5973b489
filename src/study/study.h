/* A game to explore, with one trial line beside it and the coach at hand. It saves nothing. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "tavoliere/record.h"

#include "coach/analysis.h"

/* Front ends read the fields, and change none. */
struct study {
    struct coach *coach;
    struct record record; /* the game */
    struct history line;  /* what is on the board; its undone moves lie ahead */
    bool is_trial;        /* the line has left the game */
    bool is_set_up;       /* and has a start of its own */
    size_t left_at;       /* the ply of the game at which it did */
    size_t shared;        /* how many of the line's moves are the game's */
    bool wants_coach;
    struct analysis analysis; /* of the position on the board, as far as it has come */
    struct analysis next;     /* the coach's, while it holds it */
};

/* Takes a copy of a game, and goes to a ply. False without memory; free it either way. */
bool study_init(struct study *study, struct coach *coach, const struct record *record, size_t ply);
void study_free(struct study *study);

/* The next move of the line only steps forward. Any other replaces the rest of a trial. */
enum refusal study_play(struct study *study, game_move move);

/* Plays the moves with which a history goes on from the board. */
void study_play_all(struct study *study, const struct history *moves);

/* Makes a trial of a history with any start, of any game. */
void study_set_up(struct study *study, const struct history *history);

/* Goes to a ply of the line. False if it has no such ply. */
bool study_go_to(struct study *study, size_t ply);

/* Drops the trial, and goes back to where it left the game. From a set-up, it first drops the
 * moves. */
void study_return(struct study *study);

/* Whether returning would lose a position that was set up. */
bool study_is_at_set_up(const struct study *study);

void study_call_coach(struct study *study, bool is_wanted);

/* Keeps the coach at the analysis. It is ready each time that a round has been added. */
enum answer study_attend(struct study *study);
bool study_is_deepening(const struct study *study);

/* Lets the coach go until the study next attends it. What has been found stays. */
void study_rest(struct study *study);

/* How many best moves there are to show. */
int study_best_count(const struct study *study);

/* Lays out the line of one of them, to be stepped through, and plays its first move. */
void study_follow(struct study *study, int rank);

#endif
