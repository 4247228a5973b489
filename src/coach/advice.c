#include "coach/advice.h"

#include "board/words.h"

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
