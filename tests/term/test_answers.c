/* What a terminal says decides how pictures are sent. */
#include <string.h>

#include "support/test.h"
#include "term/decoder.h"
#include "term/graphics/medium.h"

#define SIXEL "\033[?62;4;22c"
#define PLAIN "\033[?62;22c"
#define SIZES "\033[6;22;11t\033[4;528;880t"
#define AREA(width, height) "\033[?2;0;" #width ";" #height "S"
#define KITTY "\033_Gi=1;OK\033\\"
#define NAMED(name) "\033P>|" name "\033\\"
#define XTERM NAMED("XTerm(379)") SIXEL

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

    answers = (struct answers){.has_sixel = false};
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
    return medium_choose(&answers, (struct window){{80, 24}, pixels}, wanted);
}

static const char *in_words(struct medium medium)
{
    static const char *const obstacles[] = {"", " look", " protocol", " terminal", " size"};

    if (medium.protocol == GRAPHICS_OFF)
        return test_format("text%s", obstacles[medium.obstacle]);
    return test_format("%s %s %.1fx%.1f", medium.protocol == GRAPHICS_KITTY ? "kitty" : "sixel",
                       medium.is_whole ? "frames" : "patches", medium.cell.x, medium.cell.y);
}

TEST(answers_give_patches_on_evidence_else_whole_frames_else_text)
{
    static const struct {
        const char *replies, *medium;
        enum graphics wanted;
        struct size pixels;
    } cases[] = {
        {XTERM AREA(880, 528), "sixel patches 11.0x22.0", .pixels = {640, 480}},
        {XTERM AREA(1000, 1000), "sixel patches 22.0x44.0", .pixels = {1764, 1060}},
        {XTERM AREA(1000, 720), "text size", .pixels = {640, 480}},
        {XTERM SIZES AREA(880, 528), "text", .wanted = GRAPHICS_OFF},
        {NAMED("XTerm(366)") SIXEL AREA(880, 528), "text terminal", .wanted = GRAPHICS_AUTO},
        {SIZES "\033[?63;1;2;4;6;9;15;22c", "text terminal", .wanted = GRAPHICS_AUTO},
        {NAMED("XTerm(379)") PLAIN, "text protocol", GRAPHICS_SIXEL, {880, 528}},
        {NAMED("foot(1.13.1)") SIZES SIXEL AREA(880, 528), "sixel patches 11.0x22.0",
         .pixels = {0}},
        {NAMED("foot(1.13.1)") SIZES SIXEL AREA(1760, 1056), "sixel frames 22.0x44.0",
         .pixels = {0}},
        {NAMED("WezTerm 20240203") SIZES SIXEL, "sixel patches 11.0x22.0", .pixels = {1760, 1056}},
        {NAMED("WezTerm 20240203") "\033[6;22;11t\033[4;528;900t" SIXEL, "text size",
         .pixels = {0}},
        {SIZES "\033[?63;1;2;3;4;6;7;15;18;22;29c", "sixel patches 11.0x22.0", .pixels = {0}},
        {"\033[6;15;8t\033[4;360;600t\033[?62;4;9;22c" AREA(600, 360), "sixel frames 7.5x15.0",
         .pixels = {0}},
        {NAMED("ghostty 1.1.3") SIZES KITTY PLAIN, "kitty patches 11.0x22.0", .pixels = {0}},
        {NAMED("Konsole 22.12.3") SIZES KITTY SIXEL, "kitty patches 11.0x22.0", .pixels = {0}},
        {NAMED("Konsole 22.12.3") SIZES SIXEL, "sixel frames 11.0x22.0", .wanted = GRAPHICS_SIXEL},
        {NAMED("kitty(0.26.5)") SIZES "\033_Gi=1;ENOTSUPPORTED\033\\" PLAIN, "text protocol",
         .pixels = {0}},
        {NAMED("tmux 3.6a") SIZES SIXEL, "text terminal", .wanted = GRAPHICS_SIXEL},
        {SIZES SIXEL, "sixel frames 11.0x22.0", .pixels = {640, 480}},
        {SIZES KITTY PLAIN, "kitty frames 11.0x22.0", .wanted = GRAPHICS_KITTY},
        {SIXEL, "text size", .pixels = {880, 528}},
        {SIXEL, "sixel frames 11.0x22.0", GRAPHICS_SIXEL, {880, 528}},
        {SIXEL, "text size", .wanted = GRAPHICS_SIXEL},
        {SIZES "\033[?4;6c", "text protocol", .pixels = {0}}, /* a VT132 */
        {SIZES "\033[?62;44c", "text protocol", .pixels = {0}},
        {"\033[6;0;0t" SIXEL, "text size", .pixels = {0}},
        {"\033[6;99999999999;11t" SIXEL, "text size", .pixels = {0}},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        test_note("case %zu", i);
        CHECK_TEXT(in_words(choice(cases[i].replies, cases[i].wanted, cases[i].pixels)),
                   cases[i].medium);
    }
}

static struct medium after(const char *replies)
{
    return choice(test_format("%s" SIZES SIXEL, replies), GRAPHICS_AUTO, (struct size){0, 0});
}

TEST(answers_give_the_background_the_registers_and_the_largest_frame)
{
    CHECK_INT(after(AREA(800, 480)).largest, 480);
    CHECK_INT(after("\033[?1;0;16S").registers, 16);
    CHECK_INT(after("\033[?1;3;0S").registers, 256);
    CHECK_INT(after("\033]11;rgb:fdfd/f6/e\a").background, 0xFDF6EE);
    CHECK(answers_say_light(&answers));
    CHECK(!after("\033]11;rgb:ffff/ffff\a").has_background);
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
