#include "learn/puzzle_words.h"

#include <string.h>

#include "board/words.h"
#include "coach/ideas.h"
#include "learn/hint_words.h"

const char *puzzles_sign(enum credit credit)
{
    static const char *const signs[] = {
        [CREDIT_NONE] = "", [CREDIT_HELPED] = "~", [CREDIT_SOLVED] = "✓"};

    return signs[credit];
}

const struct text *puzzles_grade_name(enum grade grade)
{
    static const struct text *const names[GRADE_COUNT] = {TEXT_GRADE_ANY, TEXT_GRADE_EASY,
                                                          TEXT_GRADE_MEDIUM, TEXT_GRADE_HARD};

    return names[grade];
}

static struct topic topic_of(const struct idea *idea)
{
    return (struct topic){idea->name, idea->title, idea->advice};
}

struct topic puzzles_topic(const struct puzzle_book *book, int topic)
{
    switch (topic) {
    case TOPIC_ANY: return (struct topic){"mixed", TEXT_TOPIC_ANY, TEXT_TOPIC_ANY_ADVICE};
    case TOPIC_FINISH: return (struct topic){"finish", TEXT_TOPIC_FINISH, TEXT_TOPIC_FINISH_ADVICE};
    case TOPIC_DEFENCE:
        return (struct topic){"defence", TEXT_TOPIC_DEFENCE, TEXT_TOPIC_DEFENCE_ADVICE};
    default: return topic_of(&book->idea_table->ideas[topic - TOPIC_IDEAS]);
    }
}

struct phrase puzzles_fraction(struct puzzle_tally tally)
{
    return PHRASE_FILL("{1}/{2}", phrase_number((size_t)tally.solved).text,
                       phrase_number((size_t)tally.count).text);
}

struct phrase puzzles_standing(struct puzzle_tally tally)
{
    return SAY(tally.helped ? TEXT_PUZZLES_STANDING_HELPED : TEXT_PUZZLES_STANDING,
               phrase_number((size_t)tally.solved).text, phrase_number((size_t)tally.count).text,
               phrase_number((size_t)tally.helped).text);
}

static const struct kit *kit_for(const struct puzzle_run *run)
{
    return kit_of(history_game(&run->history));
}

struct phrase puzzles_title(const struct puzzle_run *run)
{
    return SAY(TEXT_PUZZLE_TITLE, kit_for(run)->game->title,
               phrase_number((size_t)run->index + 1).text);
}

struct phrase puzzles_label(const struct puzzle_run *run)
{
    if (run->file)
        return phrase_of(run->file->puzzles[run->index].title);

    struct phrase label =
        phrase_of(text_of(puzzles_grade_name(puzzle_grade(&run->set.book->puzzles[run->index]))));
    if (run->set.topic != TOPIC_ANY)
        phrase_add(&label, " · ", text_of(puzzles_topic(run->set.book, run->set.topic).title));
    return label;
}

struct phrase puzzles_goal(const struct puzzle_run *run)
{
    const struct text *win = run->turns == 1 ? TEXT_PUZZLE_WIN_NOW : TEXT_PUZZLE_WIN_IN;

    return SAY(run->goal == PUZZLE_WIN ? win : TEXT_PUZZLE_DEFEND,
               text_of(kit_for(run)->sides[run->solver]), phrase_number((size_t)run->turns).text);
}

/* What a move at a ply shows: of the puzzle's own idea if it can, and else of any. */
static struct finding finding_at(const struct puzzle_run *run, size_t ply, game_move move)
{
    const struct puzzle_book *book = kit_for(run)->puzzles;
    const union position *position = history_position_at(&run->history, ply);
    const struct idea *idea = run->file || ply != run->start ? NULL : puzzle_idea(book, run->index);
    const struct finding finding = finding_of_merit(book->idea_table, position, move, idea);

    return finding.fact || !idea ? finding
                                 : finding_of_merit(book->idea_table, position, move, NULL);
}

static struct finding hinted_finding(const struct puzzle_run *run)
{
    return finding_at(run, history_length(&run->history), run->solution.move);
}

static struct phrase first_hint(const struct puzzle_run *run)
{
    const struct finding finding = hinted_finding(run);

    if (!finding.fact)
        return phrase_of(text_of(TEXT_PUZZLE_QUIET));
    return SAY(TEXT_THE_IDEA, text_of(finding.fact->idea->title));
}

/* A clause names cells; or the board to which the move sends, which is as good as the cell. */
static bool gives_away(const char *clause, const struct finding *finding)
{
    return strstr(clause, "2}") || strstr(clause, "3}") ||
           (strstr(clause, "4}") && finding->evidence.parts >> finding->move % CELLS_IN_A_PART & 1);
}

/* What the move does, as far as a comma if need be; and if even that says too much, the idea's
 * advice. */
static struct phrase clue_to(const struct game *game, struct finding finding)
{
    const struct names names = words_side_names(game);
    struct phrase clause = phrase_of(text_of(finding.fact->clause));
    struct fact fact = *finding.fact;

    if (gives_away(clause.text, &finding))
        clause.text[strcspn(clause.text, ",")] = '\0';
    if (gives_away(clause.text, &finding))
        return phrase_of(text_of(fact.idea->advice));
    fact.clause = &(struct text){{clause.text, clause.text}};
    finding.fact = &fact;
    return SAY(TEXT_PUZZLE_FIND, findings_clause(game, &finding, &names).text);
}

struct phrase puzzles_clue(const struct puzzle_run *run)
{
    if (puzzle_run_hint(run) != HINT_IDEA)
        return phrase_of("");

    const struct finding finding = hinted_finding(run);
    return finding.fact ? clue_to(history_game(&run->history), finding) : phrase_of("");
}

struct phrase puzzles_moral(const struct puzzle_run *run)
{
    const struct game *game = history_game(&run->history);
    const struct names names = words_side_names(game);
    const game_move move = history_move(&run->history, run->start);
    const struct finding finding = finding_at(run, run->start, move);

    if (!finding.fact ||
        (run->goal == PUZZLE_WIN && history_length(&run->history) == run->start + 1))
        return phrase_of("");
    return SAY(TEXT_PUZZLE_MORAL, text_of(finding.fact->idea->title), words_move(game, move).text,
               findings_clause(game, &finding, &names).text);
}

struct phrase puzzles_hint(const struct puzzle_run *run)
{
    const struct kit *kit = kit_for(run);

    switch (puzzle_run_hint(run)) {
    case HINT_NONE: break;
    case HINT_IDEA: return first_hint(run);
    case HINT_AREA: return hints_area(kit, history_position(&run->history), run->solution.move);
    case HINT_MOVE:
        return SAY(TEXT_PUZZLE_PLAY, words_move_in_full(kit->game, run->solution.move).text);
    }
    return phrase_of("");
}

const char *puzzles_verdict(const struct puzzle_run *run)
{
    if (run->stage != PUZZLE_SOLVED)
        return "";
    return text_of(run->was_helped ? TEXT_PUZZLE_HELPED : TEXT_PUZZLE_SOLVED);
}

static game_move last_move(const struct puzzle_run *run)
{
    return history_move(&run->history, history_length(&run->history) - 1);
}

struct ghosts puzzles_ghosts(const struct puzzle_run *run)
{
    return (struct ghosts){side_opponent(run->solver), run->reply.line,
                           run->stage == PUZZLE_FAILED ? run->reply.length : 0};
}

static struct phrase refutation(const struct puzzle_run *run, const struct names *names)
{
    const struct game *game = history_game(&run->history);
    const struct text *fatal = run->reply.length == 1 ? TEXT_PUZZLE_LOSES_NOW : TEXT_PUZZLE_LOSES;

    return SAY(run->reply.is_fatal ? fatal : TEXT_PUZZLE_FAILED,
               words_move(game, last_move(run)).text, names->of[side_opponent(run->solver)],
               ghosts_in_words(game, puzzles_ghosts(run)).text);
}

struct phrase puzzles_news(const struct puzzle_run *run)
{
    const struct names names = words_side_names(history_game(&run->history));
    struct phrase news = words_result(&run->history, &names);

    if (run->has_reply)
        return SAY(run->is_slower ? TEXT_PUZZLE_SLOWER : TEXT_PUZZLE_RIGHT,
                   words_last_move(&run->history, history_length(&run->history), &names).text);
    if (run->stage == PUZZLE_FAILED && run->reply.length > 0)
        return refutation(run, &names);
    if (run->stage == PUZZLE_SOLVED && run->goal == PUZZLE_DEFEND)
        news = SAY(run->turns == 1 ? TEXT_PUZZLE_HELD_NOW : TEXT_PUZZLE_HELD,
                   phrase_number((size_t)run->turns).text);
    phrase_add(&news, " ", text_of(run->is_unsaved ? TEXT_PROGRESS_UNSAVED : TEXT_NONE));
    return news;
}

const char *puzzles_farewell(const struct puzzle_run *run)
{
    if (run->stage != PUZZLE_SOLVED || puzzle_run_next(run) != NO_PUZZLE)
        return "";
    if (!run->file && run->set.topic == TOPIC_ANY && run->set.grade == GRADE_ANY)
        return text_of(TEXT_PUZZLES_ALL_DONE);
    return text_of(TEXT_PUZZLES_SET_DONE);
}

void puzzles_mark(const struct puzzle_run *run, struct scene *scene)
{
    hints_mark(scene, kit_for(run), puzzle_run_hint(run), run->solution.move);
    if (run->stage == PUZZLE_SOLVED && run->goal == PUZZLE_DEFEND) {
        const struct finding finding = finding_at(run, run->start, last_move(run));

        findings_point(scene, &finding);
    }
    if (run->stage != PUZZLE_FAILED)
        return;
    scene->mark_count = 0; /* the mistake's mark stands for the last move's */
    scene_add(scene, MARK_MISTAKE, last_move(run));
}
