/* The commands that people play: each says where to begin, and a front end does the rest. */
#include "cli/commands.h"
#include "cli/front_end.h"
#include "draw/text/print.h"
#include "learn/course.h"
#include "match/faults.h"
#include "match/saved.h"

enum status command_menu(const struct arguments *args)
{
    return front_end_run(args, (struct opening){.kind = OPEN_MENU}, NULL);
}

enum status command_play(const struct arguments *args, const struct game *game)
{
    struct lineup asked = {.computer = SIDE_NONE};
    union position start;

    if (!arguments_position(args, &game, &start))
        return STATUS_WRONG_CALL;
    overrides_apply(&args->overrides, &asked);
    if (lineup_part_missing(&asked, game))
        return status_lacking(args, game, lineup_part_missing(&asked, game));
    return front_end_run(args, (struct opening){OPEN_NEW_GAME, kit_of(game), .start = &start},
                         NULL);
}

static void print_lessons(const struct arguments *args, const struct course *course)
{
    for (int i = 0; i < course->count; i++) {
        printf("%s %d ", course->game->name, i + 1);
        print_text(stdout, args->charset, lesson_title(&course->lessons[i]), false);
    }
}

static const struct kit *kit_named(const struct arguments *args)
{
    return args->word_count ? kit_of(arguments_find_game(args, args->words[0])) : NULL;
}

enum status command_tutorial(const struct arguments *args)
{
    const struct kit *kit = kit_named(args);
    const unsigned count = kit && kit->course ? (unsigned)kit->course->count : 0;
    unsigned lesson = 0;

    if (args->word_count && !kit)
        return STATUS_WRONG_CALL;
    if (kit && !kit->course)
        return status_lacking(args, kit->game, TEXT_GAME_HAS_NO_LESSONS);
    if (args->word_count == 2 &&
        (!arguments_read_number(args->words[1], count, &lesson) || lesson == 0))
        return status_wrong_call(
            args, SAY(TEXT_BAD_LESSON, phrase_number(count).text, args->words[1]).text);
    if (!args->options[OPTION_LIST])
        return front_end_run(args, (struct opening){OPEN_TUTORIAL, kit, .lesson = (int)lesson},
                             NULL);
    for (int i = 0; kit_at(i); i++)
        if (kit ? kit == kit_at(i) : kit_at(i)->course != NULL)
            print_lessons(args, kit_at(i)->course);
    return STATUS_DONE;
}

static bool load_latest(const struct arguments *args, struct loaded_game *loaded,
                        struct opening *opening)
{
    struct latest_report report;
    const bool is_found = latest_unfinished(loaded, &report);

    if (*report.damaged) {
        opening->notice = text_of(TEXT_PASSED_OVER);
        print_text(stderr, args->charset, faults_of_load(report.damaged, &report.error).text,
                   false);
    }
    if (!is_found || report.system)
        status_failed(args, faults_of_resume(report.system).text);
    return is_found;
}

enum status command_resume(const struct arguments *args)
{
    struct opening opening = {OPEN_RESUMED_GAME, .notice = ""};
    struct loaded_game loaded;

    if (args->options[OPTION_NAMES] || args->options[OPTION_CLOCK] ||
        args->options[OPTION_HEAD_START] || args->options[OPTION_SWAP] ||
        args->options[OPTION_LOT] || args->options[OPTION_TIPS])
        opening.notice = text_of(TEXT_KEEPS_ITS_OWN);
    if (args->word_count ? !command_load(args, args->words[0], NULL, &loaded)
                         : !load_latest(args, &loaded, &opening))
        return STATUS_FAILED;
    return front_end_run(args, opening, &loaded);
}

enum status command_replay(const struct arguments *args)
{
    struct loaded_game loaded;

    if (!command_load(args, args->words[0], NULL, &loaded))
        return STATUS_FAILED;

    match_prepare(&loaded);

    const enum status status =
        front_end_run(args, (struct opening){OPEN_REPLAY, .game = &loaded}, NULL);
    load_free(&loaded);
    return status;
}

/* With no file, an empty game that starts where --position says. */
static enum status load_for_study(const struct arguments *args, struct loaded_game *loaded)
{
    const struct game *game = args->word_count == 1 ? game_find(args->words[0]) : NULL;
    union position start;

    if (args->word_count > 0 && !game)
        return args->options[OPTION_POSITION]
                   ? status_wrong_call(args, text_of(TEXT_POSITION_OR_FILE))
                   : command_load_named(args, "study", loaded);
    if (!game && !args->options[OPTION_POSITION])
        game = kit_at(0)->game;
    if (!arguments_position(args, &game, &start))
        return STATUS_WRONG_CALL;
    *loaded = (struct loaded_game){.file.is_ours = false};
    record_init_from(&loaded->record, game, &start);
    return STATUS_DONE;
}

enum status command_study(const struct arguments *args)
{
    struct loaded_game loaded;
    enum status status = load_for_study(args, &loaded);

    if (status != STATUS_DONE)
        return status;
    match_prepare(&loaded);
    status = front_end_run(args, (struct opening){OPEN_STUDY, .game = &loaded}, NULL);
    load_free(&loaded);
    return status;
}
