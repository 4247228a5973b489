/* Every text exists in both languages, takes the same arguments in each, and can be spelled. */
#include <string.h>

#include "base/utf8.h"
#include "draw/text/draw.h"
#include "draw/text/spelling.h"
#include "games/bollox/kit.h"
#include "support/test.h"

static const struct text texts[] = {
#define TEXT(name, english, italian) {{english, italian}},
#include "text_list.h"
#undef TEXT
};

/* A bit for each argument that a text uses. */
static unsigned arguments_of(const char *text)
{
    unsigned arguments = 0;

    for (const char *close = text; (close = strchr(close, '}')); close++) {
        CHECK(close[-1] >= '1' && close[-1] <= '9');
        arguments |= 1U << (close[-1] - '1');
    }
    return arguments;
}

TEST(every_text_exists_in_both_languages_with_the_same_arguments)
{
    for (const struct text *text = texts; text < texts + COUNT(texts); text++) {
        const char *english = text->in[LANGUAGE_ENGLISH];
        const char *italian = text->in[LANGUAGE_ITALIAN];

        test_note("%s", english);
        CHECK(*english && *italian);
        CHECK(strlen(english) < PHRASE_SIZE && strlen(italian) < PHRASE_SIZE);
        CHECK_INT(arguments_of(italian), arguments_of(english));
        CHECK(strlen(english) < 16 || strcmp(english, italian) != 0);
    }
}

TEST(every_text_has_an_ascii_spelling)
{
    for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        for (const struct text *text = texts; text < texts + COUNT(texts); text++)
            for (const char *rest = text->in[language]; *rest;) {
                const uint32_t code = utf8_next(&rest);
                test_note("%s", text->in[language]);
                CHECK(code < 0x80 || spelling_of(CHARSET_ASCII, code).codes[0] != '?');
            }
}

TEST(italian_puts_articles_before_colours_but_not_before_names)
{
    text_set_language(LANGUAGE_ITALIAN);
    CHECK_TEXT(SAY(TEXT_PLAYED, text_of(TEXT_BLACK), "e5").text, "Il Nero ha giocato e5.");
    CHECK_TEXT(SAY(TEXT_PLAYED, "Luca", "e5").text, "Luca ha giocato e5.");
    CHECK_TEXT(SAY(TEXT_PLAYED, "Bianco", "e5").text, "Bianco ha giocato e5.");
    CHECK_TEXT(
        PHRASE_FILL("{al/a 1}, {al/a 2}, {al/a 3}", text_of(TEXT_WHITE), "Luca", "Anna").text,
        "al Bianco, a Luca, ad Anna");
}

TEST(arguments_are_never_interpreted)
{
    CHECK_TEXT(SAY(TEXT_PLAYED, "%s{2}%n", "e5").text, "%s{2}%n played e5.");
}

TEST(an_overlong_phrase_is_cut_between_characters)
{
    struct phrase phrase = {""};

    for (int i = 0; i < PHRASE_SIZE; i++)
        phrase_add(&phrase, "", "è");
    CHECK_INT(strlen(phrase.text), PHRASE_SIZE - 2);
}

TEST(text_is_measured_in_columns)
{
    CHECK_INT(draw_width(CHARSET_UNICODE, "più"), 3);
    CHECK_INT(draw_width(CHARSET_ASCII, "più"), 4);
    CHECK_INT(draw_width(CHARSET_UNICODE, "花子e\xCC\x81"), 5);
    CHECK_TEXT(draw_shorten(CHARSET_UNICODE, "花子花子", 6).text, "花子…");
}
