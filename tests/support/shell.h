/* Runs a command as a script would. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

struct output {
    int status;
    const char *out, *err;
};

/* Runs a line of sh in the scratch folder, where `tavoliere` is the program under test. */
struct output shell_run(const char *command);

/* The same for a line that must succeed; returns its output. */
const char *shell_ok(const char *command);

/* Types into line mode. The lines are separated by spaces, and an underscore is a space in one. */
const char *shell_typing(const char *arguments, const char *lines);

#endif
