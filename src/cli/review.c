/* tavoliere review */
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "match/match_words.h"
#include "match/saved.h"
#include "study/review_words.h"
#include "term/signals.h"
#include "term/terminal.h"

/* Progress goes to standard error, and only if somebody is there to see it. */
static void wait_for(struct coach *coach, const struct review *review, const struct arguments *args)
{
    const bool is_watched = isatty(STDERR_FILENO) && !args->options[OPTION_PLAIN];
    int width = 0;

    while (!coach_collect(coach, job_review) && signals_sleep()) {
        if (is_watched)
            width =
                fprintf(stderr, "\r%s",
                        SAY(TEXT_REVIEWING, phrase_number(review_percent_done(review)).text).text);
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

/* A record is UTF-8 in any locale. False without memory. */
static bool print_record(const struct reviewed_game *game)
{
    struct record annotated;
    char *text = annotation_make(&annotated, game)
                     ? undone_write(&annotated, (struct outcome){ENDING_NONE, SIDE_NONE})
                     : NULL;
    const bool is_made = text != NULL;

    fputs(is_made ? text : "", stdout);
    free(text);
    record_free(&annotated);
    return is_made;
}

/* Returns the reason for a failure, or TEXT_NONE. */
static const struct text *print_review(const struct reviewed_game *game,
                                       const struct arguments *args)
{
    if (args->options[OPTION_RECORD])
        return print_record(game) ? TEXT_NONE : TEXT_NO_MEMORY;
    reviews_print(&(struct printer){stdout, args->charset, terminal_width()}, game);
    return TEXT_NONE;
}

enum status command_review(const struct arguments *args)
{
    struct loaded_game loaded;
    struct review review = {.plies = NULL};
    struct coach coach;

    if (!command_load(args, args->words[0], NULL, &loaded))
        return STATUS_FAILED;

    const struct history *history = &loaded.record.history;
    const struct names names = players_reviewed(&loaded.record, players_full_names(&loaded.record));
    const struct text *failure =
        kit_tutor_of(history_game(history)) ? TEXT_COACH_FAILED : TEXT_GAME_HAS_NO_ENGINE;
    const char *title = history_game(history)->title;
    coach_init(&coach, signals_wake);
    if (signals_start() && reviews_begin(&review, &loaded.record) &&
        coach_start(&coach, history, job_review, &review)) {
        wait_for(&coach, &review, args);
        failure = TEXT_REVIEW_CANCELLED;
    }
    coach_free(&coach);
    if (review_is_complete(&review))
        failure = print_review(&(struct reviewed_game){&review, &loaded.record, &names}, args);
    review_free(&review);
    load_free(&loaded);
    return failure ? status_failed(args, SAY(failure, title).text) : STATUS_DONE;
}
