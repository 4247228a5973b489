#include "study/review_words.h"

#include <string.h>

#include "board/words.h"
#include "coach/tip.h"
#include "core/record/internal.h"
#include "match/match_words.h"
#include "match/tags.h"
#include "study/notes.h"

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

#define IDEA_OPENING "[%idea "

const char *annotation_prose(const char *comment)
{
    const char *close =
        strncmp(comment, IDEA_OPENING, strlen(IDEA_OPENING)) == 0 ? strchr(comment, ']') : NULL;

    return close ? close + 1 + strspn(close + 1, " ") : comment;
}

static struct phrase comment_on(const struct reviewed_game *game, size_t ply)
{
    const struct game *rules = history_game(&game->record->history);
    const struct critique *critique = &game->review->plies[ply].critique;
    const struct idea *idea = finding_idea(&critique->finding);
    struct phrase comment = idea ? PHRASE_FILL(IDEA_OPENING "{1}]", idea->name) : phrase_of("");

    phrase_add(&comment, " ", critiques_why(rules, critique, game->names).text);
    phrase_add(&comment, " ", critiques_line(rules, critique, VIEW_PUNISHMENT, game->names).text);
    return comment;
}

static struct phrase better_line(const struct reviewed_game *game, size_t ply)
{
    const struct history *history = &game->record->history;
    const struct ghosts line =
        critiques_ghosts(history_game(history), &game->review->plies[ply].critique, VIEW_BETTER);
    struct phrase text = {""};

    for (int i = 0; i < line.count; i++)
        phrase_add(&text, " ",
                   notes_numbered(history, ply + (size_t)i, line.moves[i], i == 0).text);
    return PHRASE_FILL("({1})", text.text);
}

static bool has_note(const struct record *record, size_t ply, const char *text)
{
    for (size_t i = 0; record_comment_at(record, ply, i); i++)
        if (strstr(record_comment_at(record, ply, i), text))
            return true;
    return false;
}

/* It adds to the last move that *copy has played, and only what the game does not say already. */
static bool add_critique(struct record *copy, const struct reviewed_game *game, size_t ply)
{
    static const char *const marks[VERDICT_COUNT] = {
        [VERDICT_DOUBTFUL] = "?!", [VERDICT_MISTAKE] = "?", [VERDICT_BLUNDER] = "??"};
    const struct phrase comment = comment_on(game, ply);
    const struct phrase line = better_line(game, ply);

    return record_set_mark(copy, ply + 1, marks[game->review->plies[ply].verdict]) &&
           (has_note(game->record, ply + 1, annotation_prose(comment.text)) ||
            record_set_comment(copy, ply + 1, comment.text)) &&
           (has_note(game->record, ply + 1, line.text) ||
            record_add_variation(copy, ply + 1, line.text));
}

/* Every note that was there stays, since a person may have added to any of the coach's. */
static bool add_own_notes(struct record *copy, const struct record *record)
{
    const size_t ply = history_length(&copy->history);
    bool is_done = record_mark(copy, ply) || !record_mark(record, ply) ||
                   record_set_mark(copy, ply, record_mark(record, ply));

    for (size_t i = 0; is_done && record_comment_at(record, ply, i); i++) {
        const char *note = record_comment_at(record, ply, i);

        is_done = record_add_note(
            copy, record_is_variation(record, ply, i) ? NOTE_VARIATION : NOTE_COMMENT, note,
            strlen(note));
    }
    return is_done;
}

bool annotation_make(struct record *copy, const struct reviewed_game *game)
{
    const struct history *history = &game->record->history;
    const size_t length = history_length(history);
    bool is_done = record_copy(copy, game->record);

    record_drop_comments_after(copy, 0);
    while (history_undo(&copy->history))
        continue;
    for (size_t ply = 0; is_done && history_redo(&copy->history); ply++)
        is_done =
            (ply >= length || !review_faults(game->review, ply) || add_critique(copy, game, ply)) &&
            add_own_notes(copy, game->record);
    while (history_length(&copy->history) > length) /* moves that were undone stay so */
        history_undo(&copy->history);
    if (history_is_declared(history))
        history_declare(&copy->history, history_outcome(history));
    return is_done;
}
