#include "study/review_words.h"

#include "board/words.h"
#include "coach/tip.h"
#include "match/match_words.h"
#include "match/tags.h"

enum {
    CLEARLY_BEHIND = 400, /* a chance */
};

static const struct game *game_of(const struct reviewed_game *game)
{
    return history_game(&game->record->history);
}

bool reviews_begin(struct review *review, const struct record *record)
{
    const bool has_memory = review_begin(review, &record->history);

    review->has_swap = tags_swap(record) != SWAP_NONE;
    return has_memory;
}

struct phrase reviews_verdict(const struct reviewed_game *game, size_t ply)
{
    static const struct text *const verdicts[VERDICT_COUNT] = {
        [VERDICT_BEST] = TEXT_VERDICT_BEST,         [VERDICT_GOOD] = TEXT_VERDICT_GOOD,
        [VERDICT_TOO_LATE] = TEXT_VERDICT_TOO_LATE, [VERDICT_UNFORESEEN] = TEXT_VERDICT_UNFORESEEN,
        [VERDICT_DOUBTFUL] = TEXT_VERDICT_DOUBTFUL, [VERDICT_MISTAKE] = TEXT_VERDICT_MISTAKE,
        [VERDICT_BLUNDER] = TEXT_VERDICT_BLUNDER,   [VERDICT_FOR_SWAP] = TEXT_VERDICT_FOR_SWAP,
    };
    const struct reviewed *at = &game->review->plies[ply];

    return SAY(TEXT_VERDICT, players_at_move(game->record, ply, game->names).of[at->side],
               words_move(game_of(game), at->move).text, text_of(verdicts[at->verdict]));
}

/* Italian elides its article before uno, otto, undici and ottanta. */
static struct phrase chance_after_preposition(struct appraisal appraisal,
                                              const struct text *const texts[3])
{
    const size_t percent = appraisal_percent(appraisal);
    const bool opens_with_vowel =
        percent == 1 || percent == 8 || percent == 11 || percent / 10 == 8;

    if (appraisal.proof != PROOF_NONE)
        return SAY(texts[2], advice_chance(appraisal).text);
    return SAY(texts[opens_with_vowel], phrase_number(percent).text);
}

struct phrase reviews_chances(const struct reviewed_game *game, size_t ply)
{
    static const struct text *const from[] = {TEXT_FROM_CHANCE, TEXT_FROM_CHANCE_ELIDED,
                                              TEXT_FROM_PROOF};
    static const struct text *const to[] = {TEXT_TO_CHANCE, TEXT_TO_CHANCE_ELIDED, TEXT_TO_PROOF};
    const struct reviewed *at = &game->review->plies[ply];

    return SAY(TEXT_CHANCES, game->names->of[at->side],
               chance_after_preposition(at->before, from).text,
               chance_after_preposition(at->after, to).text);
}

const struct text *reviews_gloss(const struct review *review, size_t ply)
{
    const struct reviewed *at = &review->plies[ply];

    if ((at->before.proof == PROOF_NONE) != (at->after.proof == PROOF_NONE))
        return TEXT_GLOSS_BOTH;
    return at->before.proof == PROOF_NONE ? TEXT_GLOSS_CHANCE : TEXT_GLOSS_PROOF;
}

struct phrase reviews_turning_points(const struct reviewed_game *game)
{
    size_t plies[MOST_TURNING_POINTS];
    const size_t count = review_turning_points(game->review, plies);
    struct phrase list = {""};

    for (size_t i = 0; i < count; i++)
        words_list(&list,
                   SAY(TEXT_AT_MOVE,
                       words_move(game_of(game), game->review->plies[plies[i]].move).text,
                       words_move_number(&game->record->history, plies[i]).text)
                       .text,
                   i + 1 == count, TEXT_LIST_AND);
    return SAY(count ? TEXT_TURNED_AT : TEXT_NEVER_TURNED, list.text);
}

struct phrase reviews_swap(const struct reviewed_game *game)
{
    const bool was_taken = tags_swap(game->record) == SWAP_TAKEN;
    const enum side chosen = was_taken ? SIDE_FIRST : SIDE_SECOND;

    if (!game->review->has_swap || history_length(&game->record->history) < (was_taken ? 1U : 2U))
        return phrase_of("");

    const struct appraisal worth = review_for(game->review, 1, chosen);
    if (worth.chance >= CLEARLY_BEHIND)
        return phrase_of("");
    return SAY(was_taken ? TEXT_SWAP_WAS_BAD : TEXT_SWAP_WAS_MISSED, game->names->of[chosen],
               advice_chance(worth).text);
}

struct phrase reviews_resignation(const struct reviewed_game *game)
{
    const struct review *review = game->review;

    if (review->outcome.ending != ENDING_RESIGNATION || history_length(&game->record->history) == 0)
        return phrase_of("");

    const enum side loser = side_opponent(review->outcome.winner);
    const struct appraisal left = review_for(review, review->count - 1, loser);
    return left.chance > CHANCE_CERTAIN - CLEARLY_BEHIND
               ? SAY(TEXT_RESIGNED_AHEAD, game->names->of[loser], advice_chance(left).text)
               : phrase_of("");
}

struct phrase reviews_tally(const struct review *review, enum side side)
{
    static const struct text *const texts[VERDICT_COUNT][2] = {
        [VERDICT_DOUBTFUL] = {TEXT_ONE_DOUBTFUL, TEXT_SOME_DOUBTFUL},
        [VERDICT_MISTAKE] = {TEXT_ONE_MISTAKE, TEXT_SOME_MISTAKES},
        [VERDICT_BLUNDER] = {TEXT_ONE_BLUNDER, TEXT_SOME_BLUNDERS},
    };
    const struct report report = review_report(review, side);
    struct phrase tally = {""};

    /* Doubtful moves are counted only for a player who did nothing worse. */
    for (enum verdict verdict = VERDICT_BLUNDER;
         verdict >= (*tally.text ? VERDICT_MISTAKE : VERDICT_DOUBTFUL); verdict--) {
        const size_t count = report.verdicts[verdict];

        if (count)
            phrase_add(&tally, ", ",
                       SAY(texts[verdict][count > 1], phrase_number(count).text).text);
    }
    return *tally.text ? tally : phrase_of(text_of(TEXT_NO_MISTAKES));
}

const struct idea *reviews_idea(const struct reviewed_game *game, enum side side)
{
    return tags_computer_throughout(game->record) == side ? NULL
                                                          : review_report(game->review, side).idea;
}

static void print_player(const struct printer *printer, const struct reviewed_game *game,
                         enum side side)
{
    const struct idea *idea = reviews_idea(game, side);
    struct phrase line =
        PHRASE_FILL("{1}: {2}.", game->names->of[side], reviews_tally(game->review, side).text);

    if (idea) {
        const struct kit *kit = kit_of(game_of(game));
        const int lesson = kit->course ? kit->lesson_of(kit->course, idea) : -1;

        phrase_add(&line, " ",
                   SAY(lesson < 0 ? TEXT_THE_IDEA : TEXT_WORK_ON_IN_FULL, text_of(idea->title),
                       game_of(game)->name, phrase_number((size_t)lesson + 1).text,
                       text_of(idea->advice))
                       .text);
    }
    print_line(printer, line.text);
}

static void print_move(const struct printer *printer, const struct reviewed_game *game, size_t ply)
{
    const struct reviewed *at = &game->review->plies[ply];
    const struct critique *critique = &at->critique;
    /* As chess has it: "5." for the first player's fifth move, and "5..." for the reply. */
    struct phrase line = PHRASE_FILL(at->side == SIDE_FIRST ? "{1}. {2}" : "{1}... {2}",
                                     words_move_number(&game->record->history, ply).text,
                                     reviews_verdict(game, ply).text);

    if (review_faults(game->review, ply)) {
        phrase_add(&line, " ", critiques_why(game_of(game), critique, game->names).text);
        phrase_add(
            &line, " ",
            critiques_line(game_of(game), critique, critiques_first_view(critique), game->names)
                .text);
        phrase_add(&line, " ", reviews_chances(game, ply).text);
        phrase_add(&line, " ", findings_idea(&critique->finding).text);
    }
    print_line(printer, line.text);
}

static bool has_faults(const struct review *review)
{
    for (size_t ply = 0; ply < review->count; ply++)
        if (review_faults(review, ply))
            return true;
    return false;
}

void reviews_print(const struct printer *printer, const struct reviewed_game *game)
{
    const struct history *history = &game->record->history;

    if (history_outcome(history).ending != ENDING_NONE)
        print_line(printer, words_result(history, game->names).text);
    print_player(printer, game, SIDE_FIRST);
    print_player(printer, game, SIDE_SECOND);

    struct phrase story = reviews_swap(game);
    phrase_add(&story, " ", reviews_turning_points(game).text);
    phrase_add(&story, " ", reviews_resignation(game).text);
    print_line(printer, story.text);
    if (has_faults(game->review))
        print_line(printer, text_of(TEXT_GLOSS_BOTH));
    for (size_t ply = 0; ply < history_length(history); ply++) {
        if (ply == 0)
            print_line(printer, "");
        print_move(printer, game, ply);
    }
}
