/*
 * Keys as tests write them. A character is itself, but a space is Enter, so that a list of moves
 * plays them. Other keys have tmux's names in angle brackets: <Up>, <Escape>, <BSpace>, <Space>.
 */
#ifndef SUPPORT_KEYS_H
#define SUPPORT_KEYS_H

/* Takes one key off a script, and returns its name or its character. */
const char *keys_next(const char **script);

#endif
