#include "study/study.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/diagram.h"
#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"

void study_rest(struct study *study)
{
    coach_release(&study->session->coach, &study->next);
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
    study->shows_summary &= ply == study_game_length(study);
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

static bool show_game(struct study *study, size_t ply)
{
    study->is_trial = study->is_set_up = study->is_own = false;
    study->shared = moves_known(&study->game.record.history);
    return load_line(study, &study->game.record.history) && study_go_to(study, ply);
}

bool study_init(struct study *study, struct session *session, const struct loaded_game *game,
                size_t ply)
{
    memset(study, 0, sizeof *study);
    study->session = session;
    history_init(&study->line, history_game(&game->record.history));
    return load_copy(&study->game, game) && show_game(study, ply);
}

void study_free(struct study *study)
{
    if (study->session) {
        forget_analysis(study);
        study_end_review(study);
    }
    history_free(&study->line);
    load_free(&study->game);
}

enum refusal study_play(struct study *study, game_move move)
{
    const struct history *game = &study->game.record.history;
    const size_t ply = history_length(&study->line);
    const bool is_on_game = ply <= study->shared && moves_start_alike(&study->line, game);

    if (history_redo_length(&study->line) && history_move(&study->line, ply) == move) {
        study_go_to(study, ply + 1);
    } else if (is_on_game && ply < moves_known(game) && history_move(game, ply) == move) {
        show_game(study, ply + 1);
    } else {
        const enum refusal refusal = history_play(&study->line, move);
        if (refusal != REFUSAL_NONE)
            return refusal;
        forget_analysis(study);
        study->is_trial = study->is_own = true;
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

void study_lay_out(struct study *study, size_t from, const game_move moves[], size_t count)
{
    const size_t origin = study->is_trial ? study->left_at : study_ply(study);
    const bool was_own = study->is_own;

    study_go_to(study, from);
    for (size_t i = 0; i < count; i++)
        study_play(study, moves[i]);
    study_go_to(study, from + 1);
    study->left_at = origin;
    study->is_own = was_own;
}

size_t study_next_stop(const struct study *study, bool is_forward)
{
    const size_t ply = study_ply(study);
    const size_t count = study_shows_review(study) ? study->review.count : 0;
    size_t stop = 0;

    if (is_forward)
        stop = study->is_trial ? moves_known(&study->line) : study_game_length(study);
    for (size_t at = 0; count && (at = review_next_moment(&study->review, at)) < count; at++)
        if (is_forward ? at > ply && at < stop : at < ply)
            stop = at;
    return stop;
}

void study_set_up(struct study *study, const struct history *history)
{
    if (!study->is_trial)
        study->left_at = history_length(&study->line);
    study->is_trial = study->is_set_up = true;
    study->is_own = false;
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
    study->is_own = false;
    if (study->is_set_up && !study_is_at_set_up(study))
        load_line(study, &start);
    else if (study->is_trial)
        show_game(study, study->left_at);
}

/* A variation replaces a move, so a trial that begins after the last one repeats it. */
static struct edit keep_as_variation(struct study *study)
{
    const struct history *line = &study->line;
    const size_t last = history_length(&study->game.record.history) - 1;
    const size_t from = study->shared < last ? study->shared : last;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    struct edit edit = {true, .news = phrase_of(text_of(TEXT_NO_MEMORY))};

    for (size_t ply = from; stream && ply < moves_known(line); ply++)
        fprintf(stream, "%s%s%s", ply == from ? "(" : " ",
                notes_numbered(line, ply, history_move(line, ply), ply == from).text,
                ply + 1 == moves_known(line) ? ")" : "");
    if (stream && fclose(stream) == 0)
        edit = edits_add_variation(study->session, &study->game, from + 1, text);
    free(text);
    if (!edit.is_refused)
        show_game(study, study->left_at);
    return edit;
}

static struct edit keep_as_game(struct study *study)
{
    struct loaded_game kept;
    const size_t ply = history_length(&study->line);

    study_go_to(study, moves_known(&study->line));

    const struct edit edit = edits_save_new(&kept, &study->line);
    load_free(edit.is_refused ? &kept : &study->game);
    if (!edit.is_refused) {
        study_end_review(study);
        study->game = kept;
        show_game(study, ply);
    }
    return edit;
}

struct edit study_keep(struct study *study)
{
    if (!study->is_trial || moves_known(&study->line) == study->shared)
        return (struct edit){true, .news = phrase_of(text_of(TEXT_NO_TRIAL))};
    if (study->is_set_up || !tags_identity(&study->game.record) ||
        history_length(&study->game.record.history) == 0)
        return keep_as_game(study);
    return keep_as_variation(study);
}

struct edit study_call_coach(struct study *study, bool is_wanted)
{
    const struct edit edit = is_wanted ? edits_allow_coach(study->session, &study->game)
                                       : (struct edit){.is_refused = false};

    study->wants_coach = is_wanted && !edit.is_refused;
    if (!study->wants_coach)
        forget_analysis(study);
    else if (study->review_state == REVIEW_COMING)
        study_end_review(study);
    return edit;
}

struct edit study_begin_review(struct study *study)
{
    const struct edit edit = edits_allow_coach(study->session, &study->game);

    if (edit.is_refused)
        return edit;
    study_call_coach(study, false);
    if (!reviews_begin(&study->review, &study->game.record))
        return (struct edit){true, .news = phrase_of(text_of(TEXT_COACH_FAILED))};
    study->review_state = REVIEW_COMING;
    return edit;
}

void study_end_review(struct study *study)
{
    coach_release(&study->session->coach, &study->review);
    review_free(&study->review);
    study->review_state = REVIEW_UNASKED;
}

void study_turn_review(struct study *study)
{
    const bool was_summary = study_shows_summary(study);

    study_call_coach(study, false);
    study_go_to(study, study_game_length(study));
    study->shows_summary = !was_summary;
}

/* It opens on its summary, unless the viewer has gone to a move meanwhile. */
static enum answer attend_review(struct study *study)
{
    const enum answer answer =
        coach_ask(&study->session->coach, &study->game.record.history, job_review, &study->review);

    if (answer == ANSWER_FAILED)
        study_end_review(study);
    if (answer == ANSWER_READY)
        study->review_state = REVIEW_READY;
    if (answer == ANSWER_READY && !study->is_trial &&
        (study_ply(study) == 0 || study_ply(study) == study_game_length(study)))
        study_turn_review(study);
    return answer;
}

bool study_is_deepening(const struct study *study)
{
    return study->wants_coach && study->analysis.rounds < ANALYSIS_ROUNDS &&
           history_outcome(&study->line).ending == ENDING_NONE;
}

/* Each round works on a copy, so that the last one can be shown meanwhile. */
static enum answer ask_for_round(struct study *study)
{
    if (!coach_holds(&study->session->coach, &study->next))
        study->next = study->analysis;

    const enum answer answer =
        coach_ask(&study->session->coach, &study->line, job_analysis, &study->next);
    if (answer == ANSWER_READY)
        study->analysis = study->next;
    study->wants_coach = answer != ANSWER_FAILED;
    return answer;
}

enum answer study_attend(struct study *study)
{
    enum answer first = study->review_state == REVIEW_COMING ? attend_review(study) : ANSWER_COMING;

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

bool study_shows_review(const struct study *study)
{
    return study->review_state == REVIEW_READY && !study->is_trial && !study->wants_coach &&
           study_ply(study) <= study_game_length(study);
}

size_t study_noted_ply(const struct study *study)
{
    return study_ply(study) +
           (study_shows_review(study) && study_ply(study) < study_game_length(study));
}

const struct critique *study_critique(const struct study *study)
{
    const size_t ply = study_ply(study);

    return study_noted_ply(study) > ply && review_faults(&study->review, ply)
               ? &study->review.plies[ply].critique
               : NULL;
}

bool study_takes_comment(const struct study *study)
{
    return tags_identity(&study->game.record) && !study->is_set_up &&
           study_ply(study) <= study->shared && study_ply(study) <= study_game_length(study);
}

static bool is_of_the_game(const struct study *study)
{
    return moves_start_alike(&study->line, &study->game.record.history);
}

struct move_list study_move_list(const struct study *study)
{
    return (struct move_list){&study->line, is_of_the_game(study) ? &study->game.record : NULL,
                              study->shared, moves_known(&study->line), !study->is_trial};
}

const struct record *study_players(const struct study *study, struct record *nobody)
{
    record_init(nobody, history_game(&study->line));
    return is_of_the_game(study) ? &study->game.record : nobody;
}

struct phrase study_place(const struct study *study, const struct text *trial)
{
    if (study_is_at_set_up(study) || moves_known(&study->line) == 0)
        return phrase_of(text_of(TEXT_STUDY_FREE));
    if (study->is_trial)
        return phrase_of(text_of(trial));
    return SAY(TEXT_REPLAY_PLACE, phrase_number(study_ply(study)).text,
               phrase_number(moves_known(&study->line)).text);
}

struct phrase study_result(const struct study *study, const struct names *names)
{
    const bool is_at_end = !study->is_trial && study_ply(study) == study_game_length(study);

    return words_result(is_at_end ? &study->game.record.history : &study->line, names);
}

/* The first of GAME-1.svg, GAME-2.svg... that does not exist yet. */
static FILE *create_diagram(const struct game *game, struct phrase *name)
{
    FILE *stream = NULL;

    errno = EEXIST;
    for (size_t number = 1; !stream && errno == EEXIST; number++) {
        *name = PHRASE_FILL("{1}-{2}.svg", game->name, phrase_number(number).text);
        stream = fopen(name->text, "wx");
    }
    return stream;
}

struct phrase study_write_diagram(const struct study *study)
{
    struct record nobody;
    struct phrase name;
    const struct names names = players_full_names(study_players(study, &nobody));
    const struct game *game = history_game(&study->line);

    if (!kit_of(game)->board.paint)
        return SAY(TEXT_DIAGRAM_FAILED, SAY(TEXT_GAME_HAS_NO_PICTURES, game->title).text);

    FILE *stream = create_diagram(game, &name);
    if (!stream)
        return SAY(TEXT_DIAGRAM_FAILED, faults_of_system(errno));

    const bool is_written = diagram_write(stream, &study->line, &names, false) && !ferror(stream);
    if (fclose(stream) == 0 && is_written)
        return SAY(TEXT_DIAGRAM_WRITTEN, name.text);

    const struct phrase failure = SAY(TEXT_DIAGRAM_FAILED, faults_of_system(errno));
    remove(name.text);
    return failure;
}
