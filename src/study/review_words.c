#include "study/review_words.h"

#include "board/words.h"
#include "match/match_words.h"

enum {
    CLEARLY_BEHIND = 400, /* a chance */
    VISIBLE_LOSS = 30,
};

static const struct game *game_of(const struct reviewed_game *game)
{
    return history_game(&game->record->history);
}

bool reviews_begin(struct review *review, const struct record *record)
{
    const bool has_memory = review_begin(review, &record->history);

    review->has_swap = tags_swap(record) != SWAP_NONE;
    review->computer = tags_computer_throughout(record);
    return has_memory;
}

static bool is_alone(const struct reviewed_game *game, enum side side)
{
    return game->review->computer == side_opponent(side);
}

static struct phrase manner_of_victory(const struct reviewed_game *game)
{
    const struct finding *victory = &game->review->victory;
    const enum ending ending = game->review->outcome.ending;

    if (ending == ENDING_RESIGNATION || ending == ENDING_TIME)
        return phrase_of(
            text_of(ending == ENDING_TIME ? TEXT_WON_ON_TIME : TEXT_WON_BY_RESIGNATION));
    if (victory->fact)
        return finding_say(game_of(game), victory, victory->fact->victory, game->names);
    return SAY(TEXT_WON_WITH, text_of(kit_of(game_of(game))->endings[ending]));
}

struct phrase reviews_story(const struct reviewed_game *game)
{
    const struct outcome outcome = game->review->outcome;
    const struct names sides = words_side_names(game_of(game));

    if (outcome.ending == ENDING_NONE)
        return phrase_of(text_of(TEXT_NOT_OVER));
    if (outcome.winner == SIDE_NONE)
        return words_result(&game->record->history, &sides);
    return SAY(is_alone(game, outcome.winner) ? TEXT_YOU_WON : TEXT_THEY_WON,
               manner_of_victory(game).text, game->names->of[outcome.winner]);
}

struct phrase reviews_moment(const struct reviewed_game *game, size_t ply)
{
    const enum side side = game->review->plies[ply].judged.side;

    return SAY(is_alone(game, side) ? TEXT_MOMENT : TEXT_MOMENT_OF,
               words_move_number(&game->record->history, ply).text,
               players_at_move(game->record, ply, game->names).of[side]);
}

struct phrase reviews_practice(const struct reviewed_game *game, enum side side)
{
    const struct idea *idea = review_idea(game->review, side);

    return idea ? SAY(is_alone(game, side) ? TEXT_PRACTISE : TEXT_PRACTISE_FOR,
                      text_of(idea->title), game->names->of[side])
                : phrase_of("");
}

struct phrase reviews_verdict(const struct reviewed_game *game, size_t ply)
{
    static const struct text *const verdicts[] = {
        [VERDICT_FOR_SWAP] = TEXT_VERDICT_FOR_SWAP, [VERDICT_GOOD] = TEXT_VERDICT_GOOD,
        [VERDICT_DOUBTFUL] = TEXT_VERDICT_DOUBTFUL, [VERDICT_MISTAKE] = TEXT_VERDICT_MISTAKE,
        [VERDICT_BLUNDER] = TEXT_VERDICT_BLUNDER,
    };
    const struct reviewed *at = &game->review->plies[ply];
    const enum side side = at->judged.side;
    const struct names names = players_at_move(game->record, ply, game->names);
    struct phrase verdict =
        SAY(TEXT_MOVE_BY, words_move(game_of(game), at->judged.move).text,
            is_alone(game, side) ? text_of(TEXT_YOU_IN_A_SENTENCE) : names.of[side]);

    phrase_add(&verdict, ": ", text_of(verdicts[at->verdict]));
    phrase_add(&verdict, "", ".");
    return verdict;
}

static struct phrase praise(const struct reviewed_game *game, const struct critique *critique)
{
    if (!critique->finding.fact)
        return phrase_of(text_of(TEXT_WELL_FOUND_PLAIN_WIN));
    return SAY(critique->turns > 1 ? TEXT_WELL_FOUND_WIN : TEXT_WELL_FOUND,
               finding_words(game_of(game), &critique->finding, game->names).text);
}

struct phrase reviews_reason(const struct reviewed_game *game, size_t ply)
{
    const struct reviewed *at = &game->review->plies[ply];
    const struct critique *critique = &at->critique;
    const bool is_computers = at->judged.side == game->review->computer;

    if (at->verdict == VERDICT_WELL_FOUND && !is_computers)
        return praise(game, critique);
    if (at->verdict == VERDICT_DOUBTFUL)
        return SAY(TEXT_COACH_PREFERS,
                   words_move_aloud(game_of(game), critique->better.moves[0]).text);
    if (critique->fault == FAULT_NONE)
        return phrase_of("");
    return is_computers ? critique_of_computer(game_of(game), critique)
                        : critique_reason(game_of(game), critique, at->judged.side, game->names);
}

struct phrase reviews_chances(const struct review *review, size_t ply)
{
    const struct appraisal before = review->plies[ply].worth;
    const struct appraisal after = appraisal_reversed(review->plies[ply + 1].worth);

    if (!review_faults(review, ply) || before.chance - after.chance < VISIBLE_LOSS)
        return phrase_of("");
    return SAY(TEXT_CHANCES, appraisal_words(before).text, appraisal_words(after).text);
}

static const char *subject(const struct reviewed_game *game, enum side side)
{
    return is_alone(game, side) ? text_of(TEXT_YOU) : game->names->of[side];
}

static struct phrase on_swap(const struct reviewed_game *game)
{
    const bool was_taken = tags_swap(game->record) == SWAP_TAKEN;

    if (!game->review->has_swap || history_length(&game->record->history) < (was_taken ? 1U : 2U))
        return phrase_of("");

    const enum side chosen = was_taken ? SIDE_FIRST : SIDE_SECOND;
    const struct appraisal worth = review_for(game->review, 1, chosen);
    if (worth.chance >= CLEARLY_BEHIND)
        return phrase_of("");
    return SAY(was_taken ? TEXT_SWAP_WAS_BAD : TEXT_SWAP_WAS_MISSED, subject(game, chosen),
               appraisal_words(worth).text);
}

struct phrase reviews_choices(const struct reviewed_game *game)
{
    const struct review *review = game->review;
    struct phrase text = on_swap(game);

    if (review->outcome.ending != ENDING_RESIGNATION || review->count == 1)
        return text;

    const enum side loser = side_opponent(review->outcome.winner);
    const struct appraisal left = review_for(review, review->count - 1, loser);
    if (left.chance > CHANCE_CERTAIN - CLEARLY_BEHIND)
        phrase_add(&text, " ",
                   SAY(TEXT_RESIGNED_AHEAD, subject(game, loser), appraisal_words(left).text).text);
    return text;
}

static void print_practice(const struct printer *printer, const struct reviewed_game *game,
                           enum side side)
{
    const struct idea *idea = review_idea(game->review, side);
    const struct kit *kit = kit_of(game_of(game));
    const int lesson = idea && kit->course ? kit->lesson_of(kit->course, idea) : -1;

    if (lesson >= 0)
        print_line(printer,
                   PHRASE_FILL("{1} (tutorial {2} {3}). {4}", reviews_practice(game, side).text,
                               kit->game->name, phrase_number((size_t)lesson + 1).text,
                               text_of(idea->advice))
                       .text);
}

void reviews_print_summary(const struct printer *printer, const struct reviewed_game *game)
{
    const struct review *review = game->review;

    print_line(printer, reviews_story(game).text);
    if (review_next_moment(review, 0) == review->count)
        print_line(printer, text_of(TEXT_NO_MOMENTS));
    for (size_t ply = 0; (ply = review_next_moment(review, ply)) < review->count; ply++)
        print_line(printer,
                   SAY(TEXT_MOMENT_PLAYED, reviews_moment(game, ply).text,
                       words_move_aloud(game_of(game), review->plies[ply].judged.move).text,
                       reviews_reason(game, ply).text)
                       .text);
    print_practice(printer, game, SIDE_FIRST);
    print_practice(printer, game, SIDE_SECOND);
}

static void print_move(const struct printer *printer, const struct reviewed_game *game, size_t ply)
{
    const struct reviewed *at = &game->review->plies[ply];
    /* As chess has it: "5." for the first player's fifth move, and "5..." for the reply. */
    struct phrase line = PHRASE_FILL(at->judged.side == SIDE_FIRST ? "{1}. {2}" : "{1}... {2}",
                                     words_move_number(&game->record->history, ply).text,
                                     reviews_verdict(game, ply).text);

    if (at->verdict == VERDICT_DOUBTFUL)
        phrase_add(
            &line, " ",
            SAY(TEXT_BETTER_LINE,
                ghosts_in_words(game_of(game), ghosts_of(&at->critique.better, at->judged.side, 0))
                    .text)
                .text);
    else
        phrase_add(&line, " ", reviews_reason(game, ply).text);
    phrase_add(&line, " ", reviews_chances(game->review, ply).text);
    print_line(printer, line.text);
}

void reviews_print_moves(const struct printer *printer, const struct reviewed_game *game)
{
    const struct phrase choices = reviews_choices(game);
    bool has_figures = *choices.text;

    for (size_t ply = 0; ply + 1 < game->review->count; ply++) {
        if (ply == 0)
            print_line(printer, "");
        print_move(printer, game, ply);
        has_figures |= *reviews_chances(game->review, ply).text != '\0';
    }
    if (*choices.text)
        print_line(printer, choices.text);
    if (has_figures)
        print_line(printer, text_of(TEXT_GLOSS));
}
