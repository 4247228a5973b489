#include "learn/quiz.h"

#include "board/words.h"
#include "coach/critique.h"
#include "match/match_words.h"
#include "study/review_words.h"

struct quiz {
    struct exercise exercise; /* its history stops before the mistake */
    const struct review *review;
    const struct record *record;
    struct second_try attempt; /* the coach's while it is judged */
};

static const struct quiz *quiz_of(const struct exercise *exercise)
{
    return (const struct quiz *)exercise;
}

static const struct reviewed *mistake_of(const struct exercise *exercise)
{
    return &quiz_of(exercise)->review->plies[exercise->index];
}

size_t quiz_find(const struct review *review, const struct record *record, size_t from)
{
    const size_t losing = review_losing_move(review);

    for (size_t ply = from; ply < review->count; ply++)
        if ((review->plies[ply].verdict >= VERDICT_MISTAKE || ply == losing) &&
            review->plies[ply].side != tags_computer_throughout(record))
            return ply;
    return review->count;
}

static int mistake_from(const struct quiz *quiz, int ply)
{
    const size_t found = quiz_find(quiz->review, quiz->record, (size_t)ply);

    return found < quiz->review->count ? (int)found : NO_EXERCISE;
}

/* Before the first mistake comes the first again. */
static int neighbour(const struct exercise *exercise, int step)
{
    int before = exercise->index;

    if (step > 0)
        return mistake_from(quiz_of(exercise), exercise->index + 1);
    for (int ply = 0; (ply = mistake_from(quiz_of(exercise), ply)) != NO_EXERCISE; ply++)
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
    ((struct quiz *)exercise)->attempt = (struct second_try){.before = mistake_of(exercise)->before,
                                                             .mistake = mistake_of(exercise)->move,
                                                             .move = move};
    exercise_enter(exercise, PHASE_JUDGING, NO_SCRIPT);
}

static enum answer attend(struct exercise *exercise)
{
    struct second_try *attempt = &((struct quiz *)exercise)->attempt;

    if (exercise->phase != PHASE_JUDGING)
        return ANSWER_READY;

    const enum answer answer =
        coach_ask(&exercise->session->coach, &exercise->history, job_second_try, attempt);
    if (answer == ANSWER_READY)
        exercise_enter(exercise, attempt->is_as_good ? PHASE_SOLVED : PHASE_MISSED, NO_SCRIPT);
    return answer;
}

/* Its only hint is the answer. */
static void show_answer(struct exercise *exercise)
{
    ((struct quiz *)exercise)->attempt.is_as_good = false;
    exercise_enter(exercise, PHASE_SOLVED, NO_SCRIPT);
}

static struct ghosts mark(const struct exercise *exercise, struct scene *scene)
{
    const bool has_missed = exercise->phase == PHASE_MISSED;
    const struct critique *critique =
        has_missed ? &quiz_of(exercise)->attempt.critique : &mistake_of(exercise)->critique;
    const enum critique_view view = has_missed ? VIEW_PUNISHMENT : critiques_first_view(critique);

    if (exercise->phase < PHASE_MISSED) {
        /* Only the mistake's cell: a piece there would be taken for part of the position. */
        scene_add(scene, MARK_POINT, (game_move)game_move_cell(critique->played.moves[0]));
        return (struct ghosts){.count = 0};
    }
    scene->is_live = false;
    critiques_mark(scene, critique, view);
    if (!has_missed)
        scene_add(scene, MARK_HINT, critique->better.moves[0]);
    return critiques_ghosts(exercise->kit->game, critique, view);
}

static struct phrase place_of(const struct exercise *exercise)
{
    size_t count = 0;
    size_t place = 0;

    for (int ply = 0; (ply = mistake_from(quiz_of(exercise), ply)) != NO_EXERCISE; ply++) {
        count++;
        place += ply <= exercise->index;
    }
    return SAY(TEXT_QUIZ_PLACE, phrase_number(place).text, phrase_number(count).text);
}

/* It never gives the answer away. */
static struct phrase miss_in_words(const struct game *game, const struct second_try *attempt,
                                   const struct names *names)
{
    const struct finding *finding = &attempt->critique.finding;
    struct phrase text = SAY(attempt->move == attempt->mistake ? TEXT_QUIZ_SAME : TEXT_QUIZ_MISSED,
                             words_move(game, attempt->move).text);

    if (finding_is_missed_chance(finding))
        phrase_add(&text, " ", SAY(TEXT_QUIZ_THINK_OF, findings_idea(finding).text).text);
    else
        phrase_add(&text, " ", findings_sentence(game, finding, names).text);
    if (finding->role != ROLE_FLAW)
        phrase_add(&text, " ",
                   critiques_line(game, &attempt->critique, VIEW_PUNISHMENT, names).text);
    return text;
}

static void tell_answer(const struct exercise *exercise, struct exercise_words *words)
{
    const struct quiz *quiz = quiz_of(exercise);
    const struct game *game = exercise->kit->game;
    const struct critique *critique = &mistake_of(exercise)->critique;
    const struct second_try *attempt = &quiz->attempt;

    if (attempt->is_as_good)
        words->verdict =
            SAY(attempt->move == attempt->before.best ? TEXT_QUIZ_BEST : TEXT_QUIZ_AS_GOOD,
                words_move(game, attempt->move).text);
    words->reason =
        reviews_verdict(&(struct reviewed_game){quiz->review, quiz->record, &words->names},
                        (size_t)exercise->index);
    phrase_add(&words->reason, " ", critiques_why(game, critique, &words->names).text);
    words->moral = critiques_line(game, critique, critiques_first_view(critique), &words->names);
    phrase_add(&words->moral, " ", findings_idea(&critique->finding).text);
    words->next = neighbour(exercise, 1) == NO_EXERCISE ? TEXT_QUIZ_BACK : TEXT_QUIZ_NEXT;
}

static void tell(const struct exercise *exercise, const struct look *look,
                 struct exercise_words *words)
{
    const struct record *record = quiz_of(exercise)->record;
    const struct game *game = exercise->kit->game;

    words->players = players_reviewed(record, players_full_names(record));
    words->names =
        look ? players_reviewed(record, players_names(record, look->charset)) : words->players;
    words->title = phrase_of(text_of(TEXT_QUIZ));
    words->label = place_of(exercise);
    words->task = SAY(TEXT_QUIZ_QUESTION, words->names.of[exercise->learner],
                      words_move(game, mistake_of(exercise)->move).text,
                      words_move_number(&exercise->history, exercise->start).text);
    if (exercise->phase == PHASE_MISSED)
        words->verdict = miss_in_words(game, &quiz_of(exercise)->attempt, &words->names);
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
