#include "learn/puzzle_run.h"

#include "board/moves.h"

static void begin_own(struct puzzle_run *run, const struct own_puzzle *own)
{
    run->goal = PUZZLE_WIN;
    run->turns = own->turns;
    history_init_from(&run->history, own->game, &own->position);
}

static void begin_ours(struct puzzle_run *run, const struct puzzle *puzzle)
{
    const struct game *game = run->set.book->idea_table->game;

    run->goal = puzzle->goal;
    run->turns = puzzle->turns;
    run->has_solution = game->parse(puzzle->answer, &run->solution.move) == REFUSAL_NONE;
    history_init(&run->history, game);
    moves_play_all(&run->history, puzzle->moves);
}

void puzzle_run_go_to(struct puzzle_run *run, int index)
{
    const bool was_helped = run->was_helped && index == run->index;

    puzzle_run_free(run);
    *run = (struct puzzle_run){run->coach, run->progress, run->file,
                               run->set,   index,         .was_helped = was_helped};
    if (run->file)
        begin_own(run, &run->file->puzzles[index]);
    else
        begin_ours(run, &run->set.book->puzzles[index]);
    run->start = history_length(&run->history);
    run->solver = history_turn(&run->history);
}

void puzzle_run_open(struct puzzle_run *run, struct puzzle_set set, int index)
{
    if (index == NO_PUZZLE)
        index = puzzle_set_next(set, run->progress, NO_PUZZLE);
    run->was_helped &= !run->file && set.book == run->set.book;
    run->file = NULL;
    run->set = set;
    puzzle_run_go_to(run, index == NO_PUZZLE ? puzzle_set_step(set, NO_PUZZLE, 1) : index);
}

void puzzle_run_open_file(struct puzzle_run *run, struct puzzle_file *file)
{
    run->was_helped = false;
    run->file = file;
    puzzle_run_go_to(run, 0);
}

void puzzle_run_free(struct puzzle_run *run)
{
    coach_release(run->coach, &run->reply);
    coach_release(run->coach, &run->solution);
    history_free(&run->history);
}

void puzzle_run_retry(struct puzzle_run *run)
{
    puzzle_run_go_to(run, run->index);
}

void puzzle_run_step(struct puzzle_run *run, int step)
{
    puzzle_run_go_to(run, run->file ? (run->index + step + run->file->count) % run->file->count
                                    : puzzle_set_step(run->set, run->index, step));
}

int puzzle_run_next(const struct puzzle_run *run)
{
    if (!run->file)
        return puzzle_set_next(run->set, run->progress, run->index);
    for (enum credit credit = CREDIT_NONE; credit < CREDIT_SOLVED; credit++)
        for (int i = 1; i < run->file->count; i++)
            if (run->file->puzzles[(run->index + i) % run->file->count].credit == credit)
                return (run->index + i) % run->file->count;
    return NO_PUZZLE;
}

enum credit puzzle_run_credit(const struct puzzle_run *run)
{
    return run->file ? run->file->puzzles[run->index].credit
                     : puzzle_credit(run->progress, run->set.book, run->index);
}

struct puzzle_tally puzzle_run_tally(const struct puzzle_run *run)
{
    struct puzzle_tally tally = {0, 0, 0};

    if (!run->file)
        return puzzle_set_tally(run->set, run->progress);
    for (; tally.count < run->file->count; tally.count++) {
        tally.solved += run->file->puzzles[tally.count].credit == CREDIT_SOLVED;
        tally.helped += run->file->puzzles[tally.count].credit == CREDIT_HELPED;
    }
    return tally;
}

static void finish(struct puzzle_run *run)
{
    run->stage = PUZZLE_SOLVED;
    if (!run->file)
        run->is_unsaved =
            puzzle_finish(run->progress, run->set.book, run->index, run->was_helped) != 0;
    else if (puzzle_run_credit(run) != CREDIT_SOLVED)
        run->file->puzzles[run->index].credit = run->was_helped ? CREDIT_HELPED : CREDIT_SOLVED;
}

/* Not just the moves that are left: a slower win is a win too. */
static int horizon_of(const struct puzzle_run *run)
{
    if (run->goal == PUZZLE_DEFEND)
        return 0;
    return (run->turns > LONGEST_PUZZLE ? run->turns : LONGEST_PUZZLE) - 1;
}

void puzzle_run_move(struct puzzle_run *run, game_move move)
{
    if (history_play(&run->history, move) != REFUSAL_NONE)
        return;

    const struct outcome outcome = history_outcome(&run->history);
    coach_release(run->coach, &run->solution);
    run->has_reply = false;
    run->reply = (struct reply){.horizon = horizon_of(run)};
    run->stage = outcome.ending == ENDING_NONE ? PUZZLE_WAITING : PUZZLE_FAILED;
    if (run->goal == PUZZLE_DEFEND ? move == run->solution.move : outcome.winner == run->solver)
        finish(run);
}

void puzzle_run_ask_for_hint(struct puzzle_run *run)
{
    if (!run->has_solution && run->hint == HINT_NONE)
        run->solution.turns = run->turns;
    run->hint = hint_after(run->hint);
    run->was_helped = true;
}

enum answer puzzle_run_attend(struct puzzle_run *run)
{
    if (run->stage == PUZZLE_WAITING)
        return coach_ask(run->coach, &run->history, job_reply, &run->reply);
    if (run->stage != PUZZLE_ASKING || run->hint == HINT_NONE || run->has_solution)
        return ANSWER_READY;

    const enum answer answer = coach_ask(run->coach, &run->history, job_solution, &run->solution);
    run->has_solution = answer == ANSWER_READY;
    if (answer == ANSWER_FAILED)
        run->hint = HINT_NONE;
    return answer;
}

void puzzle_run_reply(struct puzzle_run *run)
{
    run->stage = run->reply.turns > 0 ? PUZZLE_ASKING : PUZZLE_FAILED;
    if (run->stage == PUZZLE_FAILED)
        return;
    history_play(&run->history, run->reply.line[0]);
    run->has_reply = true;
    run->is_slower = run->reply.turns >= run->turns;
    run->turns = run->reply.turns;
    run->hint = HINT_NONE;
    run->has_solution = false;
}
