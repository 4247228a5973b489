#include "store/time_control.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    HUNDREDTH = MINUTE / 100,
};

/* Reads one to `most` digits, and returns how many. */
static int read_digits(const char **text, int most, int32_t *number)
{
    int count = 0;

    for (*number = 0; count < most && ascii_is_digit(**text); count++)
        *number = *number * 10 + (*(*text)++ - '0');
    return count;
}

bool time_control_parse(const char *text, struct time_control *control)
{
    int32_t minutes = 0;
    int32_t hundredths = 0;
    int32_t seconds = 0;

    if (ascii_same(text, "off")) {
        *control = (struct time_control){0, 0};
        return true;
    }
    if (!read_digits(&text, 3, &minutes))
        return false;
    if (*text == '.' && ascii_is_digit(text[1])) {
        text++;
        if (read_digits(&text, 2, &hundredths) == 1)
            hundredths *= 10;
    }
    if (*text == '+' && ascii_is_digit(text[1])) {
        text++;
        read_digits(&text, 3, &seconds);
    }
    if (*text || minutes + hundredths + seconds == 0)
        return false;
    *control = (struct time_control){minutes * MINUTE + hundredths * HUNDREDTH, seconds * SECOND};
    return true;
}

void time_control_format(struct time_control control, char text[TIME_CONTROL_SIZE])
{
    const int hundredths = control.allowance % MINUTE / HUNDREDTH;
    char fraction[8] = "";
    char increment[12] = "";

    if (hundredths)
        snprintf(fraction, sizeof fraction, hundredths % 10 ? ".%02d" : ".%d",
                 hundredths % 10 ? hundredths : hundredths / 10);
    if (control.increment)
        snprintf(increment, sizeof increment, "+%d", (int)(control.increment / SECOND));
    if (time_control_start(control))
        snprintf(text, TIME_CONTROL_SIZE, "%d%s%s", (int)(control.allowance / MINUTE), fraction,
                 increment);
    else
        snprintf(text, TIME_CONTROL_SIZE, "off");
}

bool time_controls_parse(const char *text, struct time_control controls[2])
{
    const size_t length = strcspn(text, "/");
    const bool is_pair = text[length] == '/';
    char first[TIME_CONTROL_SIZE];
    struct time_control read[2];

    snprintf(first, sizeof first, "%.*s", (int)length, text);
    if (!time_control_parse(first, &read[0]) ||
        !time_control_parse(is_pair ? text + length + 1 : text, &read[1]))
        return false;
    memcpy(controls, read, sizeof read);
    return true;
}

void time_controls_format(const struct time_control *controls, char text[TIME_CONTROLS_SIZE])
{
    time_control_format(controls[0], text);
    if (time_controls_are_even(controls))
        return;
    text += strlen(text);
    *text = '/';
    time_control_format(controls[1], text + 1);
}
