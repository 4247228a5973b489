/*
 * ideas GAME GAMES SEED [all]: plays games between levels 1 to 3, reviews them, and counts the
 * mistakes and blunders that get an idea. With `all`, it prints each one too.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/random.h"
#include "board/words.h"
#include "coach/critique.h"
#include "coach/review.h"
#include "coach/tip.h"

enum {
    LEVELS = 3,
    MOST_IDEAS = 16,
    USUAL_LENGTH = 60,
};

struct tally {
    size_t by_idea[MOST_IDEAS];
    size_t mistakes, explained, unforeseen, moves;
    double seconds, slowest; /* of the processor: in all, and for one review */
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
        struct partner_move order = {.level = LEVEL_WEAKEST + (int)levels[history_turn(history)],
                                     .seed = random_next(seed)};

        run(coach, history, job_partner_move, &order);
        if (history_play(history, order.move) != REFUSAL_NONE)
            return;
    }
}

static void print_mistake(const struct game *game, const struct reviewed *ply)
{
    const struct names names = words_side_names(game);
    const struct critique *critique = &ply->critique;
    char position[GAME_POSITION_SIZE];

    game->write_position(&critique->played.start, position);
    printf("%s | %d to %d | %s | %s | %s\n", position, ply->before.chance, ply->after.chance,
           critiques_line(game, critique, VIEW_PUNISHMENT, &names).text,
           critiques_line(game, critique, VIEW_BETTER, &names).text,
           critiques_why(game, critique, &names).text);
}

static void count(struct tally *tally, const struct idea_table *idea_table,
                  const struct review *review, bool prints_all)
{
    tally->moves += review->count - 1;
    for (const struct reviewed *ply = review->plies; ply < review->plies + review->count; ply++) {
        const struct idea *idea = finding_idea(&ply->critique.finding);

        tally->unforeseen += ply->verdict == VERDICT_UNFORESEEN;
        if (ply->verdict < VERDICT_MISTAKE)
            continue;
        tally->mistakes++;
        tally->explained += idea != NULL;
        if (idea)
            tally->by_idea[idea - idea_table->ideas]++;
        if (prints_all)
            print_mistake(idea_table->game, ply);
    }
}

static void review_game(struct coach *coach, const struct history *history, struct tally *tally,
                        bool prints_all)
{
    struct review review = {.plies = NULL};
    const clock_t begun = clock();

    if (!review_begin(&review, history))
        exit(EXIT_FAILURE);
    run(coach, history, job_review, &review);

    const double seconds = (double)(clock() - begun) / CLOCKS_PER_SEC;
    tally->seconds += seconds;
    tally->slowest = seconds > tally->slowest ? seconds : tally->slowest;
    count(tally, coach->tutor->idea_table, &review, prints_all);
    review_free(&review);
}

static void print_tally(const struct tally *tally, const struct idea_table *idea_table)
{
    for (int i = 0; i < idea_table->idea_count; i++)
        printf("%6zu %s\n", tally->by_idea[i], idea_table->ideas[i].name);
    printf("%zu of %zu mistakes and blunders have an idea\n", tally->explained, tally->mistakes);
    printf("%zu of %zu moves were excused, as a tip would have given them\n", tally->unforeseen,
           tally->moves);
    printf("%.1f s for %d moves on average; the slowest review took %.1f s\n",
           tally->seconds * USUAL_LENGTH / (double)tally->moves, USUAL_LENGTH, tally->slowest);
}

int main(int argc, char *argv[])
{
    const struct game *game = argc == 4 || argc == 5 ? game_find(argv[1]) : NULL;
    const unsigned long games = game ? strtoul(argv[2], NULL, 10) : 0;
    struct tally tally = {.mistakes = 0};
    struct coach coach;

    if (!games) {
        fputs("usage: ideas GAME GAMES SEED [all]\n", stderr);
        return 2;
    }

    uint64_t seed = strtoull(argv[3], NULL, 10);
    coach_init(&coach, NULL);
    for (unsigned long number = 0; number < games; number++) {
        struct history history;

        history_init(&history, game);
        play(&coach, &history, number, &seed);
        review_game(&coach, &history, &tally, argc == 5);
        history_free(&history);
    }
    print_tally(&tally, coach.tutor->idea_table);
    coach_free(&coach);
    return EXIT_SUCCESS;
}
