#include "support/tmux.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "support/keys.h"
#include "support/shell.h"
#include "support/test.h"

enum {
    LOOKS_A_SECOND = 100, /* at most */
    MOST_CHANGES = 100,   /* of a percentage; a running clock must not keep a wait up for ever */
};

static const char *const configuration = "set -g status off\n"
                                         "set -g default-terminal screen-256color\n"
                                         "set -g default-shell /bin/sh\n"
                                         "set -g remain-on-exit on\n"
                                         "set -s escape-time 0\n";
static bool is_started;

const char *tmux_command(const char *arguments)
{
    return shell_ok(test_format("tmux -u -S \"$TEST_SCRATCH/tmux\" -f tmux.conf %s", arguments));
}

/*
 * Not by tmux's hang-up: its SIGCONT can cancel the stop with which LeakSanitizer begins its check
 * at exit, and the sanitizer then waits for ever.
 */
static void kill_pane(void)
{
    const long pane =
        strtol(shell_run("tmux -S \"$TEST_SCRATCH/tmux\" display -p '#{pane_pid}'").out, NULL, 10);

    if (pane > 1)
        kill((pid_t)-pane, SIGKILL);
}

static void stop_server(void)
{
    kill_pane();
    shell_run("tmux -S \"$TEST_SCRATCH/tmux\" kill-server");
}

void tmux_start(int width, int height, const char *command)
{
    test_write_file(test_path("tmux.conf"), configuration);
    test_write_file(
        test_path("pane.new"),
        test_format("trap : INT QUIT\nbefore=$(stty -g)\n%s\nstatus=$?\n"
                    "[ \"$(stty -g)\" = \"$before\" ] && modes=intact || modes=changed\n"
                    "echo \"status $status, terminal $modes\"\nexec cat >/dev/null\n",
                    command));
    shell_ok("mv pane.new pane.sh; rm -f pid");
    if (is_started) {
        kill_pane();
        tmux_command("respawn-pane -k 'sh pane.sh' \\; send-keys -R");
        tmux_resize(width, height);
        return;
    }
    is_started = true;
    CHECK(atexit(stop_server) == 0);
    tmux_command(test_format("new-session -d -x %d -y %d 'sh pane.sh'", width, height));
}

void tmux_keys(const char *script)
{
    const char *arguments = "send-keys --";

    while (*script)
        arguments = test_format("%s '%s'", arguments, keys_next(&script));
    tmux_command(arguments);
}

void tmux_tap(const char *script)
{
    static int enters;

    while (*script) {
        const char *key = keys_next(&script);

        enters = strcmp(key, "Enter") == 0 ? enters + 1 : 0;
        if (enters > 2)
            nanosleep(&(struct timespec){0, 400 * 1000 * 1000}, NULL);
        tmux_command(test_format("send-keys -- '%s'", key));
    }
}

void tmux_bytes(const char *bytes)
{
    test_write_file(test_path("bytes"), bytes);
    tmux_command("load-buffer bytes \\; paste-buffer -r");
}

void tmux_resize(int width, int height)
{
    tmux_command(test_format("resize-window -x %d -y %d", width, height));
}

const char *tmux_screen(bool with_colours)
{
    return tmux_command(with_colours ? "capture-pane -p -e" : "capture-pane -p");
}

bool tmux_patience(int *looks)
{
    nanosleep(&(struct timespec){0, 1000 * 1000 * 1000 / LOOKS_A_SECOND}, NULL);
    return ++*looks < LOOKS_A_SECOND * test_patience();
}

/* A screen that changes is a sign of life: a review takes as long as the machine needs. */
static const char *expect(const char *part, bool shown)
{
    const char *screen = tmux_screen(false);
    int changes = 0;

    for (int looks = 0; (strstr(screen, part) != NULL) != shown && tmux_patience(&looks);) {
        const char *before = screen;

        screen = tmux_screen(false);
        if (strcmp(screen, before) != 0 && changes++ < MOST_CHANGES)
            looks = 0;
    }
    check_part(HERE, screen, part, shown);
    return screen;
}

const char *tmux_expect(const char *text)
{
    return expect(text, true);
}

const char *tmux_expect_gone(const char *text)
{
    return expect(text, false);
}

const char *tmux_expect_change(const char *before)
{
    const char *screen = tmux_screen(true);

    for (int looks = 0; strcmp(screen, before) == 0; screen = tmux_screen(true))
        if (!tmux_patience(&looks))
            test_fail(HERE, "the screen never changed:\n%s", tmux_screen(false));
    return screen;
}

/* From the last pointer on the screen to the end of its row. */
static const char *selection_in(const char *screen)
{
    const char *row = "";

    for (const char *at = screen; (at = strstr(at, "▶ ")); at++)
        row = at;
    return test_format("%.*s", (int)strcspn(row, "\n"), row);
}

void tmux_choose(const char *label)
{
    const char *row = selection_in(tmux_expect(label));

    for (int looks = 0; !strstr(row, label);) {
        const char *before = row;

        tmux_keys("<Down>");
        do {
            if (!tmux_patience(&looks))
                test_fail(HERE, "no row has \"%s\":\n%s", label, tmux_screen(false));
            row = selection_in(tmux_screen(false));
        } while (!*row || strcmp(row, before) == 0);
    }
    tmux_keys(" ");
}

void tmux_expect_exit(int status)
{
    CHECK_HAS(tmux_expect(", terminal "), test_format("status %d, terminal intact", status));
    CHECK_TEXT(tmux_command("display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag} "
                            "#{mouse_any_flag}'"),
               "0 1 0 0\n");
}

int tmux_pid(void)
{
    const int pid = (int)strtol(test_read_file(test_path("pid")), NULL, 10);

    CHECK(pid > 1);
    return pid;
}
