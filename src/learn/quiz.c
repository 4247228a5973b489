#include "learn/quiz.h"

#include "board/words.h"
#include "match/match_words.h"
#include "study/review_words.h"

struct quiz {
    struct exercise exercise; /* its history stops before the moment */
    const struct review *review;
    const struct record *record;
    struct second_try attempt; /* the coach's while it is judged */
};

static const struct quiz *quiz_of(const struct exercise *exercise)
{
    return (const struct quiz *)exercise;
}

static const struct reviewed *moment_of(const struct exercise *exercise)
{
    return &quiz_of(exercise)->review->plies[exercise->index];
}

static int moment_from(const struct quiz *quiz, int ply)
{
    const size_t found = review_next_moment(quiz->review, (size_t)ply);

    return found < quiz->review->count ? (int)found : NO_EXERCISE;
}

/* Before the first moment comes the first again. */
static int neighbour(const struct exercise *exercise, int step)
{
    int before = exercise->index;

    if (step > 0)
        return moment_from(quiz_of(exercise), exercise->index + 1);
    for (int ply = 0; (ply = moment_from(quiz_of(exercise), ply)) != NO_EXERCISE; ply++)
        before = ply < exercise->index ? ply : before;
    return before;
}

static void set_up(struct exercise *exercise)
{
    const struct history *game = &quiz_of(exercise)->record->history;

    history_free(&exercise->history);
    history_init_from(&exercise->history, history_game(game), history_position_at(game, 0));
    for (size_t ply = 0; ply < (size_t)exercise->index; ply++)
        history_play(&exercise->history, history_move(game, ply));
}

static void rest(struct exercise *exercise)
{
    coach_release(&exercise->session->coach, &quiz_of(exercise)->attempt);
}

static void judge(struct exercise *exercise, game_move move)
{
    ((struct quiz *)exercise)->attempt = (struct second_try){moment_of(exercise), .move = move};
    exercise_enter(exercise, PHASE_JUDGING, NO_SCRIPT);
}

/* What follows a fault is its punishment, and what follows a chance is the win. */
static void answer(struct exercise *exercise)
{
    const struct critique *critique = &moment_of(exercise)->critique;

    exercise_enter(exercise, PHASE_SOLVED, NO_SCRIPT);
    exercise->line = critique->played.length > 1 ? critique->played : critique->better;
}

static enum answer attend(struct exercise *exercise)
{
    struct second_try *attempt = &((struct quiz *)exercise)->attempt;

    if (exercise->phase != PHASE_JUDGING)
        return ANSWER_READY;

    const enum answer verdict =
        coach_ask(&exercise->session->coach, &exercise->history, job_second_try, attempt);
    if (verdict == ANSWER_READY && attempt->is_as_good)
        answer(exercise);
    else if (verdict == ANSWER_READY)
        exercise_enter(exercise, PHASE_MISSED, NO_SCRIPT);
    return verdict;
}

/* Its only hint is the answer. */
static void show_answer(struct exercise *exercise)
{
    ((struct quiz *)exercise)->attempt.is_as_good = false;
    answer(exercise);
}

/* A wrong try never shows a win that it missed. */
static struct ghosts mark(const struct exercise *exercise, struct scene *scene)
{
    const struct critique *critique = &moment_of(exercise)->critique;
    const struct critique *tried = &quiz_of(exercise)->attempt.critique;

    scene->is_live &= exercise->phase < PHASE_MISSED;
    if (exercise->phase == PHASE_MISSED) {
        if (critique_is_missed_win(tried))
            scene_add(scene, MARK_MISTAKE, tried->played.moves[0]);
        else
            critique_point(scene, tried);
        return ghosts_of(&tried->played, exercise->learner, 1);
    }
    if (exercise->phase == PHASE_SOLVED && history_length(&exercise->history) == exercise->start) {
        if (critique->fault == FAULT_NONE)
            finding_point(scene, &critique->finding);
        else
            critique_point(scene, critique);
        scene_add(scene, MARK_HINT, critique->better.moves[0]);
    }
    return (struct ghosts){.count = 0};
}

static struct phrase place_of(const struct exercise *exercise)
{
    size_t count = 0;
    size_t place = 0;

    for (int ply = 0; (ply = moment_from(quiz_of(exercise), ply)) != NO_EXERCISE; ply++) {
        count++;
        place += ply <= exercise->index;
    }
    return SAY(TEXT_QUIZ_PLACE, phrase_number(place).text, phrase_number(count).text);
}

static struct phrase miss_in_words(const struct exercise *exercise, const struct names *names)
{
    const struct second_try *attempt = &quiz_of(exercise)->attempt;
    const struct critique *critique = &attempt->critique;
    struct phrase text = phrase_of(
        text_of(attempt->move == attempt->moment->judged.move ? TEXT_QUIZ_SAME : TEXT_NONE));

    if (critique->fault == FAULT_NONE || critique_is_missed_win(critique))
        phrase_add(&text, " ",
                   text_of(critique->fault ? TEXT_QUIZ_LOOK_FOR_WIN : TEXT_QUIZ_MISSED));
    else
        phrase_add(&text, " ",
                   critique_fault(exercise->kit->game, critique, exercise->learner, names).text);
    return text;
}

static void tell_answer(const struct exercise *exercise, struct exercise_words *words)
{
    const struct quiz *quiz = quiz_of(exercise);
    const struct game *game = exercise->kit->game;
    const struct reviewed *moment = moment_of(exercise);
    const game_move tried = quiz->attempt.move;
    const bool has_practice =
        review_idea(quiz->review, SIDE_FIRST) || review_idea(quiz->review, SIDE_SECOND);

    if (quiz->attempt.is_as_good)
        words->verdict =
            SAY(tried == moment->critique.better.moves[0] ? TEXT_QUIZ_BEST : TEXT_QUIZ_AS_GOOD,
                words_move_aloud(game, tried).text);
    words->reason = SAY(TEXT_QUIZ_PLAYED, words_move_aloud(game, moment->judged.move).text);
    phrase_add(&words->reason, " ",
               reviews_reason(&(struct reviewed_game){quiz->review, quiz->record, &words->names},
                              (size_t)exercise->index)
                   .text);
    words->next = has_practice ? TEXT_QUIZ_PRACTISE : TEXT_QUIZ_BACK;
    if (neighbour(exercise, 1) != NO_EXERCISE)
        words->next = TEXT_QUIZ_NEXT;
}

static void tell(const struct exercise *exercise, const struct look *look,
                 struct exercise_words *words)
{
    const struct quiz *quiz = quiz_of(exercise);
    const struct record *record = quiz->record;

    words->players = players_reviewed(record, players_full_names(record));
    words->names =
        look ? players_reviewed(record, players_names(record, look->charset)) : words->players;
    words->title = reviews_moment(&(struct reviewed_game){quiz->review, record, &words->names},
                                  (size_t)exercise->index);
    words->label = place_of(exercise);
    words->task = phrase_of(text_of(TEXT_QUIZ_QUESTION));
    words->has_prompt = !look;
    words->has_preview = false;
    if (exercise->phase == PHASE_MISSED)
        words->verdict = miss_in_words(exercise, &words->names);
    else if (exercise->phase == PHASE_SOLVED)
        tell_answer(exercise, words);
}

struct exercise *quiz_start(struct session *session, const struct review *review,
                            const struct record *record, size_t ply)
{
    static const struct exercise_type type = {
        EXERCISE_QUIZ,          sizeof(struct quiz), .set_up = set_up, .judge = judge,
        .neighbour = neighbour, .tell = tell,        .mark = mark,     .hint = show_answer,
        .attend = attend,       .rest = rest};
    struct quiz *quiz = exercise_new(&type, session);

    if (!quiz)
        return NULL;
    quiz->review = review;
    quiz->record = record;
    exercise_go_to(&quiz->exercise, (int)ply);
    return &quiz->exercise;
}
