/* The saved games in the case's own home. */
#ifndef SUPPORT_SAVES_H
#define SUPPORT_SAVES_H

#include <stddef.h>

#define SAVES_FOLDER ".local/share/tavoliere/games"

/* Every file there, temporary ones too. */
size_t saves_count(void);

/* The text of all the records, in the order of their names. */
const char *saves_text(void);

/* Records' text without the lines of a tag. */
const char *saves_without(const char *text, const char *tag);

/* Writes a record that was last played on a day of January 2026, and returns its path. */
const char *saves_add(const char *name, int day, const char *text);

#define PROGRESS_FILE ".local/state/tavoliere/progress.txt"

/* Makes one of the project's sample files the progress. */
void saves_install_progress(const char *sample);

/* Waits until the records hold some text. */
void saves_expect(const char *text);

#endif
