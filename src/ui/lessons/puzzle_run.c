#include "ui/lessons/puzzle_run.h"

#include "ui/views/words.h"

static struct phrase name_of(const struct tutor *tutor, int index)
{
    return PHRASE_FILL("{1}/{2}", tutor->game->name, phrase_number((size_t)index + 1).text);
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

void puzzle_run_start(struct puzzle_run *run, const struct tutor *tutor, int index)
{
    index = (index + tutor->puzzle_count) % tutor->puzzle_count;
    puzzle_run_free(run);
    *run =
        (struct puzzle_run){.tutor = tutor, .index = index, .turns = tutor->puzzles[index].turns};
    history_init(&run->history, tutor->game);
    words_play_all(&run->history, tutor->puzzles[index].moves);
    run->solver = tutor->game->turn(history_position(&run->history));
}

void puzzle_run_free(struct puzzle_run *run)
{
    history_free(&run->history);
}

void puzzle_run_move(struct puzzle_run *run, game_move move, struct progress *progress)
{
    const struct names names = words_side_names(run->tutor->game);

    if (history_play(&run->history, move) != REFUSAL_NONE)
        return;

    const struct outcome outcome = history_outcome(&run->history);
    run->news = words_result(&run->history, &names);
    /* Not just the moves that are left: a slower win is a win too. */
    run->defence = (struct defence){.horizon = LONGEST_PUZZLE - 1};
    run->stage = outcome.ending == ENDING_NONE ? PUZZLE_DEFENDING : PUZZLE_FAILED;
    if (outcome.winner != run->solver)
        return;
    run->stage = PUZZLE_SOLVED;
    if (progress_add(progress, "puzzle", name_of(run->tutor, run->index).text) != 0)
        phrase_add(&run->news, " ", text_of(TEXT_PROGRESS_UNSAVED));
}

void puzzle_run_defend(struct puzzle_run *run)
{
    const struct names names = words_side_names(run->tutor->game);
    const bool is_slower = run->defence.turns >= run->turns;

    history_play(&run->history, run->defence.move);

    const struct phrase reply =
        words_last_move(&run->history, history_length(&run->history), &names);
    run->turns = run->defence.turns;
    run->stage = run->turns > 0 ? PUZZLE_ASKING : PUZZLE_FAILED;
    if (run->turns > 0)
        run->news = SAY(is_slower ? TEXT_PUZZLE_SLOWER : TEXT_PUZZLE_RIGHT, reply.text);
    else if (history_outcome(&run->history).ending != ENDING_NONE)
        run->news = PHRASE_FILL("{1} {2}", reply.text, words_result(&run->history, &names).text);
    else
        run->news = SAY(TEXT_PUZZLE_FAILED, reply.text);
}

struct phrase puzzle_run_title(const struct puzzle_run *run)
{
    return SAY(TEXT_PUZZLE_TITLE, run->tutor->game->title,
               phrase_number((size_t)run->index + 1).text);
}

struct phrase puzzle_run_goal(const struct puzzle_run *run)
{
    return SAY(run->turns == 1 ? TEXT_PUZZLE_WIN_NOW : TEXT_PUZZLE_WIN_IN,
               words_side_names(run->tutor->game).of[run->solver],
               phrase_number((size_t)run->turns).text);
}
