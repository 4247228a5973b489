#include <errno.h>
#include <limits.h>

#include "tavoliere/version.h"

#include "base/ascii.h"
#include "cli/commands.h"
#include "ui/draw/print.h"
#include "ui/text/faults.h"

static const struct command {
    const char *name, *arguments;
    int fewest, most;
    enum status (*run)(const struct call *call);
    enum text meaning;
} commands[] = {
    {"tutorial", "[GAME [LESSON]]", 0, 2, command_tutorial, TEXT_COMMAND_TUTORIAL},
    {"resume", "[FILE]", 0, 1, command_resume, TEXT_COMMAND_RESUME},
    {"replay", "FILE", 1, 1, command_replay, TEXT_COMMAND_REPLAY},
    {"show", "[GAME] FILE", 1, 2, command_show, TEXT_COMMAND_SHOW},
    {"review", "FILE", 1, 1, command_review, TEXT_COMMAND_REVIEW},
    {"puzzles", "[GAME]", 0, 1, command_puzzles, TEXT_COMMAND_PUZZLES},
    {"perft", "GAME DEPTH [MOVE...]", 2, INT_MAX, command_perft, TEXT_COMMAND_PERFT},
    {"engine", "GAME", 1, 1, command_engine, TEXT_COMMAND_ENGINE},
};

enum {
    COMMAND_COUNT = sizeof commands / sizeof *commands,
};

static void print_paragraph(const struct call *call, enum text text)
{
    putchar('\n');
    print_text(stdout, call->charset, text_of(text), true);
}

static enum status print_help(const struct call *call)
{
    print_text(stdout, call->charset, text_of(TEXT_USAGE), true);
    print_paragraph(call, TEXT_USAGE_COMMANDS);
    call_print_entry(call, text_of(TEXT_NO_COMMAND), TEXT_COMMAND_MENU);
    call_print_entry(call, "GAME", TEXT_COMMAND_GAME);
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        call_print_entry(call, PHRASE_FILL("{1} {2}", command->name, command->arguments).text,
                         command->meaning);
    print_paragraph(call, TEXT_USAGE_OPTIONS);
    call_print_options(call);
    print_paragraph(call, TEXT_USAGE_NOTES);
    return STATUS_DONE;
}

static enum status run_command(const struct call *call, const struct command *command)
{
    if (call->word_count < command->fewest)
        return call_wrong(call,
                          SAY(TEXT_TOO_FEW_ARGUMENTS, command->name, command->arguments).text);
    if (call->word_count > command->most)
        return call_wrong(call, SAY(TEXT_TOO_MANY_ARGUMENTS, call->words[command->most]).text);
    return command->run(call);
}

static enum status dispatch(struct call *call)
{
    if (call->options[OPTION_HELP])
        return print_help(call);
    if (call->options[OPTION_VERSION]) {
        puts("tavoliere " TAVOLIERE_VERSION);
        return STATUS_DONE;
    }
    if (call->options[OPTION_LIST] &&
        (call->word_count == 0 || !ascii_same(call->words[0], "tutorial")))
        return call_wrong(call, text_of(TEXT_LIST_NEEDS_TUTORIAL));
    if (call->word_count == 0)
        return command_menu(call);

    const char *name = *call->words++;
    call->word_count--;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (ascii_same(name, command->name))
            return run_command(call, command);
    if (!game_find(name))
        return call_wrong(call, SAY(TEXT_UNKNOWN_COMMAND, name).text);
    if (call->word_count > 0)
        return call_wrong(call, SAY(TEXT_TOO_MANY_ARGUMENTS, call->words[0]).text);
    return command_play(call, game_find(name));
}

int main(int argc, char **argv)
{
    struct call call;
    enum status status = call_read(&call, argc, argv);

    if (status == STATUS_DONE)
        status = dispatch(&call);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = call_failed(&call, SAY(TEXT_CANNOT_PRINT, faults_of_system(errno)).text);
    return (int)status;
}
