/* Compares UTF-8 text whatever its letter case, and however many spaces are in a run. */
#ifndef BASE_FOLD_H
#define BASE_FOLD_H

#include <stdbool.h>

/* As strcmp. */
int fold_compare(const char *a, const char *b);

bool fold_contains(const char *text, const char *part);

#endif
