#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "tavoliere/version.h"

#include "base/ascii.h"
#include "board/words.h"
#include "cli/commands.h"
#include "draw/text/print.h"
#include "match/faults.h"

static const struct command {
    const char *name, *arguments;
    int fewest, most;
    enum status (*run)(const struct arguments *args);
    const struct text *meaning;
} commands[] = {
    {"tutorial", "[GAME [LESSON]]", 0, 2, command_tutorial, TEXT_COMMAND_TUTORIAL},
    {"resume", "[FILE]", 0, 1, command_resume, TEXT_COMMAND_RESUME},
    {"replay", "FILE", 1, 1, command_replay, TEXT_COMMAND_REPLAY},
    {"study", "[GAME] [FILE]", 0, 2, command_study, TEXT_COMMAND_STUDY},
    {"show", "[GAME] FILE", 1, 2, command_show, TEXT_COMMAND_SHOW},
    {"diagram", "[GAME] FILE", 1, 2, command_diagram, TEXT_COMMAND_DIAGRAM},
    {"review", "FILE", 1, 1, command_review, TEXT_COMMAND_REVIEW},
    {"puzzles", "[GAME] [FILE]", 0, 2, command_puzzles, TEXT_COMMAND_PUZZLES},
    {"standings", "[GAME]", 0, 1, command_standings, TEXT_COMMAND_STANDINGS},
    {"perft", "GAME DEPTH [MOVE...]", 2, INT_MAX, command_perft, TEXT_COMMAND_PERFT},
    {"engine", "GAME", 1, 1, command_engine, TEXT_COMMAND_ENGINE},
};

enum {
    COMMAND_COUNT = sizeof commands / sizeof *commands,
};

static void print_paragraph(const struct arguments *args, const struct text *text)
{
    putchar('\n');
    print_text(stdout, args->charset, SAY(text, words_game_names().text).text, true);
}

static enum status print_help(const struct arguments *args)
{
    print_text(stdout, args->charset, text_of(TEXT_USAGE), true);
    print_paragraph(args, TEXT_USAGE_COMMANDS);
    arguments_print_entry(args, text_of(TEXT_NO_COMMAND), TEXT_COMMAND_MENU);
    arguments_print_entry(args, "GAME", TEXT_COMMAND_GAME);
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        arguments_print_entry(args, PHRASE_FILL("{1} {2}", command->name, command->arguments).text,
                              command->meaning);
    print_paragraph(args, TEXT_USAGE_OPTIONS);
    arguments_print_options(args);
    print_paragraph(args, TEXT_USAGE_NOTES);
    return STATUS_DONE;
}

static enum status run_command(const struct arguments *args, const struct command *command)
{
    if (args->word_count < command->fewest)
        return WRONG_CALL(args, TEXT_TOO_FEW_ARGUMENTS, command->name,
                          arguments_syntax(command->arguments).text);
    if (args->word_count > command->most)
        return WRONG_CALL(args, TEXT_TOO_MANY_ARGUMENTS, args->words[command->most]);
    return command->run(args);
}

static bool takes_a_position(const char *command)
{
    return ascii_same(command, "study") || ascii_same(command, "perft") || game_find(command);
}

static enum status dispatch(struct arguments *args)
{
    const char *name = args->word_count ? args->words[0] : "";

    if (args->options[OPTION_HELP])
        return print_help(args);
    if (args->options[OPTION_VERSION]) {
        puts("tavoliere " TAVOLIERE_VERSION);
        return STATUS_DONE;
    }
    if (arguments_check_command(args, name) != STATUS_DONE)
        return STATUS_WRONG_CALL;
    if (args->options[OPTION_POSITION] && !takes_a_position(name))
        return status_wrong_call(args, text_of(TEXT_POSITION_NEEDS_COMMAND));
    if (args->word_count == 0)
        return front_end_run(args, (struct opening){.kind = OPEN_MENU}, NULL);
    args->words++;
    args->word_count--;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (ascii_same(name, command->name))
            return run_command(args, command);
    if (!game_find(name))
        return WRONG_CALL(args, TEXT_UNKNOWN_COMMAND, name);
    if (args->word_count > 0)
        return WRONG_CALL(args, TEXT_TOO_MANY_ARGUMENTS, args->words[0]);
    return command_play(args, game_find(name));
}

/*
 * Reopens closed standard descriptors, so that a saved game cannot become one of them. They are
 * read-only, so writing to a closed output still fails.
 */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

int main(int argc, char **argv)
{
    struct arguments args;

    fill_closed_streams();

    enum status status = arguments_read(&args, argc, argv);

    if (status == STATUS_DONE)
        status = dispatch(&args);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = FAILED(&args, TEXT_CANNOT_PRINT, faults_of_system(errno));
    return (int)status;
}
