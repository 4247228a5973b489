#include "term/modes.h"

#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "term/capabilities.h"
#include "term/ncurses.h"
#include "term/signals.h"

static const int fatal_signals[] = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,
                                    SIGSEGV, SIGUSR1, SIGUSR2, SIGXCPU};

enum {
    FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals,
    CODES_SIZE = 256,
};

/* Prepared in advance, since a handler may do little more than write. */
static struct {
    struct termios found, ours;
    char reports_on[CODES_SIZE], reports_off[CODES_SIZE], screen_off[CODES_SIZE];
    const char *volatile pictures_off;
    volatile sig_atomic_t is_entered;
    struct sigaction previous[FATAL_SIGNALS];
} modes;

static bool send_codes(const char *codes)
{
    return !*codes || write(STDOUT_FILENO, codes, strlen(codes)) >= 0;
}

/* A code with padding is left out, since only ncurses can send it. */
static void add_code(char codes[CODES_SIZE], const char *code)
{
    if (!strchr(code, '$') && strlen(codes) + strlen(code) < CODES_SIZE)
        memcpy(codes + strlen(codes), code, strlen(code) + 1);
}

static void restore_handlers(void)
{
    for (int i = 0; i < FATAL_SIGNALS; i++)
        sigaction(fatal_signals[i], &modes.previous[i], NULL);
}

static void on_fatal_signal(int number)
{
    if (modes.is_entered && send_codes(modes.pictures_off) && send_codes(modes.reports_off) &&
        send_codes(modes.screen_off)) {
        tcflush(STDIN_FILENO, TCIFLUSH);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes.found);
    }
    restore_handlers();
    raise(number);
}

void modes_remember(void)
{
    signals_await_foreground();
    tcgetattr(STDIN_FILENO, &modes.found);
}

/* Any ANSI terminal takes or ignores these; few terminfo entries name them. */
static void prepare_codes(bool mouse)
{
    static const char *const screen_off[] = {"sgr0", "cnorm", "rmkx", "rmcup"};

    if (capabilities_are_ansi()) {
        const bool has_mouse = mouse && *capabilities_string("kmous");

        add_code(modes.reports_on, "\033[?2004h\033[?1004h"); /* pastes, and the focus */
        add_code(modes.reports_off, "\033[?2004l\033[?1004l");
        add_code(modes.reports_on, has_mouse ? "\033[?1006;1000h" : "");
        add_code(modes.reports_off, has_mouse ? "\033[?1006;1000l" : "");
    }
    for (size_t i = 0; i < sizeof screen_off / sizeof *screen_off; i++)
        add_code(modes.screen_off, capabilities_string(screen_off[i]));
}

void modes_start(bool mouse)
{
    struct sigaction action = {.sa_flags = 0};

    cbreak();
    noecho();
    tcgetattr(STDIN_FILENO, &modes.ours);
    /* Ctrl-S, which many press to save, would freeze the screen with no word of why. */
    modes.ours.c_iflag &= ~(tcflag_t)IXON;
    /* Ctrl-C and Ctrl-Z would cut a picture short, and lose the answers that we count. */
    modes.ours.c_lflag |= NOFLSH;
    modes.pictures_off = "";
    prepare_codes(mouse);
    modes_enter();

    action.sa_handler = on_fatal_signal;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < FATAL_SIGNALS; i++)
        sigaction(fatal_signals[i], &action, &modes.previous[i]);
}

void modes_guard_pictures(const char *removal)
{
    modes.pictures_off = removal;
}

void modes_enter(void)
{
    if (!signals_await_foreground())
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes.ours);
    def_prog_mode();
    modes.is_entered = true;
    send_codes(modes.reports_on);
}

/*
 * A parent such as make stops before we do, and the shell then takes the terminal. SIGTTOU would
 * stop us half way, and the modes that the shell has set for its prompt must stay.
 */
void modes_leave(void)
{
    struct termios present = modes.ours;
    sigset_t stops;
    sigset_t previous;

    if (!modes.is_entered)
        return;
    modes.is_entered = false;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stops, &previous);
    send_codes(modes.pictures_off);
    send_codes(modes.reports_off);
    tcgetattr(STDIN_FILENO, &present);
    if (signals_in_foreground() ||
        (present.c_lflag == modes.ours.c_lflag && present.c_iflag == modes.ours.c_iflag))
        tcsetattr(STDIN_FILENO, TCSANOW, &modes.found);
    def_shell_mode();
    endwin();
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

void modes_end(void)
{
    modes_leave();
    restore_handlers();
}
