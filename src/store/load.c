#include "store/load.h"

#include <stdlib.h>
#include <string.h>

bool load_game(const char *path, const struct game *game, struct loaded_game *loaded,
               struct load_error *error)
{
    struct game_file file = {.was_forked = false};

    /* One byte more than the limit is enough for the reader to refuse it. */
    *error = (struct load_error){.system = file_read(path, RECORD_MOST_BYTES + 1, &file.known)};
    if (error->system ||
        !record_read(&loaded->record, game, file.known.bytes, file.known.size, &error->record)) {
        free(file.known.bytes);
        return false;
    }
    game_file_locate(&file, path);
    file.game = history_game(&loaded->record.history)->name;
    loaded->file = file;
    return true;
}

bool load_copy(struct loaded_game *copy, const struct loaded_game *loaded)
{
    const struct contents *known = &loaded->file.known;

    copy->file = loaded->file;
    copy->file.known.bytes = known->bytes ? malloc(known->size + 1) : NULL;
    if (copy->file.known.bytes)
        memcpy(copy->file.known.bytes, known->bytes, known->size + 1);
    else
        copy->file.is_ours = false;
    return record_copy(&copy->record, &loaded->record);
}

void load_free(struct loaded_game *loaded)
{
    record_free(&loaded->record);
    free(loaded->file.known.bytes);
    loaded->file.known.bytes = NULL;
}
