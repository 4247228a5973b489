/* The real program on terminals that answer, deny, stay silent, or answer late or in pieces. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support/bare.h"
#include "support/driver.h"
#include "support/saves.h"
#include "support/test.h"
#include "support/tmux.h"
#include "support/viewer.h"

#define COMMON "\033[2;3R\033]11;rgb:1010/2020/3030\033\\\033[6;17;8t"
#define GONE "\033[?1049l"

static const struct size window = {80, 24};
static const struct size cell = {8, 17};

static const struct model {
    enum graphics protocol;
    const char *answers;
} models[] = {
    {GRAPHICS_SIXEL, COMMON "\033[?62;4c"},
    {GRAPHICS_KITTY, COMMON "\033P>|kitty(0.26.5)\033\\\033_Gi=1;OK\033\\\033[?62;c"},
};

struct terminal {
    struct pty pty;
    struct viewer *viewer;
    const char *answers; /* to each round of questions; with none, they pile up */
    int answered;
    char *output; /* since the last keys */
    size_t size;
};

enum {
    MOST_OUTPUT = 1 << 22,
};

static struct terminal *start(const char *line, const char *answers)
{
    struct terminal *terminal = test_allocate(sizeof *terminal);

    *terminal = (struct terminal){bare_start(test_format("env -u TMUX -u STY %s", line), true),
                                  viewer_start(window, cell), answers,
                                  .output = test_allocate(MOST_OUTPUT + 1)};
    return terminal;
}

static void answer(struct terminal *terminal)
{
    for (; terminal->answers && terminal->answered < terminal->viewer->rounds; terminal->answered++)
        bare_type(&terminal->pty, terminal->answers);
}

static bool read_within(struct terminal *terminal, int time)
{
    char *end = terminal->output + terminal->size;
    const ssize_t count = pty_read(&terminal->pty, end, MOST_OUTPUT - terminal->size, time);

    if (count <= 0)
        return false;
    end[count] = '\0';
    terminal->size += (size_t)count;
    viewer_feed(terminal->viewer, end, (size_t)count);
    answer(terminal);
    return true;
}

static void type(struct terminal *terminal, const char *keys)
{
    terminal->output[terminal->size = 0] = '\0';
    bare_type(&terminal->pty, keys);
}

static void expect_text(struct terminal *terminal, const char *text)
{
    test_note("waiting for %s", text);
    while (!strstr(terminal->output, text))
        CHECK(read_within(terminal, BARE_PATIENCE));
}

/* The pixels of a game of Bollox after those keys, drawn afresh. */
static void expect_board(struct terminal *terminal, enum graphics protocol, const char *keys)
{
    const struct medium medium = {protocol, terminal->viewer->cell, false, true, 0x102030, 256,
                                  false};
    struct viewer *viewer = viewer_start(window, medium.cell);
    struct patches patches = {.count = 0};
    struct app *app = driver_game(&bollox_game, keys);

    app->session.settings.animation = false;
    app->stack.canvas.look.cell = medium.cell;
    stack_draw(&app->stack);
    viewer_show(viewer, &patches, &app->stack.canvas, medium);
    patches_free(&patches);
    driver_stop(app);
    test_note("waiting for the board after \"%s\"", keys);
    for (const uint64_t hash = viewer_hash(viewer); viewer_hash(terminal->viewer) != hash;)
        for (CHECK(read_within(terminal, BARE_PATIENCE)); read_within(terminal, 5);)
            continue;
}

static void leave(struct terminal *terminal)
{
    type(terminal, "\003");
    expect_text(terminal, GONE);
    bare_expect_end(&terminal->pty);
    CHECK(viewer_hash(terminal->viewer) == 0);
}

static void pause_for(long time)
{
    nanosleep(&(struct timespec){0, time * 1000 * 1000}, NULL);
}

/* The report of a click on a cell's picture, in a game of Bollox. */
static const char *click_on(int place)
{
    struct app *app = driver_game(&bollox_game, "");
    const struct glyph *glyphs = app->stack.canvas.glyphs;
    int at = 0;

    app->stack.canvas.look.cell = cell;
    stack_draw(&app->stack);
    while (glyphs[at].target.kind != TARGET_CELL || glyphs[at].target.value != place)
        CHECK(++at < window.width * window.height);
    driver_stop(app);
    return test_format("\033[<0;%d;%dM", at % window.width + 1, at / window.width + 1);
}

TEST(terminal_pictures_follow_keys_clicks_help_and_the_font)
{
    for (const struct model *model = models; model < models + COUNT(models); model++) {
        struct terminal *terminal = start("tavoliere bollox", model->answers);

        expect_board(terminal, model->protocol, "");
        type(terminal, test_format("e5\r%s\ra1\ru\033[C", click_on(bollox_cell(5, 5))));
        expect_board(terminal, model->protocol, "e5 f5 a1 u<Right>");
        type(terminal, "?");
        expect_text(terminal, "Esc");
        CHECK(viewer_hash(terminal->viewer) == 0);
        type(terminal, "q\f");
        expect_board(terminal, model->protocol, "e5 f5 a1 u<Right>");
        while (read_within(terminal, 20))
            continue;

        terminal->viewer = viewer_start(window, (struct size){6, 13});
        terminal->answered = 0;
        CHECK(ioctl(terminal->pty.master, TIOCSWINSZ, &(struct winsize){24, 80, 480, 312}) == 0);
        expect_board(terminal, model->protocol, "e5 f5 a1 u<Right>");
        type(terminal, "");
        CHECK(ioctl(terminal->pty.master, TIOCSWINSZ, &(struct winsize){10, 40, 240, 130}) == 0);
        expect_text(terminal, "needs");
        CHECK(viewer_hash(terminal->viewer) == 0);
        leave(terminal);
    }
}

TEST(terminal_pictures_go_with_control_z_and_with_a_fatal_signal)
{
    for (const struct model *model = models; model < models + COUNT(models); model++) {
        struct terminal *terminal =
            start("sh -mc 'tavoliere bollox; read line; echo \"<$line>\"; fg'", model->answers);

        expect_board(terminal, model->protocol, "");
        type(terminal, "\032");
        expect_text(terminal, GONE);
        CHECK(viewer_hash(terminal->viewer) == 0);
        type(terminal, "on\n");
        expect_text(terminal, "<on>");
        expect_board(terminal, model->protocol, "");
        CHECK(kill(-tcgetpgrp(terminal->pty.master), SIGUSR1) == 0);
        expect_text(terminal, GONE);
        CHECK(viewer_hash(terminal->viewer) == 0);
        CHECK(waitpid(terminal->pty.child, NULL, 0) > 0);
    }
}

TEST(terminal_pictures_are_not_sent_when_denied_unanswered_or_unwanted)
{
    const char *const cases[][2] = {
        {"tavoliere", NULL},
        {"tavoliere", COMMON "\033[?62;22c"},
        {"tavoliere", "\033[?62;4c"},
        {"tavoliere --graphics off", models[1].answers},
        {"tavoliere --no-color --graphics sixel", models[0].answers},
        {"NO_COLOR=1 tavoliere", models[0].answers},
        {"tavoliere --ascii --graphics kitty", models[1].answers},
        {"TERM=screen-256color tavoliere --graphics kitty", "\033[?1;2c"},
    };

    for (size_t i = 0; i < COUNT(cases); i++) {
        struct terminal *terminal = start(test_format("%s bollox", cases[i][0]), cases[i][1]);

        expect_text(terminal, "leave");
        bare_type(&terminal->pty, "e5\r");
        expect_text(terminal, "played");
        bare_type(&terminal->pty, "\003");
        expect_text(terminal, GONE);
        bare_expect_end(&terminal->pty);
        CHECK_LACKS(terminal->output, "\033P");
        CHECK_LACKS(terminal->output, "\033_");
    }
}

TEST(terminal_pictures_can_be_forced_on_a_silent_terminal)
{
    struct terminal *terminal = start("tavoliere bollox --graphics sixel", NULL);

    terminal->viewer = viewer_start(window, (struct size){10, 20});
    while (viewer_hash(terminal->viewer) == 0)
        CHECK(read_within(terminal, BARE_PATIENCE));
    leave(terminal);
}

TEST(terminal_pictures_come_after_answers_that_are_late_and_in_pieces)
{
    for (const struct model *model = models; model < models + COUNT(models); model++) {
        struct terminal *terminal = start("ESCDELAY=0 tavoliere bollox", NULL);

        expect_text(terminal, "leave");
        type(terminal, "e5\r");
        expect_text(terminal, "played");
        for (const char *byte = model->answers; *byte; byte++) {
            bare_type(&terminal->pty, (char[]){*byte, '\0'});
            pause_for(*byte == '\033' ? 10 : 1);
        }
        terminal->answers = model->answers;
        terminal->answered = 1;
        expect_board(terminal, model->protocol, "e5 ");
        leave(terminal);
    }
}

TEST(terminal_pictures_wait_for_a_slow_line_and_leave_no_answer_to_the_shell)
{
    struct terminal *terminal = start(
        "sh -c 'trap : INT; tavoliere nodino; read line; echo \"<$line>\"'", models[0].answers);

    expect_text(terminal, "\033[?1;1;0S");
    while (terminal->answered < 2)
        CHECK(read_within(terminal, BARE_PATIENCE));
    terminal->answers = NULL;
    while (terminal->viewer->rounds < 3)
        CHECK(read_within(terminal, BARE_PATIENCE));
    type(terminal, "");
    while (read_within(terminal, 300)) /* in which the board would pulse twice */
        CHECK_LACKS(terminal->output, "\033P");
    type(terminal, "53\r");
    expect_text(terminal, "played");
    expect_text(terminal, "\033[c");
    type(terminal, "\003");
    pause_for(50);
    terminal->answers = models[0].answers;
    answer(terminal);
    type(terminal, "mine\n");
    expect_text(terminal, "<mine>");
    bare_expect_end(&terminal->pty);
}

TEST(terminal_pictures_are_sent_again_when_xterm_comes_to_the_front)
{
    struct terminal *terminal =
        start("tavoliere bollox", COMMON "\033P>|XTerm(379)\033\\\033[?62;4c");

    expect_board(terminal, GRAPHICS_SIXEL, "");
    CHECK_HAS(terminal->output, "\033[?1004h");
    viewer_feed(terminal->viewer, "\033[2J", 4);
    type(terminal, "\033[O\033[I");
    expect_board(terminal, GRAPHICS_SIXEL, "");
    leave(terminal);
    CHECK_HAS(terminal->output, "\033[?1004l");
}

TEST(terminal_with_wide_ambiguous_glyphs_gets_ascii)
{
    struct terminal *terminal = start("tavoliere nodino", "\033[2;5R\033[?62c");

    expect_text(terminal, "---");
    type(terminal, "53\r");
    expect_text(terminal, "played");
    for (const char *byte = terminal->output; *byte; byte++)
        CHECK((*byte & 0x80) == 0);
    leave(terminal);
}
