#include "cli/arguments.h"

#include <getopt.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "board/words.h"
#include "draw/text/print.h"
#include "match/faults.h"

enum {
    SYNTAX_WIDTH = 32,
    FIRST_CODE = 256, /* getopt_long returns this plus the option's id, clear of any letter */
    CODE_OF_WORD = 1,
};

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const struct text *meaning;
    const char *command; /* without which it means nothing, or NULL */
    bool is_setting;     /* it replaces the setting of its name, for this run */
    bool is_term;        /* it asks for the term of its name, in the first game */
} options[OPTION_COUNT] = {
    [OPTION_NAMES] = {"names", "A,B", .meaning = TEXT_OPTION_NAMES},
    [OPTION_CLOCK] = {"clock", "MINUTES[+SECONDS]", .meaning = TEXT_OPTION_CLOCK,
                      .is_setting = true, .is_term = true},
    [OPTION_COMPUTER] = {"computer", "first|second|random|none", .meaning = TEXT_OPTION_COMPUTER,
                         .is_term = true},
    [OPTION_LEVEL] = {"level", "1..5", .meaning = TEXT_OPTION_LEVEL, .is_setting = true,
                      .is_term = true},
    [OPTION_HEAD_START] = {"head-start", "1..3", .meaning = TEXT_OPTION_HEAD_START,
                           .is_term = true},
    [OPTION_SWAP] = {"swap", NULL, .meaning = TEXT_OPTION_SWAP, .is_term = true},
    [OPTION_LOT] = {"lot", NULL, .meaning = TEXT_OPTION_LOT, .is_term = true},
    [OPTION_TIPS] = {"tips", "first|second|both|none", .meaning = TEXT_OPTION_TIPS,
                     .is_term = true},
    [OPTION_POSITION] = {"position", "TEXT", .meaning = TEXT_OPTION_POSITION},
    [OPTION_LANG] = {"lang", "en|it", .meaning = TEXT_OPTION_LANG},
    [OPTION_GRAPHICS] = {"graphics", "auto|sixel|kitty|off", .meaning = TEXT_OPTION_GRAPHICS,
                         .is_setting = true},
    [OPTION_ASCII] = {"ascii", NULL, .meaning = TEXT_OPTION_ASCII},
    [OPTION_NO_COLOR] = {"no-color", NULL, .meaning = TEXT_OPTION_NO_COLOR},
    [OPTION_NO_MOUSE] = {"no-mouse", NULL, .meaning = TEXT_OPTION_NO_MOUSE},
    [OPTION_NO_ANIMATION] = {"no-animation", NULL, .meaning = TEXT_OPTION_NO_ANIMATION},
    [OPTION_NUMPAD] = {"numpad", NULL, .meaning = TEXT_OPTION_NUMPAD},
    [OPTION_PLAIN] = {"plain", NULL, .meaning = TEXT_OPTION_PLAIN},
    [OPTION_LIST] = {"list", NULL, .meaning = TEXT_OPTION_LIST, .command = "tutorial"},
    [OPTION_NUMBERS] = {"numbers", NULL, .meaning = TEXT_OPTION_NUMBERS, .command = "diagram"},
    [OPTION_RECORD] = {"record", NULL, .meaning = TEXT_OPTION_RECORD, .command = "review"},
    [OPTION_TODAY] = {"today", NULL, .meaning = TEXT_OPTION_TODAY, .command = "standings"},
    [OPTION_OPPONENTS] = {"opponents", NULL, .meaning = TEXT_OPTION_OPPONENTS,
                          .command = "standings"},
    [OPTION_HELP] = {"help", NULL, .meaning = TEXT_OPTION_HELP},
    [OPTION_VERSION] = {"version", NULL, .meaning = TEXT_OPTION_VERSION},
};

/* Pairs of options that cannot go together, since each says how a game begins. */
static const enum option_id rivals[][2] = {{OPTION_HEAD_START, OPTION_SWAP},
                                           {OPTION_HEAD_START, OPTION_POSITION},
                                           {OPTION_SWAP, OPTION_POSITION}};

/* "" if it is not set. */
static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

static const char *locale_name(const char *category)
{
    if (*variable("LC_ALL"))
        return variable("LC_ALL");
    return *variable(category) ? variable(category) : variable("LANG");
}

static bool names_utf8(const char *locale)
{
    struct phrase codeset = phrase_of(strchr(locale, '.') ? strchr(locale, '.') + 1 : locale);

    codeset.text[strcspn(codeset.text, "@")] = '\0';
    return ascii_same(codeset.text, "UTF-8") || ascii_same(codeset.text, "UTF8");
}

/* Sets the C library's character type, and returns what can then be shown. */
static enum charset set_locale(void)
{
    const char *name = locale_name("LC_CTYPE");

    /* A locale's name tells what the terminal speaks, even if the C library lacks that locale. */
    if (!setlocale(LC_CTYPE, "") && names_utf8(name) && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    if (!names_utf8(nl_langinfo(CODESET)) || (strchr(name, '.') && !names_utf8(name)))
        return CHARSET_ASCII;
    return strncmp(variable("TERM"), "linux", 5) == 0 ? CHARSET_CONSOLE : CHARSET_UNICODE;
}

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
        return WRONG_CALL(args, TEXT_BAD_CLOCKS, args->options[id]);
    return WRONG_CALL(args, TEXT_BAD_OPTION_VALUE, options[id].name,
                      arguments_syntax(options[id].value).text, args->options[id]);
}

/* The learner, who also takes the seat that the computer does not. */
static enum status apply_one_name(struct arguments *args, const char *name)
{
    const bool is_second = tags_side_named(args->options[OPTION_COMPUTER]) == SIDE_FIRST;

    if (!settings_clean_name(name, args->learner))
        return WRONG_CALL(args, TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text);
    overrides_add(&args->overrides, is_second ? TERM_SECOND : TERM_FIRST, name);
    return STATUS_DONE;
}

static enum status apply_names(struct arguments *args, const char *option)
{
    size_t bad_line = 0;
    char *names = utf8_decode_text(option, strlen(option), &bad_line);
    char *comma = names ? strchr(names, ',') : NULL;
    enum status status = STATUS_DONE;

    if (bad_line) {
        status = status_wrong_call(args, text_of(TEXT_NAMES_NOT_TEXT));
    } else if (!names || (comma ? strchr(comma + 1, ',') != NULL : !names[strspn(names, " ")])) {
        status = bad_value(args, OPTION_NAMES);
    } else if (!comma) {
        status = apply_one_name(args, names);
    } else {
        *comma = '\0';
        if (!settings_set(&args->settings, SETTING_FIRST_NAME, names) ||
            !settings_set(&args->settings, SETTING_SECOND_NAME, comma + 1))
            status = WRONG_CALL(args, TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text);
        overrides_add(&args->overrides, TERM_FIRST, args->settings.names[SIDE_FIRST]);
        overrides_add(&args->overrides, TERM_SECOND, args->settings.names[SIDE_SECOND]);
    }
    free(names);
    return status;
}

/* Returns false for a bad value. */
static bool apply_option(struct arguments *args, enum option_id id)
{
    const char *name = options[id].name;
    const char *value = options[id].value ? args->options[id] : "on";

    if (options[id].is_setting && !settings_set(&args->settings, settings_find(name), value))
        return false;
    return !options[id].is_term || overrides_add(&args->overrides, term_find(name), value);
}

static enum status apply_options(struct arguments *args)
{
    const char *const *given = args->options;

    args->settings.animation &= !given[OPTION_NO_ANIMATION];
    if (given[OPTION_LEVEL]) /* --level implies --computer second */
        overrides_add(&args->overrides, TERM_COMPUTER, "second");
    for (enum option_id id = OPTION_NAMES; id < OPTION_COUNT; id++)
        if (given[id] && !apply_option(args, id))
            return bad_value(args, id);
    for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
        if (given[rivals[i][0]] && given[rivals[i][1]])
            return WRONG_CALL(args, TEXT_ONE_OPTION_OR_OTHER, options[rivals[i][0]].name,
                              options[rivals[i][1]].name);
    if (given[OPTION_NAMES] && apply_names(args, given[OPTION_NAMES]) != STATUS_DONE)
        return STATUS_WRONG_CALL;

    struct lineup lineup = {.computer = SIDE_NONE};
    overrides_apply(&args->overrides, &lineup);
    return lineup_has_clash(&lineup) ? WRONG_CALL(args, TEXT_NAMES_CLASH, given[OPTION_NAMES])
                                     : STATUS_DONE;
}

/* Returns false if --lang names no language of ours. */
static bool apply_language(struct arguments *args)
{
    const char *code = args->options[OPTION_LANG];
    enum language language = args->system_language;
    const bool is_given = code && text_find_language(code, &language);

    if (is_given)
        settings_set(&args->settings, SETTING_LANGUAGE, text_language_code(language));
    text_find_language(args->settings.language, &language);
    text_set_language(language);
    return is_given || !code;
}

enum status arguments_read(struct arguments *args, int argc, char **argv)
{
    *args = (struct arguments){.charset = set_locale()};
    text_find_language(locale_name("LC_MESSAGES"), &args->system_language);
    args->settings = settings_load(&args->report);

    const struct mistake mistake = read_arguments(args, argc, argv);
    args->has_colour = !*variable("NO_COLOR") && !args->options[OPTION_NO_COLOR];
    if (args->options[OPTION_ASCII])
        args->charset = CHARSET_ASCII;
    if (!apply_language(args))
        return bad_value(args, OPTION_LANG);
    if (mistake.text != TEXT_NONE)
        return WRONG_CALL(args, mistake.text, mistake.subject,
                          arguments_syntax(mistake.value ? mistake.value : "").text);
    return apply_options(args);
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

enum status arguments_check_command(const struct arguments *args, const char *command)
{
    for (int id = 0; id < OPTION_COUNT; id++)
        if (args->options[id] && options[id].command && !ascii_same(command, options[id].command))
            return WRONG_CALL(args, TEXT_OPTION_NEEDS_COMMAND, options[id].name,
                              options[id].command);
    return STATUS_DONE;
}

void arguments_print_options(const struct arguments *args)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        struct phrase syntax = PHRASE_FILL("--{1}", options[id].name);

        phrase_add(&syntax, " ", options[id].value ? options[id].value : "");
        arguments_print_entry(args, syntax.text, options[id].meaning);
    }
}

void arguments_warn(const struct arguments *args, const char *message)
{
    print_text(stderr, args->charset, message, false);
}

enum status status_failed(const struct arguments *args, const char *message)
{
    arguments_warn(args, PHRASE_FILL("tavoliere: {1}", message).text);
    return STATUS_FAILED;
}

enum status status_wrong_call(const struct arguments *args, const char *message)
{
    status_failed(args, message);
    print_text(stderr, args->charset, text_of(TEXT_TRY_HELP), true);
    return STATUS_WRONG_CALL;
}

const struct game *arguments_find_game(const struct arguments *args, const char *name)
{
    const struct game *game = game_find(name);

    if (!game)
        WRONG_CALL(args, TEXT_UNKNOWN_GAME, name, words_game_names().text);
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
    WRONG_CALL(args, TEXT_BAD_POSITION, words_position_refused(*game, text).text);
    return false;
}

bool arguments_read_number(const char *text, unsigned most, unsigned *number)
{
    char *end = NULL;
    const unsigned long value = strtoul(text, &end, 10);

    *number = (unsigned)value;
    return ascii_is_digit(*text) && *end == '\0' && value <= most;
}

const char *arguments_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

bool arguments_load(const struct arguments *args, const char *path, const struct game *game,
                    struct loaded_game *loaded)
{
    struct load_error error;
    const bool is_loaded = saved_load(path, game, loaded, &error);

    if (error.system || error.record.fault != RECORD_OK)
        arguments_warn(args, faults_of_load(arguments_file_name(path), &error).text);
    return is_loaded;
}

enum status arguments_load_named(const struct arguments *args, const char *command,
                                 struct loaded_game *loaded)
{
    const struct game *game =
        args->word_count == 2 ? arguments_find_game(args, args->words[0]) : NULL;

    if (args->word_count == 2 && !game)
        return STATUS_WRONG_CALL;
    if (args->word_count == 1 && game_find(args->words[0]) && access(args->words[0], F_OK) != 0)
        return WRONG_CALL(args, TEXT_TOO_FEW_ARGUMENTS, command, "[GAME] FILE");
    return arguments_load(args, args->words[args->word_count - 1], game, loaded) ? STATUS_DONE
                                                                                 : STATUS_FAILED;
}
