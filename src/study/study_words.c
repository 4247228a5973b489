#include "study/study_words.h"

#include <errno.h>

#include "board/diagram.h"
#include "board/moves.h"
#include "board/words.h"
#include "coach/tip.h"
#include "match/faults.h"
#include "match/match_words.h"

static bool is_of_the_game(const struct study *study)
{
    return moves_start_alike(&study->line, &study->record.history);
}

struct move_list studies_move_list(const struct study *study)
{
    return (struct move_list){&study->line, is_of_the_game(study) ? &study->record : NULL,
                              study->shared, moves_known(&study->line)};
}

const struct record *studies_players(const struct study *study, struct record *nobody)
{
    record_init(nobody, history_game(&study->line));
    return is_of_the_game(study) ? &study->record : nobody;
}

struct phrase studies_place(const struct study *study, const struct text *trial)
{
    const bool has_game = moves_known(&study->record.history) > 0;

    if (study_is_at_set_up(study))
        return phrase_of(text_of(TEXT_STUDY_FREE));
    if (study->is_trial)
        return phrase_of(text_of(trial));
    return phrase_of(text_of(has_game ? TEXT_STUDY_IN_GAME : TEXT_STUDY_FREE));
}

struct phrase studies_worth(const struct study *study, int rank)
{
    return advice_chance(study->analysis.candidates[rank].worth);
}

struct phrase studies_line(const struct study *study, int rank)
{
    const struct candidate *candidate = &study->analysis.candidates[rank];
    struct phrase line = {""};

    for (int i = 0; i < candidate->length; i++)
        phrase_add(&line, " ", words_move(history_game(&study->line), candidate->line[i]).text);
    return line;
}

struct phrase studies_position(const struct history *history)
{
    struct phrase text;

    history_game(history)->write_position(history_position(history), text.text);
    return text;
}

/* The first of GAME-1.svg, GAME-2.svg... that does not exist yet. */
static FILE *create_diagram(const struct game *game, struct phrase *name)
{
    FILE *stream = NULL;

    errno = EEXIST;
    for (size_t number = 1; !stream && errno == EEXIST; number++) {
        *name = PHRASE_FILL("{1}-{2}.svg", game->name, phrase_number(number).text);
        stream = fopen(name->text, "wx");
    }
    return stream;
}

struct phrase studies_write_diagram(const struct study *study)
{
    struct record nobody;
    struct phrase name;
    const struct names names = players_full_names(studies_players(study, &nobody));
    FILE *stream = create_diagram(history_game(&study->line), &name);

    if (!stream)
        return SAY(TEXT_DIAGRAM_FAILED, faults_of_system(errno));

    const bool is_written = diagram_write(stream, &study->line, &names, false) && !ferror(stream);
    if (fclose(stream) == 0 && is_written)
        return SAY(TEXT_DIAGRAM_WRITTEN, name.text);

    const struct phrase failure = SAY(TEXT_DIAGRAM_FAILED, faults_of_system(errno));
    remove(name.text);
    return failure;
}
