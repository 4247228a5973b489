/* What the keys do in a review. */
#include "learn/course.h"
#include "learn/quiz.h"
#include "screens/study/replay.h"

static void begin(struct replay_screen *replay)
{
    if (reviews_begin(&replay->review, &replay->game.record))
        replay->review_state = REVIEW_COMING;
    else
        replay->notice = phrase_of(text_of(TEXT_COACH_FAILED));
}

void replay_review_end(struct replay_screen *replay)
{
    coach_release(&replay->screen.session->coach, &replay->review);
    review_free(&replay->review);
    replay->review_state = REVIEW_UNASKED;
}

static void show_summary(struct replay_screen *replay)
{
    replay_go_to(replay, history_length(&replay->game.record.history));
}

void replay_review_attend(struct replay_screen *replay)
{
    const enum answer answer = coach_ask(&replay->screen.session->coach,
                                         &replay->game.record.history, job_review, &replay->review);

    if (answer == ANSWER_READY) {
        replay->review_state = REVIEW_READY;
        if (replay->ply == 0 && !replay->is_commenting) /* elsewhere, the viewer chose the place */
            show_summary(replay);
    } else if (answer == ANSWER_FAILED) {
        replay_review_end(replay);
        replay->notice = phrase_of(text_of(TEXT_COACH_FAILED));
    }
}

/* The first after the ply on show, going round. */
static void go_to_turning_point(struct replay_screen *replay)
{
    size_t plies[MOST_TURNING_POINTS];
    const size_t count = review_turning_points(&replay->review, plies);
    size_t next = 0;

    while (next < count && plies[next] <= replay->ply)
        next++;
    if (count)
        replay_go_to(replay, plies[next % count]);
    else
        replay->notice =
            phrase_of(text_of(replay_is_at_end(replay) ? TEXT_NONE : TEXT_NEVER_TURNED));
}

/* The answer at the ply on show has been seen, so that one is not asked first. */
static void open_quiz(struct replay_screen *replay)
{
    const struct review *review = &replay->review;
    size_t ply = quiz_find(review, &replay->game.record, replay->ply + 1);

    if (ply == review->count)
        ply = quiz_find(review, &replay->game.record, 0);
    if (ply < review->count)
        exercise_open(replay->screen.stack,
                      quiz_start(replay->screen.session, review, &replay->game.record, ply));
    else
        replay->notice = phrase_of(text_of(TEXT_QUIZ_NOTHING));
}

/* The lesson that an action would open now, or -1. */
static int lesson_for(const struct replay_screen *replay, enum review_action action)
{
    const struct reviewed_game game = {&replay->review, &replay->game.record, NULL};
    const struct idea *idea = NULL;

    if (replay_mode(replay) == MODE_CRITIQUE && action == OPEN_THIS_LESSON)
        idea = finding_idea(&replay->review.plies[replay->ply].critique.finding);
    if (replay_mode(replay) == MODE_SUMMARY && action != OPEN_THIS_LESSON)
        idea = reviews_idea(&game, action == OPEN_FIRST_SIDES_LESSON ? SIDE_FIRST : SIDE_SECOND);
    return idea ? course_lesson_of_idea(replay_kit(replay)->course, idea) : -1;
}

void replay_review_act(struct replay_screen *replay, enum review_action action)
{
    const bool showed_other_line = replay->shows_other_line;

    replay_go_to(replay, replay->ply);
    switch (action) {
    case BEGIN_REVIEW: begin(replay); break;
    case END_REVIEW: replay_review_end(replay); break;
    case SHOW_SUMMARY: show_summary(replay); break;
    case NEXT_TURNING_POINT: go_to_turning_point(replay); break;
    case SHOW_OTHER_LINE: replay->shows_other_line = !showed_other_line; break;
    case OPEN_QUIZ: open_quiz(replay); break;
    case OPEN_FIRST_SIDES_LESSON:
    case OPEN_SECOND_SIDES_LESSON:
    case OPEN_THIS_LESSON:
        lesson_open(replay->screen.stack, replay_kit(replay), lesson_for(replay, action));
        break;
    }
}

/* A key that works only if there is a lesson for it. */
static struct binding lesson_key(const struct replay_screen *replay, uint8_t key,
                                 enum review_action action)
{
    const uint8_t modes = lesson_for(replay, action) < 0 ? 0 : MODES_REVIEWED;

    return (struct binding){
        key,      (uint8_t)action,      modes,
        ALWAYS,   TEXT_WORD_ITS_LESSON, modes ? TEXT_DOES_ITS_LESSON : TEXT_NONE,
        TEXT_NONE};
}

void replay_review_keys(const struct replay_screen *replay, struct keymap *map)
{
    enum {
        OF_A_MOVE = MODE_VERDICT | MODE_CRITIQUE
    };
    const struct binding keys[] = {
        {'v', BEGIN_REVIEW, MODES_PLAIN, MODE_STILL, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW, TEXT_NONE},
        {PRESS_ESCAPE, END_REVIEW, MODE_REVIEWING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {'v', SHOW_SUMMARY, OF_A_MOVE, ALWAYS, TEXT_WORD_SUMMARY, TEXT_NONE, TEXT_NONE},
        lesson_key(replay, '1', OPEN_FIRST_SIDES_LESSON),
        lesson_key(replay, '2', OPEN_SECOND_SIDES_LESSON),
        lesson_key(replay, 'i', OPEN_THIS_LESSON),
        {'b', SHOW_OTHER_LINE, MODE_CRITIQUE, ALWAYS, TEXT_WORD_OTHER_LINE, TEXT_DOES_OTHER_LINE,
         TEXT_NONE},
        {'f', OPEN_QUIZ, MODES_REVIEWED, MODE_SUMMARY, TEXT_WORD_QUIZ, TEXT_DOES_QUIZ, TEXT_NONE},
        {'t', NEXT_TURNING_POINT, MODES_REVIEWED, ALWAYS, TEXT_WORD_TURNING, TEXT_DOES_TURNING,
         TEXT_NONE},
        HIDDEN_KEY('v', END_REVIEW, MODE_REVIEWING | MODE_SUMMARY),
        HIDDEN_KEY(PRESS_TAB, NEXT_TURNING_POINT, MODES_REVIEWED),
        HIDDEN_KEY(PRESS_ENTER, NEXT_TURNING_POINT, MODE_SUMMARY),
    };

    KEYMAP_ADD(map, keys);
}
