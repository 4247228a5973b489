/* The commands. Each gets the call with its own name already taken off the words. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"
#include "match/match.h"

enum status command_menu(const struct call *call);
enum status command_play(const struct call *call, const struct game *game);
enum status command_tutorial(const struct call *call);
enum status command_resume(const struct call *call);
enum status command_replay(const struct call *call);
enum status command_show(const struct call *call);
enum status command_review(const struct call *call);
enum status command_puzzles(const struct call *call);
enum status command_engine(const struct call *call);
enum status command_perft(const struct call *call);

/* Reads a record, and reports on standard error what is wrong with it. */
bool command_load(const struct call *call, const char *path, const struct game *game,
                  struct loaded_game *loaded);

#endif
