/* A lesson being taken: the kind of exercise whose steps each judge a move by a goal. */
#include "learn/course.h"

#include <string.h>

#include "board/words.h"
#include "learn/exercise.h"

struct lesson_run {
    struct exercise exercise;
    const struct course *course;
    struct phrase why; /* the last wrong move missed */
};

static const struct course *course_of(const struct exercise *exercise)
{
    return ((const struct lesson_run *)exercise)->course;
}

static const struct lesson *lesson_of(const struct exercise *exercise)
{
    return &course_of(exercise)->lessons[exercise->index];
}

static const struct step *step_of(const struct exercise *exercise)
{
    return &lesson_of(exercise)->steps[exercise->step];
}

/* One word of a lead or a sequel: lesson.h has its forms. False if it names no legal move. */
static bool read_move(const struct course *course, const union position *position,
                      struct phrase word, game_move *move)
{
    const struct game *game = course->game;

    if (strcmp(word.text, "*") == 0) {
        const struct script win = forcing_line(game, position, FORCING_REACH - 1);

        *move = win.length ? win.moves[0] : forcing_defence(game, position, FORCING_REACH - 1);
        return game->check(position, *move) == REFUSAL_NONE;
    }
    for (char *bar; (bar = strchr(word.text, '|'));)
        *bar = ' ';
    for (const char *rest = word.text; *rest;) {
        struct phrase text = phrase_take_word(&rest);

        if (course->complete)
            text = course->complete(position, text.text);
        if (game->parse(text.text, move) == REFUSAL_NONE &&
            game->check(position, *move) == REFUSAL_NONE)
            return true;
    }
    return false;
}

static struct script read_script(const struct exercise *exercise, const char *text)
{
    const struct course *course = course_of(exercise);
    union position position = *history_position(&exercise->history);
    struct script script = NO_SCRIPT;

    while (text && *text && script.length < LONGEST_SCRIPT &&
           read_move(course, &position, phrase_take_word(&text), &script.moves[script.length]))
        course->game->play(&position, script.moves[script.length++]);
    return script;
}

static void set_up(struct exercise *exercise)
{
    const struct game *game = course_of(exercise)->game;
    const struct step *step = step_of(exercise);
    union position start = game->start();
    game_move cell = 0;

    if (step->setup) {
        const bool is_position = game->read_position(step->setup, &start) == POSITION_OK;

        history_free(&exercise->history);
        history_init_from(&exercise->history, game, &start);
        moves_play_all(&exercise->history, is_position ? "" : step->setup);
    }
    if (step->cursor && game->parse(step->cursor, &cell) == REFUSAL_NONE)
        exercise->cursor = cell;
    exercise->steps = lesson_step_count(lesson_of(exercise));
    exercise->has_free_hints = !lesson_of(exercise)->idea;
    exercise->own_board = lesson_of(exercise)->board;
    exercise->lead = read_script(exercise, step->lead);
}

/* The learner's move must be the last one played. */
static struct attempt last_attempt(const struct exercise *exercise)
{
    const struct history *history = &exercise->history;
    const size_t ply = history_length(history) - 1;

    return (struct attempt){.game = history_game(history),
                            .step = step_of(exercise),
                            .before = history_position_at(history, ply),
                            .after = history_position(history),
                            .move = history_move(history, ply),
                            .outcome = history_outcome(history)};
}

static void solve(struct exercise *exercise)
{
    exercise_enter(exercise, PHASE_SOLVED, read_script(exercise, step_of(exercise)->sequel));
    if (exercise->step + 1 == exercise->steps)
        exercise->is_unsaved = lesson_finish(&exercise->session->progress, lesson_of(exercise),
                                             exercise->was_helped) != 0;
}

static void judge(struct exercise *exercise, game_move move)
{
    const struct goal *goal = step_of(exercise)->goal;

    if (history_play(&exercise->history, move) != REFUSAL_NONE)
        return;

    const struct attempt attempt = last_attempt(exercise);
    if (goal->is_met(&attempt)) {
        solve(exercise);
        return;
    }

    const struct miss miss = goal->explain(&attempt);
    ((struct lesson_run *)exercise)->why = miss.why;
    exercise_enter(exercise, PHASE_MISSED, miss.punishment);
}

static void refused(struct exercise *exercise, enum refusal refusal)
{
    if (refusal == step_of(exercise)->goal->refusal)
        solve(exercise);
    else
        exercise->misses++;
}

/* Of the moves that meet the goal, the one in the middle of the list. */
static game_move answer_of(struct exercise *exercise)
{
    const struct step *step = step_of(exercise);
    struct history *history = &exercise->history;
    game_move moves[GAME_MAX_MOVES] = {0};
    const size_t count = history_legal_moves(history, moves);
    size_t right = 0;

    if (step->goal->refusal != REFUSAL_NONE) {
        history_game(history)->parse(step->argument, &moves[0]);
        return moves[0];
    }
    for (size_t i = 0; i < count && history_play(history, moves[i]) == REFUSAL_NONE; i++) {
        const struct attempt attempt = last_attempt(exercise);
        if (step->goal->is_met(&attempt))
            moves[right++] = moves[i];
        history_undo(history);
    }
    return moves[right / 2];
}

static void find_answer(struct exercise *exercise)
{
    if (!exercise->has_answer)
        exercise->answer = answer_of(exercise);
    exercise->has_answer = true;
}

/* A part's last lesson has none after it: the path comes between the parts. */
static int neighbour(const struct exercise *exercise, int step)
{
    if (step > 0 && course_ends_part(course_of(exercise), exercise->index))
        return NO_EXERCISE;
    return max_of(exercise->index + step, 0);
}

/* What the words on show name: cells, and whole boards as lone digits. */
static const char *points_of(const struct exercise *exercise)
{
    const char *points = NULL;

    if (exercise->phase == PHASE_ASKING)
        points = step_of(exercise)->points;
    else if (exercise->phase == PHASE_SOLVED && !exercise_is_playing(exercise))
        points = step_of(exercise)->then_points;
    return points ? points : "";
}

static struct ghosts mark(const struct exercise *exercise, struct scene *scene)
{
    const struct game *game = exercise->kit->game;
    const bool is_choosing = scene_find(scene, MARK_CHOICE) != GAME_NO_CELL;

    scene->is_plain = lesson_of(exercise)->is_plain;
    scene->is_live &= exercise->phase == PHASE_ASKING || !scene->is_plain;
    for (const char *points = is_choosing ? "" : points_of(exercise); *points;) {
        const struct phrase name = phrase_take_word(&points);
        game_move cell = 0;

        /* A board is marked by one of its cells: board 4 by 44. */
        if (game->parse(name.text, &cell) == REFUSAL_NONE)
            scene_add(scene, MARK_POINT, cell);
        else if (game->parse(PHRASE_FILL("{1}{1}", name.text).text, &cell) == REFUSAL_NONE)
            scene_add(scene, MARK_POINT_BOARD, cell);
    }
    if (exercise->phase == PHASE_MISSED)
        scene_add(scene, MARK_MISTAKE, history_move(&exercise->history, exercise->asked_at));
    if (exercise->phase != PHASE_LEAD && exercise->script.length > 1)
        scene_add_line(scene, side_opponent(exercise->learner), exercise->script.moves,
                       exercise->played);
    return (struct ghosts){.count = 0};
}

/* Line mode says what the screen would point at, next to the teaching that it belongs to. */
static struct phrase points_in_words(const struct exercise *exercise)
{
    const struct game *game = exercise->kit->game;
    struct phrase list = {""};
    game_move cell = 0;

    for (const char *points = exercise->own_board ? "" : points_of(exercise); *points;) {
        const struct phrase name = phrase_take_word(&points);

        words_list(&list,
                   game->parse(name.text, &cell) == REFUSAL_NONE
                       ? words_move(game, cell).text
                       : exercise->kit->part_name(name.text[0] - '1').text,
                   !*points, TEXT_LIST_AND);
    }
    return *list.text ? SAY(TEXT_LINES_LOOK_AT, list.text) : list;
}

/* A lead of several moves shows what the step teaches, so the teaching comes with it. */
static void tell_task(const struct exercise *exercise, bool is_spoken, struct exercise_words *words)
{
    const struct lesson *lesson = lesson_of(exercise);
    const struct step *step = step_of(exercise);
    const bool leads_long = exercise->lead.length > 1;
    const enum hint hint = exercise_hint(exercise);

    if (exercise->phase == PHASE_LEAD ? leads_long : !(leads_long && is_spoken))
        words->intro = phrase_of(text_of(step->teach));
    words->how = phrase_of(text_of(is_spoken ? step->typing : step->keys));
    if (is_spoken && exercise->phase != PHASE_LEAD)
        phrase_add(&words->intro, " ", points_in_words(exercise).text);
    words->task = phrase_of(text_of(step->ask));
    if (hint == HINT_IDEA)
        words->hint = phrase_of(text_of(step->hint ? step->hint : lesson->idea->advice));
    else if (hint && lesson->is_plain && !is_spoken) /* the notation is still to come */
        words->hint =
            phrase_of(text_of(hint == HINT_AREA ? TEXT_HINT_MARKED_AREA : TEXT_HINT_MARKED));

    /* The prompt would rule out a move that is to be refused; a preview would use later rules. */
    words->has_prompt = is_spoken && !lesson->board && step->goal->refusal == REFUSAL_NONE;
    words->has_preview = !lesson->is_plain && !step->keys;
}

static void tell(const struct exercise *exercise, const struct look *look,
                 struct exercise_words *words)
{
    const struct course *course = course_of(exercise);
    const int part_end = course_part_end(course, course_part_of(course, exercise->index));
    const bool is_last_step = exercise->step + 1 == exercise->steps;

    words->title = phrase_of(lesson_title(lesson_of(exercise)));
    words->label = SAY(TEXT_LESSON_NUMBER, phrase_number((size_t)exercise->index + 1).text,
                       phrase_number((size_t)part_end).text);
    if (exercise->steps > 1)
        words->place = SAY(TEXT_STEP_NUMBER, phrase_number((size_t)exercise->step + 1).text,
                           phrase_number((size_t)exercise->steps).text);
    tell_task(exercise, !look, words);
    if (exercise->phase == PHASE_MISSED)
        words->verdict = ((const struct lesson_run *)exercise)->why;
    if (exercise->phase != PHASE_SOLVED)
        return;
    words->verdict = phrase_of(text_of(TEXT_LESSON_RIGHT));
    words->reason = phrase_of(text_of(step_of(exercise)->praise));
    words->next =
        is_last_step && exercise->index + 1 < part_end ? TEXT_NEXT_LESSON : TEXT_NEXT_STEP;
    if (is_last_step &&
        lesson_credit(&exercise->session->progress, lesson_of(exercise)) == CREDIT_HELPED)
        words->footnote = phrase_of(text_of(TEXT_LESSON_HELPED));
}

struct exercise *lesson_start(struct session *session, const struct course *course, int index)
{
    static const struct exercise_type type = {
        EXERCISE_LESSON, sizeof(struct lesson_run), .set_up = set_up,
        .judge = judge,  .neighbour = neighbour,    .tell = tell,
        .mark = mark,    .hint = find_answer,       .refused = refused};
    struct lesson_run *run = exercise_new(&type, session);

    if (!run)
        return NULL;
    run->course = course;
    run->exercise.has_list = true;
    exercise_go_to(&run->exercise, index);
    return &run->exercise;
}
