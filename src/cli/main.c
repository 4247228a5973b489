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

/* The options that mean nothing without their command. */
static const struct {
    enum option_id id;
    const char *command;
} own_options[] = {{OPTION_LIST, "tutorial"},
                   {OPTION_NUMBERS, "diagram"},
                   {OPTION_RECORD, "review"},
                   {OPTION_TODAY, "standings"},
                   {OPTION_OPPONENTS, "standings"}};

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
        return status_wrong_call(args, SAY(TEXT_TOO_FEW_ARGUMENTS, command->name,
                                           arguments_syntax(command->arguments).text)
                                           .text);
    if (args->word_count > command->most)
        return status_wrong_call(args,
                                 SAY(TEXT_TOO_MANY_ARGUMENTS, args->words[command->most]).text);
    return command->run(args);
}

static bool is_command(const struct arguments *args, const char *name)
{
    return args->word_count > 0 && ascii_same(args->words[0], name);
}

static bool takes_a_position(const struct arguments *args)
{
    return is_command(args, "study") || is_command(args, "perft") ||
           (args->word_count > 0 && game_find(args->words[0]));
}

static enum status dispatch(struct arguments *args)
{
    if (args->options[OPTION_HELP])
        return print_help(args);
    if (args->options[OPTION_VERSION]) {
        puts("tavoliere " TAVOLIERE_VERSION);
        return STATUS_DONE;
    }
    for (size_t i = 0; i < sizeof own_options / sizeof *own_options; i++)
        if (args->options[own_options[i].id] && !is_command(args, own_options[i].command))
            return status_wrong_call(args, SAY(TEXT_OPTION_NEEDS_COMMAND,
                                               arguments_option_name(own_options[i].id),
                                               own_options[i].command)
                                               .text);
    if (args->options[OPTION_POSITION] && !takes_a_position(args))
        return status_wrong_call(args, text_of(TEXT_POSITION_NEEDS_COMMAND));
    if (args->word_count == 0)
        return command_menu(args);

    const char *name = *args->words++;
    args->word_count--;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (ascii_same(name, command->name))
            return run_command(args, command);
    if (!game_find(name))
        return status_wrong_call(args, SAY(TEXT_UNKNOWN_COMMAND, name).text);
    if (args->word_count > 0)
        return status_wrong_call(args, SAY(TEXT_TOO_MANY_ARGUMENTS, args->words[0]).text);
    return command_play(args, game_find(name));
}

/* Or the next file to be opened would be taken for one. Closed output still fails to be written. */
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
        status = status_failed(&args, SAY(TEXT_CANNOT_PRINT, faults_of_system(errno)).text);
    return (int)status;
}
