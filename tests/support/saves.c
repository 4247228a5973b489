#include "support/saves.h"

#include <stdlib.h>
#include <string.h>

#include "support/shell.h"
#include "support/test.h"
#include "support/tmux.h"

size_t saves_count(void)
{
    return strtoul(shell_ok("ls -A " SAVES_FOLDER " | wc -l"), NULL, 10);
}

const char *saves_text(void)
{
    return shell_run("cat " SAVES_FOLDER "/*.txt").out;
}

const char *saves_without(const char *text, const char *tag)
{
    for (const char *line; (line = strstr(text, test_format("\n[%s \"", tag)));)
        text = test_format("%.*s%s", (int)(line - text), text, strchr(line + 1, '\n'));
    return text;
}

const char *saves_add(const char *name, int day, const char *text)
{
    const char *path = test_path(test_format(SAVES_FOLDER "/%s", name));

    shell_ok("mkdir -p " SAVES_FOLDER);
    test_write_file(path, text);
    shell_ok(test_format("touch -t 202601%02d1200 '%s'", day, path));
    return path;
}

void saves_expect(const char *text)
{
    for (int looks = 0; !strstr(saves_text(), text) && tmux_patience(&looks);)
        continue;
    CHECK_HAS(saves_text(), text);
}

void saves_install_progress(const char *sample)
{
    shell_ok("mkdir -p .local/state/tavoliere");
    test_write_file(test_path(PROGRESS_FILE), test_read_file(sample));
}
