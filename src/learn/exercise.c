#include "learn/exercise.h"

#include <stdlib.h>

#include "board/words.h"

enum {
    MISSES_WHEN_STUCK = 2,
};

void *exercise_new(const struct exercise_type *type, struct session *session)
{
    struct exercise *exercise = calloc(1, type->size);

    if (exercise)
        *exercise = (struct exercise){.type = type, .session = session};
    return exercise;
}

static void rest(struct exercise *exercise)
{
    if (exercise->type->rest)
        exercise->type->rest(exercise);
}

void exercise_free(struct exercise *exercise)
{
    if (!exercise)
        return;
    rest(exercise);
    history_free(&exercise->history);
    free(exercise);
}

void exercise_enter(struct exercise *exercise, enum phase phase, struct script script)
{
    exercise->phase = phase == PHASE_LEAD && !script.length ? PHASE_ASKING : phase;
    exercise->script = script;
    exercise->played = exercise->line.length = 0;
    exercise->misses += phase == PHASE_MISSED;
    if (phase == PHASE_LEAD)
        exercise->asked_at = history_length(&exercise->history) + (size_t)script.length;
}

bool exercise_has_advanced(const struct exercise *exercise)
{
    return exercise->asked_at != exercise->start + (size_t)exercise->lead.length;
}

/* A hint stays only if it was about the first question. */
void exercise_restart(struct exercise *exercise)
{
    rest(exercise);
    if (exercise_has_advanced(exercise)) {
        exercise->hint = HINT_NONE;
        exercise->has_answer = false;
    }
    while (history_length(&exercise->history) > exercise->start)
        history_undo(&exercise->history);
    exercise_enter(exercise, PHASE_LEAD, exercise->lead);
}

void exercise_retry(struct exercise *exercise)
{
    exercise_restart(exercise);
    exercise_settle(exercise);
}

static void begin_step(struct exercise *exercise, int step)
{
    rest(exercise);
    exercise->step = step;
    exercise->steps = 1;
    exercise->lead = NO_SCRIPT;
    exercise->cursor = GAME_NO_CELL;
    exercise->misses = 0;
    exercise->hint = HINT_NONE;
    exercise->has_answer = exercise->is_unsaved = false;
    exercise->type->set_up(exercise);

    const enum side turn = history_turn(&exercise->history);
    exercise->kit = kit_of(history_game(&exercise->history));
    exercise->start = history_length(&exercise->history);
    exercise->learner = exercise->lead.length % 2 ? side_opponent(turn) : turn;
    exercise_enter(exercise, PHASE_LEAD, exercise->lead);
}

void exercise_go_to(struct exercise *exercise, int index)
{
    exercise->was_helped &= index == exercise->index && exercise->steps == 1;
    exercise->index = index;
    begin_step(exercise, 0);
}

static bool go_to_any(struct exercise *exercise, int index)
{
    if (index != NO_EXERCISE)
        exercise_go_to(exercise, index);
    return index != NO_EXERCISE;
}

bool exercise_step(struct exercise *exercise, int step)
{
    return go_to_any(exercise, exercise->type->neighbour(exercise, step));
}

bool exercise_go_on(struct exercise *exercise)
{
    if (exercise->step + 1 == exercise->steps)
        return exercise->type->next ? go_to_any(exercise, exercise->type->next(exercise))
                                    : exercise_step(exercise, 1);
    exercise_settle(exercise);
    begin_step(exercise, exercise->step + 1);
    return true;
}

bool exercise_is_playing(const struct exercise *exercise)
{
    return exercise->played < exercise->script.length;
}

void exercise_advance(struct exercise *exercise)
{
    history_play(&exercise->history, exercise->script.moves[exercise->played++]);
    if (exercise->phase == PHASE_LEAD && !exercise_is_playing(exercise))
        exercise_enter(exercise, PHASE_ASKING, NO_SCRIPT);
}

void exercise_settle(struct exercise *exercise)
{
    while (exercise_is_playing(exercise))
        exercise_advance(exercise);
}

bool exercise_step_line(struct exercise *exercise, int step)
{
    const size_t shown = history_length(&exercise->history) - exercise->asked_at;

    if (step < 0)
        return exercise->line.length && shown > 0 && history_undo(&exercise->history);
    return shown < (size_t)exercise->line.length &&
           history_play(&exercise->history, exercise->line.moves[shown]) == REFUSAL_NONE;
}

struct phrase exercise_line_words(const struct exercise *exercise)
{
    const int shown = (int)(history_length(&exercise->history) - exercise->asked_at);

    return SAY(TEXT_LINE_SO_FAR,
               ghosts_in_words(exercise->kit->game,
                               (struct ghosts){exercise->learner, exercise->line.moves, shown})
                   .text);
}

void exercise_take(struct exercise *exercise, struct pick pick)
{
    if (pick.kind == PICK_MOVE)
        exercise->type->judge(exercise, pick.move);
    else if (pick.kind == PICK_REFUSED && exercise->type->refused)
        exercise->type->refused(exercise, pick.refusal);
}

void exercise_ask_for_hint(struct exercise *exercise)
{
    exercise->hint = exercise->hint == HINT_MOVE ? HINT_MOVE : exercise->hint + 1;
    exercise->was_helped |= !exercise->has_free_hints;
    if (exercise->type->hint)
        exercise->type->hint(exercise);
}

enum answer exercise_attend(struct exercise *exercise)
{
    const enum answer answer =
        exercise->type->attend ? exercise->type->attend(exercise) : ANSWER_READY;

    if (answer == ANSWER_FAILED) {
        exercise->hint = HINT_NONE;
        exercise_retry(exercise);
    }
    return answer;
}

enum hint exercise_hint(const struct exercise *exercise)
{
    return exercise->has_answer && exercise->phase == PHASE_ASKING ? exercise->hint : HINT_NONE;
}

bool exercise_is_stuck(const struct exercise *exercise)
{
    return exercise->misses >= MISSES_WHEN_STUCK && exercise->hint == HINT_NONE;
}

/* The first hint is the kind's own. A kind may also put the others in its own words. */
static struct phrase hint_in_words(const struct exercise *exercise)
{
    const struct kit *kit = exercise->kit;

    if (exercise_hint(exercise) == HINT_AREA)
        return SAY(TEXT_HINT_AREA, kit->area(history_position(&exercise->history), exercise->answer,
                                             &(struct area){.count = 0})
                                       .text);
    if (exercise_hint(exercise) != HINT_MOVE)
        return phrase_of("");
    return SAY(TEXT_HINT_PLAY, exercise->own_board
                                   ? exercise->own_board->cell_name(exercise->answer).text
                                   : words_move_in_full(kit->game, exercise->answer).text);
}

struct exercise_words exercise_tell(const struct exercise *exercise, const struct look *look)
{
    const struct names sides = words_side_names(exercise->kit->game);
    struct exercise_words words = {.names = sides,
                                   .players = sides,
                                   .hint = hint_in_words(exercise),
                                   .has_prompt = true,
                                   .has_preview = true};

    snprintf(words.players.of[exercise->learner], sizeof *sides.of, "%s", text_of(TEXT_YOU));
    exercise->type->tell(exercise, look, &words);
    if (*words.hint.text)
        words.hint = SAY(words_are_spoken() ? TEXT_HINT_SPOKEN : TEXT_HINT,
                         phrase_number(exercise->hint).text, words.hint.text);
    if (exercise->is_unsaved && exercise->phase == PHASE_SOLVED)
        words.footnote = phrase_of(text_of(TEXT_PROGRESS_UNSAVED));
    return words;
}

struct ghosts exercise_mark(const struct exercise *exercise, struct scene *scene)
{
    const struct ghosts ghosts = exercise->type->mark(exercise, scene);
    struct area area;

    if (exercise_hint(exercise) == HINT_MOVE) {
        scene_add(scene, MARK_HINT, exercise->answer);
    } else if (exercise_hint(exercise) == HINT_AREA) {
        exercise->kit->area(scene->position, exercise->answer, &area);
        scene_add_area(scene, &area);
    }
    return ghosts;
}

const char *exercise_sign(enum credit credit)
{
    static const char *const signs[] = {
        [CREDIT_NONE] = "", [CREDIT_HELPED] = "~", [CREDIT_SOLVED] = "✓"};

    return words_are_spoken() ? "" : signs[credit];
}
