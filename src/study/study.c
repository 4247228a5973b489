#include "study/study.h"

#include <string.h>

#include "board/moves.h"

void study_rest(struct study *study)
{
    coach_release(study->coach, &study->next);
}

static void forget_analysis(struct study *study)
{
    study_rest(study);
    memset(&study->analysis, 0, sizeof study->analysis);
}

bool study_go_to(struct study *study, size_t ply)
{
    if (ply > moves_known(&study->line))
        return false;
    if (ply != history_length(&study->line))
        forget_analysis(study);
    while (history_length(&study->line) > ply)
        history_undo(&study->line);
    while (history_length(&study->line) < ply)
        history_redo(&study->line);
    return true;
}

/* A resignation or the clock ends a game, but need not end its study. */
static bool load_line(struct study *study, const struct history *history)
{
    forget_analysis(study);
    history_free(&study->line);

    const bool is_copied = history_copy(&study->line, history);
    if (history_is_declared(&study->line))
        history_undo(&study->line);
    return is_copied;
}

static bool load_game(struct study *study, size_t ply)
{
    study->is_trial = study->is_set_up = false;
    study->shared = moves_known(&study->record.history);
    return load_line(study, &study->record.history) && study_go_to(study, ply);
}

bool study_init(struct study *study, struct coach *coach, const struct record *record, size_t ply)
{
    memset(study, 0, sizeof *study);
    study->coach = coach;
    history_init(&study->line, history_game(&record->history));
    return record_copy(&study->record, record) && load_game(study, ply);
}

void study_free(struct study *study)
{
    if (study->coach)
        forget_analysis(study);
    history_free(&study->line);
    record_free(&study->record);
}

enum refusal study_play(struct study *study, game_move move)
{
    const struct history *game = &study->record.history;
    const size_t ply = history_length(&study->line);
    const bool is_on_game = ply <= study->shared && moves_start_alike(&study->line, game);

    if (history_redo_length(&study->line) && history_move(&study->line, ply) == move) {
        study_go_to(study, ply + 1);
    } else if (is_on_game && ply < moves_known(game) && history_move(game, ply) == move) {
        load_game(study, ply + 1);
    } else {
        const enum refusal refusal = history_play(&study->line, move);
        if (refusal != REFUSAL_NONE)
            return refusal;
        forget_analysis(study);
        study->is_trial = true;
        if (is_on_game)
            study->left_at = study->shared = ply;
    }
    return REFUSAL_NONE;
}

void study_play_all(struct study *study, const struct history *moves)
{
    for (size_t ply = history_length(&study->line); ply < history_length(moves); ply++)
        study_play(study, history_move(moves, ply));
}

void study_set_up(struct study *study, const struct history *history)
{
    if (!study->is_trial)
        study->left_at = history_length(&study->line);
    study->is_trial = study->is_set_up = true;
    study->shared = 0;
    load_line(study, history);
}

bool study_is_at_set_up(const struct study *study)
{
    return study->is_set_up && moves_known(&study->line) == 0;
}

void study_return(struct study *study)
{
    struct history start;

    history_init_from(&start, history_game(&study->line), history_position_at(&study->line, 0));
    if (study->is_set_up && !study_is_at_set_up(study))
        load_line(study, &start);
    else if (study->is_trial)
        load_game(study, study->left_at);
}

void study_call_coach(struct study *study, bool is_wanted)
{
    study->wants_coach = is_wanted;
    if (!is_wanted)
        forget_analysis(study);
}

bool study_is_deepening(const struct study *study)
{
    return study->wants_coach && study->analysis.rounds < ANALYSIS_ROUNDS &&
           history_outcome(&study->line).ending == ENDING_NONE;
}

/* Each round works on a copy, so that the last one can be shown meanwhile. */
static enum answer ask_for_round(struct study *study)
{
    if (!coach_holds(study->coach, &study->next))
        study->next = study->analysis;

    const enum answer answer = coach_ask(study->coach, &study->line, job_analysis, &study->next);
    if (answer == ANSWER_READY)
        study->analysis = study->next;
    study->wants_coach = answer != ANSWER_FAILED;
    return answer;
}

enum answer study_attend(struct study *study)
{
    enum answer first = ANSWER_COMING;

    for (enum answer answer = ANSWER_READY; answer == ANSWER_READY && study_is_deepening(study);) {
        answer = ask_for_round(study);
        first = answer == ANSWER_COMING ? first : answer;
    }
    return first;
}

int study_best_count(const struct study *study)
{
    return study->analysis.count < BEST_MOVES ? study->analysis.count : BEST_MOVES;
}

void study_follow(struct study *study, int rank)
{
    const struct candidate candidate = study->analysis.candidates[rank];
    const size_t ply = history_length(&study->line);

    for (int i = 0; i < candidate.length; i++)
        study_play(study, candidate.line[i]);
    study_go_to(study, ply + 1);
}
