#include "present/saved_game.h"

#include <errno.h>

#include "present/faults.h"
#include "present/players.h"
#include "present/words.h"

bool saved_game_load(const struct catalogue *catalogue, size_t index, struct loaded_game *loaded,
                     struct phrase *problem)
{
    struct load_error error;

    if (match_load(catalogue_path(catalogue, index).text, NULL, loaded, &error))
        return true;
    *problem = faults_of_load(catalogue->entries[index].name, &error);
    return false;
}

struct saved_game saved_game_read(const struct catalogue *catalogue, size_t index,
                                  enum charset charset)
{
    struct saved_game saved = {.game = NULL};
    struct loaded_game loaded;

    if (!saved_game_load(catalogue, index, &loaded, &saved.detail))
        return saved;

    const struct history *history = &loaded.record.history;
    saved.game = history_game(history);
    saved.names = players_names(&loaded.record, charset);
    saved.turns = (history_length(history) + 1) / 2;
    saved.outcome = history_outcome(history);
    saved.detail = words_result(history, &saved.names);
    load_free(&loaded);
    return saved;
}

struct phrase saved_game_date(const struct catalogue *catalogue, size_t index, bool with_time)
{
    struct phrase date = {""};
    struct tm local;

    if (localtime_r(&catalogue->entries[index].played.tv_sec, &local))
        strftime(date.text, PHRASE_SIZE, with_time ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", &local);
    return date;
}

struct phrase saved_game_delete(const struct catalogue *catalogue, size_t index)
{
    if (remove(catalogue_path(catalogue, index).text) == 0 || errno == ENOENT)
        return phrase_of("");
    return SAY(TEXT_CANNOT_DELETE, faults_of_system(errno));
}
