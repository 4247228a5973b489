/*
 * UTF-8 text whatever its letter case (Latin, Greek and Cyrillic, independent of the locale), and
 * however many spaces are in a run.
 */
#ifndef BASE_FOLD_H
#define BASE_FOLD_H

#include <stdbool.h>

/* As strcmp. */
int fold_compare(const char *a, const char *b);

bool fold_contains(const char *text, const char *part);

#endif
