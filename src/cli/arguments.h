/* The command line, and how it answers a call that fails. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "tavoliere/game.h"

#include "draw/text/canvas.h"
#include "match/lineup.h"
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
    struct settings settings;   /* as stored, with the options on top */
    struct overrides overrides; /* what the options ask of the first game */
    struct settings_report report;
};

/* Reads the arguments and sets the locale and the language. It reports a wrong call itself. */
enum status arguments_read(struct arguments *args, int argc, char **argv);

const char *arguments_option_name(enum option_id id);

/* Prints the options as --help lists them. */
void arguments_print_options(const struct arguments *args);

/* One line of --help. */
void arguments_print_entry(const struct arguments *args, const char *syntax,
                           const struct text *meaning);

/* A command's or an option's syntax, with its capital words in the present language. */
struct phrase arguments_syntax(const char *syntax);

/* Each prints to standard error, and returns the status that goes with it. */
enum status status_wrong_call(const struct arguments *args, const char *message);
enum status status_failed(const struct arguments *args, const char *message);

/* A wrong call for a part that a game lacks. The text is a TEXT_GAME_HAS_NO_ one. */
enum status status_lacking(const struct arguments *args, const struct game *game,
                           const struct text *part);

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

#endif
