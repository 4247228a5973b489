/* Bytes, and the pauses between them, become input. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "support/test.h"
#include "term/decoder.h"

static uint32_t look_up(const char *code)
{
    return strcmp(code, "\033[[A") == 0 ? PRESS_F1 : 0;
}

static const char *name_of(struct input input)
{
    static const char *const names[] = {"Up",    "Down",  "Left",   "Right", "Home", "End",
                                        "PPage", "NPage", "Centre", "BTab",  "DC",   "F1"};
    char bytes[UTF8_MOST_BYTES + 1] = "";

    if (input.kind == INPUT_PASTE)
        return test_format("{%s}", input.text);
    if (input.kind == INPUT_CLICK)
        return test_format("<%d,%d>", input.click.x, input.click.y);
    if (input.key == PRESS_ENTER || input.key == ' ')
        return input.is_held ? "~" : "<Enter>";
    if (input.key == PRESS_ESCAPE)
        return "<Escape>";
    if (input.key >= PRESS_UP && input.key <= PRESS_F1)
        return test_format("<%s>", names[input.key - PRESS_UP]);
    utf8_encode(input.key, bytes);
    return test_format("%s", bytes);
}

/* In the script, |60| is a pause of that many milliseconds. A repeated Enter comes out as ~. */
static const char *decoded_with(milliseconds escape_delay, const char *script)
{
    struct decoder decoder = {escape_delay, .look_up = look_up};
    const char *inputs = "";
    struct input input;

    for (milliseconds now = 0; *script;) {
        const char *end = script + strcspn(script, "|");
        char *after = NULL;

        while (decoder_next(&decoder, &script, end, now, &input))
            inputs = test_format("%s%s", inputs, name_of(input));
        now += *end ? strtol(end + 1, &after, 10) : 10000;
        if (decoder_next(&decoder, &script, end, now, &input))
            inputs = test_format("%s%s", inputs, name_of(input));
        script = after ? after + 1 : end;
    }
    CHECK_INT(decoder_deadline(&decoder), NEVER);
    decoder_free(&decoder);
    return inputs;
}

static const char *decoded(const char *script)
{
    return decoded_with(25, script);
}

TEST(decoder_reads_keys_and_clicks_and_drops_codes_that_it_does_not_know)
{
    CHECK(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    CHECK_TEXT(decoded("e5\r\033[A\033OB\033Ou\033[[A\033"), "e5<Enter><Up><Down>5<F1><Escape>");
    CHECK_TEXT(decoded("\033[<0;300;7M\033[<0;300;7m\033[M $#\033[<65;1;1M"), "<299,6><3,2><Down>");
    CHECK_TEXT(decoded("\033[1;3Aa\033[15~b\033[2$c\033[[Bd"), "abcd");
    CHECK_TEXT(decoded("\303|300|\250\377q"), "èq");
}

TEST(decoder_takes_no_part_of_a_split_code_for_typing)
{
    static const char *const codes[] = {"\033OB",         "\033[B",
                                        "\033[<0;12;5M",  "\033[M u5",
                                        "\033[1;5C",      "\033]11;rgb:0/0/0\a",
                                        "\033P>u5\033\\", "\033_Gi=1;OK\033\\"};

    for (size_t i = 0; i < COUNT(codes); i++)
        for (int at = 1; codes[i][at]; at++) {
            const char *script = test_format("%.*s|60|%s|600|5", at, codes[i], codes[i] + at);
            const char *whole = decoded(test_format("%s5", codes[i]));

            test_note("code %zu, split after %d", i, at);
            if (at == 1)
                CHECK_TEXT(decoded(script), "<Escape>5");
            else
                CHECK_TEXT(decoded(script), whole);
            CHECK_TEXT(decoded_with(500, script), whole);
        }
    CHECK_TEXT(decoded("\033[<0;12|3000|;5M"), "<11,4>");
}

TEST(decoder_takes_no_key_with_alt_for_the_plain_key)
{
    CHECK(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    CHECK_TEXT(decoded("\033u\033q\033\r\033è\033\177|100|5"), "5");
    CHECK_TEXT(decoded("\033[|600|u\033P|600|q"), "uq");
}

TEST(decoder_counts_what_is_typed_after_a_lone_escape)
{
    CHECK_TEXT(decoded("\033|60|u\033|600|P\033|60|\033[A\033\033"),
               "<Escape>u<Escape>P<Escape><Up><Escape><Escape>");
}

TEST(decoder_gives_a_paste_whole_whatever_it_holds_and_however_it_is_split)
{
    CHECK_TEXT(decoded("a\033[200~u\rq\033[A\033[20x\033[201~b"), "a{u\nq\033[A\033[20x}b");
    CHECK_TEXT(decoded("\033|60|[200~uu|2000|u\033[2|60|01~b"), "<Escape>{uuu}b");
    CHECK_TEXT(decoded("\033[200~never ended|9000|q"), "q");
    CHECK_TEXT(decoded("\033[200~e5\nf5 \xE8\033[201~q"), "{}q");

    char *page = test_allocate(2 << 20);
    memset(page, 'u', (2 << 20) - 1);
    CHECK_TEXT(decoded(test_format("\033[200~%s\033[201~q", page)), "{}q");
}

TEST(decoder_tells_a_held_enter_from_quick_play)
{
    CHECK_TEXT(decoded("\r|500|\r|33|\r|33|\r|100|\r"), "<Enter><Enter>~~~");
    CHECK_TEXT(decoded(" |400| |900| |33| "), "<Enter><Enter><Enter>~");
    CHECK_TEXT(decoded("e5\rf5\r\033[A\r\033[A\r"), "e5<Enter>f5<Enter><Up><Enter><Up><Enter>");
    CHECK_TEXT(decoded("\r|2000|\r|100|\r|300|\r"), "<Enter><Enter><Enter><Enter>");
}
