#include "cli/environment.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"

const char *environment_variable(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

static const char *locale_name(const char *category)
{
    if (*environment_variable("LC_ALL"))
        return environment_variable("LC_ALL");
    return *environment_variable(category) ? environment_variable(category)
                                           : environment_variable("LANG");
}

enum language environment_language(void)
{
    enum language language = LANGUAGE_ENGLISH;

    text_find_language(locale_name("LC_MESSAGES"), &language);
    return language;
}

static bool names_utf8(const char *locale)
{
    struct phrase codeset = phrase_of(strchr(locale, '.') ? strchr(locale, '.') + 1 : locale);

    codeset.text[strcspn(codeset.text, "@")] = '\0';
    return ascii_same(codeset.text, "UTF-8") || ascii_same(codeset.text, "UTF8");
}

enum charset environment_set_locale(void)
{
    const char *name = locale_name("LC_CTYPE");

    /* A locale's name tells what the terminal speaks, even if the C library lacks that locale. */
    if (!setlocale(LC_CTYPE, "") && names_utf8(name) && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    if (!names_utf8(nl_langinfo(CODESET)) || (strchr(name, '.') && !names_utf8(name)))
        return CHARSET_ASCII;
    return strncmp(environment_variable("TERM"), "linux", 5) == 0 ? CHARSET_CONSOLE
                                                                  : CHARSET_UNICODE;
}

bool environment_wants_colour(void)
{
    return *environment_variable("NO_COLOR") == '\0';
}
