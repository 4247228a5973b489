#include "play/puzzle_run.h"

#include "play/moves.h"
#include "words/text.h"

static struct phrase name_of(const struct tutor *tutor, int index)
{
    return PHRASE_FILL("{1}/{2}", tutor->engine->game->name, phrase_number((size_t)index + 1).text);
}

bool puzzle_is_done(const struct progress *progress, const struct tutor *tutor, int index)
{
    return progress_has(progress, "puzzle", name_of(tutor, index).text);
}

int puzzle_next(const struct progress *progress, const struct tutor *tutor)
{
    for (int index = 0; index < tutor->puzzle_count; index++)
        if (!puzzle_is_done(progress, tutor, index))
            return index;
    return 0;
}

int puzzle_run_count(const struct puzzle_run *run)
{
    return run->file ? run->file->count : run->tutor->puzzle_count;
}

bool puzzle_run_has_done(const struct puzzle_run *run, int index)
{
    return run->file ? run->file->puzzles[index].is_done
                     : puzzle_is_done(run->progress, run->tutor, index);
}

void puzzle_run_start(struct puzzle_run *run, const struct tutor *tutor, int index)
{
    puzzle_run_free(run);
    *run = (struct puzzle_run){run->coach, run->progress, run->file, .tutor = tutor};
    run->index = (index + puzzle_run_count(run)) % puzzle_run_count(run);
    if (run->file) {
        const struct own_puzzle *own = &run->file->puzzles[run->index];

        run->turns = own->turns;
        history_init_from(&run->history, own->game, &own->position);
    } else {
        run->turns = tutor->puzzles[run->index].turns;
        history_init(&run->history, tutor->engine->game);
        moves_play_all(&run->history, tutor->puzzles[run->index].moves);
    }
    run->solver = history_turn(&run->history);
}

void puzzle_run_free(struct puzzle_run *run)
{
    coach_release(run->coach, &run->defence);
    tip_forget(&run->hint, run->coach);
    history_free(&run->history);
}

void puzzle_run_move(struct puzzle_run *run, game_move move)
{
    if (history_play(&run->history, move) != REFUSAL_NONE)
        return;

    const struct outcome outcome = history_outcome(&run->history);
    tip_forget(&run->hint, run->coach);
    run->has_reply = false;
    /* Not just the moves that are left: a slower win is a win too. */
    run->defence = (struct defence){
        .horizon = (run->turns > LONGEST_PUZZLE ? run->turns : LONGEST_PUZZLE) - 1};
    run->stage = outcome.ending == ENDING_NONE ? PUZZLE_DEFENDING : PUZZLE_FAILED;
    if (outcome.winner != run->solver)
        return;
    run->stage = PUZZLE_SOLVED;
    if (run->file)
        run->file->puzzles[run->index].is_done = true;
    else
        run->is_unsaved =
            progress_add(run->progress, "puzzle", name_of(run->tutor, run->index).text) != 0;
}

void puzzle_run_ask_for_hint(struct puzzle_run *run)
{
    if (run->hint.state == TIP_UNASKED)
        run->hint.state = TIP_COMING;
}

enum answer puzzle_run_attend(struct puzzle_run *run)
{
    if (run->stage == PUZZLE_DEFENDING)
        return coach_ask(run->coach, &run->history, job_defence, &run->defence);
    return run->hint.state == TIP_READY ? ANSWER_READY
                                        : tip_attend(&run->hint, run->coach, &run->history);
}

void puzzle_run_defend(struct puzzle_run *run)
{
    history_play(&run->history, run->defence.move);
    run->has_reply = true;
    run->is_slower = run->defence.turns >= run->turns;
    run->turns = run->defence.turns;
    run->stage = run->turns > 0 ? PUZZLE_ASKING : PUZZLE_FAILED;
}
