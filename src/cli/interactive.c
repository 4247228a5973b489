/* The commands that people play: each says where to begin, and a front end does the rest. */
#include "cli/commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "board/words.h"
#include "draw/text/print.h"
#include "learn/course.h"
#include "match/faults.h"
#include "match/saved.h"

enum status command_play(const struct arguments *args, const struct game *game)
{
    struct lineup asked = {.computer = SIDE_NONE};
    union position start;

    if (!arguments_position(args, &game, &start))
        return STATUS_WRONG_CALL;
    overrides_apply(&args->overrides, &asked);
    if (lineup_part_missing(&asked, game))
        return WRONG_CALL(args, lineup_part_missing(&asked, game), game->title);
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
        return WRONG_CALL(args, TEXT_GAME_HAS_NO_LESSONS, kit->game->title);
    if (args->word_count == 2 &&
        (!arguments_read_number(args->words[1], count, &lesson) || lesson == 0))
        return WRONG_CALL(args, TEXT_BAD_LESSON, phrase_number(count).text, args->words[1]);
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
    const bool is_found = saved_latest_unfinished(loaded, &report);

    if (*report.damaged) {
        opening->notice = text_of(TEXT_PASSED_OVER);
        arguments_warn(args, faults_of_load(report.damaged, &report.error).text);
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
    if (args->word_count ? !arguments_load(args, args->words[0], NULL, &loaded)
                         : !load_latest(args, &loaded, &opening))
        return STATUS_FAILED;
    return front_end_run(args, opening, &loaded);
}

/* Opens a game to be looked at, and frees it afterwards. */
static enum status view(const struct arguments *args, enum opening_kind kind,
                        struct loaded_game *game)
{
    saved_prepare(game);

    const enum status status = front_end_run(args, (struct opening){kind, .game = game}, NULL);
    load_free(game);
    return status;
}

enum status command_replay(const struct arguments *args)
{
    struct loaded_game loaded;

    if (!arguments_load(args, args->words[0], NULL, &loaded))
        return STATUS_FAILED;
    return view(args, OPEN_REPLAY, &loaded);
}

/* The game to study: a file's, or else an empty one that starts where --position says. */
static enum status load_for_study(const struct arguments *args, struct loaded_game *loaded)
{
    const struct game *game = args->word_count == 1 ? game_find(args->words[0]) : NULL;
    union position start;

    if (args->word_count > 0 && !game)
        return args->options[OPTION_POSITION]
                   ? status_wrong_call(args, text_of(TEXT_POSITION_OR_FILE))
                   : arguments_load_named(args, "study", loaded);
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
    const enum status status = load_for_study(args, &loaded);

    return status == STATUS_DONE ? view(args, OPEN_STUDY, &loaded) : status;
}

/* A file of puzzles, as its faults are reported. */
struct source {
    const struct arguments *args;
    const char *name;
    size_t bad_lines;
};

static struct phrase fault_of(struct bad_puzzle bad)
{
    if (!bad.position)
        return words_position_refused(bad.game, bad.text);
    if (bad.game->outcome(bad.position).ending != ENDING_NONE)
        return phrase_of(text_of(TEXT_PUZZLE_IS_OVER));
    if (!kit_tutor_of(bad.game))
        return SAY(TEXT_GAME_HAS_NO_ENGINE, bad.game->title);
    return SAY(TEXT_PUZZLE_NO_WIN, phrase_number((size_t)kit_tutor_of(bad.game)->reach).text);
}

static void complain(void *context, struct bad_puzzle bad)
{
    struct source *source = context;
    const struct phrase why = fault_of(bad);

    arguments_warn(source->args, faults_at_line(source->name, bad.line, why.text).text);
    source->bad_lines++;
}

/* A file's text, for the caller to free; or NULL, with the cause. */
static char *read_text(const char *path, struct load_error *error)
{
    struct contents contents = {NULL, 0};
    char *text = NULL;

    error->system = file_read(path, RECORD_MOST_BYTES + 1, &contents);
    if (!error->system && contents.size > RECORD_MOST_BYTES)
        error->system = EFBIG;
    if (!error->system)
        text = utf8_decode_text(contents.bytes, contents.size, &error->record.line);
    free(contents.bytes);
    error->record.fault = error->record.line ? RECORD_NOT_TEXT : RECORD_NO_MEMORY;
    if (error->record.line == 0)
        return text;
    free(text);
    return NULL;
}

static bool read_puzzles(struct source *source, const char *path, const struct game *game,
                         struct puzzle_file *file)
{
    struct load_error error = {0};
    struct coach coach;
    char *text = read_text(path, &error);

    coach_init(&coach, NULL);

    const bool is_read = text && puzzle_file_read(file, text, game, &coach, complain, source);
    coach_free(&coach);
    free(text);
    if (!is_read)
        arguments_warn(source->args, faults_of_load(source->name, &error).text);
    else if (file->count == 0)
        FAILED(source->args, TEXT_PUZZLES_NONE, source->name);
    return is_read && file->count > 0;
}

static enum status play_file(const struct arguments *args, const struct game *game,
                             const char *path)
{
    struct source source = {args, arguments_file_name(path), 0};
    struct puzzle_file file = {.puzzles = NULL};
    enum status status = STATUS_FAILED;

    if (read_puzzles(&source, path, game, &file)) {
        const struct phrase left_out = SAY(source.bad_lines ? TEXT_PUZZLES_LEFT_OUT : TEXT_NONE,
                                           phrase_number(source.bad_lines).text);
        status = front_end_run(
            args, (struct opening){OPEN_PUZZLES, .puzzles = &file, .notice = left_out.text}, NULL);
    }
    puzzle_file_free(&file);
    return status;
}

/* A bare word that names no file is not taken for one, since it may be a misspelt game. */
static bool is_a_file(const char *word)
{
    return !game_find(word) && (strpbrk(word, "./-") || access(word, F_OK) == 0);
}

enum status command_puzzles(const struct arguments *args)
{
    if (args->word_count == 0)
        return front_end_run(args, (struct opening){OPEN_PUZZLES, .notice = ""}, NULL);
    if (args->word_count == 1 && is_a_file(args->words[0]))
        return play_file(args, NULL, args->words[0]);

    if (args->word_count == 1 && !game_find(args->words[0]))
        return WRONG_CALL(args, TEXT_PUZZLES_NOT_FOUND, args->words[0], words_game_names().text);

    const struct game *game = arguments_find_game(args, args->words[0]);
    if (!game)
        return STATUS_WRONG_CALL;
    if (args->word_count == 2)
        return play_file(args, game, args->words[1]);
    if (!kit_of(game)->puzzles)
        return WRONG_CALL(args, TEXT_GAME_HAS_NO_PUZZLES, game->title);
    return front_end_run(args, (struct opening){OPEN_PUZZLES, kit_of(game), .notice = ""}, NULL);
}
