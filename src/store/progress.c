#include "store/progress.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "store/file.h"

enum {
    LONGEST_FILE = 1 << 20,
    LINE_SIZE = 128,
};

/* Adds lines to the memory, less any spaces that an editor left: no kind or name has one. */
static bool remember(struct progress *progress, const char *text)
{
    size_t used = progress->lines ? strlen(progress->lines) : 0;
    char *lines = realloc(progress->lines, used + strlen(text) + sizeof "\n\n");

    if (!lines)
        return false;
    lines[used++] = '\n';
    for (; *text; text++)
        if (*text == '\n' || (*text > ' ' && *text <= '~'))
            lines[used++] = *text;
    memcpy(lines + used, "\n", sizeof "\n");
    progress->lines = lines;
    return true;
}

void progress_parse(struct progress *progress, const void *bytes, size_t size)
{
    *progress = (struct progress){.lines = NULL};

    char *text = utf8_decode_text(bytes, size, &progress->line_not_text);
    if (text)
        remember(progress, text);
    free(text);
}

/* Blanks each run of NULs, which a power cut can leave, so that the file still counts as text. */
static void blank_holes(struct contents *contents)
{
    for (size_t at = 0; at < contents->size; at++) {
        const size_t start = at;

        while (at < contents->size && contents->bytes[at] == '\0')
            at++;
        if (at - start > 1)
            memset(contents->bytes + start, ' ', at - start);
    }
}

void progress_load(struct progress *progress)
{
    struct path path;
    struct contents contents;

    *progress = (struct progress){.lines = NULL};
    if (folders_path(FOLDER_STATE, PROGRESS_FILE_NAME, &path) != 0 ||
        file_read_regular(path.text, LONGEST_FILE, &contents) != 0)
        return;
    blank_holes(&contents);
    progress_parse(progress, contents.bytes, contents.size);
    free(contents.bytes);
}

void progress_free(struct progress *progress)
{
    free(progress->lines);
    progress->lines = NULL;
}

static bool has_line(const struct progress *progress, const char *kind, const char *name)
{
    char line[LINE_SIZE];

    snprintf(line, sizeof line, "\n%s:%s\n", kind, name);
    return progress->lines && strstr(progress->lines, line);
}

size_t progress_last_of(const struct progress *progress, const char *game)
{
    char start[LINE_SIZE];
    size_t last = 0;

    snprintf(start, sizeof start, ":%s/", game);
    for (const char *at = progress->lines; at && (at = strstr(at, start)); at++)
        last = (size_t)(at - progress->lines);
    return last;
}

/* Reads the file afresh, since an editor may have saved it in another encoding. */
static bool file_is_text(void)
{
    struct progress stored;

    progress_load(&stored);
    progress_free(&stored);
    return stored.line_not_text == 0;
}

static int add_line(struct progress *progress, const char *kind, const char *name)
{
    char line[LINE_SIZE];
    struct path path;

    if (has_line(progress, kind, name))
        return 0;
    snprintf(line, sizeof line, "%s: %s\n", kind, name);
    if (!remember(progress, line))
        return ENOMEM;
    if (!file_is_text())
        return EILSEQ;

    int error = folders_path(FOLDER_STATE, PROGRESS_FILE_NAME, &path);
    if (!error)
        error = folders_make(&path);
    return error ? error : file_append_line(path.text, "format: 1\n", line);
}

struct kind {
    char text[LINE_SIZE / 4];
};

static struct kind helped(const char *kind)
{
    struct kind name;

    snprintf(name.text, sizeof name.text, "%s-helped", kind);
    return name;
}

enum credit progress_credit(const struct progress *progress, const char *kind, const char *name)
{
    if (has_line(progress, kind, name))
        return CREDIT_SOLVED;
    return has_line(progress, helped(kind).text, name) ? CREDIT_HELPED : CREDIT_NONE;
}

int progress_finish(struct progress *progress, const char *kind, const char *name, bool was_helped)
{
    if (!was_helped || has_line(progress, kind, name))
        return add_line(progress, kind, name);
    return add_line(progress, helped(kind).text, name);
}
