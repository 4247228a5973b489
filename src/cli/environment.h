/* What the environment's variables say of the user and the terminal. */
#ifndef CLI_ENVIRONMENT_H
#define CLI_ENVIRONMENT_H

#include "draw/text/canvas.h"
#include "words/text.h"

/* "" if it is not set. */
const char *environment_variable(const char *name);

/* From the locale's name alone, so that it need not be installed. */
enum language environment_language(void);

/* Sets the C library's character type, and returns what can then be shown. */
enum charset environment_set_locale(void);

bool environment_wants_colour(void);

#endif
