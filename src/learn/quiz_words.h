/* "Find the better move" in words. */
#ifndef LEARN_QUIZ_WORDS_H
#define LEARN_QUIZ_WORDS_H

#include "coach/critique.h"
#include "learn/quiz.h"

/* "2 of 5" */
struct phrase quizzes_place(const struct quiz *quiz);

struct phrase quizzes_question(const struct quiz *quiz, const struct names *names);

/* How the move that was tried went. It never gives the answer away. */
struct phrase quizzes_outcome(const struct quiz *quiz, const struct names *names);

/* The verdict on the mistake, why, and the better move. */
struct phrase quizzes_answer(const struct quiz *quiz, const struct names *names);

#endif
