#include "coach/tip.h"

#include "board/words.h"

enum {
    LINE_LENGTH = 3,
    WORTH_A_SWAP = 450, /* a chance below which the other side is clearly the better */
};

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

/* What a move avoids is worth saying only in the face of a threat. */
static struct finding reason_for(const struct idea_table *table, const union position *position,
                                 const struct tip *tip)
{
    const struct finding point = finding_of_move(table, position, tip->move, ROLE_WINNING);

    if (tip->turns && point.fact)
        return point;
    return finding_of_move(table, position, tip->move,
                           tip->threat.fact && !tip->is_only_defence ? ROLES_OF_MERIT
                                                                     : ROLES_OF_DOING);
}

void job_tip(struct coach *coach, void *data)
{
    struct tip *tip = data;
    const struct idea_table *table = coach->tutor->idea_table;
    const union position position = *history_position(&coach->history);
    const struct appraisal best = foresee_best(coach);

    *tip = (struct tip){best.best, best.proof, .turns = best.turns};
    tip->line = best.turns ? foresee_winning_line(coach, tip->move, best.turns)
                           : foresee_line(coach, tip->move, LINE_LENGTH);
    if (tip->turns != 1) { /* with a win at once, nothing else matters */
        tip->threat = finding_of_position(table, &position, ROLE_THREAT);
        tip->obstacle = finding_of_position(table, &position, ROLE_OBSTACLE);
    }
    tip->is_only_move = history_legal_moves(&coach->history, (game_move[GAME_MAX_MOVES]){0}) == 1;
    tip->is_only_defence = is_only_defence(history_game(&coach->history), &position, tip->move);
    if (!tip->is_only_move)
        tip->reason = reason_for(table, &position, tip);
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
    tip->line = foresee_line(coach, tip->move, LINE_LENGTH);
}

static struct phrase reason_of(const struct game *game, const struct tip *tip,
                               const struct names *names, const char *opponent)
{
    if (tip->turns == 1)
        return phrase_of(text_of(TEXT_TIP_WINS_NOW));
    if (tip->is_even_opening)
        return SAY(TEXT_TIP_EVEN_OPENING, opponent);
    if (tip->reason.fact)
        return SAY(TEXT_IT_DOES, finding_words(game, &tip->reason, names).text);
    if (tip->is_only_move || tip->is_only_defence)
        return SAY(tip->is_only_move ? TEXT_TIP_ONLY_MOVE : TEXT_TIP_ONLY_DEFENCE, opponent);
    return phrase_of("");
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

struct phrase tip_words(const struct history *history, const struct tip *tip,
                        const struct names *names)
{
    const struct game *game = history_game(history);
    const char *opponent = names->of[side_opponent(history_turn(history))];
    struct phrase text = finding_words(game, &tip->threat, names);

    phrase_add(&text, " ", finding_words(game, &tip->obstacle, names).text);
    phrase_add(
        &text, " ",
        SAY(tip->favours_swap ? TEXT_TIP_SWAP : TEXT_TIP, words_move_in_full(game, tip->move).text)
            .text);
    phrase_add(&text, " ", reason_of(game, tip, names, opponent).text);
    phrase_add(&text, " ",
               SAY(outlook_of(tip), opponent, phrase_number((size_t)tip->turns).text).text);
    return text;
}

struct ghosts tip_ghosts(const struct history *history, const struct tip *tip)
{
    return ghosts_of(&tip->line, history_turn(history), 0);
}

struct phrase tip_line(const struct history *history, const struct tip *tip)
{
    return SAY(TEXT_TIP_LINE,
               ghosts_in_words(history_game(history), tip_ghosts(history, tip)).text);
}

void tip_point(struct scene *scene, const struct tip *tip)
{
    finding_point(scene, &tip->threat);
    finding_point(scene, &tip->reason);
}
