#include "learn/quiz_words.h"

#include "board/words.h"
#include "study/review_words.h"

struct phrase quizzes_place(const struct quiz *quiz)
{
    size_t count = 0;
    size_t place = 0;

    for (size_t ply = 0; (ply = quiz_find(quiz->review, quiz->record, ply)) < quiz->review->count;
         ply++) {
        count++;
        place += ply <= quiz_ply(quiz);
    }
    return SAY(TEXT_QUIZ_PLACE, phrase_number(place).text, phrase_number(count).text);
}

struct phrase quizzes_question(const struct quiz *quiz, const struct names *names)
{
    const struct reviewed *at = &quiz->review->plies[quiz_ply(quiz)];

    return SAY(TEXT_QUIZ_QUESTION, names->of[at->side],
               words_move(history_game(&quiz->history), at->move).text,
               words_move_number(&quiz->history, quiz_ply(quiz)).text);
}

struct phrase quizzes_outcome(const struct quiz *quiz, const struct names *names)
{
    const struct game *game = history_game(&quiz->history);
    const struct second_try *attempt = &quiz->attempt;
    const struct phrase move = words_move(game, attempt->move);

    if (attempt->is_as_good)
        return SAY(attempt->move == attempt->before.best ? TEXT_QUIZ_BEST : TEXT_QUIZ_AS_GOOD,
                   move.text);

    struct phrase text =
        SAY(attempt->move == attempt->mistake ? TEXT_QUIZ_SAME : TEXT_QUIZ_MISSED, move.text);
    if (!finding_is_missed_chance(&attempt->critique.finding))
        phrase_add(&text, " ", findings_sentence(game, &attempt->critique.finding, names).text);
    else
        phrase_add(&text, " ",
                   SAY(TEXT_QUIZ_THINK_OF, findings_idea(&attempt->critique.finding).text).text);
    if (attempt->critique.finding.role != ROLE_FLAW)
        phrase_add(&text, " ",
                   critiques_line(game, &attempt->critique, VIEW_PUNISHMENT, names).text);
    return text;
}

struct phrase quizzes_answer(const struct quiz *quiz, const struct names *names)
{
    const struct critique *critique = &quiz->review->plies[quiz_ply(quiz)].critique;
    struct phrase text =
        reviews_verdict(&(struct reviewed_game){quiz->review, quiz->record, names}, quiz_ply(quiz));

    phrase_add(&text, " ", critiques_why(history_game(&quiz->history), critique, names).text);
    return text;
}
