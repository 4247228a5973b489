#include "ui/views/advice.h"

#include <string.h>

#include "ui/draw/print.h"
#include "ui/views/words.h"

_Static_assert(TEXT_TIP - TEXT_REASON_ESTIMATE == REASON_COUNT, "a text for each reason");

struct phrase advice_tip(const struct history *history, const struct tip *tip,
                         const struct names *names)
{
    const struct game *game = history_game(history);
    const struct phrase why =
        SAY(tip->is_lost ? TEXT_TIP_LOST : (enum text)(TEXT_REASON_ESTIMATE + tip->reason),
            names->of[side_opponent(game->turn(history_position(history)))],
            phrase_number((size_t)max_of(tip->turns, 0)).text);

    return SAY(TEXT_TIP, words_move_in_full(game, tip->move, TEXT_AND_TAKING).text, why.text);
}

struct phrase advice_verdict(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names)
{
    const struct game *game = history_game(history);
    const enum verdict verdict = review_verdict(review, history, ply);
    struct phrase text =
        SAY(TEXT_VERDICT, names->of[ply % 2], words_move(game, history_move(history, ply)).text,
            text_of((enum text)(TEXT_VERDICT_BEST + verdict)));

    if (verdict >= VERDICT_DOUBTFUL)
        phrase_add(&text, "\n",
                   SAY(TEXT_BETTER, words_move(game, review->positions[ply].best).text).text);
    return text;
}

static struct phrase chance_in_words(struct appraisal appraisal)
{
    static const enum text texts[] = {[PROOF_NONE] = TEXT_ESTIMATED,
                                      [PROOF_WIN] = TEXT_PROVED_WIN,
                                      [PROOF_LOSS] = TEXT_PROVED_LOSS,
                                      [PROOF_DRAW] = TEXT_PROVED_DRAW};

    return SAY(texts[appraisal.proof], phrase_number((size_t)(appraisal.chance + 5) / 10).text);
}

struct phrase advice_chances(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names)
{
    const struct phrase before = chance_in_words(review->positions[ply]);
    const struct phrase after = chance_in_words(review_after(review, history, ply));

    return SAY(strcmp(before.text, after.text) == 0 ? TEXT_CHANCES_STAY : TEXT_CHANCES,
               names->of[ply % 2], before.text, after.text);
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
                   SAY(TEXT_AT_MOVE, move.text, phrase_number(plies[i] / 2 + 1).text).text);
    }
    return SAY(count ? TEXT_TURNED_AT : TEXT_NEVER_TURNED, list.text);
}

void advice_print_review(FILE *stream, enum charset charset, const struct review *review,
                         const struct history *history, const struct names *names)
{
    for (size_t ply = 0; ply < history_length(history); ply++) {
        /* As chess has it: "5." for the first player's fifth move, and "5..." for the reply. */
        struct phrase line =
            PHRASE_FILL(ply % 2 ? "{1}..." : "{1}.", phrase_number(ply / 2 + 1).text);

        phrase_add(&line, " ", advice_verdict(review, history, ply, names).text);
        phrase_add(&line, " ", advice_chances(review, history, ply, names).text);
        for (char *end = line.text; (end = strchr(end, '\n'));)
            *end = ' ';
        print_text(stream, charset, line.text, false);
    }
    putc('\n', stream);
    print_text(stream, charset, advice_turning_points(review, history).text, false);
    if (history_outcome(history).ending != ENDING_NONE)
        print_text(stream, charset, words_result(history, names).text, false);
}
