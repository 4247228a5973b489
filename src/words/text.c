#include "words/text.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"

#define TEXT DEFINE_TEXT
#include "words/all.def"
#undef TEXT

static enum language current_language;

void text_set_language(enum language language)
{
    current_language = language;
}

enum language text_language(void)
{
    return current_language;
}

const char *text_language_code(enum language language)
{
    return TEXT_LANGUAGE_CODE->in[language];
}

bool text_find_language(const char *name, enum language *language)
{
    char code[3] = "";

    if (strcspn(name, "_.@-") != 2)
        return false;
    memcpy(code, name, 2);
    for (enum language each = LANGUAGE_ENGLISH; each < LANGUAGE_COUNT; each++)
        if (ascii_same(code, text_language_code(each))) {
            *language = each;
            return true;
        }
    return false;
}

const char *text_of(const struct text *text)
{
    return text && text->in[current_language] ? text->in[current_language] : "";
}

static void append(struct phrase *phrase, const char *text, size_t length)
{
    const size_t used = strlen(phrase->text);

    if (length && *text == *WITH_ARTICLE) {
        text++;
        length--;
    }
    if (length >= PHRASE_SIZE - used) {
        length = PHRASE_SIZE - used - 1;
        while (length && (text[length] & 0xC0) == 0x80) /* never half a character */
            length--;
    }
    memcpy(phrase->text + used, text, length);
    phrase->text[used + length] = '\0';
}

/* `words` is what stands before the number in a placeholder, such as "al/a ". */
static void append_article(struct phrase *phrase, const char *words, size_t length,
                           const char *name)
{
    const char *slash = memchr(words, '/', length);
    const size_t first = slash ? (size_t)(slash - words) : length - 1;

    if (*name == *WITH_ARTICLE) {
        append(phrase, words, first);
        append(phrase, " ", 1);
    } else if (slash && strncmp(slash, "/a ", 3) == 0 && ascii_lower(name[0]) == 'a') {
        append(phrase, "ad ", 3);
    } else if (slash) {
        append(phrase, slash + 1, length - first - 1);
    }
}

static const char *argument_at(const char *const arguments[], char digit)
{
    for (char at = '1'; *arguments; at++, arguments++)
        if (at == digit)
            return *arguments;
    return "{?}";
}

struct phrase phrase_fill(const char *pattern, const char *const arguments[])
{
    struct phrase phrase = {""};

    for (;;) {
        const char *open = strchr(pattern, '{');
        const char *close = open ? strchr(open, '}') : NULL;

        append(&phrase, pattern, close ? (size_t)(open - pattern) : strlen(pattern));
        if (!close)
            return phrase;

        const char *argument = argument_at(arguments, close[-1]);
        if (close - open > 2)
            append_article(&phrase, open + 1, (size_t)(close - open - 2), argument);
        append(&phrase, argument, strlen(argument));
        pattern = close + 1;
    }
}

struct phrase phrase_of(const char *text)
{
    struct phrase phrase = {""};

    append(&phrase, text, strnlen(text, PHRASE_SIZE + 1)); /* a comment can be a megabyte */
    return phrase;
}

struct phrase phrase_number(size_t number)
{
    struct phrase phrase;

    snprintf(phrase.text, sizeof phrase.text, "%zu", number);
    return phrase;
}

void phrase_add(struct phrase *phrase, const char *separator, const char *text)
{
    if (*phrase->text && *text)
        append(phrase, separator, strlen(separator));
    append(phrase, text, strlen(text));
}

struct phrase phrase_take_word(const char **text)
{
    const size_t length = strcspn(*text, " ");
    struct phrase word = {""};

    append(&word, *text, length);
    *text += length + strspn(*text + length, " ");
    return word;
}
