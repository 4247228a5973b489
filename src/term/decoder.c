#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "term/codes.h"

#define INTRODUCERS "[O]P_" /* after Esc, these begin a code or a string */
#define PASTE_START "\033[200~"
#define PASTE_END "\033[201~"

/* In milliseconds. */
enum {
    TAIL_WAIT = 500,     /* for the rest of what may be no code at all */
    STALL_WAIT = 5000,   /* for the rest of what can only be a code or a paste */
    REPEAT_DELAY = 1100, /* no keyboard waits longer before it repeats a key */
    REPEAT_GAP = 200,    /* and few repeat more slowly */
};

enum {
    LONGEST_PASTE = 1 << 20,
};

static const struct input nothing = {.kind = INPUT_TICK};

/* Two presses may always be a player's own, and can play one move at most. */
static bool is_held(struct decoder *decoder, uint32_t key, milliseconds now)
{
    const milliseconds gap = now - decoder->run.last;
    const bool goes_on = key == decoder->run.key && gap <= REPEAT_DELAY;

    decoder->run.presses = goes_on ? min_of(decoder->run.presses + 1, 3) : 1;
    decoder->run.key = key;
    decoder->run.last = now;
    return (key == PRESS_ENTER || key == ' ') && decoder->run.presses > 2 && gap <= REPEAT_GAP;
}

static struct input finish(struct decoder *decoder, struct input input)
{
    const bool is_void = decoder->is_void;

    decoder->state = DECODING_TEXT;
    decoder->is_void = false;
    decoder->character = (mbstate_t){0};
    return is_void ? nothing : input;
}

static struct input take_text(struct decoder *decoder, char byte)
{
    wchar_t wide = 0;

    if (byte == PRESS_ESCAPE) {
        finish(decoder, nothing);
        decoder->state = DECODING_ESCAPE;
        return nothing;
    }
    if (!(byte & 0x80))
        return finish(decoder, codes_read((char[]){byte, '\0'}, decoder->look_up));

    const size_t result = mbrtowc(&wide, &byte, 1, &decoder->character);
    if (result == (size_t)-2)
        return nothing;
    return finish(decoder, result == 1 && wide >= 0xA0
                               ? (struct input){INPUT_KEY, .key = (uint32_t)wide}
                               : nothing);
}

/* The byte after an Esc. In time it is part of a code or an Alt key; late, it may be typing. */
static struct input take_introducer(struct decoder *decoder, char byte)
{
    const bool is_late = decoder->state == DECODING_AFTER_ESCAPE;
    const char code[] = {PRESS_ESCAPE, byte, '\0'};

    memcpy(decoder->code, code, sizeof code);
    decoder->length = 2;
    if (byte && strchr(INTRODUCERS, byte)) {
        decoder->state = strchr("[O", byte) ? DECODING_CODE : DECODING_STRING;
        decoder->is_void = is_late;
        return nothing;
    }
    if (!is_late && byte == PRESS_ESCAPE)
        return codes_read("\033", decoder->look_up);
    if (!is_late && decoder->look_up(code))
        return finish(decoder, codes_read(code, decoder->look_up));
    decoder->state = DECODING_TEXT;
    decoder->is_void = !is_late;
    return take_text(decoder, byte);
}

/* What does not fit is lost from the middle, since the last byte tells what a code is. */
static void keep(struct decoder *decoder, char byte)
{
    decoder->length -= decoder->length == CODE_SIZE - 1;
    decoder->code[decoder->length++] = byte;
    decoder->code[decoder->length] = '\0';
}

/* A reply counts even if its Esc has been taken for the key. */
static struct input finish_code(struct decoder *decoder, struct input input)
{
    if (input.kind == INPUT_TICK && decoder->hear)
        decoder->hear(decoder->code);
    return finish(decoder, input);
}

static struct input take_code(struct decoder *decoder, char byte)
{
    if ((unsigned char)byte < ' ') { /* the code has broken off */
        finish(decoder, nothing);
        return take_text(decoder, byte);
    }
    keep(decoder, byte);
    if (!codes_is_whole(decoder->code))
        return nothing;
    if (strcmp(decoder->code, PASTE_START) != 0)
        return finish_code(decoder, codes_read(decoder->code, decoder->look_up));
    decoder_free(decoder);
    decoder->paste = malloc(LONGEST_PASTE);
    decoder->paste_length = decoder->length = 0;
    decoder->state = DECODING_PASTE;
    return nothing;
}

/* It ends at a control character: BEL, or the Esc of Esc \, which then passes for Alt-\. */
static struct input take_string(struct decoder *decoder, char byte)
{
    if ((unsigned char)byte >= ' ') {
        keep(decoder, byte);
        return nothing;
    }
    finish_code(decoder, nothing);
    if (byte == PRESS_ESCAPE)
        decoder->state = DECODING_STRING_END;
    return byte == '\a' || byte == PRESS_ESCAPE ? nothing : take_text(decoder, byte);
}

/* `length` counts the bytes of PASTE_END that have just come. A paste that is too long, or not
 * UTF-8, is empty. */
static struct input take_paste(struct decoder *decoder, char byte)
{
    if (decoder->paste && decoder->paste_length < LONGEST_PASTE)
        decoder->paste[decoder->paste_length++] = byte;
    decoder->length =
        byte == PASTE_END[decoder->length] ? decoder->length + 1 : byte == PRESS_ESCAPE;
    if (decoder->length < strlen(PASTE_END))
        return nothing;

    size_t bad_line = 0;
    char *text =
        decoder->paste && decoder->paste_length < LONGEST_PASTE
            ? utf8_decode_text(decoder->paste, decoder->paste_length - decoder->length, &bad_line)
            : NULL;
    free(decoder->paste);
    decoder->paste = text;
    finish(decoder, nothing);
    return (struct input){INPUT_PASTE, .text = text && !bad_line ? text : ""};
}

/* Whether what has come so far is more than a key with Alt, and some typing, could be. */
static bool is_certain(const struct decoder *decoder)
{
    switch (decoder->state) {
    case DECODING_CODE: return decoder->length > 2 || decoder->expects_reply;
    case DECODING_STRING:
    case DECODING_STRING_END: return strpbrk(decoder->code, ";>=") || decoder->expects_reply;
    default: return decoder->state == DECODING_PASTE;
    }
}

static struct input take(struct decoder *decoder, char byte, milliseconds now)
{
    if (now - decoder->last_byte >
        decoder->escape_delay + (is_certain(decoder) ? STALL_WAIT : TAIL_WAIT))
        finish(decoder, nothing);
    decoder->last_byte = now;
    switch (decoder->state) {
    case DECODING_ESCAPE:
    case DECODING_STRING_END:
    case DECODING_AFTER_ESCAPE: return take_introducer(decoder, byte);
    case DECODING_CODE: return take_code(decoder, byte);
    case DECODING_STRING: return take_string(decoder, byte);
    case DECODING_PASTE: return take_paste(decoder, byte);
    case DECODING_TEXT: break;
    }
    return take_text(decoder, byte);
}

/* An Esc that is held back for a reply is the key after all, once anything else follows it. */
static bool is_lone_escape(const struct decoder *decoder, const char *next, const char *end,
                           milliseconds now)
{
    if (next == end)
        return now >= decoder_deadline(decoder);
    return decoder->state == DECODING_ESCAPE && decoder->expects_reply &&
           now > decoder->last_byte + decoder->escape_delay && !strchr(INTRODUCERS, *next);
}

bool decoder_next(struct decoder *decoder, const char **bytes, const char *end, milliseconds now,
                  struct input *input)
{
    *input = nothing;
    if (is_lone_escape(decoder, *bytes, end, now)) {
        decoder->state = DECODING_AFTER_ESCAPE;
        *input = codes_read("\033", decoder->look_up);
    }
    while (*bytes < end && input->kind == INPUT_TICK)
        *input = take(decoder, *(*bytes)++, now);
    if (input->kind != INPUT_TICK)
        input->is_held = is_held(decoder, input->key, now);
    return input->kind != INPUT_TICK;
}

milliseconds decoder_deadline(const struct decoder *decoder)
{
    if (decoder->state != DECODING_ESCAPE)
        return NEVER;
    return decoder->last_byte + decoder->escape_delay + (decoder->expects_reply ? TAIL_WAIT : 0);
}

void decoder_free(struct decoder *decoder)
{
    free(decoder->paste);
    decoder->paste = NULL;
}
