/*
 * Looking at a game: its moves and notes, one trial line beside it, the coach's best moves, and
 * the coach's review. A replay is a study that begins at the start.
 */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "coach/analysis.h"
#include "match/edits.h"
#include "study/notes.h"
#include "study/review_words.h"

/* Front ends read the fields, and change none. */
struct study {
    struct session *session;
    struct loaded_game game;
    struct history line; /* what is on the board; its undone moves lie ahead */
    bool is_trial;       /* the line has left the game */
    bool is_set_up;      /* and has a start of its own */
    bool is_own;         /* and has moves that neither the file nor the coach gave */
    size_t left_at;      /* the ply of the game to which it returns */
    size_t shared;       /* how many of the line's moves are the game's */
    bool wants_coach;
    struct analysis analysis; /* of the position on the board, as far as it has come */
    struct analysis next;     /* the coach's, while it holds it */
    struct review review;
    enum {
        REVIEW_UNASKED,
        REVIEW_COMING, /* the coach holds it */
        REVIEW_READY,
    } review_state;
    bool shows_summary; /* of the review, until the board moves */
};

/* Takes a copy of a game, and goes to a ply. False without memory; free it either way. */
bool study_init(struct study *study, struct session *session, const struct loaded_game *game,
                size_t ply);
void study_free(struct study *study);

static inline size_t study_ply(const struct study *study)
{
    return history_length(&study->line);
}

static inline size_t study_game_length(const struct study *study)
{
    return history_length(&study->game.record.history);
}

/* Goes to a ply of the line. False if it has no such ply. */
bool study_go_to(struct study *study, size_t ply);

/* The next stop before or after this ply: the start, the end, or a review's moment. */
size_t study_next_stop(const struct study *study, bool is_forward);

/* The next move of the line only steps forward. Any other replaces the rest of a trial. */
enum refusal study_play(struct study *study, game_move move);

/* Plays the moves with which a history goes on from the board. */
void study_play_all(struct study *study, const struct history *moves);

/* Lays out a line that the file or the coach gives from a ply, and shows its first move. */
void study_lay_out(struct study *study, size_t from, const game_move moves[], size_t count);

/* Makes a trial of a history with any start, of any game. */
void study_set_up(struct study *study, const struct history *history);

/* Drops the trial, and goes back to the game. From a set-up position, it first drops the moves. */
void study_return(struct study *study);

/* Whether returning would lose a position that was set up. */
bool study_is_at_set_up(const struct study *study);

/* Saves the trial: as a variation of the game, or as a game of its own if it is none of that. */
struct edit study_keep(struct study *study);

/* Each is refused in an unfinished game whose player to move may have no tips. */
struct edit study_call_coach(struct study *study, bool is_wanted);
struct edit study_begin_review(struct study *study);
void study_end_review(struct study *study);

/* Keeps the coach at the review or the analysis. It is ready each time that there is news. */
enum answer study_attend(struct study *study);
bool study_is_deepening(const struct study *study);

/* Lets the coach go until the study next attends it. What has been found stays. */
void study_rest(struct study *study);

/* How many best moves there are to show. */
int study_best_count(const struct study *study);

/* Whether the review is on show: its summary, or else its detail on the next move. */
bool study_shows_review(const struct study *study);

static inline bool study_shows_summary(const struct study *study)
{
    return study_shows_review(study) && study->shows_summary;
}

/* Goes from the summary of a review that is ready to its detail, or from anywhere else to that. */
void study_turn_review(struct study *study);

/* What was wrong with the next move, if the review is on show and faults it; else NULL. */
const struct critique *study_critique(const struct study *study);

/* The ply whose notes are on show: in a review, that after the move which is judged. */
size_t study_noted_ply(const struct study *study);

/* Whether that ply is one of a game that can take a comment. */
bool study_takes_comment(const struct study *study);

struct move_list study_move_list(const struct study *study);

/* The game's record for its names, or `nobody` in a position that is not from the game. */
const struct record *study_players(const struct study *study, struct record *nobody);

/* Where the board stands to the game. `trial` is the front end's text for a trial line. */
struct phrase study_place(const struct study *study, const struct text *trial);

/* The line's result, or the game's at its end; empty if there is none. */
struct phrase study_result(const struct study *study, const struct names *names);

/* Writes the position to a new file in the working folder, and says which, or why not. */
struct phrase study_write_diagram(const struct study *study);

#endif
