#include "match/saved_game.h"

#include "base/fold.h"
#include "board/words.h"
#include "match/faults.h"
#include "match/levels.h"
#include "match/match_words.h"

bool saved_game_load(const struct catalogue *catalogue, size_t index, struct loaded_game *loaded,
                     struct phrase *problem)
{
    struct load_error error;

    if (saved_load(catalogue_path(catalogue, index).text, NULL, loaded, &error))
        return true;
    *problem = faults_of_load(catalogue->entries[index].name, &error);
    return false;
}

struct saved_game saved_game_read(const struct catalogue *catalogue, size_t index,
                                  enum charset charset)
{
    struct saved_game saved = {.entry.game = NULL};
    struct loaded_game loaded;

    if (!saved_game_load(catalogue, index, &loaded, &saved.detail))
        return saved;

    const struct history *history = &loaded.record.history;
    const size_t length = history_length(history);
    saved.entry = result_of(&loaded.record);
    saved.entry.identity = saved_identity(&loaded);
    saved.names = players_names(&loaded.record, charset);
    saved.position = *history_position(history);
    saved.last_move = length ? history_move(history, length - 1) : GAME_NO_CELL;
    saved.detail = words_result(history, &saved.names);
    load_free(&loaded);
    return saved;
}

struct phrase saved_game_date(const struct catalogue *catalogue, size_t index, bool with_time)
{
    struct phrase date = {"? ?"};
    struct tm local;

    if (localtime_r(&catalogue->entries[index].played.tv_sec, &local))
        strftime(date.text, PHRASE_SIZE, with_time ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", &local);
    return date;
}

struct phrase saved_game_winner(const struct result *entry, enum charset charset, int width)
{
    if (!entry->game)
        return phrase_of(text_of(TEXT_DAMAGED));
    if (entry->outcome.winner == SIDE_NONE)
        return phrase_of(text_of(entry->outcome.ending ? TEXT_DRAWN : TEXT_UNFINISHED));
    if (entry->sides[entry->outcome.winner].level)
        return phrase_of(text_of(TEXT_THE_COMPUTER));

    const char *sign = entry->is_helped && levels_beaten_in(entry) ? "~ " : "";
    return PHRASE_FILL(
        "{1}{2}", sign,
        players_fit_name(
            charset,
            phrase_of(players_names_of(entry->game, entry->sides, CHARSET_ASCII, NAME_SIZE)
                          .of[entry->outcome.winner])
                .text,
            entry->sides[side_opponent(entry->outcome.winner)].name, width - (*sign ? 2 : 0))
            .text);
}

bool saved_game_matches(const struct catalogue *catalogue, size_t index, const struct result *entry,
                        const char *filter)
{
    if (!*filter)
        return true;

    struct phrase words = saved_game_date(catalogue, index, false);
    if (entry->game) {
        const struct names names =
            players_names_of(entry->game, entry->sides, CHARSET_ASCII, NAME_SIZE);

        words = PHRASE_FILL("{1} {2} {3} {4}", words.text, entry->game->title, names.of[SIDE_FIRST],
                            names.of[SIDE_SECOND]);
    }
    phrase_add(&words, " ", saved_game_winner(entry, CHARSET_UNICODE, NAME_WIDTH).text);
    phrase_add(&words, " ", catalogue->entries[index].name);
    while (*filter)
        if (!fold_contains(words.text, phrase_take_word(&filter).text))
            return false;
    return true;
}
