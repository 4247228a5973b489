/*
 * ideas GAME GAMES SEED [moments]: plays games between levels 1 and 2, and reviews them. It finds
 * the faults again by trying every move, and fails unless the review has named them all. With
 * `moments`, it also prints each moment: the position, the move and the coach's words.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "board/words.h"
#include "study/review_words.h"

enum {
    LEVELS = 2,
    MOST_WORDS = 25,
    CLEAR_LOSS = 100, /* of chance */
};

struct tally {
    size_t found[FAULT_COUNT], named[FAULT_COUNT];
    size_t moves, doubtful, longest;
};

/* The moves of one position, for a job. */
struct audit {
    struct judged_move judged;
    enum fault fault;
};

static void run(struct coach *coach, const struct history *history, coach_job *job, void *data)
{
    if (!coach_start(coach, history, job, data)) {
        fputs("ideas: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    coach_wait(coach);
    coach_collect(coach, job);
}

/* The pairs of levels take turns, each from both sides. */
static void play(struct coach *coach, struct history *history, unsigned long number, uint64_t *seed)
{
    const unsigned long levels[] = {number % LEVELS, number / LEVELS % LEVELS};

    while (history_outcome(history).ending == ENDING_NONE) {
        struct partner_move order = {.level = LEVEL_WEAKEST +
                                              LEVEL_WHOLE * (int)levels[history_turn(history)],
                                     .seed = random_next(seed)};

        run(coach, history, job_partner_move, &order);
        if (history_play(history, order.move) != REFUSAL_NONE)
            return;
    }
}

/* The turns that the side to move needs for a short win; one more than the most if it has none. */
static int turns_at(struct coach *coach, const union position *position)
{
    const int turns = coach->engine->solve(coach->memory, position, SHORT_WIN,
                                           &(struct search_limits){.nodes = 0}, &(game_move){0});

    return turns ? turns : SHORT_WIN + 1;
}

static bool every_reply_loses(struct coach *coach, const union position *position)
{
    const struct game *game = coach->engine->game;
    game_move replies[GAME_MAX_MOVES];

    for (size_t i = game->moves(position, replies); i-- > 0;) {
        const struct transition step = transition_of(game, position, replies[i]);

        if (turns_at(coach, &step.after) > SHORT_WIN)
            return false;
    }
    return game->outcome(position).ending == ENDING_NONE;
}

/* The longest that any move holds out; with a role, any move that has no flaw in it. */
static int longest_holding(struct coach *coach, const union position *position, unsigned role)
{
    game_move moves[GAME_MAX_MOVES];
    int longest = 0;

    for (size_t i = coach->engine->game->moves(position, moves); i-- > 0;) {
        const struct transition step = transition_of(coach->engine->game, position, moves[i]);

        if (!finding_of(coach->tutor->idea_table, &step, role, NULL).fact)
            longest = max_of(longest, turns_at(coach, &step.after));
    }
    return longest;
}

static enum fault fault_of(struct coach *coach, const struct transition *step)
{
    const struct game *game = coach->engine->game;
    const int own = turns_at(coach, &step->before);
    const int theirs = turns_at(coach, &step->after);

    if (game->outcome(&step->after).winner == game->turn(&step->before))
        return FAULT_NONE;
    if (own == 1)
        return FAULT_MISSED_WIN;
    if (theirs == 1 && longest_holding(coach, &step->before, 0) > 1)
        return FAULT_ALLOWED_WIN;
    if (theirs <= SHORT_WIN &&
        finding_of(coach->tutor->idea_table, step, ROLE_NEGLECT, NULL).fact &&
        longest_holding(coach, &step->before, ROLE_NEGLECT) > theirs)
        return FAULT_IGNORED_THREAT;
    if (own <= SHORT_WIN)
        return every_reply_loses(coach, &step->after) ? FAULT_NONE : FAULT_MISSED_FORCED_WIN;
    return theirs <= SHORT_WIN && longest_holding(coach, &step->before, 0) > SHORT_WIN
               ? FAULT_ALLOWED_FORCED_WIN
               : FAULT_NONE;
}

static int chance_after(struct coach *coach, game_move move)
{
    history_play(&coach->history, move);

    const int chance = appraisal_reversed(appraisal_of(coach, coach->tutor->review_nodes)).chance;
    history_undo(&coach->history);
    return chance;
}

/* Whether the reply took something, and a full search much prefers a move that gives nothing. */
static bool gave_needlessly(struct coach *coach, struct transition step, int reply)
{
    const struct idea_table *table = coach->tutor->idea_table;
    game_move moves[GAME_MAX_MOVES];

    cells_add(&step.replies, game_move_cell((game_move)reply));
    if (!finding_of(table, &step, ROLE_GIFT, NULL).fact || foresee_best(coach).best == step.move)
        return false;

    const int played = chance_after(coach, step.move);
    for (size_t i = history_legal_moves(&coach->history, moves); i-- > 0;)
        if (!finding_of_move(table, &step.before, moves[i], ROLE_GIFT).fact &&
            appraisal_after(coach, moves[i]).chance > played - CLEAR_LOSS &&
            chance_after(coach, moves[i]) >= played + CLEAR_LOSS)
            return true;
    return false;
}

static void job_audit(struct coach *coach, void *data)
{
    struct audit *audit = data;
    const struct transition step =
        transition_of(coach->engine->game, history_position(&coach->history), audit->judged.move);

    audit->fault = fault_of(coach, &step);
    if ((audit->fault == FAULT_NONE || audit->fault > FAULT_GIFT) &&
        audit->judged.reply != GAME_NO_CELL && gave_needlessly(coach, step, audit->judged.reply))
        audit->fault = FAULT_GIFT;
}

/* A reason is longest when it speaks of the computer. */
static const struct names computers = {{"the computer", "the computer"}};

static size_t count_words(const char *text)
{
    size_t count = 0;

    while (*phrase_take_word(&text).text)
        count++;
    return count;
}

static void count_move(struct coach *coach, const struct reviewed_game *game,
                       const struct history *before, struct tally *tally)
{
    const size_t ply = history_length(before);
    const struct reviewed *at = &game->review->plies[ply];
    struct audit audit = {at->judged, .fault = FAULT_NONE};

    run(coach, before, job_audit, &audit);
    tally->moves++;
    tally->doubtful += at->verdict == VERDICT_DOUBTFUL;
    tally->found[audit.fault]++;
    /* A fault that comes earlier in the order may be named in its place. */
    if (at->critique.fault != FAULT_NONE && at->critique.fault <= audit.fault)
        tally->named[audit.fault]++;
    else if (audit.fault != FAULT_NONE)
        printf("not named: %s, %s\n", words_position(before).text,
               words_move(history_game(before), at->judged.move).text);
    for (enum language language = LANGUAGE_COUNT; language-- > LANGUAGE_ENGLISH;) {
        text_set_language(language);

        const struct reviewed_game longest = {game->review, game->record, &computers};
        const size_t words = count_words(reviews_reason(&longest, ply).text);
        tally->longest = words > tally->longest ? words : tally->longest;
    }
}

static void review_game(struct coach *coach, const struct record *record, struct tally *tally,
                        bool prints_moments)
{
    const struct game *rules = history_game(&record->history);
    const struct names names = words_side_names(rules);
    struct review review = {.plies = NULL};
    const struct reviewed_game game = {&review, record, &names};
    struct history before;

    if (!reviews_begin(&review, record))
        exit(EXIT_FAILURE);
    run(coach, &record->history, job_review, &review);
    history_init(&before, rules);
    for (const struct reviewed *at = review.plies; at + 1 < review.plies + review.count; at++) {
        count_move(coach, &game, &before, tally);
        if (prints_moments && at->is_moment)
            printf("%s | %s | %s\n", words_position(&before).text,
                   words_move(rules, at->judged.move).text,
                   reviews_reason(&game, history_length(&before)).text);
        history_play(&before, at->judged.move);
    }
    history_free(&before);
    review_free(&review);
}

/* Returns whether all is as it must be. */
static bool print_tally(const struct tally *tally)
{
    static const char *const names[FAULT_COUNT] = {
        [FAULT_MISSED_WIN] = "wins at once that were missed",
        [FAULT_ALLOWED_WIN] = "wins at once that were allowed",
        [FAULT_IGNORED_THREAT] = "threats that were ignored",
        [FAULT_GIFT] = "needless gifts that were taken",
        [FAULT_MISSED_FORCED_WIN] = "wins in two or three that were missed",
        [FAULT_ALLOWED_FORCED_WIN] = "wins in two or three that were allowed"};
    bool is_right = tally->longest <= MOST_WORDS;

    for (enum fault fault = FAULT_MISSED_WIN; fault < FAULT_COUNT; fault++) {
        printf("%zu of %zu %s are named\n", tally->named[fault], tally->found[fault], names[fault]);
        is_right &= tally->named[fault] == tally->found[fault];
    }
    printf("%zu of %zu moves are doubtful, with no reason given\n", tally->doubtful, tally->moves);
    printf("the longest reason has %zu words\n", tally->longest);
    return is_right;
}

int main(int argc, char *argv[])
{
    const struct game *game = argc == 4 || argc == 5 ? game_find(argv[1]) : NULL;
    const unsigned long games = game ? strtoul(argv[2], NULL, 10) : 0;
    struct tally tally = {.moves = 0};
    struct coach coach;

    if (!games) {
        fputs("usage: ideas GAME GAMES SEED [moments]\n", stderr);
        return 2;
    }

    uint64_t seed = strtoull(argv[3], NULL, 10);
    coach_init(&coach, NULL);
    for (unsigned long number = 0; number < games; number++) {
        struct record record;

        record_init(&record, game);
        play(&coach, &record.history, number, &seed);
        review_game(&coach, &record, &tally, argc == 5);
        record_free(&record);
    }
    coach_free(&coach);
    return print_tally(&tally) ? EXIT_SUCCESS : EXIT_FAILURE;
}
