/* One sitting at the program: what outlasts each game, lesson and puzzle. */
#ifndef MATCH_SESSION_H
#define MATCH_SESSION_H

#include "match/match.h"
#include "match/results.h"
#include "match/saved.h"
#include "store/progress.h"
#include "words/text.h"

/* It points into itself, so it stays where it was started. */
struct session {
    struct settings settings; /* as stored, with the options on top */
    enum language system_language;
    bool keeps_computer; /* the options asked for it, so it plays game after game */
    struct progress progress;
    struct saver saver;
    struct results results;
    struct coach coach;
    struct match match;
};

/* `wake` may be NULL. Another thread calls it when there is news to show. */
void session_init(struct session *session, const struct settings *settings, uint64_t seed,
                  void (*wake)(void));
void session_free(struct session *session);

/* Gives the unfinished game that was played last, for the caller to free; false if none. */
bool session_find_unfinished(struct session *session, struct record *record,
                             struct latest_report *report);

/* Goes on with that game, as it is now. */
bool session_continue(struct session *session, struct latest_report *report);

/* The program is about to stop for a while, or the machine has slept. */
void session_suspend(struct session *session);

/* What the saved games say, once every game has been saved. It may wait for the first reading. */
const struct results *session_results(struct session *session);

/* The same with no wait: NULL until the first reading is over, which wakes the loop. */
const struct results *session_results_if_ready(struct session *session);

/* As catalogue_read, once every game has been saved. */
int session_list_games(struct session *session, struct catalogue *catalogue);

/* A setting as the file would have it. Names and the level are those of the players at hand. */
struct phrase session_setting(const struct session *session, enum setting setting);

/* Applies one at once, and stores it with the result in *error. False for a bad value. */
bool session_set(struct session *session, enum setting setting, const char *value, int *error);

#endif
