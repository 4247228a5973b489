#include "coach/tip.h"

#include "board/words.h"
#include "search/forcing.h"

enum {
    TIP_EFFORT = 2,     /* in reviews of one position */
    WORTH_A_SWAP = 450, /* a chance below which the other side is clearly the better */
};

struct tip tip_choose(struct coach *coach)
{
    struct tip tip = {.proof = PROOF_WIN};

    coach->engine->forget(coach->memory);
    tip.turns = foresee_quick_win(coach, &tip.move);
    if (!tip.turns) {
        const struct appraisal found = appraisal_of(coach, TIP_EFFORT * coach->tutor->review_nodes);

        tip.move = found.best;
        tip.proof = found.proof;
    }
    return tip;
}

/* How near a repetition is after a move, looking so many replies further. */
static enum repetition repetition_after(struct history *history, game_move move, int replies)
{
    enum repetition found = REPETITION_NONE;
    game_move moves[GAME_MAX_MOVES];

    if (history_play(history, move) != REFUSAL_NONE)
        return found;
    if (history_outcome(history).ending == ENDING_REPETITION)
        found = REPETITION_MADE;
    for (size_t i = replies ? history_legal_moves(history, moves) : 0; i-- > 0;)
        if (repetition_after(history, moves[i], replies - 1) != REPETITION_NONE)
            found = REPETITION_ALLOWED;
    history_undo(history);
    return found;
}

/* Whether every move but this one lets the opponent win at once. */
static bool is_only_defence(const struct game *game, const union position *position, game_move move)
{
    game_move moves[GAME_MAX_MOVES];

    for (size_t i = game->moves(position, moves); i-- > 0;) {
        const struct transition step = transition_of(game, position, moves[i]);

        if (forcing_wins(game, &step.after, 1) == (moves[i] == move))
            return false;
    }
    return true;
}

void job_tip(struct coach *coach, void *data)
{
    struct tip *tip = data;
    const struct idea_table *idea_table = coach->tutor->idea_table;
    game_move moves[GAME_MAX_MOVES];

    *tip = tip_choose(coach);
    tip->line = foresee_line(coach, tip->move, GAME_NO_CELL);
    if (tip->turns != 1) /* with a win at once, no threat matters */
        tip->threat = finding_of_threat(idea_table, &tip->line.start);
    tip->reason = finding_for(idea_table, &tip->line);
    tip->is_only_move = history_legal_moves(&coach->history, moves) == 1;
    tip->is_only_defence =
        is_only_defence(history_game(&coach->history), &tip->line.start, tip->move);
    tip->repetition = repetition_after(&coach->history, tip->move, 1);
}

void job_tip_for_swap(struct coach *coach, void *data)
{
    const struct game *game = history_game(&coach->history);
    struct tip *tip = data;

    if (history_length(&coach->history) > 0) {
        job_tip(coach, tip);
        tip->favours_swap = appraisal_of(coach, coach->tutor->review_nodes).chance < WORTH_A_SWAP;
        return;
    }
    coach->engine->forget(coach->memory);
    *tip = (struct tip){handicap_even_opening(&kit_of(game)->handicap, game, 0),
                        .is_even_opening = true};
    tip->line = foresee_line(coach, tip->move, GAME_NO_CELL);
}

/* Whether the tip's reason is said, or something simpler takes its place. */
static bool gives_reason(const struct tip *tip)
{
    return tip->reason.fact && !tip->is_only_move &&
           !(tip->is_only_defence && tip->reason.role == ROLE_CAUTION);
}

static struct phrase reason_of(const struct game *game, const struct tip *tip,
                               const struct names *names, const char *opponent)
{
    if (tip->turns == 1)
        return phrase_of(text_of(TEXT_TIP_WINS_NOW));
    if (tip->is_even_opening)
        return SAY(TEXT_TIP_EVEN_OPENING, opponent);
    if (gives_reason(tip))
        return findings_sentence(game, &tip->reason, names);
    if (tip->is_only_move || tip->is_only_defence)
        return SAY(tip->is_only_move ? TEXT_TIP_ONLY_MOVE : TEXT_TIP_ONLY_DEFENCE, opponent);
    if (tip->line.length < 2 || tip->proof == PROOF_WIN)
        return phrase_of("");
    return SAY(tip->line.length > 2 ? TEXT_TIP_EXPECTS_TWO : TEXT_TIP_EXPECTS, opponent,
               words_move(game, tip->line.moves[1]).text,
               words_move(game, tip->line.moves[2]).text);
}

static const struct text *outlook_of(const struct tip *tip)
{
    if (tip->repetition != REPETITION_NONE)
        return tip->repetition == REPETITION_MADE ? TEXT_TIP_REPEATS : TEXT_TIP_LETS_REPEAT;
    if (tip->turns)
        return tip->turns > 1 ? TEXT_TIP_WINS_IN : TEXT_NONE;
    switch (tip->proof) {
    case PROOF_WIN: return TEXT_TIP_WINS_BY_FORCE;
    case PROOF_LOSS: return TEXT_TIP_LOST;
    case PROOF_DRAW: return TEXT_TIP_DRAWN;
    case PROOF_NONE: break;
    }
    return TEXT_NONE;
}

struct phrase advice_tip(const struct history *history, const struct tip *tip,
                         const struct names *names)
{
    const struct game *game = history_game(history);
    const char *opponent = names->of[side_opponent(history_turn(history))];
    struct phrase text = findings_sentence(game, &tip->threat, names);

    phrase_add(
        &text, " ",
        SAY(tip->favours_swap ? TEXT_TIP_SWAP : TEXT_TIP, words_move_in_full(game, tip->move).text)
            .text);
    phrase_add(&text, " ", reason_of(game, tip, names, opponent).text);
    phrase_add(&text, " ",
               SAY(outlook_of(tip), opponent, phrase_number((size_t)tip->turns).text).text);
    return text;
}

struct phrase advice_idea(const struct tip *tip)
{
    return gives_reason(tip) && tip->turns != 1 ? findings_idea(&tip->reason) : phrase_of("");
}

struct ghosts advice_ghosts(const struct game *game, const struct tip *tip)
{
    return ghosts_of(game, &tip->line, 0, tip->reason.until);
}

struct phrase advice_line(const struct game *game, const struct tip *tip)
{
    return SAY(TEXT_TIP_LINE, ghosts_in_words(game, advice_ghosts(game, tip)).text);
}

void advice_point(struct scene *scene, const struct tip *tip)
{
    findings_point(scene, &tip->threat);
    if (gives_reason(tip)) {
        findings_point(scene, &tip->reason);
        return;
    }
    if (tip->is_even_opening || tip->is_only_move || tip->is_only_defence ||
        tip->proof == PROOF_WIN)
        return;
    for (int ply = 1; ply < tip->line.length && ply <= 2; ply++)
        scene_add(scene, MARK_POINT, (game_move)game_move_cell(tip->line.moves[ply]));
}

struct phrase advice_chance(struct appraisal appraisal)
{
    static const struct text *const texts[] = {[PROOF_NONE] = TEXT_ESTIMATED,
                                               [PROOF_WIN] = TEXT_PROVED_WIN,
                                               [PROOF_LOSS] = TEXT_PROVED_LOSS,
                                               [PROOF_DRAW] = TEXT_PROVED_DRAW};

    return SAY(texts[appraisal.proof], phrase_number(appraisal_percent(appraisal)).text);
}
