/* tavoliere show. Scripts read the "key: value" lines, which never change and are not translated.
 */
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "ui/draw/print.h"
#include "ui/text/faults.h"

bool command_load(const struct call *call, const char *path, const struct game *game,
                  struct loaded_game *loaded)
{
    struct load_error error;
    const bool is_loaded = match_load(path, game, loaded, &error);

    if (error.system || error.record.fault != RECORD_OK)
        print_text(stderr, call->charset,
                   faults_of_load(strcmp(path, "-") == 0 ? "<stdin>" : path, &error).text, false);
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

    if (outcome.ending == ENDING_NONE) {
        turn = game->side_names[game->turn(history_position(history))];
        result = "ongoing";
    }
    printf("\ngame: %s\nmoves: %zu\nturn: %s\nresult: %s\nreason: %s\n", game->name,
           history_length(history), turn, result, game_ending_name(outcome.ending));
    print_legal_moves(history);
}

enum status command_show(const struct call *call)
{
    const struct game *game = call->word_count == 2 ? call_find_game(call, call->words[0]) : NULL;
    struct loaded_game loaded;

    if (call->word_count == 2 && !game)
        return STATUS_WRONG_CALL;
    if (call->word_count == 1 && game_find(call->words[0]) && access(call->words[0], F_OK) != 0)
        return call_wrong(call, SAY(TEXT_TOO_FEW_ARGUMENTS, "show", "[GAME] FILE").text);
    if (!command_load(call, call->words[call->word_count - 1], game, &loaded))
        return STATUS_FAILED;

    const struct history *history = &loaded.record.history;
    const struct scene scene = scene_at(history, history_length(history));
    const bool is_printed = print_board(stdout, view_of(history_game(history)), &scene);
    if (is_printed)
        print_facts(history);
    load_free(&loaded);
    return is_printed ? STATUS_DONE : call_failed(call, text_of(TEXT_NO_MEMORY));
}
