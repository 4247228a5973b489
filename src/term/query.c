#include "term/query.h"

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
} query;

void query_start(struct look look)
{
    const char *name = getenv("TERM");
    const bool can_ask = capabilities_are_ansi() && look.charset != CHARSET_CONSOLE;

    query.asks_width = can_ask && look.charset == CHARSET_UNICODE;
    query.asks_colour = can_ask && look.depth != DEPTH_NONE;
    query.allows_pictures = query.asks_width && query.asks_colour;
    query.answers.make = answers_make_of(name ? name : "");
    if (getenv("TMUX") || getenv("STY")) /* until it gives another name: these are inherited */
        query.answers.make = MAKE_MULTIPLEXER;
}

static void end_round(void)
{
    bytes_send_text(ASK_LAST);
    query.last_asked = time_now();
    if (query.owed++ == 0)
        query.last_progress = query.last_asked;
    query.unchecked = 0;
    query.is_timing = false;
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
    if (!query.allows_pictures || wanted == GRAPHICS_OFF)
        return;
    if (wanted == GRAPHICS_AUTO && query.answers.make == MAKE_KITTY && !query.has_asked_kitty) {
        bytes_add_text(questions, KITTY_QUESTION);
        query.has_asked_kitty = true;
    }
    if (query.answers.has_sixel && !query.has_asked_registers) {
        bytes_add_text(questions, ASK_REGISTERS);
        query.has_asked_registers = true;
    }
}

void query_ask(enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    if (query.has_asked && !query.has_heard)
        return;
    if (query.asks_width)
        bytes_add_text(&questions, ASK_WIDTH);
    if (query.asks_colour)
        bytes_add_text(&questions, ASK_BACKGROUND);
    if (query.allows_pictures)
        bytes_add_text(&questions, ASK_NAME ASK_CELL);
    add_follow_up(&questions, wanted);
    send_round(&questions);
    query.has_asked = true;
}

void query_follow_up(enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    if (query.has_heard)
        add_follow_up(&questions, wanted);
    send_round(&questions);
}

enum reply query_hear(const char *reply)
{
    const enum reply kind = answers_read(&query.answers, reply);

    if (kind == REPLY_LAST) {
        query.has_heard = true;
        query.last_progress = time_now();
        query.owed -= query.owed > 0;
        query.is_quick = query.is_timing && query.owed == 0 &&
                         query.last_progress - query.last_asked < QUICK_ANSWER;
    }
    return kind;
}

const struct answers *query_answers(void)
{
    return &query.answers;
}

struct medium query_medium(enum graphics wanted, struct size window, struct size pixels)
{
    return answers_choose(&query.answers, query.allows_pictures ? wanted : GRAPHICS_OFF, window,
                          pixels);
}

milliseconds query_patience(void)
{
    if (query.owed == 0)
        return 0;
    return query.last_progress + (query.has_heard ? ANSWER_WAIT : FIRST_ANSWER_WAIT);
}

/* A key's answer may follow one frame that is on its way, and nothing else may. */
milliseconds query_busy_until(bool answers_key)
{
    if (query.owed <= (answers_key ? 1 : 0))
        return 0;
    if (!query.has_heard)
        return query.last_asked + FIRST_PICTURE_WAIT;
    return (answers_key ? query.last_progress : query.last_asked) + ANSWER_WAIT;
}

void query_sent(size_t bytes)
{
    query.unchecked += bytes;
    if (!query.has_heard || (query.is_quick && query.unchecked < UNCHECKED_BYTES))
        return;
    end_round();
    query.is_timing = true;
}

void query_break_off(void)
{
    query.owed = 0;
}
