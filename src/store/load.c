#include "store/load.h"

#include <stdlib.h>

#include "store/file.h"

bool load_record(const char *path, const struct game *game, struct record *record,
                 struct load_error *error)
{
    struct contents contents;

    /* One byte more than the limit is enough for the reader to refuse it. */
    *error = (struct load_error){.system = file_read(path, RECORD_MOST_BYTES + 1, &contents)};
    if (error->system)
        return false;

    const bool is_read = record_read(record, game, contents.bytes, contents.size, &error->record);
    free(contents.bytes);
    return is_read;
}
