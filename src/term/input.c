#include "term/input.h"

#include <stdlib.h>
#include <wchar.h>

#include "term/ncurses.h"

enum {
    ESCAPE_DELAY = 25,           /* milliseconds; ncurses would wait a second */
    PAD_ZERO = KEY_MAX + 0x1000, /* clear of the codes that ncurses gives out */
    OLD_MOUSE = PAD_ZERO + 10,
    WIDE_MOUSE,
    ASCII_DELETE = 0x7F,
};

static const struct {
    int code;
    uint8_t key;
} named_keys[] = {
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
    {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_A1, PRESS_HOME},       {KEY_C1, PRESS_END},
    {KEY_A3, PRESS_PAGE_UP},    {KEY_C3, PRESS_PAGE_DOWN},
    {KEY_B2, PRESS_CENTRE},     {KEY_BEG, PRESS_CENTRE},
    {KEY_ENTER, PRESS_ENTER},   {KEY_BACKSPACE, PRESS_BACKSPACE},
    {KEY_BTAB, PRESS_BACK_TAB}, {KEY_DC, PRESS_DELETE},
    {KEY_F(1), PRESS_F1},
};

/* Terminals send these whatever their terminfo entry says. */
static const struct {
    const char *sequence;
    int code;
} common_sequences[] = {
    {"\033[A", KEY_UP},    {"\033[B", KEY_DOWN}, {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT},
    {"\033[H", KEY_HOME},  {"\033[F", KEY_END},  {"\033OH", KEY_HOME},  {"\033OF", KEY_END},
    {"\033[1~", KEY_HOME}, {"\033[4~", KEY_END}, {"\033[E", KEY_B2},    {"\033OE", KEY_B2},
    {"\033OM", KEY_ENTER},
};

static void redefine(const char *sequence, int code)
{
    define_key(sequence, 0);
    define_key(sequence, code);
}

/* The number pad's application codes, which terminfo entries map to all sorts of keys. */
static void define_pad_digits(void)
{
    for (int digit = 0; digit <= 9; digit++) {
        const char sequence[] = {'\033', 'O', (char)('p' + digit), '\0'};
        redefine(sequence, PAD_ZERO + digit);
    }
}

void input_start(bool mouse)
{
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_DELAY);
    define_pad_digits();
    for (size_t i = 0; i < sizeof common_sequences / sizeof *common_sequences; i++)
        if (key_defined(common_sequences[i].sequence) == 0)
            define_key(common_sequences[i].sequence, common_sequences[i].code);
    if (mouse) {
        mouseinterval(0); /* else every click waits to see if it is a double one */
        mousemask(BUTTON1_PRESSED, NULL);
    }
    /* ncurses merges clicks that arrive together, and knows only the form that terminfo names. */
    redefine("\033[M", OLD_MOUSE);
    redefine("\033[<", WIDE_MOUSE);
}

static struct event key_event(uint32_t key)
{
    return (struct event){.kind = key ? EVENT_KEY : EVENT_TICK, .key = key};
}

/* The next byte of a sequence, which a slow link may have split. */
static int next_byte(void)
{
    wtimeout(stdscr, ESCAPE_DELAY);
    const int byte = wgetch(stdscr);
    nodelay(stdscr, TRUE);
    return byte;
}

/* xterm's reports count from 1, and number the left button 0 and the wheel 64 and 65. */
static struct event mouse_event(int button, int x, int y)
{
    if (button == 64 || button == 65)
        return key_event(button == 64 ? PRESS_UP : PRESS_DOWN);
    return (struct event){.kind = button == 0 ? EVENT_CLICK : EVENT_TICK, .click = {x - 1, y - 1}};
}

static struct event read_old_mouse(void)
{
    const int button = next_byte() - ' ';
    const int x = next_byte() - ' ';

    return mouse_event(button, x, next_byte() - ' ');
}

/* "button;x;y", and then M for a press or m for a release. */
static struct event read_wide_mouse(void)
{
    int numbers[3] = {0};
    int byte = next_byte();

    for (int at = 0; at < 3 && (byte == ';' || (byte >= '0' && byte <= '9')); byte = next_byte()) {
        if (byte == ';')
            at++;
        else if (numbers[at] < 10000)
            numbers[at] = numbers[at] * 10 + byte - '0';
    }
    return mouse_event(byte == 'M' ? numbers[0] : -1, numbers[1], numbers[2]);
}

/* From a source that ncurses reads by itself, such as the console's gpm. */
static struct event read_mouse(void)
{
    MEVENT mouse;

    if (getmouse(&mouse) != OK || !(mouse.bstate & BUTTON1_PRESSED))
        return (struct event){.kind = EVENT_TICK};
    return (struct event){.kind = EVENT_CLICK, .click = {mouse.x, mouse.y}};
}

static struct event decode_named(int code)
{
    if (code == KEY_RESIZE)
        return (struct event){.kind = EVENT_RESIZE};
    if (code == OLD_MOUSE || code == WIDE_MOUSE)
        return code == OLD_MOUSE ? read_old_mouse() : read_wide_mouse();
    if (code == KEY_MOUSE)
        return read_mouse();
    if (code >= PAD_ZERO && code <= PAD_ZERO + 9)
        return key_event((uint32_t)('0' + code - PAD_ZERO));
    for (size_t i = 0; i < sizeof named_keys / sizeof *named_keys; i++)
        if (named_keys[i].code == code)
            return key_event(named_keys[i].key);
    return key_event(0);
}

/* Swallows an escape sequence that ncurses does not know, lest its letters be typed as a move. */
static bool skip_unknown_sequence(void)
{
    int byte = wgetch(stdscr);

    if (byte != '[' && byte != 'O') {
        if (byte != ERR)
            ungetch(byte);
        return false;
    }
    do
        byte = next_byte();
    while (byte >= ' ' && byte < '@');
    return true;
}

/* Not wget_wch, which takes a stray byte for the end of input. */
static uint32_t read_multibyte(int byte)
{
    mbstate_t state = {0};
    wchar_t wide = 0;

    for (bool first = true; byte >= 0x80 && byte <= 0xFF; first = false) {
        const char part = (char)byte;
        const size_t result = mbrtowc(&wide, &part, 1, &state);

        if (result == (size_t)-1 && first)
            return 0;
        if (result == (size_t)-1)
            break;
        if (result != (size_t)-2)
            return wide >= 0xA0 ? (uint32_t)wide : 0;
        byte = next_byte();
    }
    if (byte != ERR)
        ungetch(byte);
    return 0;
}

static uint32_t decode_character(int byte)
{
    switch (byte) {
    case '\r': return PRESS_ENTER;
    case ASCII_DELETE: return PRESS_BACKSPACE;
    case PRESS_ESCAPE: return skip_unknown_sequence() ? 0 : PRESS_ESCAPE;
    default: return byte < 0x80 ? (uint32_t)byte : read_multibyte(byte);
    }
}

bool input_read(struct event *event)
{
    const int code = wgetch(stdscr);

    if (code == ERR)
        return false;
    *event = code > 0xFF ? decode_named(code) : key_event(decode_character(code));
    return true;
}
