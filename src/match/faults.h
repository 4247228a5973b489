/* What went wrong with a file, in words. */
#ifndef MATCH_FAULTS_H
#define MATCH_FAULTS_H

#include "store/game_file.h"
#include "words/text.h"

/* "game.txt:7: move 10 (e6): a stone was just captured there" */
struct phrase faults_of_load(const char *name, const struct load_error *error);

/* The same for any cause. Line 0 is the whole file. */
struct phrase faults_at_line(const char *name, size_t line, const char *cause);

/* Why no game was found to go on with, given the error of listing them, or 0. */
struct phrase faults_of_resume(int error);

/* An errno value in words. The likely ones are translated even with no Italian locale. */
const char *faults_of_system(int error);

#endif
