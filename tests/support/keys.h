/*
 * Keys as tests write them. A character is itself, but a space is Enter, so that a list of moves
 * plays them. Other keys have tmux's names in angle brackets: <Up>, <Escape>, <BSpace>, <Space>.
 * In a list or a question, <@Clock> selects the row with that text, and <=Resign> chooses it.
 */
#ifndef SUPPORT_KEYS_H
#define SUPPORT_KEYS_H

#define RESIGN(name) "m<=Resign><=" name ">"
#define TAKE_BACK "m<=Take the result back><=Take the result back>"
#define AGREE_A_DRAW "m<=Offer a draw><=Accept>"

/* Takes one key off a script, and returns its name or its character. */
const char *keys_next(const char **script);

/* The text of the row that such a name asks for; NULL if it is a key's. */
const char *keys_label(const char *name);

#endif
