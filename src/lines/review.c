/* The review of the game that has just ended, and "find the better move", in line mode. */
#include "lines/commands.h"

#include "learn/quiz_words.h"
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

static void ask_about(struct lines *lines, size_t ply)
{
    const struct names names = names_of(lines);
    const bool is_left = ply < lines->review.count;

    if (!is_left || !quiz_start(&lines->quiz, ply)) {
        lines_say(lines, text_of(is_left ? TEXT_NO_MEMORY : TEXT_QUIZ_DONE));
        match_reopen(&lines->session->match);
        lines_game_open(lines, "");
        return;
    }
    lines_go(lines, PLACE_QUIZ);
    lines->picker = picker_start(&lines->quiz.history, false);
    print_line(&lines->printer, "");
    lines_say(lines,
              PHRASE_FILL("{1}: {2}", text_of(TEXT_QUIZ), quizzes_place(&lines->quiz).text).text);
    lines_say_position(lines, &lines->quiz.history, &names);
    lines_say(lines, quizzes_question(&lines->quiz, &names).text);
    lines_say_prompt(lines, &names);
}

void lines_quiz_open(struct lines *lines)
{
    if (!make_review(lines))
        return;

    const size_t ply = quiz_find(&lines->review, record_of(lines), 0);
    lines->quiz.coach = &lines->session->coach;
    lines->quiz.review = &lines->review;
    lines->quiz.record = record_of(lines);
    if (ply < lines->review.count)
        ask_about(lines, ply);
    else
        lines_say(lines, text_of(TEXT_QUIZ_NOTHING));
}

void lines_quiz_skip(struct lines *lines)
{
    ask_about(lines, quiz_next(&lines->quiz));
}

void lines_quiz_answer(struct lines *lines)
{
    const struct names names = names_of(lines);

    lines_say(lines, quizzes_answer(&lines->quiz, &names).text);
    lines_quiz_skip(lines);
}

void lines_quiz_move(struct lines *lines, const char *text)
{
    const struct names names = names_of(lines);
    const struct pick pick = picker_submit(&lines->picker, text);
    enum answer answer = ANSWER_FAILED;

    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE) {
        quiz_try(&lines->quiz, pick.move);
        do
            answer = quiz_attend(&lines->quiz);
        while (lines_await(lines, answer));
    }
    if (answer == ANSWER_READY)
        lines_say(lines, quizzes_outcome(&lines->quiz, &names).text);
    if (lines->quiz.stage == QUIZ_FOUND)
        lines_quiz_answer(lines);
    else
        lines_say_prompt(lines, &names);
}
