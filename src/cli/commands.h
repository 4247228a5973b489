/* The commands. Each gets the arguments with its own name already taken off the words. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"
#include "learn/opening.h"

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

/* Runs a front end until the players leave. It takes over a game to resume; else that is NULL. */
enum status front_end_run(const struct arguments *args, struct opening opening,
                          struct loaded_game *resumed);

#endif
