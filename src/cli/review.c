/* tavoliere review */
#include <unistd.h>

#include "cli/commands.h"
#include "present/advice.h"
#include "present/players.h"
#include "term/signals.h"
#include "term/terminal.h"

/* Progress goes to standard error, and only if somebody is there to see it. */
static void wait_for(struct coach *coach, const struct review *review, const struct arguments *args)
{
    const bool is_watched = isatty(STDERR_FILENO) && !args->options[OPTION_PLAIN];
    int width = 0;

    while (!coach_collect(coach, job_review) && signals_sleep()) {
        if (is_watched)
            width = fprintf(stderr, "\r%s",
                            SAY(TEXT_REVIEWING, phrase_number(review->done).text,
                                phrase_number(review->count).text)
                                .text);
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

enum status command_review(const struct arguments *args)
{
    struct loaded_game loaded;
    struct review review = {.positions = NULL};
    struct coach coach;
    const struct text *failure = TEXT_COACH_FAILED;

    if (!command_load(args, args->words[0], NULL, &loaded))
        return STATUS_FAILED;

    const struct history *history = &loaded.record.history;
    const struct names names = players_full_names(&loaded.record);
    coach_init(&coach, kit_tutor_of, signals_wake);
    if (signals_start() && review_begin(&review, history) &&
        coach_start(&coach, history, job_review, &review)) {
        wait_for(&coach, &review, args);
        failure = TEXT_REVIEW_CANCELLED;
    }
    coach_free(&coach);

    const bool is_complete = review_is_complete(&review);
    if (is_complete)
        advice_print_review(&(struct printer){stdout, args->charset, terminal_width()}, &review,
                            history, &names);
    review_free(&review);
    load_free(&loaded);
    return is_complete ? STATUS_DONE : status_failed(args, text_of(failure));
}
