#include "core/record/words.h"

#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "core/nodino/notation.h"

static enum character kind_of_ascii(int c)
{
    if (ascii_is_letter(c) || ascii_is_digit(c))
        return CHARACTER_OTHER;
    if (c == ' ' || c == '\f' || c == '\v')
        return CHARACTER_SPACE;
    if (c == '.' || c == '-')
        return c == '.' ? CHARACTER_DOT : CHARACTER_DASH;
    if (c == '\0' || strchr("\n{[($", c))
        return CHARACTER_STOP;
    if (strchr(",;\t|", c))
        return CHARACTER_COMMA;
    if (strchr("\"'`>", c))
        return CHARACTER_ORNAMENT;
    return strchr("*_#+=:/\\~", c) ? CHARACTER_SIGN : CHARACTER_OTHER;
}

static enum character kind_of(uint32_t code)
{
    /* The first range that holds the character tells its kind. */
    static const struct {
        uint32_t first, last;
        enum character kind;
    } ranges[] = {
        {0x00A0, 0x00A0, CHARACTER_SPACE},     {0x2000, 0x200B, CHARACTER_SPACE},
        {0x2028, 0x2029, CHARACTER_SPACE},     {0x202F, 0x202F, CHARACTER_SPACE},
        {0x3000, 0x3000, CHARACTER_SPACE},     {0x00AD, 0x00AD, CHARACTER_INVISIBLE},
        {0x061C, 0x061C, CHARACTER_INVISIBLE}, {0x200C, 0x200F, CHARACTER_INVISIBLE},
        {0x202A, 0x202E, CHARACTER_INVISIBLE}, {0x2060, 0x2069, CHARACTER_INVISIBLE},
        {U'‐', U'―', CHARACTER_DASH},          {U'−', U'−', CHARACTER_DASH},
        {U'…', U'…', CHARACTER_DOT},           {U'│', U'┃', CHARACTER_COMMA},
        {U'‘', U'‣', CHARACTER_ORNAMENT},      {U'─', U'◿', CHARACTER_ORNAMENT},
        {U'«', U'«', CHARACTER_ORNAMENT},      {U'»', U'»', CHARACTER_ORNAMENT},
        {U'·', U'·', CHARACTER_ORNAMENT},
    };

    if (code < 0x80)
        return kind_of_ascii((int)code);
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].kind;
    return CHARACTER_OTHER;
}

enum character word_character(const char **text)
{
    return kind_of(utf8_next(text));
}

const char *word_skip(const char *text, unsigned kinds)
{
    for (const char *next = text; *text && word_character(&next) & kinds;)
        text = next;
    return text;
}

const char *word_skip_separators(const char *text)
{
    return word_skip(text, CHARACTER_SPACE | CHARACTER_COMMA | CHARACTER_INVISIBLE);
}

/* What follows a letter and its digits, or NULL. */
static const char *after_cell(const char *text)
{
    if (!ascii_is_letter(text[0]) || !ascii_is_digit(text[1]))
        return NULL;
    return text + 1 + strspn(text + 1, ASCII_DIGITS);
}

static bool is_capture_sign(uint32_t code)
{
    return code == 'x' || code == 'X' || code == U'×' || code == ':';
}

/* Whether the text after a space carries on a capture, as in "e5 x e6". */
static bool carries_on_capture(const char *plain, const char *text)
{
    const char *sign = after_cell(plain);

    if (!sign || (*sign ? strcmp(sign, "x") != 0 : !is_capture_sign(utf8_next(&text))))
        return false;
    return after_cell(word_skip(text, CHARACTER_SPACE)) != NULL;
}

/* What word processors make of x, of a hyphen, of 1/2 and of three dots. */
static const char *plain_form(uint32_t code)
{
    switch (code) {
    case U'×': return "x";
    case U'½': return "1/2";
    case U'…': return "...";
    default: return kind_of(code) == CHARACTER_DASH ? "-" : "~"; /* no part of any move */
    }
}

static void add_character(struct word *word, uint32_t code)
{
    if (word->plain[RECORD_WORD_SIZE - 2]) { /* too long: spoil it, so that its start is no move */
        word->plain[0] = '~';
        return;
    }

    const bool is_capture = code == ':' && after_cell(word->plain);
    const char ascii[] = {(char)(is_capture ? 'x' : ascii_lower((int)code)), '\0'};
    const char *plain = code < 0x80 && !utf8_is_control(code) ? ascii : plain_form(code);

    utf8_append(word->written, sizeof word->written, utf8_is_control(code) ? '?' : code);
    for (; *plain; plain++)
        utf8_append(word->plain, sizeof word->plain, (uint8_t)*plain);
}

static bool is_digit_mark_digit(const char *plain)
{
    return ascii_is_digit(plain[0]) && plain[1] && strchr("-/.", plain[1]) &&
           ascii_is_digit(plain[2]) && plain[3] == '\0';
}

/* Takes off the marks, signs and full stops that close a word. A number keeps its dots. */
static void trim(struct word *word)
{
    char *plain = word->plain;
    char *end = plain + strlen(plain);

    while (end > plain && strchr("!?+#*_.", end[-1]))
        end--;
    for (const char *c = end; *c; c++)
        if (*c == '!' || *c == '?')
            utf8_append(word->mark, sizeof word->mark, (uint8_t)*c);

    const size_t dots = strspn(end, ".");
    *end = '\0';
    if (dots && ascii_is_digit(*plain) && !is_digit_mark_digit(plain) && !word_result(plain)) {
        *end = '.';
        end[dots] = '\0';
    }
}

struct word word_take(const char **text)
{
    struct word word = {"", "", ""};

    for (const char *next = *text;; *text = next) {
        const uint32_t code = utf8_next(&next);
        const enum character kind = kind_of(code);

        if (kind == CHARACTER_SPACE) {
            next = word_skip(next, CHARACTER_SPACE);
            if (!carries_on_capture(word.plain, next))
                break;
        } else if (code == 0 || code == '\n' || kind == CHARACTER_COMMA ||
                   (*word.plain && kind & (CHARACTER_ORNAMENT | CHARACTER_STOP))) {
            break;
        } else if (kind != CHARACTER_INVISIBLE) {
            add_character(&word, code);
        }
    }
    if (!word_result(word.plain))
        trim(&word);
    return word;
}

const char *word_result(const char *plain)
{
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "*"};

    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (*plain == *results[i] && strcmp(plain, results[i]) == 0)
            return results[i];
    return NULL;
}

const char *word_after_number(const char *plain, size_t *number)
{
    const char *end = plain;
    size_t value = 0;

    for (; ascii_is_digit(*end); end++)
        if (value < RECORD_MOST_BYTES)
            value = value * 10 + (size_t)(*end - '0');
    if (number)
        *number = value;

    const bool has_colon = *end == ':' && !ascii_is_digit(end[1]);
    if (end == plain || (*end != '.' && *end != ')' && !has_colon) || is_digit_mark_digit(plain))
        return NULL;
    return end + 1 + strspn(end + 1, ".");
}

void word_as_move(const char *plain, char move[RECORD_WORD_SIZE])
{
    word_copy(move, plain);
    if (is_digit_mark_digit(plain))
        memmove(move + 1, move + 2, 2);
}

/* "ee5" and "533" have the shape; "1st", "Game2", "2026" and "25/12/26" do not. */
bool word_is_shaped_like_a_move(const char *plain)
{
    size_t digits = 0;
    size_t digit_run = 0;
    size_t letter_run = 0;

    for (const char *at = plain; *at; at++) {
        digit_run = ascii_is_digit(*at) ? digit_run + 1 : 0;
        letter_run = ascii_is_letter(*at) && *at != 'x' ? letter_run + 1 : 0; /* x joins cells */
        if (digit_run > 3 || (letter_run > 1 && at > plain + 1))
            return false;
        digits += ascii_is_digit(*at);
    }
    return digits >= 1 && digits <= 4 && strlen(plain) <= GAME_MOVE_SIZE;
}

void word_copy(char to[RECORD_WORD_SIZE], const char *text)
{
    to[0] = '\0';
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (!utf8_append(to, RECORD_WORD_SIZE, utf8_is_control(code) ? '?' : code))
            return;
    }
}

static const struct notation foreign_notations[] = {
    {&nodino_game, nodino_parse_grid},
    {&nodino_game, nodino_parse_compass},
};

static const struct {
    const char *letters;
    const struct game *game;
} foreign_names[] = {
    {"ultimatetictactoe", &nodino_game},
    {"supertictactoe", &nodino_game},
    {"uttt", &nodino_game},
    {"bōku", &bollox_game},
    {"bolix", &bollox_game},
};

static bool fits(struct notation notation, const struct game *game, const char *plain)
{
    game_move move = 0;

    return (!game || game == notation.game) && notation.parse(plain, &move) != REFUSAL_NOT_A_MOVE;
}

struct notation notation_of(const struct game *game, const char *plain)
{
    for (size_t i = 0; game_at(i); i++) {
        const struct notation own = {game_at(i), game_at(i)->parse};
        if (fits(own, game, plain))
            return own;
    }
    for (size_t i = 0; i < sizeof foreign_notations / sizeof *foreign_notations; i++)
        if (fits(foreign_notations[i], game, plain))
            return foreign_notations[i];
    return (struct notation){NULL, NULL};
}

const struct game *notation_find_game(const char *name)
{
    char letters[RECORD_WORD_SIZE] = "";

    for (size_t length = 0; *name && length < sizeof letters - 1; name++)
        if (*name != ' ' && *name != '-')
            letters[length++] = *name;
    for (size_t i = 0; i < sizeof foreign_names / sizeof *foreign_names; i++)
        if (ascii_same(letters, foreign_names[i].letters))
            return foreign_names[i].game;
    return game_find(letters);
}
