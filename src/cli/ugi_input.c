#include "cli/ugi_input.h"

#include <errno.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

/* There must be room. A last line gets the line end that it lacks. */
static void read_more(struct ugi_input *input)
{
    input->end -= input->start;
    memmove(input->waiting, input->waiting + input->start, input->end);
    input->start = 0;

    const ssize_t count =
        read(STDIN_FILENO, input->waiting + input->end, UGI_WAITING_SIZE - input->end);
    if (count > 0) {
        input->end += (size_t)count;
    } else if (count == 0 || errno != EINTR) {
        input->waiting[input->end++] = '\n';
        input->has_ended = true;
    }
}

bool ugi_input_next(struct ugi_input *input)
{
    size_t length = 0;

    for (;;) {
        while (input->start == input->end && !input->has_ended)
            read_more(input);
        if (input->start == input->end)
            return false;

        const char byte = input->waiting[input->start++];
        if (byte == '\n')
            break;
        if (length < UGI_LINE_SIZE - 1)
            input->line[length++] = byte;
    }
    input->line[length] = '\0';
    input->is_too_long = length == UGI_LINE_SIZE - 1;
    return true;
}

void ugi_input_read_ahead(struct ugi_input *input)
{
    struct timeval millisecond = {0, 1000};
    fd_set readable;

    FD_ZERO(&readable);
    if (!input->has_ended && input->end - input->start < UGI_WAITING_SIZE)
        FD_SET(STDIN_FILENO, &readable);
    if (select(STDIN_FILENO + 1, &readable, NULL, NULL, &millisecond) > 0)
        read_more(input);
}

/* The first whole line from `line` on that is the command, or NULL. */
static char *find(const struct ugi_input *input, char *line, const char *command)
{
    const char *last = input->waiting + input->end;

    for (char *end; (end = memchr(line, '\n', (size_t)(last - line))); line = end + 1) {
        const char *word = line + strspn(line, UGI_SPACES);
        const size_t length = strcspn(word, UGI_SPACES "\n");

        if (length == strlen(command) && memcmp(word, command, length) == 0 &&
            end - line < UGI_LINE_SIZE - 1)
            return line;
    }
    return NULL;
}

bool ugi_input_has(struct ugi_input *input, const char *command)
{
    return find(input, input->waiting + input->start, command) != NULL;
}

size_t ugi_input_remove(struct ugi_input *input, const char *command)
{
    size_t count = 0;

    for (char *line = input->waiting + input->start; (line = find(input, line, command)); count++)
        memset(line, ' ', strcspn(line, "\n"));
    return count;
}
