#include "draw/text/spelling.h"

#include <stdbool.h>
#include <wchar.h>

#include "base/utf8.h"

struct stand_in {
    uint32_t code;
    const char *ascii;
    uint32_t console; /* 0 where the console needs the ASCII too */
};

static const struct stand_in stand_ins[] = {
    {U'à', "a'", U'à'}, {U'è', "e'", U'è'}, {U'é', "e'", U'é'}, {U'ì', "i'", U'ì'},
    {U'ò', "o'", U'ò'}, {U'ù', "u'", U'ù'}, {U'À', "A'", 0},    {U'È', "E'", 0},
    {U'É', "E'", U'É'}, {U'Ì', "I'", 0},    {U'Ò', "O'", 0},    {U'Ù', "U'", 0},
    {U'ß', "ss", U'ß'}, {U'×', "x", 0},     {U'·', ".", U'·'},  {U'½', ".5", U'½'},
    {U'…', "...", 0},   {U'–', "-", 0},     {U'•', "*", 0},     {U'✓', "*", U'√'},
    {U'←', "<", U'←'},  {U'↑', "^", U'↑'},  {U'↓', "v", U'↓'},  {U'→', ">", U'→'},
    {U'▶', ">", U'►'},  {U'◀', "<", U'◄'},  {U'─', "-", U'─'},  {U'│', "|", U'│'},
    {U'┼', "+", U'┼'},  {U'╱', "/", 0},     {U'╲', "\\", 0},    {U'█', "#", U'█'},
    {U'▀', "#", U'▀'},  {U'▄', "#", U'▄'},  {U'░', ":", U'░'},  {U'●', "O", 0},
    {U'━', "=", U'═'},  {U'▒', ":", U'▒'},  {U'‹', "<", 0},     {U'›', ">", 0},
    {U'⌫', "<-", 0},    {U'▁', "_", 0},     {U'▂', ".", 0},     {U'▃', ":", 0},
    {U'▅', "=", U'▄'},  {U'▆', "+", U'▒'},  {U'▇', "#", U'█'},
};

/* The rest of what the console's font has, of the characters that we draw or names may hold. */
static const char console_extras[] = "┌┐└┘╔╗╚╝═║▌▐▓áâäåçêëíîïñóôöúûüÿÄÅÇÑÖÜæÆ";

/* The letters from U+00C0 to U+017F without their accents. */
static const char bare_letters[] =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

static bool is_console_extra(uint32_t code)
{
    for (const char *rest = console_extras; *rest;)
        if (utf8_next(&rest) == code)
            return true;
    return false;
}

static struct spelling spelled(uint32_t code)
{
    return (struct spelling){{code}};
}

static struct spelling stand_in_for(enum charset charset, uint32_t code)
{
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        struct spelling spelling = {{0}};

        if (stand_ins[i].code != code)
            continue;
        if (charset == CHARSET_CONSOLE && stand_ins[i].console)
            return spelled(stand_ins[i].console);
        for (size_t at = 0; stand_ins[i].ascii[at]; at++)
            spelling.codes[at] = (uint8_t)stand_ins[i].ascii[at];
        return spelling;
    }
    if (charset == CHARSET_CONSOLE && is_console_extra(code))
        return spelled(code);
    if (code >= 0xC0 && code - 0xC0 < sizeof bare_letters - 1)
        return spelled((uint8_t)bare_letters[code - 0xC0]);
    return spelled(code >= 0x300 && code < 0x370 ? '\'' : '?'); /* a combining accent */
}

struct spelling spelling_of(enum charset charset, uint32_t code)
{
    if (utf8_is_control(code))
        return spelled('?');
    if (code < 0x80)
        return spelled(code);
    if (charset != CHARSET_UNICODE)
        return stand_in_for(charset, code);
    return spelled(wcwidth((wchar_t)code) < 0 ? '?' : code);
}

int spelling_width(uint32_t code)
{
    return code < 0x80 ? 1 : wcwidth((wchar_t)code);
}
