#include "support/keys.h"

#include <string.h>

#include "base/utf8.h"
#include "support/test.h"

const char *keys_next(const char **script)
{
    const char *start = *script;

    if (*start == '<') {
        const char *end = strchr(start, '>');
        CHECK(end);
        *script = end + 1;
        return test_format("%.*s", (int)(end - start - 1), start + 1);
    }
    utf8_next(script);
    return *start == ' ' ? "Enter" : test_format("%.*s", (int)(*script - start), start);
}

const char *keys_label(const char *name)
{
    return (*name == '@' || *name == '=') && name[1] ? name + 1 : NULL;
}
