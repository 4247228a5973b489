/* What went wrong with a file, in words. */
#ifndef UI_TEXT_FAULTS_H
#define UI_TEXT_FAULTS_H

#include "store/load.h"
#include "ui/text/text.h"

/* "game.txt:7: move 10 (e6): a stone was just captured there" */
struct phrase faults_of_load(const char *name, const struct load_error *error);

/* An errno value in words. The likely ones are translated even with no Italian locale. */
const char *faults_of_system(int error);

#endif
