/* What every command that people play does: choose a front end, and run it until they leave. */
#ifndef CLI_FRONT_END_H
#define CLI_FRONT_END_H

#include "cli/arguments.h"
#include "learn/opening.h"
#include "store/game_file.h"

/* It takes over a game to resume; else that is NULL. */
enum status front_end_run(const struct arguments *args, struct opening opening,
                          struct loaded_game *resumed);

#endif
