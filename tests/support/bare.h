/* The real program on a bare pseudo-terminal, with checks. */
#ifndef SUPPORT_BARE_H
#define SUPPORT_BARE_H

#include "support/pty.h"
#include "support/test.h"

#define BARE_PATIENCE (1000 * test_patience()) /* milliseconds */

/* `line` is the end of a line of sh, such as "TERM=vt100 tavoliere nodino". */
struct pty bare_start(const char *line, bool controls);

/* Everything that is written until some text has been. */
const char *bare_read_until(const struct pty *pty, const char *text);

void bare_type(const struct pty *pty, const char *keys);

/* Waits for it to end with status 0, and reads nothing meanwhile. */
void bare_expect_end(const struct pty *pty);

#endif
