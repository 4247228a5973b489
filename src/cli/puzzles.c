/* tavoliere puzzles: the built-in ones, or a file of one's own. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "board/words.h"
#include "cli/commands.h"
#include "cli/front_end.h"
#include "draw/text/print.h"
#include "match/faults.h"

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

    print_text(stderr, source->args->charset, faults_at_line(source->name, bad.line, why.text).text,
               false);
    source->bad_lines++;
}

/* For the caller to free; or NULL, with the cause. */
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
        print_text(stderr, source->args->charset, faults_of_load(source->name, &error).text, false);
    else if (file->count == 0)
        status_failed(source->args, SAY(TEXT_PUZZLES_NONE, source->name).text);
    return is_read && file->count > 0;
}

static enum status play_file(const struct arguments *args, const struct game *game,
                             const char *path)
{
    struct source source = {args, command_file_name(path), 0};
    struct puzzle_file file = {NULL, 0};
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

/* A bare word that is no file may as well be a game's name, misspelt. */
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
        return status_wrong_call(
            args, SAY(TEXT_PUZZLES_NOT_FOUND, args->words[0], words_game_names().text).text);

    const struct game *game = arguments_find_game(args, args->words[0]);
    if (!game)
        return STATUS_WRONG_CALL;
    if (args->word_count == 2)
        return play_file(args, game, args->words[1]);
    if (!kit_of(game)->puzzles)
        return status_lacking(args, game, TEXT_GAME_HAS_NO_PUZZLES);
    return front_end_run(args, (struct opening){OPEN_PUZZLES, kit_of(game), .notice = ""}, NULL);
}
