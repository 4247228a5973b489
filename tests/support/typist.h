/* For the monkeys: words and prose, and the check that typing them has cost no saved game. */
#ifndef SUPPORT_TYPIST_H
#define SUPPORT_TYPIST_H

#include "support/driver.h"

/* A name or a sentence, in English or Italian. */
const char *typist_prose(uint64_t *seed);

/* Notes the saved games as they are now. */
void typist_take_stock(struct session *session);

/* Fails if one of those is gone, or its result, or, unless that is allowed, one of its names. */
void typist_check_stock(struct session *session, bool may_rename);

/*
 * Types a few lines, with Enter after each, on whatever is open, and makes that check. Any question
 * is first put back on its first answer, which only arrows and the mouse can have left.
 */
void typist_type(struct app *app, uint64_t *seed);

#endif
