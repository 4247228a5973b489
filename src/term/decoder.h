/*
 * Turns the terminal's bytes into input. ncurses could not tell Alt or a paste from typing, and
 * gives up on a code that a slow link has split. Time is passed in.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <wchar.h>

#include "base/time.h"
#include "term/input.h"

enum {
    CODE_SIZE = 64,
};

/* The caller fills in the fields before the state, and zeroes the rest. */
struct decoder {
    milliseconds escape_delay;
    uint32_t (*look_up)(const char *code); /* terminfo's key for a code, or 0 */
    void (*hear)(const char *reply);       /* takes each code or string that is no key; or NULL */
    bool expects_reply;                    /* so a lone Esc may well be the start of one */

    enum decoder_state {
        DECODING_TEXT,
        DECODING_ESCAPE,       /* Esc, or the start of a code */
        DECODING_AFTER_ESCAPE, /* it was taken for Esc, but the rest of a code may yet come */
        DECODING_CODE,
        DECODING_STRING, /* a terminal's reply, of any length */
        DECODING_STRING_END,
        DECODING_PASTE,
    } state;
    milliseconds last_byte;
    char code[CODE_SIZE];
    size_t length;
    bool is_void; /* the key in hand must not act: it came with Alt, or its Esc has acted */
    mbstate_t character;
    char *paste;
    size_t paste_length;
    struct {
        uint32_t key;
        int presses;
        milliseconds last;
    } run;
};

/*
 * Takes bytes off the front until they make an input. With none left, it returns false unless time
 * alone has made one.
 */
bool decoder_next(struct decoder *decoder, const char **bytes, const char *end, milliseconds now,
                  struct input *input);

/* When time alone will make one, or NEVER. */
milliseconds decoder_deadline(const struct decoder *decoder);

void decoder_free(struct decoder *decoder);

#endif
