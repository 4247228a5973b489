/* tavoliere standings: a line a player. Only a terminal gets headings; a pipe has a script. */
#include <unistd.h>

#include "cli/commands.h"
#include "draw/text/print.h"
#include "match/faults.h"
#include "match/saved_game.h"
#include "match/standings.h"

enum {
    FIGURE_WIDTH = 8,
};

static int label_width(const struct arguments *args, const struct standings *standings)
{
    int width = 0;

    for (size_t i = 0; i < standings->count; i++)
        width = max_of(
            width, draw_width(args->charset,
                              tables_label(&standings->rows[i], args->charset, PHRASE_SIZE).text));
    return width;
}

/* A name may hold spaces, so a script counts its five figures from the end. */
static void print_row(const struct arguments *args, const struct standing *row, int width)
{
    const struct phrase label = tables_label(row, args->charset, PHRASE_SIZE);
    const int64_t halves = score_halves(row->score, SIDE_FIRST);
    struct phrase line;
    int length = snprintf(line.text, sizeof line.text, "%.*s%*s", 2 * NAME_SIZE + 8, label.text,
                          width - draw_width(args->charset, label.text), "");

    for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT && length < PHRASE_SIZE; figure++)
        length += snprintf(
            line.text + length, sizeof line.text - (size_t)length, " %*.20s", FIGURE_WIDTH - 1,
            figure == FIGURE_POINTS ? PHRASE_FILL(halves % 2 ? "{1}.5" : "{1}",
                                                  phrase_number((size_t)(halves / 2)).text)
                                          .text
                                    : tables_figure(row, figure).text);
    print_text(stdout, args->charset, line.text, false);
}

static void print_tables(const struct arguments *args, const struct standings tables[2])
{
    const int width = max_of(label_width(args, &tables[0]), label_width(args, &tables[1]));

    if (isatty(STDOUT_FILENO)) {
        printf("%*s", width, "");
        for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++)
            printf("%*s", FIGURE_WIDTH, tables_heading(figure));
        putchar('\n');
    }
    for (const struct standings *table = tables; table < tables + 2; table++)
        for (size_t i = 0; i < table->count; i++)
            print_row(args, &table->rows[i], width);
}

static enum status print_standings(const struct arguments *args, const struct results *results,
                                   struct standings_scope scope)
{
    const bool by_opponent = args->options[OPTION_OPPONENTS] != NULL;
    struct standings tables[2] = {{NULL, 0}, {NULL, 0}};
    enum status status = STATUS_DONE;

    if (!standings_make(&tables[0], results, by_opponent ? TABLE_PAIRS : TABLE_PEOPLE, scope) ||
        (by_opponent && !standings_make(&tables[1], results, TABLE_COMPUTER, scope)))
        status = status_failed(args, text_of(TEXT_NO_MEMORY));
    else if (tables[0].count + tables[1].count > 0)
        print_tables(args, tables);
    else if (isatty(STDOUT_FILENO))
        print_text(stdout, args->charset, tables_empty(TABLE_PEOPLE, scope).text, false);
    if (!by_opponent && isatty(STDOUT_FILENO))
        print_text(stdout, args->charset, PHRASE_FILL("\n{1}", text_of(TEXT_TRY_OPPONENTS)).text,
                   true);
    standings_free(&tables[0]);
    standings_free(&tables[1]);
    return status;
}

static void report_damaged(const struct arguments *args, const struct results *results)
{
    for (size_t i = 0; i < results->catalogue.count; i++)
        if (!results->entries[i].game)
            print_text(stderr, args->charset,
                       saved_game_read(&results->catalogue, i, args->charset).detail.text, false);
    print_text(stderr, args->charset, tables_damaged(results).text, false);
}

enum status command_standings(const struct arguments *args)
{
    const struct standings_scope scope = {
        args->word_count ? arguments_find_game(args, args->words[0]) : NULL,
        args->options[OPTION_TODAY] != NULL};
    struct results results;

    if (args->word_count && !scope.game)
        return STATUS_WRONG_CALL;
    results_init(&results, NULL);
    results_update(&results);
    if (results_damaged(&results))
        report_damaged(args, &results);

    const enum status status =
        results.error
            ? status_failed(args, SAY(TEXT_CANNOT_RESUME, faults_of_system(results.error)).text)
            : print_standings(args, &results, scope);
    results_free(&results);
    return status;
}
