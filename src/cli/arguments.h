/* The command line and the environment, and how a call that fails is answered. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "tavoliere/game.h"

#include "draw/text/canvas.h"
#include "match/match.h"
#include "words/text.h"

enum status {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_WRONG_CALL,
};

enum option_id {
    OPTION_NAMES,
    OPTION_CLOCK,
    OPTION_COMPUTER,
    OPTION_LEVEL,
    OPTION_HEAD_START,
    OPTION_SWAP,
    OPTION_LOT,
    OPTION_TIPS,
    OPTION_POSITION,
    OPTION_LANG,
    OPTION_GRAPHICS,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_NO_MOUSE,
    OPTION_NO_ANIMATION,
    OPTION_NUMPAD,
    OPTION_PLAIN,
    OPTION_LIST,
    OPTION_NUMBERS,
    OPTION_RECORD,
    OPTION_TODAY,
    OPTION_OPPONENTS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

struct arguments {
    const char *options[OPTION_COUNT]; /* NULL if not given; "" for one that takes no value */
    char **words;                      /* what is left: the command and its arguments */
    int word_count;
    enum charset charset;
    enum language system_language; /* by the locale's name, so that it need not be installed */
    bool has_colour;
    struct settings settings;   /* as stored, with the options on top */
    struct overrides overrides; /* what the options ask of the first game */
    char learner[NAME_SIZE];    /* from --names, if that gives only one */
    struct settings_report report;
};

/* Reads the arguments and sets the locale and the language. It reports a wrong call itself. */
enum status arguments_read(struct arguments *args, int argc, char **argv);

/* Reports an option that belongs to another command than this one, which may be "". */
enum status arguments_check_command(const struct arguments *args, const char *command);

/* Prints the options as --help lists them. */
void arguments_print_options(const struct arguments *args);

/* One line of --help. */
void arguments_print_entry(const struct arguments *args, const char *syntax,
                           const struct text *meaning);

/* A command's or an option's syntax, with its capital words in the present language. */
struct phrase arguments_syntax(const char *syntax);

/* Prints one line on standard error. */
void arguments_warn(const struct arguments *args, const char *message);

/* Each prints to standard error, and returns the status that goes with it. */
enum status status_wrong_call(const struct arguments *args, const char *message);
enum status status_failed(const struct arguments *args, const char *message);
#define WRONG_CALL(args, ...) status_wrong_call(args, SAY(__VA_ARGS__).text)
#define FAILED(args, ...) status_failed(args, SAY(__VA_ARGS__).text)

/* The game with that name; else it reports a wrong call and returns NULL. */
const struct game *arguments_find_game(const struct arguments *args, const char *name);

/*
 * Where --position says to start, or without it the start of *game, if that is not NULL. A NULL
 * *game is set to the position's. It reports a wrong call itself, and then returns false.
 */
bool arguments_position(const struct arguments *args, const struct game **game,
                        union position *position);

/* Reads a whole number that has nothing else with it. */
bool arguments_read_number(const char *text, unsigned most, unsigned *number);

/* A file's name as messages give it. */
const char *arguments_file_name(const char *path);

/* Reads a record, and reports on standard error what is wrong with it. */
bool arguments_load(const struct arguments *args, const char *path, const struct game *game,
                    struct loaded_game *loaded);

/* The same for a command that takes [GAME] FILE. There is a game only if it returns STATUS_DONE. */
enum status arguments_load_named(const struct arguments *args, const char *command,
                                 struct loaded_game *loaded);

#endif
