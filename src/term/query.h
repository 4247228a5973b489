/*
 * Asks the terminal about itself, and never waits for it. Every round of questions ends with one
 * that all terminals answer. So we know when nothing more will come, and how far it has read.
 */
#ifndef TERM_QUERY_H
#define TERM_QUERY_H

#include "base/time.h"
#include "term/graphics/medium.h"

/* The look decides what is worth asking. */
void query_start(struct look look);

/* Asks all that may have changed. The screen must have just been cleared. */
void query_ask(struct window window, enum graphics wanted);

/* Asks for the background alone, since a desktop may turn dark in the evening. */
void query_ask_background(void);

/* Asks what the answers so far have made it safe to ask, if anything. */
void query_follow_up(enum graphics wanted);

/* Takes a reply from the decoder. */
enum notice query_hear(const char *reply);

/* The answers so far; and what follows from the last full set, which no resize has half outdated.
 */
const struct answers *query_answers(void);
struct medium query_medium(enum graphics wanted);

/* Whether the answers could lead to pictures, for all that is known before them. */
bool query_allows_pictures(void);

/* Until when an answer is worth waiting for. If none is owed, that is in the past. */
milliseconds query_patience(void);

/* Until when pictures should be held back, so as not to pile up on a slow line. */
milliseconds query_busy_until(bool answers_key);

/* Notes that a frame of pictures has gone, and may ask to hear when it has arrived. */
void query_sent(size_t bytes);

/* Expects nothing more, since others are to have the terminal. */
void query_break_off(void);

#endif
