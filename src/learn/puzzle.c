#include "learn/puzzle.h"

#include <string.h>

#include "board/words.h"
#include "learn/puzzle_jobs.h"

_Static_assert((int)NO_PUZZLE == (int)NO_EXERCISE, "a set's indexes are passed on as they are");

enum {
    PUZZLES_BEFORE_A_RETURN = 4, /* of one that was solved with help */
    WEEK = 7,
    DAY = 24 * 60 * 60,
};

struct puzzle_run {
    struct exercise exercise;
    struct puzzle_set set;
    enum puzzle_goal goal;
    int first_turns; /* to the win, or to the loss that is to be avoided */
    int turns;       /* to the win, after the latest reply */
    bool is_slower;  /* the move before that reply wins, but not as quickly as can be */
    bool is_turned;  /* it has come back, mirrored or turned */
    int fresh_count; /* of puzzles since the last that came back */
    struct reply reply;
    struct solution solution;
};

static const struct puzzle_run *run_of(const struct exercise *exercise)
{
    return (const struct puzzle_run *)exercise;
}

static bool is_first_question(const struct exercise *exercise)
{
    return exercise->asked_at == exercise->start;
}

static int turns_left(const struct puzzle_run *run)
{
    return is_first_question(&run->exercise) ? run->first_turns : run->turns;
}

static bool wins_at_once(const struct puzzle_run *run)
{
    return run->goal == PUZZLE_WIN && run->first_turns == 1;
}

/* What the move that would have won at once does. */
static struct finding missed_win(const struct puzzle_run *run)
{
    const struct exercise *exercise = &run->exercise;
    const union position *position = history_position_at(&exercise->history, exercise->start);

    return finding_of_move(exercise->kit->tutor->idea_table, position,
                           forcing_line(exercise->kit->game, position, 1).moves[0], ROLE_WINNING);
}

/* The book's answer to a built-in puzzle's first question. */
static game_move stored_answer(const struct puzzle_run *run)
{
    game_move move = 0;

    run->exercise.kit->game->parse(run->set.book->puzzles[run->exercise.index].answer, &move);
    return move;
}

static void turn_board(struct exercise *exercise)
{
    const struct game *game = history_game(&exercise->history);
    const union position turned =
        kit_turned(kit_of(game), history_position(&exercise->history), exercise->index);

    history_free(&exercise->history);
    history_init_from(&exercise->history, game, &turned);
}

static bool has_stored_answer(const struct puzzle_run *run)
{
    return !run->set.file && !run->is_turned && is_first_question(&run->exercise);
}

static void solve(struct puzzle_run *run)
{
    struct exercise *exercise = &run->exercise;

    exercise_enter(exercise, PHASE_SOLVED, NO_SCRIPT);
    exercise->is_unsaved = puzzle_finish(&exercise->session->progress, run->set, exercise->index,
                                         exercise->was_helped) != 0;
}

/* A puzzle that has been failed earns its tick only when it comes back. */
static void miss(struct puzzle_run *run)
{
    struct exercise *exercise = &run->exercise;

    exercise->was_helped = true;
    puzzle_note_miss(&exercise->session->progress, run->set, exercise->index);
    exercise_enter(exercise, PHASE_MISSED, NO_SCRIPT);
}

static void set_up(struct exercise *exercise)
{
    struct puzzle_run *run = (struct puzzle_run *)exercise;

    history_free(&exercise->history);
    if (run->set.file) {
        const struct own_puzzle *own = &run->set.file->puzzles[exercise->index];

        run->goal = own->goal;
        run->first_turns = own->turns;
        history_init_from(&exercise->history, own->game, &own->position);
    } else {
        const struct puzzle *puzzle = &run->set.book->puzzles[exercise->index];

        run->goal = puzzle->goal;
        run->first_turns = puzzle->turns;
        history_init(&exercise->history, run->set.book->idea_table->game);
        moves_play_all(&exercise->history, puzzle->moves);
    }
    run->is_turned = puzzle_is_revisited(&exercise->session->progress, run->set, exercise->index);
    run->fresh_count = run->is_turned ? 0 : run->fresh_count + 1;
    if (run->is_turned)
        turn_board(exercise);
}

static void rest(struct exercise *exercise)
{
    coach_release(&exercise->session->coach, &run_of(exercise)->reply);
    coach_release(&exercise->session->coach, &run_of(exercise)->solution);
}

/* A slower win is a win too, unless the puzzle is to win at once: then that win is shown. */
static void judge(struct exercise *exercise, game_move move)
{
    struct puzzle_run *run = (struct puzzle_run *)exercise;
    const bool defends = run->goal == PUZZLE_DEFEND;

    if (history_play(&exercise->history, move) != REFUSAL_NONE)
        return;

    const struct outcome outcome = history_outcome(&exercise->history);
    rest(exercise);
    run->reply =
        (struct reply){.horizon = defends ? 0 : max_of(turns_left(run), LONGEST_PUZZLE) - 1};
    if (outcome.winner == exercise->learner ||
        (defends && (outcome.ending || (has_stored_answer(run) && move == stored_answer(run)))))
        solve(run);
    else if (wins_at_once(run) || outcome.ending != ENDING_NONE)
        miss(run);
    else
        exercise_enter(exercise, PHASE_JUDGING, NO_SCRIPT);
}

static void take_reply(struct puzzle_run *run)
{
    struct exercise *exercise = &run->exercise;

    if (run->reply.turns <= 0) {
        (run->goal == PUZZLE_DEFEND && !run->reply.is_fatal ? solve : miss)(run);
        return;
    }
    run->is_slower = run->reply.turns >= turns_left(run);
    run->turns = run->reply.turns;
    exercise->hint = HINT_NONE;
    exercise->has_answer = false;
    exercise_enter(exercise, PHASE_LEAD, script_of(run->reply.line.moves[0]));
}

static void prepare_hint(struct exercise *exercise)
{
    struct puzzle_run *run = (struct puzzle_run *)exercise;

    if (has_stored_answer(run)) {
        exercise->answer = stored_answer(run);
        exercise->has_answer = true;
    } else if (!coach_holds(&exercise->session->coach, &run->solution)) {
        run->solution = (struct solution){run->goal == PUZZLE_DEFEND, .turns = turns_left(run)};
    }
}

static enum answer attend(struct exercise *exercise)
{
    struct puzzle_run *run = (struct puzzle_run *)exercise;
    struct coach *coach = &exercise->session->coach;
    enum answer answer = ANSWER_READY;

    if (exercise->phase == PHASE_JUDGING) {
        answer = coach_ask(coach, &exercise->history, job_reply, &run->reply);
        if (answer == ANSWER_READY)
            take_reply(run);
    } else if (exercise->phase == PHASE_ASKING && exercise->hint && !exercise->has_answer) {
        answer = coach_ask(coach, &exercise->history, job_solution, &run->solution);
        exercise->has_answer = answer == ANSWER_READY;
        exercise->answer = exercise->has_answer ? run->solution.move : 0;
    }
    return answer;
}

static int neighbour(const struct exercise *exercise, int step)
{
    return puzzle_set_step(run_of(exercise)->set, exercise->index, step);
}

static int next(const struct exercise *exercise)
{
    const struct puzzle_run *run = run_of(exercise);
    const struct progress *progress = &exercise->session->progress;
    const int returning = run->fresh_count >= PUZZLES_BEFORE_A_RETURN
                              ? puzzle_set_next_helped(run->set, progress, exercise->index)
                              : NO_PUZZLE;

    return returning == NO_PUZZLE ? puzzle_set_next(run->set, progress, exercise->index)
                                  : returning;
}

/* What a move at a ply does towards the puzzle's goal: by its own idea if it can, else by any. */
static struct finding finding_at(const struct puzzle_run *run, size_t ply, game_move move)
{
    const struct exercise *exercise = &run->exercise;
    const struct idea_table *table = exercise->kit->tutor->idea_table;
    const struct transition step =
        transition_of(exercise->kit->game, history_position_at(&exercise->history, ply), move);
    const struct idea *idea = run->set.file || ply != exercise->start
                                  ? NULL
                                  : puzzle_idea(run->set.book, exercise->index);
    const struct finding finding = finding_of(table, &step, puzzle_roles(run->goal), idea);

    return finding.fact || !idea ? finding
                                 : finding_of(table, &step, puzzle_roles(run->goal), NULL);
}

static game_move tried_move(const struct exercise *exercise)
{
    return history_move(&exercise->history, exercise->asked_at);
}

static struct ghosts refutation_of(const struct puzzle_run *run)
{
    return (struct ghosts){side_opponent(run->exercise.learner), run->reply.line.moves,
                           run->exercise.phase == PHASE_MISSED ? run->reply.line.length : 0};
}

static struct ghosts mark(const struct exercise *exercise, struct scene *scene)
{
    const struct puzzle_run *run = run_of(exercise);

    scene->is_live &= exercise->phase < PHASE_MISSED;
    if (exercise->phase == PHASE_SOLVED && run->goal == PUZZLE_DEFEND) {
        const struct finding finding = finding_at(run, exercise->start, tried_move(exercise));

        finding_point(scene, &finding);
    } else if (exercise->phase == PHASE_MISSED) {
        scene->mark_count = 0; /* the mistake's mark stands for the last move's */
        scene_add(scene, MARK_MISTAKE, tried_move(exercise));
    }
    if (exercise->phase == PHASE_MISSED && wins_at_once(run)) {
        const struct finding win = missed_win(run);

        finding_point(scene, &win);
        scene_add(scene, MARK_HINT, win.move);
    }
    return refutation_of(run);
}

static struct phrase day_in_words(time_t played)
{
    static const struct text *const weekdays[WEEK] = {TEXT_SUNDAY,    TEXT_MONDAY,   TEXT_TUESDAY,
                                                      TEXT_WEDNESDAY, TEXT_THURSDAY, TEXT_FRIDAY,
                                                      TEXT_SATURDAY};
    const time_t now = time(NULL);
    struct tm local;

    if (strcmp(day_of(played).text, day_of(now).text) == 0)
        return phrase_of(text_of(TEXT_THIS_DAY));
    if (played < now && now - played < (WEEK - 1) * (time_t)DAY && localtime_r(&played, &local))
        return phrase_of(text_of(weekdays[local.tm_wday]));
    return phrase_of(day_of(played).text);
}

/* "Tuesday, against Ugo" */
static struct phrase origin_of(const struct own_puzzle *own)
{
    const char *opponent =
        own->opponent.level ? text_of(TEXT_COMPUTER_IN_A_SENTENCE) : own->opponent.name;
    const struct phrase day = day_in_words(own->played);

    return *opponent ? SAY(TEXT_PUZZLE_ORIGIN, day.text, opponent) : day;
}

static void tell_heading(const struct puzzle_run *run, struct exercise_words *words)
{
    const struct progress *progress = &run->exercise.session->progress;
    const int index = run->exercise.index;

    words->title = SAY(TEXT_PUZZLE_TITLE, run->exercise.kit->game->title,
                       phrase_number((size_t)index + 1).text);
    phrase_add(&words->title, " ", exercise_sign(puzzle_credit(progress, run->set, index)));
    words->place = puzzle_fraction(puzzle_set_tally(run->set, progress));
    words->label = phrase_of(
        run->set.file ? run->set.file->puzzles[index].title
                      : text_of(puzzle_grade_name(puzzle_grade(&run->set.book->puzzles[index]))));
    if (run->set.file && run->set.file->is_learners)
        words->label = origin_of(&run->set.file->puzzles[index]);
    if (run->set.topic != TOPIC_ANY)
        phrase_add(&words->label, words_are_spoken() ? ". " : " · ",
                   text_of(puzzle_topic(run->set.book, run->set.topic).title));
}

static void tell_first_hint(const struct puzzle_run *run, struct exercise_words *words)
{
    const struct exercise *exercise = &run->exercise;
    const struct fact *fact = finding_at(run, exercise->asked_at, exercise->answer).fact;

    words->hint = phrase_of(text_of(TEXT_PUZZLE_QUIET));
    if (!fact)
        return;
    words->hint = PHRASE_FILL("{1}.", text_of(fact->idea->title));
    words->clue = SAY(TEXT_PUZZLE_FIND, SAY(fact->clue ? fact->clue : fact->words,
                                            words->names.of[side_opponent(exercise->learner)])
                                            .text);
}

/* Line mode tells the reply as it is played. The screen tells it afterwards. */
static void tell_task(const struct puzzle_run *run, bool is_spoken, struct exercise_words *words)
{
    const struct exercise *exercise = &run->exercise;
    const struct text *win = turns_left(run) == 1 ? TEXT_PUZZLE_WIN_NOW : TEXT_PUZZLE_WIN_IN;
    const struct text *defend = run->set.file ? TEXT_PUZZLE_DEFEND_SOMEHOW : TEXT_PUZZLE_DEFEND;
    const bool has_reply = exercise->phase == PHASE_ASKING;

    words->task = SAY(run->goal == PUZZLE_WIN ? win : defend, words->names.of[exercise->learner],
                      phrase_number((size_t)turns_left(run)).text);
    if (exercise_hint(exercise) == HINT_IDEA)
        tell_first_hint(run, words);
    if (run->is_turned && is_first_question(exercise))
        words->intro = phrase_of(text_of(TEXT_PUZZLE_IS_BACK));
    if (is_first_question(exercise) || (has_reply && is_spoken))
        return;
    words->intro = phrase_of(text_of(run->is_slower ? TEXT_PUZZLE_SLOWER : TEXT_PUZZLE_RIGHT));
    if (has_reply)
        phrase_add(&words->intro, " ",
                   words_last_move(&exercise->history, exercise->asked_at, &words->names).text);
}

static const struct text *failure_of(const struct reply *reply)
{
    if (reply->is_fatal)
        return reply->line.length == 1 ? TEXT_PUZZLE_LOSES_NOW : TEXT_PUZZLE_LOSES;
    return reply->is_slow ? TEXT_PUZZLE_TOO_SLOW : TEXT_PUZZLE_FAILED;
}

static void tell_miss(const struct puzzle_run *run, struct exercise_words *words)
{
    const struct exercise *exercise = &run->exercise;
    const struct game *game = exercise->kit->game;

    if (wins_at_once(run))
        words->verdict = SAY(TEXT_PUZZLE_NOT_AT_ONCE, words_move(game, missed_win(run).move).text);
    else if (run->reply.line.length == 0)
        words->verdict = words_result(&exercise->history, &words->names);
    else
        words->verdict =
            SAY(failure_of(&run->reply), words_move_aloud(game, tried_move(exercise)).text,
                words->names.of[side_opponent(exercise->learner)],
                ghosts_in_words(game, refutation_of(run)).text,
                phrase_number((size_t)turns_left(run)).text);
}

static void tell_what_follows(const struct puzzle_run *run, struct exercise_words *words)
{
    const struct exercise *exercise = &run->exercise;
    const bool is_whole_book = !run->set.file && !run->set.topic && !run->set.grade;

    words->next = TEXT_PUZZLE_NEXT;
    if (next(exercise) == NO_PUZZLE) {
        words->footnote =
            phrase_of(text_of(is_whole_book ? TEXT_PUZZLES_ALL_DONE : TEXT_PUZZLES_SET_DONE));
        phrase_add(&words->footnote, " ",
                   puzzle_standing(puzzle_set_tally(run->set, &exercise->session->progress)).text);
        words->next = exercise->has_list ? TEXT_PUZZLE_TO_LIST : TEXT_START_AGAIN;
    } else if (puzzle_credit(&exercise->session->progress, run->set, exercise->index) ==
               CREDIT_HELPED) {
        words->footnote = phrase_of(text_of(TEXT_PUZZLE_COMES_BACK));
    }
}

/* A win at once needs no moral. */
static void tell_solution(const struct puzzle_run *run, struct exercise_words *words)
{
    const struct exercise *exercise = &run->exercise;
    const struct game *game = exercise->kit->game;
    const game_move first = history_move(&exercise->history, exercise->start);
    const struct finding finding = finding_at(run, exercise->start, first);

    words->verdict =
        phrase_of(text_of(exercise->was_helped ? TEXT_PUZZLE_HELPED : TEXT_PUZZLE_SOLVED));
    if (run->goal == PUZZLE_WIN)
        words->reason = words_result(&exercise->history, &words->names);
    else if (!run->set.file)
        words->reason = SAY(run->first_turns == 1 ? TEXT_PUZZLE_HELD_NOW : TEXT_PUZZLE_HELD,
                            phrase_number((size_t)run->first_turns).text);
    if (finding.fact && (run->goal == PUZZLE_DEFEND || !is_first_question(exercise)))
        words->moral = SAY(TEXT_PUZZLE_MORAL, text_of(finding.fact->idea->title),
                           words_move_aloud(game, first).text,
                           finding_words(game, &finding, &words->names).text);
    tell_what_follows(run, words);
}

static void tell(const struct exercise *exercise, const struct look *look,
                 struct exercise_words *words)
{
    tell_heading(run_of(exercise), words);
    if (exercise->phase == PHASE_MISSED)
        tell_miss(run_of(exercise), words);
    else if (exercise->phase == PHASE_SOLVED)
        tell_solution(run_of(exercise), words);
    else
        tell_task(run_of(exercise), !look, words);
}

struct exercise *puzzle_start(struct session *session, struct puzzle_set set, int index)
{
    static const struct exercise_type type = {EXERCISE_PUZZLE,
                                              sizeof(struct puzzle_run),
                                              .set_up = set_up,
                                              .judge = judge,
                                              .neighbour = neighbour,
                                              .tell = tell,
                                              .mark = mark,
                                              .next = next,
                                              .hint = prepare_hint,
                                              .attend = attend,
                                              .rest = rest};
    struct puzzle_run *run = exercise_new(&type, session);

    if (!run)
        return NULL;
    run->set = set;
    run->exercise.has_list = !set.file || set.file->is_learners;
    if (index == NO_PUZZLE)
        index = puzzle_set_first(set, &session->progress);
    exercise_go_to(&run->exercise, set.file ? index : puzzle_in_place_of(set.book, index));
    return &run->exercise;
}
