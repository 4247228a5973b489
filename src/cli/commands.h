/* The commands. Each gets the arguments with its own name already taken off the words. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"
#include "match/match.h"

enum status command_menu(const struct arguments *args);
enum status command_play(const struct arguments *args, const struct game *game);
enum status command_tutorial(const struct arguments *args);
enum status command_resume(const struct arguments *args);
enum status command_replay(const struct arguments *args);
enum status command_study(const struct arguments *args);
enum status command_show(const struct arguments *args);
enum status command_diagram(const struct arguments *args);
enum status command_review(const struct arguments *args);
enum status command_puzzles(const struct arguments *args);
enum status command_standings(const struct arguments *args);
enum status command_engine(const struct arguments *args);
enum status command_perft(const struct arguments *args);

/* As messages call it. */
const char *command_file_name(const char *path);

/* Reads a record, and reports on standard error what is wrong with it. */
bool command_load(const struct arguments *args, const char *path, const struct game *game,
                  struct loaded_game *loaded);

/* The same for a command that takes [GAME] FILE. There is a game only if it returns STATUS_DONE. */
enum status command_load_named(const struct arguments *args, const char *command,
                               struct loaded_game *loaded);

#endif
