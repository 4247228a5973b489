#include "learn/path.h"

#include "match/next_game.h"
#include "search/engine.h"

bool path_exists(const struct kit *kit)
{
    return kit->course || kit->puzzles;
}

const struct kit *path_first_kit(const struct progress *progress)
{
    const struct kit *latest = NULL;

    for (int i = 0; kit_at(i); i++)
        if (path_exists(kit_at(i)) &&
            (!latest || progress_last_of(progress, kit_at(i)->game->name) >
                            progress_last_of(progress, latest->game->name)))
            latest = kit_at(i);
    return latest;
}

struct learner path_learner(const struct progress *progress, const struct results *results,
                            const struct kit *kit)
{
    return (struct learner){kit, progress, levels_beaten(progress, results, kit->game)};
}

enum stage path_stage_of(enum part part)
{
    static const enum stage stages[PART_COUNT] = {STAGE_BASICS, STAGE_RULES, STAGE_TACTICS};

    return stages[part];
}

enum part path_part_of(enum stage stage)
{
    enum part part = PART_BASICS;

    while (part < PART_COUNT && path_stage_of(part) != stage)
        part++;
    return part;
}

/* Once all are finished, the task is the first that has no tick. */
static struct stage_state lessons_of(const struct learner *learner, enum part part)
{
    const struct course *course = learner->kit->course;
    const int start = course->starts[part];
    struct stage_state state = {{TASK_LESSON, start},
                                .count = course_part_end(course, part) - start,
                                .credit = CREDIT_SOLVED};

    for (int lesson = start; lesson < start + state.count; lesson++) {
        const enum credit credit = lesson_credit(learner->progress, &course->lessons[lesson]);

        state.done += credit != CREDIT_NONE;
        if (credit < state.credit) {
            state.credit = credit;
            state.task.which = lesson;
        }
    }
    return state;
}

static struct stage_state counted(struct task task, int done, int count)
{
    return (struct stage_state){task, max_of(min_of(done, count), 0), count,
                                .credit = done >= count ? CREDIT_SOLVED : CREDIT_NONE};
}

/* From one whole level to another. A helped win lets the learner go on, and is no tick. */
static struct stage_state levels_of(struct wins wins, int first, int last)
{
    const int next = max_of(wins.unaided + 1, first);
    struct stage_state state =
        counted((struct task){TASK_GAME, last == 1 ? LEVEL_WEAKEST : LEVEL_AUTO},
                wins.unaided - first + 1, last - first + 1);

    state.has_help = state.credit == CREDIT_NONE && wins.with_help >= next;
    if (state.has_help && wins.with_help >= last)
        state.credit = CREDIT_HELPED;
    return state;
}

static struct stage_state puzzles_of(const struct learner *learner)
{
    const struct puzzle_set all = {.book = learner->kit->puzzles};

    return counted((struct task){TASK_PUZZLE, puzzle_set_first(all, learner->progress)},
                   puzzle_set_tally(all, learner->progress).solved,
                   min_of(PATH_PUZZLES, all.book->count));
}

struct stage_state path_stage(const struct learner *learner, enum stage stage)
{
    const struct kit *kit = learner->kit;

    if (path_part_of(stage) < PART_COUNT && kit->course)
        return lessons_of(learner, path_part_of(stage));
    if (stage == STAGE_PUZZLES && kit->puzzles)
        return puzzles_of(learner);
    if (stage == STAGE_FIRST_WIN && kit->tutor)
        return levels_of(learner->wins, 1, 1);
    if (stage == STAGE_LEVELS && kit->tutor)
        return levels_of(learner->wins, 2, LEVEL_STRONGEST / LEVEL_WHOLE);
    return (struct stage_state){.credit = CREDIT_SOLVED};
}

enum stage path_next(const struct learner *learner)
{
    enum stage stage = STAGE_BASICS;

    while (stage < STAGE_COUNT && path_stage(learner, stage).credit != CREDIT_NONE)
        stage++;
    return stage;
}

enum stage path_after(enum part part)
{
    return part + 1 < PART_COUNT ? path_stage_of(part + 1) : STAGE_PUZZLES;
}

bool path_plays_after(const struct learner *learner, enum part part)
{
    return part != PART_TACTICS && path_stage(learner, STAGE_FIRST_WIN).credit == CREDIT_NONE;
}

const char *path_title(enum stage stage)
{
    static const struct text *const titles[STAGE_COUNT] = {TEXT_STAGE_BASICS,    TEXT_STAGE_RULES,
                                                           TEXT_STAGE_FIRST_WIN, TEXT_STAGE_TACTICS,
                                                           TEXT_PUZZLES,         TEXT_STAGE_LEVELS};

    return text_of(titles[stage]);
}

struct phrase path_task_name(const struct kit *kit, struct task task)
{
    const struct phrase number = phrase_number((size_t)task.which + 1);

    if (task.kind == TASK_LESSON)
        return SAY(TEXT_TASK_LESSON, number.text, lesson_title(&kit->course->lessons[task.which]));
    if (task.kind == TASK_PUZZLE)
        return SAY(TEXT_TASK_PUZZLE, number.text);
    return SAY(task.which == LEVEL_AUTO ? TEXT_TASK_OWN_LEVEL : TEXT_TASK_GAME,
               level_text(task.which).text);
}

struct phrase path_recap_title(const struct kit *kit, enum part part)
{
    static const struct text *const titles[PART_COUNT] = {TEXT_END_OF_BASICS, TEXT_END_OF_RULES,
                                                          TEXT_END_OF_TACTICS};

    return SAY(titles[part], kit->game->title);
}

struct event path_start_game_for_two(struct session *session, const struct kit *kit)
{
    const struct lineup two_people = lineup_usual(&session->settings, kit->game);

    return session_start_lineup(session, &two_people);
}

struct puzzle_set path_puzzles_on(const struct kit *kit, const struct idea *idea)
{
    return (struct puzzle_set){kit->puzzles,
                               .topic = TOPIC_IDEAS + (int)(idea - kit->tutor->idea_table->ideas)};
}

struct exercise *path_practise(struct session *session, const struct kit *kit,
                               const struct idea *idea)
{
    const int lesson = kit->course ? course_lesson_of_idea(kit->course, idea) : -1;

    if (kit->puzzles && !puzzle_set_is_empty(path_puzzles_on(kit, idea)))
        return puzzle_start(session, path_puzzles_on(kit, idea), NO_PUZZLE);
    return lesson < 0 ? NULL : lesson_start(session, kit->course, lesson);
}

struct track path_track(struct session *session, const struct results *results,
                        const struct kit *kit)
{
    return results
               ? track_of(&session->progress, results, kit->game, session_challenger(session).name)
               : track_start();
}

static bool nameless_has_progress(struct session *session)
{
    struct progress *progress = &session->progress;
    const struct player learner = player_named(progress->learner);
    bool has_any = false;

    progress_view(progress, "");
    for (size_t i = 0; game_at(i); i++)
        has_any |= progress_last_of(progress, game_at(i)->name) ||
                   levels_beaten(progress, session_results(session), game_at(i)).with_help;
    progress_view(progress, learner.name);
    return has_any;
}

/* With nothing to take over, the offer counts as made. */
bool path_offers_take_over(struct session *session)
{
    if (progress_offer_is_due(&session->progress) && !nameless_has_progress(session))
        progress_note_offer(&session->progress);
    return progress_offer_is_due(&session->progress);
}

int path_answer_offer(struct session *session, bool accepts)
{
    const int error = accepts ? levels_take_over(&session->progress, session_results(session)) : 0;
    const int noting_error = progress_note_offer(&session->progress);

    return error ? error : noting_error;
}
