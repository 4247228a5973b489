/* The settings, in line mode. Their names and values are those of the settings' file. */
#include "lines/commands.h"

#include "base/ascii.h"
#include "board/words.h"
#include "match/faults.h"

void lines_say_bad_value(const struct lines *lines, const char *name, const char *const choices[],
                         const char *value)
{
    struct phrase values = phrase_of(*choices ? "" : text_of(TEXT_LINES_SHORT_NAME));

    if (!*choices && settings_clean_name(value, (char[NAME_SIZE]){""})) {
        lines_say(lines, text_of(TEXT_SAME_NAME));
        return;
    }
    for (const char *const *choice = choices; *choice; choice++)
        words_list(&values, *choice, !choice[1], TEXT_LIST_OR);
    lines_say(lines, SAY(TEXT_LINES_BAD_VALUE, name, values.text, value).text);
}

static void say_setting(const struct lines *lines, enum setting setting)
{
    const struct phrase value = session_setting(lines->session, setting);

    lines_say(lines, PHRASE_FILL("{1}: {2}", settings_name(setting),
                                 *value.text ? value.text : text_of(TEXT_NO_NAME))
                         .text);
}

void lines_settings_list(struct lines *lines)
{
    for (enum setting setting = SETTING_LANGUAGE; setting < SETTING_COUNT; setting++)
        say_setting(lines, setting);
    lines_say(lines, text_of(TEXT_LINES_HOW_TO_SET));
}

void lines_settings_set(struct lines *lines)
{
    const char *value = lines->argument;
    const struct phrase name = phrase_take_word(&value);
    enum setting setting = SETTING_LANGUAGE;
    int error = 0;

    while (setting < SETTING_COUNT && !ascii_same(name.text, settings_name(setting)))
        setting++;
    if (setting == SETTING_COUNT)
        lines_settings_list(lines);
    else if (session_set(lines->session, setting, value, &error))
        say_setting(lines, setting);
    else
        lines_say_bad_value(lines, settings_name(setting), settings_choices(setting), value);
    if (error)
        lines_say(lines, SAY(TEXT_CANNOT_REMEMBER, faults_of_system(error)).text);
}
