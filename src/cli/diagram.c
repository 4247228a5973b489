/* tavoliere diagram */
#include "board/diagram.h"
#include "cli/commands.h"
#include "match/match_words.h"

enum status command_diagram(const struct arguments *args)
{
    struct loaded_game loaded;
    enum status status = command_load_named(args, "diagram", &loaded);

    if (status != STATUS_DONE)
        return status;

    const struct game *game = history_game(&loaded.record.history);
    const struct names names = players_full_names(&loaded.record);
    if (!kit_of(game)->board.paint)
        status = status_lacking(args, game, TEXT_GAME_HAS_NO_PICTURES);
    else if (!diagram_write(stdout, &loaded.record.history, &names,
                            args->options[OPTION_NUMBERS] != NULL))
        status = status_failed(args, text_of(TEXT_NO_MEMORY));
    load_free(&loaded);
    return status;
}
