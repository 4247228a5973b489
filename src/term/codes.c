#include "term/codes.h"

#include <stdlib.h>
#include <string.h>

#define OLD_MOUSE "\033[M"  /* and three bytes: the button, x and y */
#define WIDE_MOUSE "\033[<" /* and "button;x;y", with M for a press or m for a release */

/* Terminals send these whatever their terminfo entry says. */
static const struct {
    char code[6];
    uint8_t key;
} common_keys[] = {
    {"\r", PRESS_ENTER},       {"\n", PRESS_ENTER},      {"\033OM", PRESS_ENTER},
    {"\t", PRESS_TAB},         {"\b", PRESS_BACKSPACE},  {"\177", PRESS_BACKSPACE},
    {"\033[3~", PRESS_DELETE}, {"\033[A", PRESS_UP},     {"\033[B", PRESS_DOWN},
    {"\033[C", PRESS_RIGHT},   {"\033[D", PRESS_LEFT},   {"\033OA", PRESS_UP},
    {"\033OB", PRESS_DOWN},    {"\033OC", PRESS_RIGHT},  {"\033OD", PRESS_LEFT},
    {"\033[H", PRESS_HOME},    {"\033OH", PRESS_HOME},   {"\033[1~", PRESS_HOME},
    {"\033[F", PRESS_END},     {"\033OF", PRESS_END},    {"\033[4~", PRESS_END},
    {"\033[E", PRESS_CENTRE},  {"\033OE", PRESS_CENTRE},
};

static bool begins(const char *code, const char *start)
{
    return strncmp(code, start, strlen(start)) == 0;
}

/* The Linux console's F1 is Esc [ [ A, and rxvt ends some keys with $. */
bool codes_is_whole(const char *code)
{
    const char last = code[strlen(code) - 1];

    if (begins(code, OLD_MOUSE))
        return strlen(code) == strlen(OLD_MOUSE) + 3;
    if (last == '$')
        return code[2] != '?';
    return (unsigned char)last >= '@' && strcmp(code, "\033[[") != 0;
}

static struct input key_input(uint32_t key)
{
    return (struct input){.kind = key ? INPUT_KEY : INPUT_TICK, .key = key};
}

/* Reports count from 1, and number the left button 0 and the wheel 64 and 65. */
static struct input mouse_input(int button, int x, int y)
{
    if (button == 64 || button == 65)
        return key_input(button == 64 ? PRESS_UP : PRESS_DOWN);
    return (struct input){.kind = button == 0 ? INPUT_CLICK : INPUT_TICK, .click = {x - 1, y - 1}};
}

static struct input read_wide_mouse(const char *text)
{
    int numbers[3] = {0};

    for (int i = 0; i < 3; i++) {
        char *end = NULL;

        numbers[i] = (int)(strtoul(text, &end, 10) & 0xFFFF);
        if (*end != ";;M"[i])
            return key_input(0);
        text = end + 1;
    }
    return mouse_input(numbers[0], numbers[1], numbers[2]);
}

struct input codes_read(const char *code, uint32_t (*look_up)(const char *code))
{
    const unsigned char *bytes = (const unsigned char *)code;

    if (begins(code, OLD_MOUSE))
        return mouse_input(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ');
    if (begins(code, WIDE_MOUSE))
        return read_wide_mouse(code + strlen(WIDE_MOUSE));
    /* The number pad's digits, which terminfo entries take for all sorts of keys. */
    if (begins(code, "\033O") && code[2] >= 'p' && code[2] <= 'y')
        return key_input((uint32_t)('0' + code[2] - 'p'));
    for (size_t i = 0; i < sizeof common_keys / sizeof *common_keys; i++)
        if (strcmp(code, common_keys[i].code) == 0)
            return key_input(common_keys[i].key);

    const uint32_t key = *code && *bytes < ' ' ? look_up(code) : 0;
    return key_input(key || strlen(code) > 1 ? key : *bytes);
}
