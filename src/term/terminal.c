#include "term/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "term/decoder.h"
#include "term/modes.h"
#include "term/ncurses.h"
#include "term/palette.h"
#include "term/signals.h"

enum {
    CONTROL_L = 'L' - '@',
    ESCAPE_DELAY = 25, /* milliseconds, unless ESCDELAY says otherwise */
    LONGEST_ESCAPE_DELAY = 5000,
};

static struct {
    SCREEN *screen;
    enum colour_depth depth;
    struct canvas shown; /* what ncurses has been given, so that only changes are passed on */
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
    modes_start(wishes.mouse);
    keypad(stdscr, TRUE);
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1); /* the loop decides when to draw, so ncurses need not look for keys */
    terminal.depth = palette_start(wishes.colour);
    terminal.decoder = (struct decoder){escape_delay(), .look_up = capabilities_key};
    return TERMINAL_OK;
}

void terminal_close(void)
{
    modes_end();
    delscreen(terminal.screen);
    canvas_free(&terminal.shown);
    decoder_free(&terminal.decoder);
}

enum colour_depth terminal_depth(void)
{
    return terminal.depth;
}

struct size terminal_size(void)
{
    return (struct size){COLS, LINES};
}

static struct size window_size(void)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct size){size.ws_col, size.ws_row};
}

int terminal_width(void)
{
    return window_size().width;
}

/* The next terminal_show then paints everything anew. */
static struct input forget_screen(void)
{
    const struct size size = window_size();

    if (size.width > 0 && size.height > 0)
        resize_term(size.height, size.width);
    canvas_free(&terminal.shown);
    return (struct input){.kind = INPUT_RESIZE};
}

/* Waits for bytes, unless there are some in hand. */
static void listen_until(milliseconds deadline)
{
    const milliseconds start = time_now();
    const milliseconds escape = decoder_deadline(&terminal.decoder);

    if (terminal.unread != terminal.end)
        return;
    if (escape != NEVER)
        deadline = earlier_of(deadline, start + escape - terminal.listened);

    const bool is_ready = signals_wait(deadline);
    terminal.listened += time_now() - start;
    if (!is_ready)
        return;

    const ssize_t count = read(STDIN_FILENO, terminal.bytes, sizeof terminal.bytes);
    terminal.has_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    terminal.unread = terminal.bytes;
    terminal.end = terminal.bytes + (count > 0 ? count : 0);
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
    } else if (terminal.unread == terminal.end ||
               !decoder_next(&terminal.decoder, &terminal.unread, terminal.end, terminal.listened,
                             input)) {
        return false;
    } else if (input->key == CONTROL_L) {
        *input = forget_screen();
    }
    return true;
}

struct input terminal_wait(milliseconds deadline)
{
    struct input input = {.kind = INPUT_TICK};

    if (terminal_poll(&input))
        return input;
    listen_until(deadline);
    if (!terminal_poll(&input)) /* with no byte, time alone may have made an Esc */
        decoder_next(&terminal.decoder, &terminal.unread, terminal.end, terminal.listened, &input);
    return input;
}

static bool look_the_same(const struct glyph *a, const struct glyph *b)
{
    return a->code == b->code && a->accent == b->accent && a->style.ink == b->style.ink &&
           a->style.paper == b->style.paper && a->style.emphasis == b->style.emphasis;
}

static void show_glyph(int x, int y, const struct glyph *glyph)
{
    const wchar_t text[] = {(wchar_t)glyph->code, (wchar_t)glyph->accent, L'\0'};
    const struct rendition rendition = palette_render(glyph->style);
    cchar_t character;

    if (setcchar(&character, text, rendition.attributes, rendition.pair, NULL) == OK)
        mvwadd_wch(stdscr, y, x, &character);
}

void terminal_show(const struct canvas *canvas)
{
    struct canvas *shown = &terminal.shown;
    const struct size size = canvas->size;

    if (signals_quit_asked()) /* the terminal may be the shell's */
        return;
    if (shown->size.width != size.width || shown->size.height != size.height) {
        if (!canvas_resize(shown, size))
            return;
        wclear(stdscr);
    }
    for (int i = 0; i < size.width * size.height; i++) {
        if (look_the_same(&canvas->glyphs[i], &shown->glyphs[i]))
            continue;
        shown->glyphs[i] = canvas->glyphs[i];
        if (canvas->glyphs[i].code)
            show_glyph(i % size.width, i / size.width, &canvas->glyphs[i]);
    }
    wrefresh(stdscr);
}

void terminal_hand_back(void)
{
    modes_leave();
}

void terminal_suspend(void)
{
    signals_stop_process();
    modes_enter();
}
