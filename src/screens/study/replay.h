/*
 * Steps through a game that is not being played, with the coach's review if that is asked for.
 * replay.c and replay_review.c act; replay_draw.c and replay_review_draw.c show.
 */
#ifndef SCREENS_STUDY_REPLAY_H
#define SCREENS_STUDY_REPLAY_H

#include "screens/motion.h"
#include "screens/screens.h"
#include "screens/widgets/field.h"
#include "study/review_words.h"

struct replay_screen {
    struct screen screen;
    struct loaded_game game;
    bool is_of_match; /* which then keeps its file */
    size_t ply;
    struct motion motion;
    milliseconds next_move; /* NEVER unless it is playing by itself */
    struct phrase notice;
    bool is_commenting;
    struct field comment;
    struct review review;
    enum {
        REVIEW_UNASKED,
        REVIEW_COMING, /* the coach has it */
        REVIEW_READY,
    } review_state;
    bool shows_other_line; /* of a critique: not the one that its words speak of */
};

/* A review is of the move that comes next, so that a better one can be shown on this board. */
enum replay_mode {
    MODE_STILL = 1,
    MODE_RUNNING = 2,
    MODE_REVIEWING = 4,
    MODE_VERDICT = 8,
    MODE_CRITIQUE = 16,
    MODE_SUMMARY = 32, /* at the end of the game */
    MODE_COMMENTING = 64,
    MODES_PLAIN = MODE_STILL | MODE_RUNNING,
    MODES_REVIEWED = MODE_VERDICT | MODE_CRITIQUE | MODE_SUMMARY,
    MODES_VIEWING = MODES_PLAIN | MODE_REVIEWING | MODES_REVIEWED,
};

enum review_action {
    BEGIN_REVIEW = ACTION_OWN,
    END_REVIEW,
    SHOW_SUMMARY,
    NEXT_TURNING_POINT,
    SHOW_OTHER_LINE,
    OPEN_QUIZ,
    OPEN_FIRST_SIDES_LESSON,
    OPEN_SECOND_SIDES_LESSON,
    OPEN_THIS_LESSON,
};

enum {
    REVIEW_ACTIONS_END = OPEN_THIS_LESSON + 1,
};

static inline bool replay_is_at_end(const struct replay_screen *replay)
{
    return replay->ply == history_length(&replay->game.record.history);
}

static inline const struct kit *replay_kit(const struct replay_screen *replay)
{
    return kit_of(history_game(&replay->game.record.history));
}

enum replay_mode replay_mode(const struct replay_screen *replay);
void replay_go_to(struct replay_screen *replay, size_t ply);

void replay_review_keys(const struct replay_screen *replay, struct keymap *map);
void replay_review_act(struct replay_screen *replay, enum review_action action);
void replay_review_attend(struct replay_screen *replay);
void replay_review_end(struct replay_screen *replay);

/* The board as it is now. Returns when it next changes by itself. */
milliseconds replay_scene(const struct replay_screen *replay, struct scene *scene);

void replay_draw(const struct screen *screen, struct canvas *canvas);
milliseconds replay_review_mark(const struct replay_screen *replay, struct scene *scene);
void replay_review_draw(struct flow *flow, const struct replay_screen *replay,
                        const struct names *names);

#endif
