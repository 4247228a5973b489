/*
 * Handlers write to a pipe that the wait also watches, so none can slip in just before it. The wait
 * is select, since macOS's poll does not work on /dev/tty.
 */
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum {
    GRACE_SECONDS = 1, /* for output to be taken, once we are asked to quit */
};

static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t quit_asked, suspend_asked, continued, resized;

void signals_wake(void)
{
    const int saved = errno;

    /* If the pipe is full, a wake-up is waiting already. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_RESTART};

    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* One that was ignored from the start, as by nohup, stays so. */
static void catch_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction previous;

    if (sigaction(number, NULL, &previous) == 0 && previous.sa_handler != SIG_IGN)
        set_handler(number, handler);
}

/* ncurses and stdio retry a blocked write for ever, so it is given somewhere else to go. */
static void abandon_if_blocked(int stream)
{
    fd_set streams;

    FD_ZERO(&streams);
    FD_SET(stream, &streams);
    if (select(stream + 1, NULL, &streams, NULL, &(struct timeval){0, 0}) != 0)
        return;

    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0 && dup2(nowhere, stream) >= 0)
        close(nowhere);
}

/* From now on nothing may hold us up: not the background, and not a terminal that does not read. */
static void on_quit(int number)
{
    const int saved = errno;

    if (number == SIGALRM) {
        abandon_if_blocked(STDOUT_FILENO);
        abandon_if_blocked(STDERR_FILENO);
    }
    if (number == SIGALRM || !quit_asked)
        alarm(GRACE_SECONDS);
    quit_asked = 1;
    set_handler(SIGTTOU, SIG_IGN);
    set_handler(SIGTTIN, SIG_IGN);
    signals_wake();
    errno = saved;
}

static void on_job_signal(int number)
{
    if (number == SIGWINCH) {
        resized = 1;
    } else {
        suspend_asked = number == SIGTSTP;
        continued = number == SIGCONT;
    }
    signals_wake();
}

bool signals_start(void)
{
    sigset_t none;

    if (pipe(wake_pipe) != 0)
        return false;
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    catch_unless_ignored(SIGHUP, on_quit);
    set_handler(SIGINT, on_quit);
    set_handler(SIGQUIT, on_quit);
    set_handler(SIGTERM, on_quit);
    set_handler(SIGALRM, on_quit);
    /* These would kill the game where a failed write only needs reporting. */
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
    /* A parent's mask is inherited: under perf, for one, no resize would ever arrive. */
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    return true;
}

void signals_watch_stops(void)
{
    catch_unless_ignored(SIGTSTP, on_job_signal);
    set_handler(SIGCONT, on_job_signal);
    set_handler(SIGWINCH, on_job_signal);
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

bool signals_take_resize(void)
{
    return take(&resized);
}

/*
 * A parent may have stopped, and `fg` may have come, before we get here; nobody would wake us then.
 * So the stop is first left pending, where a later SIGCONT cancels it and we cancel it for an
 * earlier one.
 */
void signals_stop_process(void)
{
    sigset_t stop;

    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    set_handler(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    if (continued || quit_asked)
        set_handler(SIGTSTP, SIG_IGN);
    pthread_sigmask(SIG_UNBLOCK, &stop, NULL);
    set_handler(SIGTSTP, on_job_signal);
}

bool signals_in_foreground(void)
{
    const pid_t group = tcgetpgrp(STDIN_FILENO);

    return group <= 0 || group == getpgrp();
}

/* The system stops a background process that calls tcdrain, and tries the call again after `fg`. */
bool signals_await_foreground(void)
{
    while (!quit_asked && !signals_in_foreground() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    return !quit_asked;
}

static bool wait_for(bool with_input, milliseconds deadline)
{
    const milliseconds now = time_now();
    const milliseconds left = deadline > now ? earlier_of(deadline - now, INT32_MAX) : 0;
    struct timeval timeout = {(time_t)(left / 1000), (suseconds_t)(left % 1000 * 1000)};
    char notes[64];
    fd_set watched;

    FD_ZERO(&watched);
    FD_SET(wake_pipe[0], &watched);
    if (with_input)
        FD_SET(STDIN_FILENO, &watched);
    if (select(wake_pipe[0] + 1, &watched, NULL, NULL, deadline == NEVER ? NULL : &timeout) < 0)
        return errno != EINTR; /* the read will then fail too, and end the input */
    if (!FD_ISSET(wake_pipe[0], &watched))
        return FD_ISSET(STDIN_FILENO, &watched);
    while (read(wake_pipe[0], notes, sizeof notes) > 0)
        continue;
    return false; /* signals first: after Ctrl-Z, what is typed is the shell's */
}

bool signals_wait(milliseconds deadline)
{
    return wait_for(true, deadline);
}

bool signals_sleep(void)
{
    if (!quit_asked)
        wait_for(false, NEVER);
    return !quit_asked;
}
