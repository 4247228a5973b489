#include "learn/quiz.h"

#include "match/tags.h"

size_t quiz_find(const struct review *review, const struct record *record, size_t from)
{
    const size_t losing = review_losing_move(review);

    for (size_t ply = from; ply < review->count; ply++)
        if ((review->plies[ply].verdict >= VERDICT_MISTAKE || ply == losing) &&
            review->plies[ply].side != tags_computer_throughout(record))
            return ply;
    return review->count;
}

bool quiz_start(struct quiz *quiz, size_t ply)
{
    quiz_free(quiz);
    quiz->stage = QUIZ_ASKING;
    if (!history_copy(&quiz->history, &quiz->record->history))
        return false;
    while (history_length(&quiz->history) > ply)
        history_undo(&quiz->history);
    return true;
}

void quiz_free(struct quiz *quiz)
{
    if (quiz->coach)
        coach_release(quiz->coach, &quiz->attempt);
    history_free(&quiz->history);
}

void quiz_try(struct quiz *quiz, game_move move)
{
    const struct reviewed *original = &quiz->review->plies[quiz_ply(quiz)];

    quiz->attempt =
        (struct second_try){.before = original->before, .mistake = original->move, .move = move};
    quiz->stage = QUIZ_JUDGING;
}

enum answer quiz_attend(struct quiz *quiz)
{
    if (quiz->stage != QUIZ_JUDGING)
        return ANSWER_COMING;

    const enum answer answer =
        coach_ask(quiz->coach, &quiz->history, job_second_try, &quiz->attempt);
    if (answer == ANSWER_READY)
        quiz->stage = quiz->attempt.is_as_good ? QUIZ_FOUND : QUIZ_MISSED;
    else if (answer == ANSWER_FAILED)
        quiz->stage = QUIZ_ASKING;
    return answer;
}

void quiz_give_up(struct quiz *quiz)
{
    coach_release(quiz->coach, &quiz->attempt);
    quiz->stage = QUIZ_SHOWN;
}
