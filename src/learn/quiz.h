/* "Find the better move": the players try each mistake again, before seeing the answer. */
#ifndef LEARN_QUIZ_H
#define LEARN_QUIZ_H

#include "coach/review.h"
#include "tavoliere/record.h"

enum quiz_stage {
    QUIZ_ASKING,
    QUIZ_JUDGING,
    QUIZ_MISSED,
    QUIZ_FOUND,
    QUIZ_SHOWN,
};

struct quiz {
    /* The caller fills these in, and zeroes the rest. They must outlast the quiz. */
    struct coach *coach;
    const struct review *review;
    const struct record *record;

    struct history history; /* the game up to the mistake */
    enum quiz_stage stage;
    struct second_try attempt; /* the coach's while it is judged */
};

/* The first ply from one on at which a person made a mistake, or `review->count`. */
size_t quiz_find(const struct review *review, const struct record *record, size_t from);

/* Asks about such a ply. False without memory. */
bool quiz_start(struct quiz *quiz, size_t ply);
void quiz_free(struct quiz *quiz);

static inline size_t quiz_ply(const struct quiz *quiz)
{
    return history_length(&quiz->history);
}

static inline size_t quiz_next(const struct quiz *quiz)
{
    return quiz_find(quiz->review, quiz->record, quiz_ply(quiz) + 1);
}

static inline bool quiz_is_answered(const struct quiz *quiz)
{
    return quiz->stage == QUIZ_FOUND || quiz->stage == QUIZ_SHOWN;
}

/* The move must be legal. */
void quiz_try(struct quiz *quiz, game_move move);

/* Keeps the coach at a move that is being judged. ANSWER_COMING only means no news. */
enum answer quiz_attend(struct quiz *quiz);

void quiz_give_up(struct quiz *quiz);

#endif
