#include "term/query.h"

#include <stdio.h>

#include "term/capabilities.h"
#include "term/graphics/kitty.h"

#define ASK_WIDTH "\033[2H\342\224\200\342\227\217\033[6n\r\033[K\033[H" /* of ─ and ● */
#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_NAME "\033[>q"
#define ASK_SIZES "\033[16t\033[14t"
#define ASK_SIXELS "\033[?1;1;0S\033[?2;1;0S" /* a terminal without them might scroll */
#define ASK_LAST "\033[c"

/* In milliseconds. */
enum {
    FIRST_ANSWER_WAIT = 400, /* from a terminal that may never answer */
    ANSWER_WAIT = 2000,      /* from one that has */
    QUICK_ANSWER = 40,
};

enum {
    UNCHECKED_BYTES = 32 * 1024, /* on a quick line */
};

static struct {
    struct {
        struct answers answers;
        struct window window; /* when they were asked for */
    } latest, complete;
    bool asks_width, asks_colour, allows_pictures;
    bool has_asked, has_asked_kitty, has_asked_sixels, has_heard;
    int owed;      /* rounds that are not yet answered */
    int unsettled; /* those of them up to the last that asked more than how far it has read */
    milliseconds last_asked, last_progress;
    size_t unchecked; /* bytes of pictures since the last question */
    bool is_timing, is_quick;
} query;

void query_start(struct look look)
{
    const bool can_ask = capabilities_are_ansi() && look.charset != CHARSET_CONSOLE;

    query.asks_width = can_ask && look.charset == CHARSET_UNICODE;
    query.asks_colour = can_ask && look.depth != DEPTH_NONE;
    query.allows_pictures = query.asks_width && query.asks_colour;
    snprintf(query.latest.answers.name, LONGEST_NAME, "%s", medium_presumed_name());
    query.complete = query.latest;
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
        query.unsettled = query.owed;
    }
    bytes_free(questions);
}

static bool owes_kitty_question(enum graphics wanted)
{
    return !query.has_asked_kitty && medium_may_be_kitty(&query.latest.answers, wanted);
}

static bool owes_sixel_questions(enum graphics wanted)
{
    return !query.has_asked_sixels && query.latest.answers.has_sixel && wanted != GRAPHICS_OFF;
}

static void add_follow_up(struct bytes *questions, enum graphics wanted)
{
    if (!query.allows_pictures || !query.has_heard)
        return;
    if (owes_kitty_question(wanted)) {
        bytes_add_text(questions, KITTY_QUESTION);
        query.has_asked_kitty = true;
    }
    if (owes_sixel_questions(wanted)) {
        bytes_add_text(questions, ASK_SIXELS);
        query.has_asked_sixels = true;
    }
}

void query_ask(struct window window, enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    query.latest.window = window;
    if (query.has_asked && !query.has_heard)
        return;
    if (time_now() >= query_patience()) /* what is still owed has been lost */
        query_break_off();
    if (query.asks_width)
        bytes_add_text(&questions, ASK_WIDTH);
    if (query.asks_colour)
        bytes_add_text(&questions, ASK_BACKGROUND);
    if (query.allows_pictures)
        bytes_add_text(&questions, ASK_NAME ASK_SIZES);
    query.has_asked_sixels = false;
    add_follow_up(&questions, wanted);
    send_round(&questions);
    query.has_asked = true;
}

void query_ask_background(void)
{
    struct bytes questions = {.data = NULL};

    if (query.latest.answers.has_background)
        bytes_add_text(&questions, ASK_BACKGROUND);
    send_round(&questions);
}

void query_follow_up(enum graphics wanted)
{
    struct bytes questions = {.data = NULL};

    add_follow_up(&questions, wanted);
    send_round(&questions);
}

enum notice query_hear(const char *reply)
{
    const enum notice kind = answers_read(&query.latest.answers, reply);

    if (kind == NOTICE_LAST) {
        query.has_heard = true;
        query.last_progress = time_now();
        query.owed -= query.owed > 0;
        query.unsettled -= query.unsettled > 0;
        query.is_quick = query.is_timing && query.owed == 0 &&
                         query.last_progress - query.last_asked < QUICK_ANSWER;
        if (query.unsettled == 0)
            query.complete = query.latest;
    }
    return kind;
}

const struct answers *query_answers(void)
{
    return &query.latest.answers;
}

/* Nothing is an obstacle while an answer may still remove it. */
struct medium query_medium(enum graphics wanted)
{
    struct medium medium = medium_choose(&query.complete.answers, query.complete.window, wanted);

    if (!query.allows_pictures || query.latest.answers.is_wide)
        return (struct medium){GRAPHICS_OFF, .obstacle = OBSTACLE_LOOK};
    if (!query.has_asked || (query.unsettled > 0 && time_now() < query_patience()) ||
        (query.has_heard && (owes_kitty_question(wanted) || owes_sixel_questions(wanted))))
        medium.obstacle = OBSTACLE_NONE;
    return medium;
}

bool query_allows_pictures(void)
{
    return query.allows_pictures && !*medium_presumed_name();
}

milliseconds query_patience(void)
{
    if (query.owed == 0)
        return 0;
    return query.last_progress + (query.has_heard ? ANSWER_WAIT : FIRST_ANSWER_WAIT);
}

/* A key's answer may follow one frame that is on its way, and nothing else may: least of all
 * questions, whose answers may move the picture. */
milliseconds query_busy_until(bool answers_key)
{
    if (query.unsettled == 0 && query.owed <= (answers_key ? 1 : 0))
        return 0;
    return (answers_key ? query.last_progress : query.last_asked) + ANSWER_WAIT;
}

void query_sent(size_t bytes)
{
    query.unchecked += bytes;
    if (query.is_quick && query.unchecked < UNCHECKED_BYTES)
        return;
    end_round();
    query.is_timing = true;
}

void query_break_off(void)
{
    query.owed = query.unsettled = 0;
}
