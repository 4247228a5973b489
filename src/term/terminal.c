#include "term/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "term/decoder.h"
#include "term/display.h"
#include "term/modes.h"
#include "term/ncurses.h"
#include "term/palette.h"
#include "term/query.h"
#include "term/signals.h"

enum {
    CONTROL_L = 'L' - '@',
    ESCAPE_DELAY = 25, /* milliseconds, unless ESCDELAY says otherwise */
    LONGEST_ESCAPE_DELAY = 5000,
};

static struct {
    SCREEN *screen;
    struct look look; /* before any answer */
    enum graphics wanted;
    struct medium medium;
    bool is_known; /* what is on the screen */
    bool has_shown, is_unfocused, is_excused;
    struct news news;
    struct decoder decoder;
    /* The decoder's clock runs only while we wait, so that our own delays split no code. */
    milliseconds listened;
    char bytes[1024];
    const char *unread, *end;
    bool has_ended;
} terminal;

static milliseconds escape_delay(void)
{
    const char *text = getenv("ESCDELAY");
    char *end = NULL;
    const long delay = text ? strtol(text, &end, 10) : -1;

    return delay < 0 || end == text ? ESCAPE_DELAY : earlier_of(delay, LONGEST_ESCAPE_DELAY);
}

static struct winsize window_size(void)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

static void hear(const char *reply)
{
    const bool was_wide = query_answers()->is_wide;
    const enum notice kind = query_hear(reply);

    if (kind == NOTICE_FOCUS_GAINED || kind == NOTICE_FOCUS_LOST)
        terminal.is_unfocused = kind == NOTICE_FOCUS_LOST;
    terminal.news.has_focus |= kind == NOTICE_FOCUS_GAINED;
    if (query_answers()->is_wide != was_wide) /* nothing is where ncurses believes it to be */
        terminal.is_known = false;
}

enum terminal_fault terminal_open(struct terminal_wishes wishes)
{
    const enum terminal_fault fault = capabilities_check();

    if (fault != TERMINAL_OK)
        return fault;
    signals_watch_stops();
    modes_remember();
#if NCURSES_VERSION_MAJOR >= 6
    use_tioctl(TRUE); /* a stale LINES or COLUMNS must not pin the size */
#endif
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen)
        return TERMINAL_CANNOT_DRAW;
    endwin(); /* until it has come back from one, ncurses 6.4 writes at every cursor movement */
    modes_start(wishes.mouse);
    keypad(stdscr, TRUE);
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1); /* the loop decides when to draw, so ncurses need not look for keys */
    terminal.look = (struct look){.charset = wishes.charset, .depth = palette_start(wishes.colour)};
    query_start(terminal.look);
    terminal.decoder = (struct decoder){escape_delay(), .look_up = capabilities_key, .hear = hear};
    return TERMINAL_OK;
}

struct look terminal_look(enum graphics wanted)
{
    struct look look = terminal.look;
    const struct medium medium = query_medium(wanted);

    if (wanted != terminal.wanted)
        terminal.is_excused = false;
    terminal.wanted = wanted;
    terminal.medium = medium;
    medium_describe(medium, terminal_size(), &look);
    look.is_unfocused = terminal.is_unfocused;
    if (query_answers()->is_wide)
        look.charset = CHARSET_ASCII;
    look.is_light = answers_say_light(query_answers());
    return look;
}

static bool is_forced(void)
{
    return terminal.wanted == GRAPHICS_SIXEL || terminal.wanted == GRAPHICS_KITTY;
}

const struct text *terminal_excuse(void)
{
    static const struct text *const reasons[] = {
        [OBSTACLE_LOOK] = TEXT_PICTURES_NEED_COLOUR,
        [OBSTACLE_PROTOCOL] = TEXT_PICTURES_NOT_SPOKEN,
        [OBSTACLE_TERMINAL] = TEXT_PICTURES_SPOILT,
        [OBSTACLE_SIZE] = TEXT_PICTURES_NEED_SIZE,
    };
    const enum obstacle obstacle = terminal.medium.obstacle;

    if (!is_forced() || obstacle == OBSTACLE_NONE || terminal.is_excused)
        return TEXT_NONE;
    terminal.is_excused = true;
    if (terminal.wanted == GRAPHICS_KITTY && obstacle == OBSTACLE_PROTOCOL)
        terminal.is_known = false; /* it may have printed the question */
    return reasons[obstacle];
}

struct size terminal_size(void)
{
    return (struct size){COLS, LINES};
}

int terminal_width(void)
{
    return window_size().ws_col;
}

/* The next terminal_show then paints everything anew. */
static struct input forget_screen(void)
{
    const struct winsize size = window_size();

    if (size.ws_col > 0 && size.ws_row > 0)
        resize_term(size.ws_row, size.ws_col);
    terminal.is_known = false;
    return (struct input){.kind = INPUT_RESIZE};
}

/* Waits for bytes, unless there are some in hand. */
static void listen_until(milliseconds deadline, size_t most)
{
    const milliseconds start = time_now();

    terminal.decoder.expects_reply =
        start < query_patience() ||
        (terminal.decoder.expects_reply && terminal.decoder.state != DECODING_TEXT);

    const milliseconds escape = decoder_deadline(&terminal.decoder);

    if (terminal.unread != terminal.end)
        return;
    if (escape != NEVER)
        deadline = earlier_of(deadline, start + escape - terminal.listened);

    const bool is_ready = signals_wait(deadline);
    terminal.listened += time_now() - start;
    if (!is_ready)
        return;

    const ssize_t count = read(STDIN_FILENO, terminal.bytes, most);
    terminal.has_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    terminal.unread = terminal.bytes;
    terminal.end = terminal.bytes + (count > 0 ? count : 0);
}

static bool decode(struct input *input)
{
    const bool has_input =
        decoder_next(&terminal.decoder, &terminal.unread, terminal.end, terminal.listened, input);

    if (input->key == CONTROL_L)
        *input = forget_screen();
    else
        terminal.news.has_key |= has_input;
    if (has_input)
        terminal.is_unfocused = false;
    return has_input;
}

bool terminal_poll(struct input *input)
{
    if (signals_quit_asked() || terminal.has_ended) {
        *input = (struct input){.kind = INPUT_QUIT};
    } else if (signals_take_suspend()) {
        *input = (struct input){.kind = INPUT_SUSPEND};
    } else if (signals_take_continue()) {
        modes_enter(); /* after SIGSTOP, the shell has had the terminal */
        *input = forget_screen();
    } else if (signals_take_resize()) {
        *input = forget_screen();
    } else {
        return terminal.unread != terminal.end && decode(input);
    }
    return true;
}

struct input terminal_wait(milliseconds deadline)
{
    struct input input = {.kind = INPUT_TICK};

    if (terminal_poll(&input))
        return input;
    if (is_forced() && query_patience() > time_now())
        deadline = earlier_of(deadline, query_patience()); /* silence is an answer too */
    listen_until(earlier_of(deadline, display_deadline()), sizeof terminal.bytes);
    if (!terminal_poll(&input)) /* with no byte, time alone may have made an Esc */
        decode(&input);
    return input;
}

void terminal_ring(void)
{
    if (!signals_quit_asked())
        beep();
}

/* Whether the first frame, which is text, may be about to give way to a picture. */
static bool may_flash(void)
{
    return !terminal.has_shown && terminal.wanted != GRAPHICS_OFF && window_size().ws_xpixel > 0 &&
           query_allows_pictures();
}

void terminal_show(const struct canvas *canvas)
{
    if (signals_quit_asked()) /* the terminal may be the shell's */
        return;
    if (!terminal.is_known) {
        const struct winsize size = window_size();

        display_clear();
        query_ask((struct window){terminal_size(), {size.ws_xpixel, size.ws_ypixel}},
                  terminal.wanted);
    } else if (terminal.news.has_focus) {
        query_ask_background();
    }
    query_follow_up(terminal.wanted);
    if (may_flash())
        display_hold();
    display_show(canvas, terminal.medium, terminal.news);
    terminal.news = (struct news){.has_key = false};
    terminal.is_known = terminal.has_shown = true;
}

/* Byte by byte, since what is typed after the last answer is the shell's. */
static void collect_answers(void)
{
    struct input input;

    while (time_now() < query_patience() && !terminal.has_ended && signals_in_foreground()) {
        listen_until(query_patience(), 1);
        while (decode(&input))
            continue;
    }
    query_break_off();
}

void terminal_hand_back(void)
{
    display_release();
    collect_answers();
    modes_leave();
    terminal.is_known = false;
}

void terminal_close(void)
{
    terminal_hand_back();
    modes_end();
    delscreen(terminal.screen);
    display_free();
    decoder_free(&terminal.decoder);
}

void terminal_suspend(void)
{
    signals_stop_process();
    modes_enter();
}
