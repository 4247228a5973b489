#include "term/rescue.h"

#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "term/ncurses.h"

static const int fatal_signals[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE, SIGILL,
                                    SIGSEGV, SIGUSR1, SIGUSR2, SIGXCPU};

enum {
    FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals,
};

/* Prepared in advance, since a handler may do little more than write. */
static struct {
    bool armed;
    struct termios modes;
    char farewell[256];
    size_t length;
    struct sigaction previous[FATAL_SIGNALS];
} rescue;

static void on_fatal_signal(int number)
{
    if (write(STDOUT_FILENO, rescue.farewell, rescue.length) >= 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
    rescue_disarm();
    raise(number);
}

/* A sequence with padding is left out, since only ncurses can send it. */
static void add_to_farewell(const char *sequence)
{
    if (!sequence || strchr(sequence, '$') ||
        rescue.length + strlen(sequence) > sizeof rescue.farewell)
        return;
    memcpy(rescue.farewell + rescue.length, sequence, strlen(sequence));
    rescue.length += strlen(sequence);
}

void rescue_remember_modes(void)
{
    tcgetattr(STDIN_FILENO, &rescue.modes);
}

void rescue_arm(void)
{
    struct sigaction action = {.sa_flags = 0};

    if (tigetstr("kmous"))
        add_to_farewell("\033[?1006;1000l"); /* the mouse off; terminfo has no plain name for it */
    add_to_farewell(tigetstr("sgr0"));
    add_to_farewell(tigetstr("cnorm"));
    add_to_farewell(tigetstr("rmkx"));
    add_to_farewell(tigetstr("rmcup"));

    action.sa_handler = on_fatal_signal;
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < FATAL_SIGNALS; i++)
        sigaction(fatal_signals[i], &action, &rescue.previous[i]);
    rescue.armed = true;
}

void rescue_disarm(void)
{
    for (int i = 0; rescue.armed && i < FATAL_SIGNALS; i++)
        sigaction(fatal_signals[i], &rescue.previous[i], NULL);
    rescue.armed = false;
}
