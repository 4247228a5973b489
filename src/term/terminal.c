#include "term/terminal.h"

#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "term/capabilities.h"
#include "term/input.h"
#include "term/ncurses.h"
#include "term/palette.h"
#include "term/rescue.h"
#include "term/signals.h"

enum {
    CONTROL_L = 'L' - '@',
};

static struct {
    SCREEN *screen;
    enum colour_depth depth;
    struct canvas shown; /* what ncurses has been given, so that only changes are passed on */
} terminal;

/* Ctrl-S, which many press to save, would freeze the screen with no word of why. */
static void turn_off_flow_control(void)
{
    struct termios modes;

    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

bool terminal_open(struct terminal_wishes wishes)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return false;
    if (!capabilities_can_draw())
        return false;
    rescue_remember_modes();
#if NCURSES_VERSION_MAJOR >= 6
    use_tioctl(TRUE); /* a stale LINES or COLUMNS must not pin the size */
#endif
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen)
        return false;
    cbreak();
    noecho();
    turn_off_flow_control();
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1); /* the loop decides when to draw, so ncurses need not look for keys */
    terminal.depth = palette_start(wishes.colour);
    input_start(wishes.mouse);
    signals_watch_stops();
    signals_watch_resizes();
    rescue_arm();
    return true;
}

void terminal_close(void)
{
    rescue_disarm();
    endwin();
    delscreen(terminal.screen);
    canvas_free(&terminal.shown);
}

enum colour_depth terminal_depth(void)
{
    return terminal.depth;
}

struct size terminal_size(void)
{
    return (struct size){COLS, LINES};
}

/* The next terminal_show then paints everything anew. */
static struct event forget_screen(void)
{
    canvas_free(&terminal.shown);
    return (struct event){.kind = EVENT_RESIZE};
}

bool terminal_poll(struct event *event)
{
    if (signals_quit_asked()) {
        *event = (struct event){.kind = EVENT_QUIT};
    } else if (signals_take_suspend()) {
        *event = (struct event){.kind = EVENT_SUSPEND};
    } else if (signals_take_continue()) {
        reset_prog_mode(); /* after SIGSTOP, the shell has had the terminal */
        *event = forget_screen();
    } else if (!input_read(event)) {
        return false;
    } else if (event->kind == EVENT_RESIZE || event->key == CONTROL_L) {
        *event = forget_screen();
    }
    return true;
}

struct event terminal_wait(milliseconds deadline)
{
    struct event event = {.kind = EVENT_TICK};

    if (terminal_poll(&event))
        return event;

    const enum wait_result result = signals_wait(deadline);
    if (terminal_poll(&event) || result == WAIT_NO_INPUT)
        return event;
    /* Readable, yet nothing to read, and again so: that is the end of input. */
    if (signals_wait(0) == WAIT_NO_INPUT || terminal_poll(&event))
        return event;
    return (struct event){.kind = EVENT_QUIT};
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

void terminal_suspend(void)
{
    endwin();
    signals_stop_process();
    wrefresh(stdscr);
}
