/* What the fuzzer does with each input. The tests do the same with the inputs that were kept. */
#ifndef TESTS_READERS_H
#define TESTS_READERS_H

#include <stdbool.h>
#include <stddef.h>

/* Reads the bytes as each kind of file. Returns false if something that must hold does not. */
bool readers_try(const void *bytes, size_t size);

#endif
