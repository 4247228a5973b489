/* The commands that print an answer and end: show, diagram, perft, review and standings. */
#include "cli/commands.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/diagram.h"
#include "board/kit.h"
#include "board/words.h"
#include "draw/text/print.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/saved.h"
#include "match/saved_game.h"
#include "match/standings.h"
#include "study/annotation.h"
#include "term/signals.h"
#include "term/terminal.h"

enum {
    DEEPEST = 81, /* for perft: no count that deep would ever end, unless the game does */
    FIGURE_WIDTH = 8,
};

static void print_legal_moves(const struct history *history)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(history, moves);

    fputs(count ? "legal:" : "legal: -", stdout);
    for (size_t i = 0; i < count; i++) {
        char text[GAME_MOVE_SIZE];
        history_game(history)->format(moves[i], text);
        printf(" %s", text);
    }
    putchar('\n');
}

/* Scripts read these "key: value" lines, so they are fixed and not translated. */
static void print_facts(const struct history *history)
{
    const struct game *game = history_game(history);
    const struct outcome outcome = history_outcome(history);
    const char *turn = "-";
    const char *result = outcome.winner == SIDE_NONE ? "draw" : game->side_names[outcome.winner];
    char position[GAME_POSITION_SIZE];

    if (outcome.ending == ENDING_NONE) {
        turn = game->side_names[history_turn(history)];
        result = "ongoing";
    }
    printf("\ngame: %s\nmoves: %zu\nturn: %s\nresult: %s\nreason: %s\n", game->name,
           history_length(history), turn, result, game_ending_name(outcome.ending));
    print_legal_moves(history);
    game->write_position(history_position(history), position);
    printf("position: %s\n", position);
}

enum status command_show(const struct arguments *args)
{
    struct loaded_game loaded;
    const enum status status = arguments_load_named(args, "show", &loaded);

    if (status != STATUS_DONE)
        return status;

    const struct history *history = &loaded.record.history;
    const struct scene scene = scene_at(history, history_length(history));
    const bool is_printed = scene_print(stdout, &kit_of(history_game(history))->board, &scene);
    if (is_printed)
        print_facts(history);
    load_free(&loaded);
    return is_printed ? STATUS_DONE : status_failed(args, text_of(TEXT_NO_MEMORY));
}

enum status command_diagram(const struct arguments *args)
{
    struct loaded_game loaded;
    enum status status = arguments_load_named(args, "diagram", &loaded);

    if (status != STATUS_DONE)
        return status;

    const struct game *game = history_game(&loaded.record.history);
    const struct names names = players_full_names(&loaded.record);
    if (!kit_of(game)->board.paint)
        status = WRONG_CALL(args, TEXT_GAME_HAS_NO_PICTURES, game->title);
    else if (!diagram_write(stdout, &loaded.record.history, &names,
                            args->options[OPTION_NUMBERS] != NULL))
        status = status_failed(args, text_of(TEXT_NO_MEMORY));
    load_free(&loaded);
    return status;
}

/* Plays the moves in one argument. perft ignores repetition, so it needs no history. */
static bool play_moves(const struct arguments *args, const struct game *game,
                       union position *position, char *moves, size_t *played)
{
    char *rest = NULL;

    for (char *text = strtok_r(moves, " ", &rest); text; text = strtok_r(NULL, " ", &rest)) {
        game_move move = 0;
        enum refusal refusal = game->parse(text, &move);

        ++*played;
        if (refusal == REFUSAL_NONE)
            refusal = game->check(position, move);
        if (refusal != REFUSAL_NONE) {
            FAILED(args, TEXT_BAD_MOVE, phrase_number(*played).text, text,
                   words_refusal(game, position, text, refusal).text);
            return false;
        }
        game->play(position, move);
    }
    return true;
}

enum status command_perft(const struct arguments *args)
{
    const struct game *game = arguments_find_game(args, args->words[0]);
    union position position;
    unsigned depth = 0;
    size_t played = 0;

    if (!game || !arguments_position(args, &game, &position))
        return STATUS_WRONG_CALL;
    if (!arguments_read_number(args->words[1], DEEPEST, &depth))
        return WRONG_CALL(args, TEXT_BAD_DEPTH, phrase_number(DEEPEST).text, args->words[1]);
    for (int i = 2; i < args->word_count; i++)
        if (!play_moves(args, game, &position, args->words[i], &played))
            return STATUS_FAILED;
    printf("%" PRIu64 "\n", game_perft(game, &position, depth));
    return STATUS_DONE;
}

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

/* Prints the annotated record, which is UTF-8 in any locale. False without memory. */
static bool print_record(const struct reviewed_game *game)
{
    struct record annotated;
    char *text = annotation_make(&annotated, game)
                     ? saved_write(&annotated, (struct outcome){ENDING_NONE, SIDE_NONE})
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

    const struct printer printer = {stdout, args->charset, .width = terminal_width()};
    reviews_print_summary(&printer, game);
    reviews_print_moves(&printer, game);
    return TEXT_NONE;
}

enum status command_review(const struct arguments *args)
{
    struct loaded_game loaded;
    struct review review = {.plies = NULL};
    struct coach coach;

    if (!arguments_load(args, args->words[0], NULL, &loaded))
        return STATUS_FAILED;

    if (loaded.file.is_ours) /* so that an annotated copy, saved beside it, does not count too */
        tags_set_identity(&loaded.record, saved_identity(&loaded));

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
    return failure ? FAILED(args, failure, title) : STATUS_DONE;
}

static int label_width(const struct arguments *args, const struct standings *standings)
{
    int width = 0;

    for (size_t i = 0; i < standings->count; i++)
        width = max_of(
            width,
            draw_width(args->charset,
                       standings_label(&standings->rows[i], args->charset, PHRASE_SIZE).text));
    return width;
}

/* A name may hold spaces, so a script counts its five figures from the end. */
static void print_row(const struct arguments *args, const struct standing *row, int width)
{
    const struct phrase label = standings_label(row, args->charset, PHRASE_SIZE);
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
                                    : standings_figure(row, figure).text);
    print_text(stdout, args->charset, line.text, false);
}

/* Only a terminal gets headings, since a pipe leads to a script. */
static void print_tables(const struct arguments *args, const struct standings tables[2])
{
    const int width = max_of(label_width(args, &tables[0]), label_width(args, &tables[1]));

    if (isatty(STDOUT_FILENO)) {
        printf("%*s", width, "");
        for (enum figure figure = FIGURE_GAMES; figure < FIGURE_COUNT; figure++)
            printf("%*s", FIGURE_WIDTH, standings_heading(figure));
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
        print_text(stdout, args->charset, standings_empty(TABLE_PEOPLE, scope).text, false);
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
            arguments_warn(args,
                           saved_game_read(&results->catalogue, i, args->charset).detail.text);
    arguments_warn(args, standings_damaged(results).text);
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
        results.error ? FAILED(args, TEXT_CANNOT_RESUME, faults_of_system(results.error))
                      : print_standings(args, &results, scope);
    results_free(&results);
    return status;
}
