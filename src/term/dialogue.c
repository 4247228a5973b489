#include "term/dialogue.h"

#include <stdlib.h>

#include "term/capabilities.h"

#define ASK_WIDTH "\033[2H\342\224\200\342\227\217\033[6n\r\033[K\033[H" /* of ─ and ● */
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_NAME "\033[>q"
#define ASK_CELL "\033[16t"
#define ASK_REGISTERS "\033[?1;1;0S" /* a terminal without sixels might scroll */
#define ASK_LAST "\033[c"

/* In milliseconds. */
enum {
    FIRST_PICTURE_WAIT = 15, /* of one that is forced, for the background's colour */
    FIRST_ANSWER_WAIT = 400, /* from a terminal that may never answer */
    ANSWER_WAIT = 2000,      /* from one that has */
    QUICK_ANSWER = 40,
};

enum {
    UNCHECKED_BYTES = 32 * 1024, /* on a quick line */
};

static struct {
    struct answers answers;
    bool asks_width, asks_colour, allows_pictures;
    bool has_asked, has_asked_kitty, has_asked_registers, has_heard;
    int owed; /* rounds that are not yet answered */
    milliseconds last_asked, last_progress;
    size_t unchecked; /* bytes of pictures since the last question */
    bool is_timing, is_quick;
} dialogue;

void dialogue_start(struct look look)
{
    const char *name = getenv("TERM");
    const bool can_ask = capabilities_are_ansi() && look.charset != CHARSET_CONSOLE;

    dialogue.asks_width = can_ask && look.charset == CHARSET_UNICODE;
    dialogue.asks_colour = can_ask && look.depth != DEPTH_NONE;
    dialogue.allows_pictures = dialogue.asks_width && dialogue.asks_colour;
    dialogue.answers.make = answers_make_of(name ? name : "");
    if (getenv("TMUX") || getenv("STY")) /* until it gives another name: these are inherited */
        dialogue.answers.make = MAKE_MULTIPLEXER;
}

static void end_round(void)
{
    bytes_send_text(ASK_LAST);
    dialogue.last_asked = time_now();
    if (dialogue.owed++ == 0)
        dialogue.last_progress = dialogue.last_asked;
    dialogue.unchecked = 0;
    dialogue.is_timing = false;
}

static void send_round(struct bytes *questions)
{
    if (questions->count > 0) {
        bytes_send(questions);
        end_round();
    }
    bytes_free(questions);
}

static void add_follow_up(struct bytes *questions, enum graphics wanted)
{
    if (!dialogue.allows_pictures || wanted == GRAPHICS_OFF)
        return;
    if (wanted == GRAPHICS_AUTO && dialogue.answers.make == MAKE_KITTY &&
        !dialogue.has_asked_kitty) {
        bytes_add_text(questions, KITTY_QUESTION);
        dialogue.has_asked_kitty = true;
    }
    if (dialogue.answers.has_sixel && !dialogue.has_asked_registers) {
        bytes_add_text(questions, ASK_REGISTERS);
        dialogue.has_asked_registers = true;
    }
}

void dialogue_ask(enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    if (dialogue.has_asked && !dialogue.has_heard)
        return;
    if (dialogue.asks_width)
        bytes_add_text(&questions, ASK_WIDTH);
    if (dialogue.asks_colour)
        bytes_add_text(&questions, ASK_BACKGROUND);
    if (dialogue.allows_pictures)
        bytes_add_text(&questions, ASK_NAME ASK_CELL);
    add_follow_up(&questions, wanted);
    send_round(&questions);
    dialogue.has_asked = true;
}

void dialogue_follow_up(enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    if (dialogue.has_heard)
        add_follow_up(&questions, wanted);
    send_round(&questions);
}

enum reply dialogue_hear(const char *reply)
{
    const enum reply kind = answers_read(&dialogue.answers, reply);

    if (kind == REPLY_LAST) {
        dialogue.has_heard = true;
        dialogue.last_progress = time_now();
        dialogue.owed -= dialogue.owed > 0;
        dialogue.is_quick = dialogue.is_timing && dialogue.owed == 0 &&
                            dialogue.last_progress - dialogue.last_asked < QUICK_ANSWER;
    }
    return kind;
}

const struct answers *dialogue_answers(void)
{
    return &dialogue.answers;
}

struct medium dialogue_medium(enum graphics wanted, struct size window, struct size pixels)
{
    return answers_choose(&dialogue.answers, dialogue.allows_pictures ? wanted : GRAPHICS_OFF,
                          window, pixels);
}

milliseconds dialogue_patience(void)
{
    if (dialogue.owed == 0)
        return 0;
    return dialogue.last_progress + (dialogue.has_heard ? ANSWER_WAIT : FIRST_ANSWER_WAIT);
}

/* A key's answer may follow one frame that is on its way, and nothing else may. */
milliseconds dialogue_busy_until(bool answers_key)
{
    if (dialogue.owed <= (answers_key ? 1 : 0))
        return 0;
    if (!dialogue.has_heard)
        return dialogue.last_asked + FIRST_PICTURE_WAIT;
    return (answers_key ? dialogue.last_progress : dialogue.last_asked) + ANSWER_WAIT;
}

void dialogue_sent(size_t bytes)
{
    dialogue.unchecked += bytes;
    if (!dialogue.has_heard || (dialogue.is_quick && dialogue.unchecked < UNCHECKED_BYTES))
        return;
    end_round();
    dialogue.is_timing = true;
}

void dialogue_break_off(void)
{
    dialogue.owed = 0;
}
