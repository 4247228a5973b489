/* Changes to a game that are no play: notes, corrected names, and deleting it. */
#ifndef MATCH_EDITS_H
#define MATCH_EDITS_H

#include "match/session.h"

/* What came of a change, in words. A refused one has changed nothing. */
struct edit {
    bool is_refused;
    struct phrase news;
    bool is_saved;
};

/*
 * These two change a game that is being looked at, and save it: one that saved_prepare has had,
 * or a copy of the match's record with no file. An empty comment removes the one that is there.
 */
struct edit edits_comment(struct session *session, struct loaded_game *game, size_t ply,
                          const char *text);
struct edit edits_add_variation(struct session *session, struct loaded_game *game, size_t ply,
                                const char *text);

/* Before the coach looks at such a game: refused if it may not, and else noted as help. */
struct edit edits_allow_coach(struct session *session, struct loaded_game *game);

/* Saves moves as a game that does not count. Free *game either way. */
struct edit edits_save_new(struct loaded_game *game, const struct history *moves);

/* Corrects the names in the match's game, and in the settings if they name the same two. */
bool edits_rename_match(struct session *session, const struct player pair[2]);

/* Corrects the names in a saved game and its copies; or in every game, and in the settings. */
struct edit edits_rename_saved(struct session *session, struct result game,
                               const struct player pair[2], bool is_everywhere);

/* The only way in which a game is ever removed. */
struct edit edits_delete(struct session *session, const struct catalogue *catalogue, size_t index);

#endif
