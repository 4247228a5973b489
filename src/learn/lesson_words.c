#include "learn/lesson_words.h"

#include "board/words.h"
#include "learn/hint_words.h"

static struct phrase number_of(int number)
{
    return phrase_number((size_t)number);
}

struct phrase lessons_number(const struct lesson_run *run)
{
    const int end = course_part_end(run->course, course_part_of(run->course, run->lesson));

    return SAY(TEXT_LESSON_NUMBER, number_of(run->lesson + 1).text, number_of(end).text);
}

const char *lessons_part_title(enum part part)
{
    static const struct text *const titles[PART_COUNT] = {TEXT_PART_BASICS, TEXT_PART_RULES,
                                                          TEXT_PART_TACTICS};

    return text_of(titles[part]);
}

const char *lessons_points(const struct lesson_run *run)
{
    const struct step *step = lesson_run_step(run);
    const char *points = NULL;

    if (run->stage == STAGE_ASKING)
        points = step->points;
    else if (run->stage == STAGE_SOLVED && !lesson_run_is_playing(run))
        points = step->then_points;
    return points ? points : "";
}

/* A lone digit is no cell. It is a board, and twice over it is one of that board's cells. */
static void point_at(struct scene *scene, const struct game *game, const char *points)
{
    while (*points) {
        const struct phrase name = phrase_take_word(&points);
        game_move cell = 0;

        if (game->parse(name.text, &cell) == REFUSAL_NONE)
            scene_add(scene, MARK_POINT, cell);
        else if (game->parse(PHRASE_FILL("{1}{1}", name.text).text, &cell) == REFUSAL_NONE)
            scene_add(scene, MARK_POINT_BOARD, cell);
    }
}

void lessons_mark(struct scene *scene, const struct lesson_run *run)
{
    const struct game *game = run->course->game;

    scene->is_plain = lesson_run_lesson(run)->is_plain;
    scene->is_live &= run->stage == STAGE_ASKING || !scene->is_plain;
    if (scene_find(scene, MARK_CHOICE) == GAME_NO_CELL)
        point_at(scene, game, lessons_points(run));
    if (run->stage == STAGE_ASKING)
        hints_mark(scene, kit_of(game), run->hint, run->answer);
    if (run->stage == STAGE_MISSED)
        scene_add(scene, MARK_MISTAKE, history_move(&run->history, run->asked_at));
    if (run->stage != STAGE_LEAD && run->script.length > 1)
        scene_add_line(scene, side_opponent(run->learner), run->script.moves, run->played);
}

static struct phrase hint_in_words(const struct lesson_run *run, bool can_point)
{
    const struct game *game = run->course->game;
    const struct lesson *lesson = lesson_run_lesson(run);
    const struct text *idea = lesson_run_step(run)->hint;

    if (run->hint == HINT_IDEA)
        return phrase_of(text_of(idea ? idea : lesson->idea->advice));
    if (lesson->is_plain && can_point)
        return phrase_of(
            text_of(run->hint == HINT_AREA ? TEXT_HINT_MARKED_AREA : TEXT_HINT_MARKED));
    if (run->hint == HINT_AREA)
        return hints_area(kit_of(game), history_position(&run->history), run->answer);
    return SAY(TEXT_HINT_PLAY, lesson->board ? lesson->board->cell_name(run->answer).text
                                             : words_move_in_full(game, run->answer).text);
}

struct phrase lessons_hint(const struct lesson_run *run, bool can_point)
{
    if (run->hint == HINT_NONE)
        return phrase_of("");
    return SAY(TEXT_LESSON_HINT, number_of((int)run->hint).text,
               hint_in_words(run, can_point).text);
}

struct phrase lessons_footnote(const struct lesson_run *run)
{
    if (run->is_unsaved)
        return phrase_of(text_of(TEXT_PROGRESS_UNSAVED));
    if (lesson_run_is_last_step(run) &&
        lesson_credit(run->progress, lesson_run_lesson(run)) == CREDIT_HELPED)
        return phrase_of(text_of(TEXT_LESSON_HELPED));
    return phrase_of("");
}
