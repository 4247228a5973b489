/*
 * The test framework. Every case runs in a process of its own, from the project's root, with
 * HOME and the XDG folders in a scratch folder. The first failed check ends the case.
 *
 * The Makefile lists the tests by finding the lines that begin with TEST.
 */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One case. */
#define TEST(name)                                                                                 \
    void test_##name(void);                                                                        \
    void test_##name(void)

/* One case for each line of a file, or each file of a folder, which the body sees as `item`. */
#define TEST_EACH(name, path)                                                                      \
    void test_##name(const char *item);                                                            \
    void test_##name(const char *item)

#define HERE ((struct source_line){__FILE__, __LINE__})
#define CHECK(condition) check_that(HERE, (condition), #condition)
#define CHECK_INT(got, want) check_int(HERE, (int64_t)(got), (int64_t)(want), #got)
#define CHECK_TEXT(got, want) check_text(HERE, (got), (want))
#define CHECK_HAS(text, part) check_part(HERE, (text), (part), true)
#define CHECK_LACKS(text, part) check_part(HERE, (text), (part), false)

#define COUNT(array) (sizeof(array) / sizeof *(array))

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

struct source_line {
    const char *file;
    int line;
};

_Noreturn void test_fail(struct source_line where, const char *format, ...) PRINTF_LIKE(2);

/* Inline, so that static analysis sees that a failed check does not return. */
static inline void check_that(struct source_line where, bool holds, const char *condition)
{
    if (!holds)
        test_fail(where, "false: %s", condition);
}

void check_int(struct source_line where, int64_t got, int64_t want, const char *what);
void check_text(struct source_line where, const char *got, const char *want);
void check_part(struct source_line where, const char *text, const char *part, bool wanted);

/*
 * The seconds to wait for a sign of life, which only a failing case uses up. TEST_SLOWDOWN in the
 * environment multiplies them, for a build or a machine that is that many times slower.
 */
int test_patience(void);

/* Says what the case is working on. It is printed only with a failure. */
void test_note(const char *format, ...) PRINTF_LIKE(1);

/* A formatted string, and zeroed memory, that last until the case ends. */
char *test_format(const char *format, ...) PRINTF_LIKE(1);
void *test_allocate(size_t size);

/* A path in this case's scratch folder. */
char *test_path(const char *name);

/* The absolute path of the program under test. */
const char *test_program(void);

char *test_read_file(const char *path);
void test_write_bytes(const char *path, const void *bytes, size_t size);
void test_write_file(const char *path, const char *text);

/* Cuts text at each separator, trims the pieces, and returns their number. */
size_t test_split(const char *text, char separator, const char *pieces[], size_t most);

/* A repeatable random number below `limit`. */
uint32_t test_random(uint64_t *seed, size_t limit);

#endif
