#include "cli/arguments.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "board/words.h"
#include "cli/environment.h"
#include "draw/text/print.h"

enum {
    SYNTAX_WIDTH = 32,
    FIRST_CODE = 256, /* getopt_long returns this plus the option's id, clear of any letter */
    CODE_OF_WORD = 1,
};

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const struct text *meaning;
} options[OPTION_COUNT] = {
    [OPTION_NAMES] = {"names", "A,B", TEXT_OPTION_NAMES},
    [OPTION_CLOCK] = {"clock", "MINUTES[+SECONDS]", TEXT_OPTION_CLOCK},
    [OPTION_COMPUTER] = {"computer", "first|second|random|none", TEXT_OPTION_COMPUTER},
    [OPTION_LEVEL] = {"level", "1..5", TEXT_OPTION_LEVEL},
    [OPTION_HEAD_START] = {"head-start", "1..3", TEXT_OPTION_HEAD_START},
    [OPTION_SWAP] = {"swap", NULL, TEXT_OPTION_SWAP},
    [OPTION_LOT] = {"lot", NULL, TEXT_OPTION_LOT},
    [OPTION_TIPS] = {"tips", "first|second|both|none", TEXT_OPTION_TIPS},
    [OPTION_POSITION] = {"position", "TEXT", TEXT_OPTION_POSITION},
    [OPTION_LANG] = {"lang", "en|it", TEXT_OPTION_LANG},
    [OPTION_GRAPHICS] = {"graphics", "auto|sixel|kitty|off", TEXT_OPTION_GRAPHICS},
    [OPTION_ASCII] = {"ascii", NULL, TEXT_OPTION_ASCII},
    [OPTION_NO_COLOR] = {"no-color", NULL, TEXT_OPTION_NO_COLOR},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, TEXT_OPTION_NO_MOUSE},
    [OPTION_NO_ANIMATION] = {"no-animation", NULL, TEXT_OPTION_NO_ANIMATION},
    [OPTION_NUMPAD] = {"numpad", NULL, TEXT_OPTION_NUMPAD},
    [OPTION_PLAIN] = {"plain", NULL, TEXT_OPTION_PLAIN},
    [OPTION_LIST] = {"list", NULL, TEXT_OPTION_LIST},
    [OPTION_NUMBERS] = {"numbers", NULL, TEXT_OPTION_NUMBERS},
    [OPTION_RECORD] = {"record", NULL, TEXT_OPTION_RECORD},
    [OPTION_TODAY] = {"today", NULL, TEXT_OPTION_TODAY},
    [OPTION_OPPONENTS] = {"opponents", NULL, TEXT_OPTION_OPPONENTS},
    [OPTION_HELP] = {"help", NULL, TEXT_OPTION_HELP},
    [OPTION_VERSION] = {"version", NULL, TEXT_OPTION_VERSION},
};

/* Each says how a game begins, so they cannot go together. */
static const enum option_id rivals[][2] = {{OPTION_HEAD_START, OPTION_SWAP},
                                           {OPTION_HEAD_START, OPTION_POSITION},
                                           {OPTION_SWAP, OPTION_POSITION}};

/* The first mistake is put into words only later, when a --lang after it has been seen. */
struct mistake {
    const struct text *text;
    const char *subject, *value;
};

static struct mistake mistake_of(int code, const char *argument)
{
    if (optopt < FIRST_CODE)
        return (struct mistake){TEXT_UNKNOWN_OPTION, argument, ""};
    return (struct mistake){code == ':' ? TEXT_OPTION_NEEDS_VALUE : TEXT_OPTION_TAKES_NO_VALUE,
                            options[optopt - FIRST_CODE].name, options[optopt - FIRST_CODE].value};
}

/* The leading '-' has words returned in order, but musl would still stop at the word "-". */
static int next_code(int argc, char **argv, const struct option *table)
{
    if (optind >= argc || strcmp(argv[optind], "-") != 0)
        return getopt_long(argc, argv, "-:h", table, NULL);
    optarg = argv[optind++];
    return CODE_OF_WORD;
}

static struct mistake read_arguments(struct arguments *args, int argc, char **argv)
{
    struct option table[OPTION_COUNT + 1] = {{NULL, 0, NULL, 0}};
    struct mistake mistake = {TEXT_NONE, NULL, NULL};

    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] =
            (struct option){options[id].name, options[id].value ? required_argument : no_argument,
                            NULL, FIRST_CODE + id};
    args->words = argv + 1;
    for (int code, at = 1; (code = next_code(argc, argv, table)) != -1; at = optind) {
        if (code == CODE_OF_WORD)
            args->words[args->word_count++] = optarg;
        else if (code >= FIRST_CODE || code == 'h')
            args->options[code == 'h' ? OPTION_HELP : code - FIRST_CODE] = optarg ? optarg : "";
        else if (mistake.text == TEXT_NONE)
            mistake = mistake_of(code, argv[at]);
    }
    while (optind < argc)
        args->words[args->word_count++] = argv[optind++];
    return mistake;
}

static enum status bad_value(const struct arguments *args, enum option_id id)
{
    if (id == OPTION_CLOCK && strchr(args->options[id], '/'))
        return status_wrong_call(args, SAY(TEXT_BAD_CLOCKS, args->options[id]).text);
    return status_wrong_call(args, SAY(TEXT_BAD_OPTION_VALUE, options[id].name,
                                       arguments_syntax(options[id].value).text, args->options[id])
                                       .text);
}

static enum status apply_names(struct arguments *args, const char *option)
{
    size_t bad_line = 0;
    char *names = utf8_decode_text(option, strlen(option), &bad_line);
    char *comma = names ? strchr(names, ',') : NULL;
    enum status status = STATUS_DONE;

    if (bad_line) {
        status = status_wrong_call(args, text_of(TEXT_NAMES_NOT_TEXT));
    } else if (!comma || strchr(comma + 1, ',')) {
        status = bad_value(args, OPTION_NAMES);
    } else {
        *comma = '\0';
        if (!settings_set(&args->settings, SETTING_FIRST_NAME, names) ||
            !settings_set(&args->settings, SETTING_SECOND_NAME, comma + 1))
            status = status_wrong_call(
                args, SAY(TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text).text);
    }
    free(names);
    overrides_add(&args->overrides, TERM_FIRST, args->settings.names[SIDE_FIRST]);
    overrides_add(&args->overrides, TERM_SECOND, args->settings.names[SIDE_SECOND]);
    return status;
}

static enum status apply_terms(struct arguments *args)
{
    static const struct {
        enum option_id option;
        enum term term;
    } terms[] = {{OPTION_CLOCK, TERM_CLOCK},       {OPTION_LEVEL, TERM_LEVEL},
                 {OPTION_COMPUTER, TERM_COMPUTER}, {OPTION_HEAD_START, TERM_HEAD_START},
                 {OPTION_SWAP, TERM_SWAP},         {OPTION_LOT, TERM_LOT},
                 {OPTION_TIPS, TERM_TIPS}};
    const char *const *given = args->options;

    if (given[OPTION_LEVEL]) /* a level is somebody's */
        overrides_add(&args->overrides, TERM_COMPUTER, "second");
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        const enum option_id id = terms[i].option;

        if (given[id] &&
            !overrides_add(&args->overrides, terms[i].term, options[id].value ? given[id] : "on"))
            return bad_value(args, id);
    }
    for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
        if (given[rivals[i][0]] && given[rivals[i][1]])
            return status_wrong_call(args, SAY(TEXT_ONE_OPTION_OR_OTHER, options[rivals[i][0]].name,
                                               options[rivals[i][1]].name)
                                               .text);
    if (given[OPTION_NAMES] && apply_names(args, given[OPTION_NAMES]) != STATUS_DONE)
        return STATUS_WRONG_CALL;

    struct lineup lineup = {.computer = SIDE_NONE};
    overrides_apply(&args->overrides, &lineup);
    return lineup_has_clash(&lineup)
               ? status_wrong_call(args, SAY(TEXT_NAMES_CLASH, given[OPTION_NAMES]).text)
               : STATUS_DONE;
}

/* Returns false if --lang names no language of ours. */
static bool apply_language(struct arguments *args)
{
    const char *code = args->options[OPTION_LANG];
    enum language language = environment_language();
    const bool is_given = code && text_find_language(code, &language);

    if (is_given)
        settings_set(&args->settings, SETTING_LANGUAGE, text_language_code(language));
    text_find_language(args->settings.language, &language);
    text_set_language(language);
    return is_given || !code;
}

enum status arguments_read(struct arguments *args, int argc, char **argv)
{
    *args = (struct arguments){.charset = environment_set_locale()};
    args->settings = settings_load(&args->report);

    const struct mistake mistake = read_arguments(args, argc, argv);
    const char *const *given = args->options;
    if (given[OPTION_ASCII])
        args->charset = CHARSET_ASCII;
    if (!apply_language(args))
        return bad_value(args, OPTION_LANG);
    if (mistake.text != TEXT_NONE)
        return status_wrong_call(args,
                                 SAY(mistake.text, mistake.subject,
                                     arguments_syntax(mistake.value ? mistake.value : "").text)
                                     .text);
    if (given[OPTION_CLOCK] && !settings_set(&args->settings, SETTING_CLOCK, given[OPTION_CLOCK]))
        return bad_value(args, OPTION_CLOCK);
    if (given[OPTION_LEVEL] && !settings_set(&args->settings, SETTING_LEVEL, given[OPTION_LEVEL]))
        return bad_value(args, OPTION_LEVEL);
    if (given[OPTION_GRAPHICS] &&
        !settings_set(&args->settings, SETTING_GRAPHICS, given[OPTION_GRAPHICS]))
        return bad_value(args, OPTION_GRAPHICS);
    args->settings.animation &= !given[OPTION_NO_ANIMATION];
    return apply_terms(args);
}

struct phrase arguments_syntax(const char *syntax)
{
    static const struct text *const words[] = {
        TEXT_SYNTAX_GAME,    TEXT_SYNTAX_LESSON,  TEXT_SYNTAX_DEPTH, TEXT_SYNTAX_MOVE,
        TEXT_SYNTAX_MINUTES, TEXT_SYNTAX_SECONDS, TEXT_SYNTAX_TEXT,  TEXT_NONE};
    struct phrase said = {""};

    while (*syntax) {
        char letter[] = {*syntax, '\0'};
        const char *from = letter;
        const char *to = letter;

        for (size_t i = 0; words[i]; i++) {
            const char *english = words[i]->in[LANGUAGE_ENGLISH];

            if (strncmp(syntax, english, strlen(english)) == 0) {
                from = english;
                to = text_of(words[i]);
            }
        }
        phrase_add(&said, "", to);
        syntax += strlen(from);
    }
    return said;
}

void arguments_print_entry(const struct arguments *args, const char *syntax,
                           const struct text *meaning)
{
    const struct phrase said = arguments_syntax(syntax);

    printf("  %-*s", SYNTAX_WIDTH, said.text);
    if (strlen(said.text) >= SYNTAX_WIDTH)
        printf("\n  %*s", SYNTAX_WIDTH, "");
    print_text(stdout, args->charset, text_of(meaning), true);
}

const char *arguments_option_name(enum option_id id)
{
    return options[id].name;
}

void arguments_print_options(const struct arguments *args)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        struct phrase syntax = PHRASE_FILL("--{1}", options[id].name);

        phrase_add(&syntax, " ", options[id].value ? options[id].value : "");
        arguments_print_entry(args, syntax.text, options[id].meaning);
    }
}

enum status status_failed(const struct arguments *args, const char *message)
{
    print_text(stderr, args->charset, PHRASE_FILL("tavoliere: {1}", message).text, false);
    return STATUS_FAILED;
}

enum status status_wrong_call(const struct arguments *args, const char *message)
{
    status_failed(args, message);
    print_text(stderr, args->charset, text_of(TEXT_TRY_HELP), true);
    return STATUS_WRONG_CALL;
}

enum status status_lacking(const struct arguments *args, const struct game *game,
                           const struct text *part)
{
    return status_wrong_call(args, SAY(part, game->title).text);
}

const struct game *arguments_find_game(const struct arguments *args, const char *name)
{
    const struct game *game = game_find(name);

    if (!game)
        status_wrong_call(args, SAY(TEXT_UNKNOWN_GAME, name, words_game_names().text).text);
    return game;
}

bool arguments_position(const struct arguments *args, const struct game **game,
                        union position *position)
{
    const char *text = args->options[OPTION_POSITION];

    if (!text && *game)
        *position = (*game)->start();
    if (!text || game_read_position(game, text, position) == POSITION_OK)
        return true;
    status_wrong_call(args, SAY(TEXT_BAD_POSITION, words_position_refused(*game, text).text).text);
    return false;
}

bool arguments_read_number(const char *text, unsigned most, unsigned *number)
{
    char *end = NULL;
    const unsigned long value = strtoul(text, &end, 10);

    *number = (unsigned)value;
    return ascii_is_digit(*text) && *end == '\0' && value <= most;
}
