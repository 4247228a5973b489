#include "present/advice.h"

#include <string.h>

#include "present/words.h"

static const struct text *reason_of(const struct kit *kit, struct reason reason)
{
    static const struct text *const texts[] = {
        [REASON_ESTIMATE] = TEXT_REASON_ESTIMATE,
        [REASON_WINS_NOW] = TEXT_REASON_WINS_NOW,
        [REASON_WINS_IN] = TEXT_REASON_WINS_IN,
        [REASON_WINS_BY_FORCE] = TEXT_REASON_WINS_BY_FORCE,
        [REASON_ONLY_MOVE] = TEXT_REASON_ONLY_MOVE,
        [REASON_ONLY_DEFENCE] = TEXT_REASON_ONLY_DEFENCE,
    };

    return reason.kind == REASON_IDEA ? kit->ideas[reason.idea] : texts[reason.kind];
}

struct phrase advice_tip(const struct history *history, const struct tip *tip,
                         const struct names *names)
{
    const struct game *game = history_game(history);
    const struct phrase why =
        SAY(tip->is_lost ? TEXT_TIP_LOST : reason_of(kit_of(game), tip->reason),
            names->of[side_opponent(history_turn(history))],
            phrase_number((size_t)max_of(tip->turns, 0)).text);

    return SAY(TEXT_TIP, words_move_in_full(game, tip->move).text, why.text);
}

struct phrase advice_verdict(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names)
{
    static const struct text *const verdicts[] = {
        [VERDICT_BEST] = TEXT_VERDICT_BEST,         [VERDICT_GOOD] = TEXT_VERDICT_GOOD,
        [VERDICT_DOUBTFUL] = TEXT_VERDICT_DOUBTFUL, [VERDICT_MISTAKE] = TEXT_VERDICT_MISTAKE,
        [VERDICT_BLUNDER] = TEXT_VERDICT_BLUNDER,
    };
    const struct game *game = history_game(history);
    const enum verdict verdict = review_verdict(review, history, ply);
    struct phrase text =
        SAY(TEXT_VERDICT, names->of[history_turn_at(history, ply)],
            words_move(game, history_move(history, ply)).text, text_of(verdicts[verdict]));

    if (verdict >= VERDICT_DOUBTFUL)
        phrase_add(&text, "\n",
                   SAY(TEXT_BETTER, words_move(game, review->positions[ply].best).text).text);
    return text;
}

struct phrase advice_chance(struct appraisal appraisal)
{
    static const struct text *const texts[] = {[PROOF_NONE] = TEXT_ESTIMATED,
                                               [PROOF_WIN] = TEXT_PROVED_WIN,
                                               [PROOF_LOSS] = TEXT_PROVED_LOSS,
                                               [PROOF_DRAW] = TEXT_PROVED_DRAW};

    return SAY(texts[appraisal.proof], phrase_number((size_t)(appraisal.chance + 5) / 10).text);
}

struct phrase advice_chances(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names)
{
    const struct phrase before = advice_chance(review->positions[ply]);
    const struct phrase after = advice_chance(review_after(review, history, ply));

    return SAY(strcmp(before.text, after.text) == 0 ? TEXT_CHANCES_STAY : TEXT_CHANCES,
               names->of[history_turn_at(history, ply)], before.text, after.text);
}

struct phrase advice_turning_points(const struct review *review, const struct history *history)
{
    size_t plies[MOST_TURNING_POINTS];
    const size_t count = review_turning_points(review, history, plies);
    struct phrase list = {""};

    for (size_t i = 0; i < count; i++) {
        const struct phrase move =
            words_move(history_game(history), history_move(history, plies[i]));

        phrase_add(&list, i + 1 < count ? ", " : text_of(TEXT_LIST_AND),
                   SAY(TEXT_AT_MOVE, move.text, words_move_number(history, plies[i]).text).text);
    }
    return SAY(count ? TEXT_TURNED_AT : TEXT_NEVER_TURNED, list.text);
}

void advice_print_review(const struct printer *printer, const struct review *review,
                         const struct history *history, const struct names *names)
{
    for (size_t ply = 0; ply < history_length(history); ply++) {
        /* As chess has it: "5." for the first player's fifth move, and "5..." for the reply. */
        struct phrase line =
            PHRASE_FILL(history_turn_at(history, ply) == SIDE_FIRST ? "{1}." : "{1}...",
                        words_move_number(history, ply).text);

        phrase_add(&line, " ", advice_verdict(review, history, ply, names).text);
        phrase_add(&line, " ", advice_chances(review, history, ply, names).text);
        for (char *end = line.text; (end = strchr(end, '\n'));)
            *end = ' ';
        print_line(printer, line.text);
    }
    print_line(printer, "");
    print_line(printer, advice_turning_points(review, history).text);
    if (history_outcome(history).ending != ENDING_NONE)
        print_line(printer, words_result(history, names).text);
}
