/* Handlers write to a pipe that the wait also watches, so none can slip in just before it. */
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t quit_asked, suspend_asked, continued;
static void (*curses_on_resize)(int);

void signals_wake(void)
{
    const int saved = errno;

    /* If the pipe is full, a wake-up is waiting already. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void on_signal(int number)
{
    if (number == SIGTSTP)
        suspend_asked = 1;
    else if (number == SIGCONT)
        continued = 1;
    else
        quit_asked = 1;
    signals_wake();
}

static void on_resize(int number)
{
    curses_on_resize(number);
    signals_wake();
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_RESTART};

    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

bool signals_start(void)
{
    if (wake_pipe[0] >= 0)
        return true;
    if (pipe(wake_pipe) != 0)
        return false;
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    set_handler(SIGHUP, on_signal);
    set_handler(SIGINT, on_signal);
    set_handler(SIGQUIT, on_signal);
    set_handler(SIGTERM, on_signal);
    /* These would kill the game where a failed write only needs reporting. */
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
    return true;
}

void signals_watch_stops(void)
{
    struct sigaction previous;

    sigaction(SIGTSTP, NULL, &previous);
    if (previous.sa_handler != SIG_IGN)
        set_handler(SIGTSTP, on_signal);
    set_handler(SIGCONT, on_signal);
}

void signals_watch_resizes(void)
{
    struct sigaction previous;

    sigaction(SIGWINCH, NULL, &previous);
    if (previous.sa_handler != SIG_DFL && previous.sa_handler != SIG_IGN) {
        curses_on_resize = previous.sa_handler;
        set_handler(SIGWINCH, on_resize);
    }
}

bool signals_quit_asked(void)
{
    return quit_asked;
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

bool signals_take_suspend(void)
{
    return take(&suspend_asked);
}

bool signals_take_continue(void)
{
    return take(&continued);
}

void signals_stop_process(void)
{
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    set_handler(SIGTSTP, on_signal);
}

static int timeout_until(milliseconds deadline)
{
    if (deadline == NEVER)
        return -1;

    const milliseconds left = deadline - signals_now();
    if (left < 0)
        return 0;
    return left < INT_MAX ? (int)left : INT_MAX;
}

static void drain_pipe(void)
{
    char notes[64];

    while (read(wake_pipe[0], notes, sizeof notes) > 0)
        continue;
}

bool signals_nap(void)
{
    if (!quit_asked)
        poll(&(struct pollfd){wake_pipe[0], POLLIN, 0}, 1, -1);
    drain_pipe();
    return !quit_asked;
}

enum wait_result signals_wait(milliseconds deadline)
{
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};

    if (poll(watched, 2, timeout_until(deadline)) < 0)
        return errno == EINTR ? WAIT_NO_INPUT : WAIT_HANG_UP;
    if (watched[1].revents)
        drain_pipe();
    if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        return WAIT_HANG_UP;
    return watched[0].revents ? WAIT_INPUT : WAIT_NO_INPUT;
}

milliseconds signals_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (milliseconds)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}
