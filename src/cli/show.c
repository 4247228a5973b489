/* tavoliere show. Scripts read the "key: value" lines, so they are fixed and not translated. */
#include <string.h>
#include <unistd.h>

#include "board/kit.h"
#include "cli/commands.h"
#include "draw/text/print.h"
#include "match/faults.h"

const char *command_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

bool command_load(const struct arguments *args, const char *path, const struct game *game,
                  struct loaded_game *loaded)
{
    struct load_error error;
    const bool is_loaded = match_load(path, game, loaded, &error);

    if (error.system || error.record.fault != RECORD_OK)
        print_text(stderr, args->charset, faults_of_load(command_file_name(path), &error).text,
                   false);
    return is_loaded;
}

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

enum status command_load_named(const struct arguments *args, const char *command,
                               struct loaded_game *loaded)
{
    const struct game *game =
        args->word_count == 2 ? arguments_find_game(args, args->words[0]) : NULL;

    if (args->word_count == 2 && !game)
        return STATUS_WRONG_CALL;
    if (args->word_count == 1 && game_find(args->words[0]) && access(args->words[0], F_OK) != 0)
        return status_wrong_call(args, SAY(TEXT_TOO_FEW_ARGUMENTS, command, "[GAME] FILE").text);
    return command_load(args, args->words[args->word_count - 1], game, loaded) ? STATUS_DONE
                                                                               : STATUS_FAILED;
}

enum status command_show(const struct arguments *args)
{
    struct loaded_game loaded;
    const enum status status = command_load_named(args, "show", &loaded);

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
