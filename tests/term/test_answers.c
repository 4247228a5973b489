/* What a terminal says decides how pictures are sent. */
#include <string.h>

#include "support/test.h"
#include "term/answers.h"
#include "term/decoder.h"

#define SIXEL "\033[?62;4;22c"
#define PLAIN "\033[?62;22c"
#define CELL "\033[6;22;11t"
#define KITTY "\033_Gi=1;OK\033\\"
#define TMUX "\033P>|tmux 3.4\033\\"

static struct answers answers;

static void hear(const char *reply)
{
    answers_read(&answers, reply);
}

static uint32_t no_key(const char *code)
{
    return (void)code, 0;
}

/* Feeds bytes with a pause after each, and returns the keys that they make. */
static const char *keys_of(const char *bytes, milliseconds pause, bool expects_reply)
{
    struct decoder decoder = {25, no_key, hear, .expects_reply = expects_reply};
    const char *keys = "";
    struct input input;

    answers = (struct answers){.make = MAKE_OTHER};
    for (milliseconds now = 0; *bytes;) {
        for (const char *end = bytes + 1; decoder_next(&decoder, &bytes, end, now, &input);)
            keys = test_format("%s%c", keys, (char)input.key);
        if (decoder_next(&decoder, &bytes, bytes, now += pause, &input))
            keys = test_format("%s%c", keys, (char)input.key);
    }
    return keys;
}

static struct medium choice(const char *replies, enum graphics wanted, struct size pixels)
{
    CHECK_TEXT(keys_of(replies, 0, false), "");
    return answers_choose(&answers, wanted, (struct size){80, 24}, pixels);
}

TEST(answers_give_pictures_only_beyond_doubt_unless_they_are_forced)
{
    static const struct {
        const char *replies;
        enum graphics wanted, chosen;
    } cases[] = {
        {CELL SIXEL, GRAPHICS_AUTO, GRAPHICS_SIXEL},
        {CELL KITTY SIXEL, GRAPHICS_AUTO, GRAPHICS_KITTY},
        {CELL KITTY SIXEL, GRAPHICS_OFF, GRAPHICS_OFF},
        {CELL PLAIN, GRAPHICS_AUTO, GRAPHICS_OFF},
        {CELL "\033[?4;6c", GRAPHICS_AUTO, GRAPHICS_OFF}, /* a VT132 */
        {CELL "\033[?62;44c", GRAPHICS_AUTO, GRAPHICS_OFF},
        {CELL "\033_Gi=1;ENOTSUPPORTED\033\\" PLAIN, GRAPHICS_AUTO, GRAPHICS_OFF},
        {KITTY SIXEL, GRAPHICS_AUTO, GRAPHICS_OFF},
        {"\033[6;0;0t" SIXEL, GRAPHICS_AUTO, GRAPHICS_OFF},
        {"\033[6;99999999999;11t" SIXEL, GRAPHICS_AUTO, GRAPHICS_OFF},
        {"", GRAPHICS_SIXEL, GRAPHICS_SIXEL},
        {PLAIN, GRAPHICS_KITTY, GRAPHICS_KITTY},
        {TMUX CELL SIXEL, GRAPHICS_AUTO, GRAPHICS_OFF},
        {TMUX CELL SIXEL, GRAPHICS_KITTY, GRAPHICS_OFF},
        {TMUX CELL SIXEL, GRAPHICS_SIXEL, GRAPHICS_SIXEL},
        {TMUX CELL PLAIN, GRAPHICS_SIXEL, GRAPHICS_OFF},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        test_note("case %zu", i);
        CHECK_INT(choice(cases[i].replies, cases[i].wanted, (struct size){0, 0}).protocol,
                  cases[i].chosen);
    }
}

TEST(answers_give_the_cell_the_background_and_the_registers)
{
    const struct size even = {800, 480};

    CHECK_INT(choice(CELL SIXEL, GRAPHICS_AUTO, even).cell.height, 20);
    CHECK_INT(choice(CELL SIXEL, GRAPHICS_AUTO, (struct size){920, 568}).cell.height, 22);
    CHECK(choice("", GRAPHICS_SIXEL, (struct size){0, 0}).is_cell_guessed);
    CHECK_INT(choice("\033[?1;0;16S", GRAPHICS_AUTO, even).registers, 16);
    CHECK_INT(choice("\033[?1;3;0S", GRAPHICS_AUTO, even).registers, 256);
    CHECK_INT(choice("\033]11;rgb:fdfd/f6/e\a", GRAPHICS_AUTO, even).background, 0xFDF6EE);
    CHECK(answers_say_light(&answers));
    CHECK(!choice("\033]11;rgb:ffff/ffff\a", GRAPHICS_AUTO, even).has_background);
    CHECK(!answers_say_light(&answers));
}

TEST(answers_in_pieces_are_no_keys_and_still_count)
{
    CHECK_TEXT(keys_of("a" KITTY "\033u\033\033]11;rgb:1/2/3\033\\" SIXEL "b", 300, true),
               "a\033u\033b");
    CHECK(answers.has_kitty && answers.has_sixel && answers.background == 0x112233);
    CHECK_TEXT(keys_of(KITTY SIXEL, 300, false), "\033\033");
    CHECK(answers.has_kitty && answers.has_sixel);
}
