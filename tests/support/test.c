#include "support/test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

enum {
    USUAL_PATIENCE = 20,
    MOST_SLOWDOWN = 1000,
};

/* Everything that test_allocate gave out stays reachable, so the leak checker ignores it. */
static struct allocation {
    struct allocation *previous;
    max_align_t bytes[];
} * allocations;

static char note[512];

void test_fail(struct source_line where, const char *format, ...)
{
    va_list arguments;

    fprintf(stderr, "%s:%d: ", where.file, where.line);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\n%s%s", note, *note ? "\n" : "");
    exit(EXIT_FAILURE);
}

int test_patience(void)
{
    const char *text = getenv("TEST_SLOWDOWN");
    char *end = NULL;
    const long slowdown = text ? strtol(text, &end, 10) : 1;

    if (slowdown < 1 || slowdown > MOST_SLOWDOWN || (end && *end))
        test_fail(HERE, "TEST_SLOWDOWN must be from 1 to %d", MOST_SLOWDOWN);
    return USUAL_PATIENCE * (int)slowdown;
}

void check_int(struct source_line where, int64_t got, int64_t want, const char *what)
{
    if (got != want)
        test_fail(where, "%s is %lld, not %lld", what, (long long)got, (long long)want);
}

void check_text(struct source_line where, const char *got, const char *want)
{
    if (!got || strcmp(got, want) != 0)
        test_fail(where, "got:\n%s\nwanted:\n%s", got ? got : "NULL", want);
}

void check_part(struct source_line where, const char *text, const char *part, bool wanted)
{
    if ((strstr(text, part) != NULL) != wanted)
        test_fail(where, "\"%s\" is %s:\n%s", part, wanted ? "missing from" : "in", text);
}

void test_note(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
}

void *test_allocate(size_t size)
{
    struct allocation *allocation = calloc(1, sizeof *allocation + size);

    CHECK(allocation);
    allocation->previous = allocations;
    allocations = allocation;
    return allocation->bytes;
}

char *test_format(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = test_allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *test_path(const char *name)
{
    return test_format("%s/%s", getenv("TEST_SCRATCH"), name);
}

const char *test_program(void)
{
    return getenv("TEST_PROGRAM");
}

char *test_read_file(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (!file)
        test_fail(HERE, "cannot read %s", path);
    CHECK(fseek(file, 0, SEEK_END) == 0);

    const size_t size = (size_t)ftell(file);
    char *text = test_allocate(size + 1);
    rewind(file);
    CHECK(fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

void test_write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");

    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        test_fail(HERE, "cannot write %s", path);
}

void test_write_file(const char *path, const char *text)
{
    test_write_bytes(path, text, strlen(text));
}

size_t test_split(const char *text, char separator, const char *pieces[], size_t most)
{
    size_t count = 0;

    while (*(text += strspn(text, " "))) {
        const char *end = strchr(text, separator);
        size_t length = end ? (size_t)(end - text) : strlen(text);
        const char *next = text + length + (end != NULL);

        while (length && text[length - 1] == ' ')
            length--;
        CHECK(count < most);
        pieces[count++] = test_format("%.*s", (int)length, text);
        text = next;
    }
    return count;
}

uint32_t test_random(uint64_t *seed, size_t limit)
{
    CHECK(limit > 0);
    return (uint32_t)(random_next(seed) % limit);
}
