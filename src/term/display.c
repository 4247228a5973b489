#include "term/display.h"

#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "term/capabilities.h"
#include "term/modes.h"
#include "term/ncurses.h"
#include "term/palette.h"
#include "term/query.h"
#include "term/signals.h"

#define HOLD "\033[?2026h" /* synchronised output, which a terminal may ignore */
#define RELEASE "\033[?2026l"
#define END_STRING "\033\\" /* a fatal signal may come in the middle of an image */
#define WHOLE_SCREEN_SCROLLS "\033[r"
/* Sixels go at the cursor, each with its own colours. The two modes are saved first. */
#define SIXEL_MODES_ON "\033[?80;1070s\033[?80l\033[?1070h"
#define SIXEL_MODES_OFF "\033[?80;1070r"

enum {
    NO_BREAK_SPACE = 0xA0,
};

/* In milliseconds. */
enum {
    LONGEST_HOLD = 50,
    LONGEST_FRAME = 50, /* after that, a key comes before the rest of it */
    RETRY_DELAY = 40,
    MENDING_DELAY = 10000, /* at least; a large picture waits longer */
    KEYS_PAUSE = 1000,
};

enum {
    MENDING_BYTES_PER_MILLISECOND = 20,
};

static struct {
    struct canvas shown; /* what ncurses has been given, so that only changes are passed on */
    struct patches patches;
    struct bytes bytes;
    bool is_held, owes_key;
    milliseconds release_time, retry_time, mending_time; /* each 0 if there is none */
    size_t picture_bytes; /* of the largest frame, which is about what mending takes */
} display;

static bool is_ready(int stream)
{
    fd_set streams;

    FD_ZERO(&streams);
    FD_SET(stream, &streams);
    return select(stream + 1, stream == STDIN_FILENO ? &streams : NULL,
                  stream == STDIN_FILENO ? NULL : &streams, NULL, &(struct timeval){0, 0}) > 0;
}

static void hold(void)
{
    if (!display.is_held)
        bytes_send_text(HOLD);
    display.is_held = true;
}

void display_hold(void)
{
    modes_guard_pictures(RELEASE);
    hold();
    display.release_time = time_now() + LONGEST_HOLD;
}

void display_release(void)
{
    if (display.is_held)
        bytes_send_text(RELEASE);
    display.is_held = false;
    display.release_time = 0;
}

void display_clear(void)
{
    if (display.patches.count > 0) {
        hold();
        bytes_send_text(display.patches.medium.protocol == GRAPHICS_KITTY ? KITTY_REMOVAL
                                                                          : SIXEL_MODES_OFF);
        modes_guard_pictures(RELEASE);
    }
    patches_free(&display.patches);
    display.mending_time = 0;
    display.picture_bytes = 0;
    canvas_free(&display.shown);
    wclear(stdscr);
    wrefresh(stdscr);
    if (capabilities_are_ansi()) /* ncurses may have set margins for a size that is no more */
        bytes_send_text(WHOLE_SCREEN_SCROLLS);
}

static void start_pictures(const struct canvas *canvas, struct medium medium)
{
    patches_start(&display.patches, canvas, medium);
    idcok(stdscr, canvas->picture_count == 0);
    if (canvas->picture_count == 0)
        return;
    modes_guard_pictures(medium.protocol == GRAPHICS_KITTY ? END_STRING KITTY_REMOVAL RELEASE
                                                           : END_STRING SIXEL_MODES_OFF
                             "\033[2J" RELEASE);
    hold();
    if (medium.protocol == GRAPHICS_SIXEL)
        bytes_send_text(SIXEL_MODES_ON);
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

/*
 * ncurses erases across blanks, and scrolls rows that look like others. So under a picture it gets
 * no-break spaces, with a plain one in a different place in each row.
 */
static void reserve(struct rect area)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (x != 1 + y % max_of(area.width - 2, 1))
                show_glyph(area.x + x, area.y + y, &(struct glyph){.code = NO_BREAK_SPACE});
}

/* Only clearing the screen removes a picture from every terminal. */
static bool lay_out(const struct canvas *canvas, struct medium medium)
{
    const struct size size = display.shown.size;

    if (size.width == canvas->size.width && size.height == canvas->size.height &&
        patches_suit(&display.patches, canvas, medium))
        return true;
    if (display.shown.glyphs) {
        hold();
        display_clear();
    }
    if (!canvas_resize(&display.shown, canvas->size))
        return false;
    start_pictures(canvas, medium);
    for (int i = 0; i < display.patches.count; i++)
        reserve(display.patches.pictures[i].area);
    return true;
}

static void show_row(const struct glyph *row, struct glyph *shown, int y, int width)
{
    if (memcmp(row, shown, (size_t)width * sizeof *row) == 0)
        return;
    for (int x = 0; x < width; x++)
        if (row[x].code && !look_the_same(&row[x], &shown[x]))
            show_glyph(x, y, &row[x]);
    memcpy(shown, row, (size_t)width * sizeof *row);
}

static void show_glyphs(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->size.height; y++)
        show_row(canvas_at(canvas, 0, y), canvas_at(&display.shown, 0, y), y, canvas->size.width);
    wrefresh(stdscr);
}

/*
 * A terminal that loses a sixel does not tell. So the whole picture is sent again some time after
 * a patch, and for ever where the terminal forgets.
 */
static void plan_mending(size_t sent, bool has_mended)
{
    const struct medium medium = display.patches.medium;

    if (sent > display.picture_bytes)
        display.picture_bytes = sent;
    if (display.mending_time || medium.protocol != GRAPHICS_SIXEL ||
        (!medium.forgets && (has_mended || medium.is_whole)))
        return;
    display.mending_time =
        time_now() +
        max_of((int)(display.picture_bytes / MENDING_BYTES_PER_MILLISECOND), MENDING_DELAY);
}

/* Takes the picture for lost if mending is due, and no key is waiting. */
static bool start_mending(void)
{
    if (!display.mending_time || time_now() < display.mending_time)
        return false;
    if (display.owes_key || is_ready(STDIN_FILENO)) {
        display.mending_time = time_now() + KEYS_PAUSE;
        return false;
    }
    display.mending_time = 0;
    patches_repeat(&display.patches);
    return true;
}

static void send_pictures(const struct canvas *canvas)
{
    const bool is_mending = start_mending();
    size_t sent = 0;

    patches_draw(&display.patches, canvas);
    for (const milliseconds start = time_now(); patches_next(&display.patches, &display.bytes);) {
        hold();
        sent += display.bytes.count;
        bytes_send(&display.bytes);
        if (signals_quit_asked() ||
            (time_now() - start > LONGEST_FRAME && is_ready(STDIN_FILENO))) {
            display.retry_time = time_now();
            break;
        }
    }
    display.owes_key = false;
    display_release();
    if (sent > 0) {
        query_sent(sent);
        plan_mending(sent, is_mending);
        mvcur(-1, -1, 0, 0); /* ncurses must know where the cursor is */
        fflush(stdout);
    }
}

/* A frame that is held back is dropped, and a later one makes up for it. */
static void show_pictures(const struct canvas *canvas, bool had_room)
{
    const milliseconds busy_until = query_busy_until(display.owes_key);

    if (time_now() < busy_until)
        display.retry_time = busy_until;
    else if (!had_room && !display.owes_key)
        display.retry_time = time_now() + RETRY_DELAY;
    else
        send_pictures(canvas);
}

void display_show(const struct canvas *canvas, struct medium medium, struct news news)
{
    const bool had_room = canvas->picture_count == 0 || is_ready(STDOUT_FILENO);

    display.retry_time = 0;
    display.owes_key = canvas->picture_count > 0 && (display.owes_key || news.has_key);
    if (lay_out(canvas, medium))
        show_glyphs(canvas);
    if (news.has_key && display.mending_time && display.mending_time < time_now() + KEYS_PAUSE)
        display.mending_time = time_now() + KEYS_PAUSE;
    if (news.has_focus && display.patches.count > 0 && medium.forgets)
        display.mending_time = time_now();
    if (display.patches.count > 0)
        show_pictures(canvas, had_room);
    if (display.is_held && time_now() >= earlier_of(display.release_time, query_patience()))
        display_release();
}

milliseconds display_deadline(void)
{
    const milliseconds next = display.retry_time ? display.retry_time : display.mending_time;

    return earlier_of(display.release_time ? display.release_time : NEVER, next ? next : NEVER);
}

void display_free(void)
{
    canvas_free(&display.shown);
    patches_free(&display.patches);
    bytes_free(&display.bytes);
}
