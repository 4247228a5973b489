/*
 * An exercise: a position, a task, hints, a verdict and a line to watch. Lessons, puzzles and
 * second tries at a mistake are its three kinds. It knows nothing of screens or of time.
 *
 *     LEAD -> ASKING -> JUDGING -> SOLVED
 *      ^        ^          |----> MISSED, and back to ASKING by exercise_retry
 *      '--------+----------' a puzzle's reply leads to its next question
 */
#ifndef LEARN_EXERCISE_H
#define LEARN_EXERCISE_H

#include "board/picker.h"
#include "coach/lookahead.h"
#include "match/session.h"
#include "search/forcing.h"

enum {
    NO_EXERCISE = -1,
};

enum exercise_kind {
    EXERCISE_LESSON,
    EXERCISE_PUZZLE,
    EXERCISE_QUIZ,
};

enum phase {
    PHASE_LEAD,    /* the moves that lead to the question are being played */
    PHASE_ASKING,  /* the learner is to move */
    PHASE_JUDGING, /* the coach is looking at that move */
    PHASE_MISSED,
    PHASE_SOLVED, /* or the answer has been shown */
};

enum hint {
    HINT_NONE,
    HINT_IDEA,
    HINT_AREA,
    HINT_MOVE,
};

/* The first member of each kind's own state. */
struct exercise {
    const struct exercise_type *type;
    struct session *session;
    int index;       /* of the lesson or the puzzle, or the moment's ply */
    int step, steps; /* only a lesson has more than one */
    bool has_list;   /* it is one of those on the path */

    const struct kit *kit;
    const struct lesson_board *own_board; /* NULL for the game's */
    int cursor;                           /* the cell on which it starts, or GAME_NO_CELL */
    struct history history;
    size_t start, asked_at; /* the plies before the lead, and of the latest question */
    struct script lead;
    enum side learner;

    enum phase phase;
    struct script script; /* what plays by itself in this phase */
    int played;           /* of its moves */
    struct script line;   /* from the question, to be stepped through once it is solved */
    int misses;
    enum hint hint; /* the last one asked for */
    bool has_answer;
    game_move answer;
    bool has_free_hints; /* they cost no tick */
    bool was_helped;     /* it outlasts a retry, and a step */
    bool is_unsaved;     /* it is finished, but the progress file has not taken that */
};

/* What an exercise has to say in its present phase. Any of it may be empty. */
struct exercise_words {
    struct phrase title, label, place;
    struct names names;   /* in sentences */
    struct names players; /* beside the badges */
    /* Until the learner has moved. */
    struct phrase intro, task, how, hint, clue;
    bool has_prompt;  /* the game's own, of where to play */
    bool has_preview; /* of what the selected move would do */
    /* Afterwards. */
    struct phrase verdict, reason, moral, footnote;
    const struct text *next; /* what Enter leads to, once it is solved */
};

/* What a kind supplies. The last five may be NULL. */
struct exercise_type {
    enum exercise_kind kind;
    size_t size;
    /* Sets the history and the lead for the exercise's index and step. */
    void (*set_up)(struct exercise *exercise);
    void (*judge)(struct exercise *exercise, game_move move);
    /* The index after this one, or with a step of -1 before it; or NO_EXERCISE. */
    int (*neighbour)(const struct exercise *exercise, int step);
    void (*tell)(const struct exercise *exercise, const struct look *look,
                 struct exercise_words *words);
    struct ghosts (*mark)(const struct exercise *exercise, struct scene *scene);

    int (*next)(const struct exercise *exercise); /* after a solution, if not the neighbour */
    void (*hint)(struct exercise *exercise);      /* one more has been asked for */
    void (*refused)(struct exercise *exercise, enum refusal refusal);
    enum answer (*attend)(struct exercise *exercise);
    void (*rest)(struct exercise *exercise); /* takes its questions back from the coach */
};

/* NULL is allowed. Each kind's header has the function that starts one. */
void exercise_free(struct exercise *exercise);

void exercise_go_to(struct exercise *exercise, int index);

/* To the one after, or with -1 before; and on from a solved one. False if there is none. */
bool exercise_step(struct exercise *exercise, int step);
bool exercise_go_on(struct exercise *exercise);

/* Each asks again, from any phase: from before the lead, or at once. */
void exercise_restart(struct exercise *exercise);
void exercise_retry(struct exercise *exercise);

/* Whether the script has moves left; and the playing of the next one, or of them all. */
bool exercise_is_playing(const struct exercise *exercise);
void exercise_advance(struct exercise *exercise);
void exercise_settle(struct exercise *exercise);

/* One move on through its line, or with -1 back. False if there is none. */
bool exercise_step_line(struct exercise *exercise, int step);

/* The moves of that line that are on the board. */
struct phrase exercise_line_words(const struct exercise *exercise);

/* Whether trying again would go back past the latest question. */
bool exercise_has_advanced(const struct exercise *exercise);

/* Only while asking. A pick that is neither a move nor a refusal does nothing. */
void exercise_take(struct exercise *exercise, struct pick pick);
void exercise_ask_for_hint(struct exercise *exercise);

/* Keeps the coach at a verdict or a hint. ANSWER_READY once nothing is awaited. */
enum answer exercise_attend(struct exercise *exercise);

/* The hint that can be shown now. */
enum hint exercise_hint(const struct exercise *exercise);

/* Whether it is time to say that there are hints. */
bool exercise_is_stuck(const struct exercise *exercise);

/* For a screen with that look, or with NULL for line mode. */
struct exercise_words exercise_tell(const struct exercise *exercise, const struct look *look);

/* Adds its marks to a scene of its last position, and returns the line to play out as ghosts. */
struct ghosts exercise_mark(const struct exercise *exercise, struct scene *scene);

/* "✓" for what was solved unaided, "~" for what was solved with hints, or "". */
const char *exercise_sign(enum credit credit);

/* For the kinds: zeroed state, or NULL without memory; and the way into a phase. */
void *exercise_new(const struct exercise_type *type, struct session *session);
void exercise_enter(struct exercise *exercise, enum phase phase, struct script script);

#define NO_SCRIPT ((struct script){.length = 0})

#endif
