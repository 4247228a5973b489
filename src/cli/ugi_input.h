/* Standard input a line at a time, with a view of the lines that wait their turn. */
#ifndef CLI_UGI_INPUT_H
#define CLI_UGI_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#define UGI_SPACES " \t\r"

enum {
    UGI_LINE_SIZE = 1 << 20,
    UGI_WAITING_SIZE = 4 << 20,
};

/* All zeros is a fresh start. */
struct ugi_input {
    char line[UGI_LINE_SIZE];
    bool is_too_long;
    bool has_ended; /* no more will come, though lines may still be waiting */

    /* Private. */
    char waiting[UGI_WAITING_SIZE + 1]; /* a NUL always ends it */
    size_t start, end;
};

/* Waits for the next line, and puts it in `line`. False if there is none. */
bool ugi_input_next(struct ugi_input *input);

/* Takes in what has come, or comes within a millisecond. */
void ugi_input_read_ahead(struct ugi_input *input);

/* Whether a waiting line is that command. */
bool ugi_input_has(struct ugi_input *input, const char *command);

/* Removes the waiting lines that are that command, and returns their number. */
size_t ugi_input_remove(struct ugi_input *input, const char *command);

#endif
