/* The review of the game that has just ended, and "find the better move", in line mode. */
#include "lines/commands.h"

#include "match/match_words.h"
#include "study/review_words.h"

static const struct record *record_of(const struct lines *lines)
{
    return &lines->session->match.record;
}

static struct names names_of(const struct lines *lines)
{
    return players_reviewed(record_of(lines), players_full_names(record_of(lines)));
}

/* False if there is none, and it has said why. */
static bool make_review(struct lines *lines)
{
    struct coach *coach = &lines->session->coach;
    const bool is_over = match_is_over(&lines->session->match);
    enum answer answer = ANSWER_FAILED;

    lines_say(lines, text_of(is_over ? TEXT_REVIEW_BEGUN : TEXT_REVIEW_LATER));
    if (!is_over)
        return false;

    const bool has_memory = reviews_begin(&lines->review, record_of(lines));
    do
        if (has_memory)
            answer = coach_ask(coach, &record_of(lines)->history, job_review, &lines->review);
    while (lines_await(lines, answer));
    coach_release(coach, &lines->review);
    return answer == ANSWER_READY;
}

void lines_review(struct lines *lines)
{
    const struct names names = names_of(lines);

    if (make_review(lines))
        reviews_print(&lines->printer,
                      &(struct reviewed_game){&lines->review, record_of(lines), &names});
}

void lines_quiz_open(struct lines *lines)
{
    if (!make_review(lines))
        return;

    const size_t ply = quiz_find(&lines->review, record_of(lines), 0);
    if (ply < lines->review.count)
        lines_exercise_open(lines,
                            quiz_start(lines->session, &lines->review, record_of(lines), ply));
    else
        lines_say(lines, text_of(TEXT_QUIZ_NOTHING));
}
