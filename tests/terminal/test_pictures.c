/* The real program on models of terminals, each with the habits of a real one. */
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

#define GONE "\033[?1049l"

static const struct size window = {80, 24};
static const struct size cell = {8, 17};

static const struct habits xterm = {"XTerm(379)", "63;1;2;4;6;9;15;16;22;28", .sixel_limit = 1000};
static const struct habits foot = {"foot(1.13.1)", "62;4;22", true, .sixel_limit = 10000};
static const struct habits kitty = {"kitty(0.26.5)", "62;", true, .has_kitty = true};
static const struct habits konsole = {
    "Konsole 22.12.3", "62;1;4", true, 16384, .has_kitty = true, .fills_last_band = true};
static const struct habits xterm_js = {NULL, "62;4;9;22", true, 4096, .replaces_cells = true};
static const struct habits stranger = {"Stranger 1", "62;4", true, .fills_last_band = true,
                                       .replaces_cells = true};
static const struct habits no_pictures = {NULL, "62;22", .tells_sizes = true};
static const struct habits silent = {.attributes = NULL};

static const struct model {
    enum graphics protocol;
    const struct habits *habits;
} models[] = {{GRAPHICS_SIXEL, &foot}, {GRAPHICS_KITTY, &kitty}};

struct terminal {
    struct pty pty;
    struct viewer *viewer;
    bool is_mute; /* its replies pile up */
    char *output; /* since the last keys */
    size_t size;
};

enum {
    MOST_OUTPUT = 1 << 22,
};

static struct terminal *start(const char *line, const struct habits *habits)
{
    struct terminal *terminal = test_allocate(sizeof *terminal);

    *terminal = (struct terminal){bare_start(test_format("env -u TMUX -u STY %s", line), true),
                                  viewer_start(window, cell), .is_mute = !habits->attributes,
                                  .output = test_allocate(MOST_OUTPUT + 1)};
    terminal->viewer->habits = *habits;
    return terminal;
}

static const char *take_replies(struct terminal *terminal)
{
    struct bytes *replies = &terminal->viewer->replies;
    const char *text =
        test_format("%.*s", (int)replies->count, replies->count ? replies->data : "");

    replies->count = 0;
    return text;
}

static void answer(struct terminal *terminal)
{
    if (!terminal->is_mute && terminal->viewer->replies.count > 0)
        bare_type(&terminal->pty, take_replies(terminal));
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
    const struct size size = terminal->viewer->cell;
    const struct medium medium = {protocol, .cell = {(float)size.width, (float)size.height},
                                  .has_background = true,
                                  .background = terminal->viewer->background, .registers = 256};
    struct viewer *viewer = viewer_start(terminal->viewer->size, terminal->viewer->cell);
    struct patches patches = {.count = 0};
    struct app *app = driver_game(&bollox_game, keys);

    app->session.settings.animation = false;
    app->stack.canvas.look.cell = size;
    stack_draw(&app->stack);
    viewer_show(viewer, &patches, &app->stack.canvas, medium);
    patches_free(&patches);
    driver_stop(app);
    test_note("waiting for the board after \"%s\"", keys);
    for (const uint64_t hash = viewer_hash(viewer); viewer_hash(terminal->viewer) != hash;)
        for (CHECK(read_within(terminal, BARE_PATIENCE)); read_within(terminal, 5);)
            continue;
}

static void await_frame(struct terminal *terminal)
{
    test_note("waiting for a frame");
    for (const int frames = terminal->viewer->frames; terminal->viewer->frames == frames;)
        CHECK(read_within(terminal, BARE_PATIENCE));
}

static void tell_size(const struct terminal *terminal, struct size size, struct size pixels)
{
    const struct winsize told = {(unsigned short)size.height, (unsigned short)size.width,
                                 (unsigned short)pixels.width, (unsigned short)pixels.height};

    CHECK(ioctl(terminal->pty.master, TIOCSWINSZ, &told) == 0);
}

static void resize(struct terminal *terminal, struct size size, struct size pixels)
{
    viewer_resize(terminal->viewer, size, pixels);
    tell_size(terminal, size, pixels);
}

/* The rows of pixels in which Bollox's wood shows. */
static int board_height(const struct viewer *viewer)
{
    const struct raster seen = viewer_pixels(viewer);
    int height = 0;

    for (int y = 0; y < seen.area.height; y++) {
        int wood = 0;

        for (int x = 0; x < seen.area.width; x++)
            wood += (*raster_at(seen, x, y) >> 16 & 0xFF) > (*raster_at(seen, x, y) & 0xFF) + 16;
        height += wood > 0;
    }
    return height;
}

/* A game in which each key makes one frame, once the first is there. */
static struct terminal *start_bollox(const struct habits *habits, const char *options)
{
    struct terminal *terminal =
        start(test_format("tavoliere bollox --no-animation %s", options), habits);

    await_frame(terminal);
    return terminal;
}

static void leave(struct terminal *terminal)
{
    type(terminal, "\003");
    expect_text(terminal, GONE);
    bare_expect_end(&terminal->pty);
    CHECK(viewer_hash(terminal->viewer) == 0);
}

/* After some moves the board is as it is drawn afresh, and takes most of the window's height. */
static void play_and_check(struct terminal *terminal)
{
    static const char *const keys[] = {"e5\r", "g8\r", "\033[C", "\033[B", "\033[D"};

    for (size_t i = 0; i < COUNT(keys); i++) {
        type(terminal, keys[i]);
        await_frame(terminal);
    }

    const uint64_t patched = viewer_hash(terminal->viewer);
    type(terminal, "\f");
    await_frame(terminal);
    test_note("comparing with the board drawn afresh");
    CHECK(viewer_hash(terminal->viewer) == patched);
    CHECK(board_height(terminal->viewer) > terminal->viewer->sixels.area.height * 3 / 4);
    leave(terminal);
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
        struct terminal *terminal = start("tavoliere bollox", model->habits);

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

        resize(terminal, window, (struct size){480, 312});
        expect_board(terminal, model->protocol, "e5 f5 a1 u<Right>");
        type(terminal, "");
        tell_size(terminal, (struct size){40, 10}, (struct size){240, 130});
        expect_text(terminal, "needs");
        CHECK(viewer_hash(terminal->viewer) == 0);
        leave(terminal);
    }
}

TEST(terminal_pictures_go_with_control_z_and_with_a_fatal_signal)
{
    for (const struct model *model = models; model < models + COUNT(models); model++) {
        struct terminal *terminal =
            start("sh -mc 'tavoliere bollox; read line; echo \"<$line>\"; fg'", model->habits);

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

static void check_text_only(const char *line, const struct habits *habits, const char *sentence)
{
    struct terminal *terminal = start(test_format("%s bollox", line), habits);

    expect_text(terminal, sentence);
    bare_type(&terminal->pty, "e5\r");
    expect_text(terminal, "played");
    while (read_within(terminal, 20))
        continue;
    bare_type(&terminal->pty, "\003");
    expect_text(terminal, GONE);
    bare_expect_end(&terminal->pty);
    CHECK_LACKS(terminal->output, "\033P");
    CHECK_LACKS(terminal->output, "a=T");
    CHECK(strstr(line, "--graphics kitty") || !strstr(terminal->output, "\033_"));
    CHECK(strstr(line, "--graphics") || !strstr(terminal->output, "pictures"));
}

TEST(terminal_pictures_are_not_sent_when_denied_unanswered_or_unwanted)
{
    check_text_only("tavoliere", &silent, "leave");
    check_text_only("tavoliere", &no_pictures, "leave");
    check_text_only("tavoliere", &(struct habits){.attributes = "62;4"}, "leave");
    check_text_only("tavoliere --graphics off", &kitty, "leave");
    check_text_only("NO_COLOR=1 tavoliere", &foot, "leave");
}

TEST(terminal_pictures_that_are_forced_in_vain_give_text_and_the_reason)
{
    check_text_only("tavoliere --graphics sixel", &silent, "offer");
    check_text_only("tavoliere --graphics sixel", &kitty, "offer");
    check_text_only("tavoliere --graphics kitty", &foot, "offer");
    check_text_only("tavoliere --graphics sixel", &(struct habits){.attributes = "62;4"}, "size");
    check_text_only("tavoliere --no-color --graphics sixel", &foot, "Unicode");
    check_text_only("tavoliere --ascii --graphics kitty", &kitty, "Unicode");
}

TEST(terminal_pictures_are_kept_from_multiplexers_even_when_forced)
{
    check_text_only("tavoliere --graphics sixel",
                    &(struct habits){"tmux 3.6a", "1;2;4", .tells_sizes = true}, "spoil");
    check_text_only("tavoliere --graphics sixel",
                    &(struct habits){"Zellij(4301)", "62;4", .tells_sizes = true}, "spoil");
    check_text_only("TERM=screen-256color tavoliere --graphics kitty",
                    &(struct habits){.attributes = "1;2"}, "spoil");
}

TEST(terminal_pictures_are_kept_from_iterm2)
{
    check_text_only("tavoliere", &(struct habits){"iTerm2 3.5.14", "62;4", .tells_sizes = true},
                    "leave");
}

TEST(terminal_pictures_are_right_in_foot_when_it_grows_after_the_start)
{
    struct terminal *terminal = start_bollox(&foot, "");

    resize(terminal, (struct size){124, 39}, (struct size){992, 663});
    await_frame(terminal);
    play_and_check(terminal);
}

TEST(terminal_pictures_are_right_in_konsole_which_fills_the_last_band)
{
    play_and_check(start_bollox(&konsole, ""));
    play_and_check(start_bollox(&konsole, "--graphics sixel"));
}

TEST(terminal_pictures_are_right_in_xterm_js_with_a_fractional_cell)
{
    struct terminal *terminal = start_bollox(&xterm_js, "");

    viewer_resize(terminal->viewer, window, (struct size){600, 360});
    type(terminal, "\f");
    await_frame(terminal);
    play_and_check(terminal);
}

TEST(terminal_pictures_are_right_and_pulse_in_a_terminal_that_nobody_has_tried)
{
    play_and_check(start_bollox(&stranger, ""));

    struct terminal *terminal = start("tavoliere nodino", &stranger);
    await_frame(terminal);

    const uint64_t brightest = viewer_hash(terminal->viewer);
    while (viewer_hash(terminal->viewer) == brightest)
        await_frame(terminal);
    leave(terminal);
}

TEST(terminal_pictures_are_right_when_the_system_invents_the_pixels)
{
    const struct habits all[] = {foot, xterm};

    for (size_t i = 0; i < COUNT(all); i++) {
        struct terminal *terminal = start_bollox(&all[i], "");

        viewer_resize(terminal->viewer, window, (struct size){880, 528});
        tell_size(terminal, window, (struct size){640, 480});
        await_frame(terminal);
        play_and_check(terminal);
    }
}

/* Its sizes are told as well, as where xterm may answer such questions. */
static struct terminal *start_open_xterm(const char *line)
{
    struct terminal *terminal = start(line, &xterm);

    terminal->viewer->habits.tells_sizes = true;
    await_frame(terminal);
    return terminal;
}

TEST(terminal_pictures_are_right_with_mode_80_left_on_and_leave_it_so)
{
    struct terminal *terminal =
        start_open_xterm("sh -c 'printf \"\\033[?80h\"; exec tavoliere bollox --no-animation'");

    play_and_check(terminal);
    CHECK(terminal->viewer->has_mode_80);
}

TEST(terminal_pictures_mend_themselves_in_xterm_with_the_focus_or_without)
{
    struct terminal *terminal = start_open_xterm("tavoliere bollox");
    const uint64_t whole = viewer_hash(terminal->viewer);

    CHECK_HAS(terminal->output, "\033[?1004h");
    for (int has_focus = 1; has_focus >= 0; has_focus--) {
        viewer_feed(terminal->viewer, "\033[2J", 4);
        type(terminal, has_focus ? "\033[O\033[I" : "");
        await_frame(terminal);
        CHECK(viewer_hash(terminal->viewer) == whole);
    }
    leave(terminal);
    CHECK_HAS(terminal->output, "\033[?1004l");
}

TEST(terminal_pictures_take_on_a_new_background_with_the_focus)
{
    struct terminal *terminal = start_bollox(&foot, "");
    const struct viewer *viewer = terminal->viewer;

    terminal->viewer->background = 0xFFFFFF;
    type(terminal, "\033[O\033[I");
    await_frame(terminal);
    CHECK_INT(*raster_at(viewer_pixels(viewer), 2 * cell.width, cell.height), 0xFFFFFF);
    leave(terminal);
}

TEST(terminal_pictures_stop_growing_at_1600_pixels)
{
    struct terminal *terminal = start_bollox(&kitty, "");

    resize(terminal, (struct size){170, 60}, (struct size){2720, 1920});
    await_frame(terminal);
    test_note("the board is %d high", board_height(terminal->viewer));
    CHECK(board_height(terminal->viewer) > 1400 && board_height(terminal->viewer) <= 1600);
    leave(terminal);
}

TEST(terminal_pictures_come_after_answers_that_are_late_and_in_pieces)
{
    for (const struct model *model = models; model < models + COUNT(models); model++) {
        struct terminal *terminal = start("ESCDELAY=0 tavoliere bollox", model->habits);

        terminal->is_mute = true;
        expect_text(terminal, "leave");
        type(terminal, "e5\r");
        expect_text(terminal, "played");
        for (const char *byte = take_replies(terminal); *byte; byte++) {
            bare_type(&terminal->pty, (char[]){*byte, '\0'});
            pause_for(*byte == '\033' ? 10 : 1);
        }
        terminal->is_mute = false;
        expect_board(terminal, model->protocol, "e5 ");
        leave(terminal);
    }
}

TEST(terminal_pictures_wait_for_a_slow_line_and_leave_no_answer_to_the_shell)
{
    struct terminal *terminal =
        start("sh -c 'trap : INT; tavoliere nodino; read line; echo \"<$line>\"'", &foot);

    while (terminal->viewer->rounds < 2)
        CHECK(read_within(terminal, BARE_PATIENCE));
    terminal->is_mute = true;
    while (terminal->viewer->rounds < 3)
        CHECK(read_within(terminal, BARE_PATIENCE));
    type(terminal, "");
    while (read_within(terminal, 300)) /* in which the board would pulse */
        CHECK_LACKS(terminal->output, "\033P");
    type(terminal, "53\r");
    expect_text(terminal, "played");
    expect_text(terminal, "\033[c");
    type(terminal, "\003");
    pause_for(50);
    terminal->is_mute = false;
    answer(terminal);
    type(terminal, "mine\n");
    expect_text(terminal, "<mine>");
    bare_expect_end(&terminal->pty);
}

TEST(terminal_with_wide_ambiguous_glyphs_gets_ascii)
{
    struct terminal *terminal =
        start("tavoliere nodino", &(struct habits){.attributes = "62", .is_wide = true});

    expect_text(terminal, "---");
    type(terminal, "53\r");
    expect_text(terminal, "played");
    for (const char *byte = terminal->output; *byte; byte++)
        CHECK((*byte & 0x80) == 0);
    leave(terminal);
}
