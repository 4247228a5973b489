/* The coach, in line mode. Nothing moves while it thinks, so each line waits for its answer. */
#include "ui/lines/parts.h"

#include "ui/views/advice.h"
#include "ui/views/players.h"
#include "ui/views/words.h"

static bool ask_coach(const struct lines *lines, const struct history *history, coach_task *task,
                      void *data)
{
    struct coach *coach = &lines->app->coach;

    fflush(lines->out);
    if (!coach_start(coach, history, task, data)) {
        lines_say(lines, text_of(TEXT_COACH_FAILED));
        return false;
    }
    if (!lines->nap)
        coach_wait(coach);
    while (!coach_collect(coach, task))
        if (!lines->nap || !lines->nap()) {
            coach_cancel(coach);
            return false;
        }
    return true;
}

void lines_coach_reply(struct lines *lines)
{
    struct match *match = &lines->app->match;
    const struct names names = players_full_names(&match->record);
    struct partner_move order = match_partner_order(match);
    const milliseconds start = coach_now();

    match_attend(match, true);
    if (!ask_coach(lines, match_history(match), task_partner_move, &order))
        return;
    if (!match_tick(match, match->now + coach_now() - start) &&
        match_play(match, order.move) == REFUSAL_NONE)
        lines_say(lines, words_last_move(match_history(match), history_length(match_history(match)),
                                         &names)
                             .text);
}

static void say_tip(const struct lines *lines, const struct history *history,
                    const struct names *names)
{
    struct tip tip;

    if (ask_coach(lines, history, task_tip, &tip))
        lines_say(lines, advice_tip(history, &tip, names).text);
}

void lines_coach_tip(struct lines *lines)
{
    const struct match *match = &lines->app->match;
    const struct names names = players_full_names(&match->record);

    if (match_is_over(match))
        lines_game_say_turn(lines);
    else if (lines->app->settings.tips)
        say_tip(lines, match_history(match), &names);
    else
        lines_say(lines, text_of(TEXT_TIPS_ARE_OFF));
}

void lines_coach_review(struct lines *lines)
{
    const struct match *match = &lines->app->match;
    const struct names names = players_full_names(&match->record);
    struct review review = {.positions = NULL};

    lines_say(lines, text_of(match_is_over(match) ? TEXT_REVIEW_BEGUN : TEXT_REVIEW_LATER));
    if (match_is_over(match) && review_begin(&review, match_history(match)) &&
        ask_coach(lines, match_history(match), task_review, &review))
        advice_print_review(lines->out, lines->app->canvas.look.charset, &review,
                            match_history(match), &names);
    review_free(&review);
}

static void say_goal(const struct lines *lines)
{
    const struct puzzle_run *run = &lines->app->puzzle.run;
    const struct names names = words_side_names(run->tutor->game);

    lines_say(lines, puzzle_run_goal(run).text);
    lines_say_prompt(lines, &run->history, &names);
}

void lines_puzzle_open(struct lines *lines, int index)
{
    struct puzzle_run *run = &lines->app->puzzle.run;
    const struct names names = words_side_names(run->tutor->game);

    puzzle_run_start(run, run->tutor, index);
    lines->place = PLACE_PUZZLE;
    lines->picker = picker_start(false);
    putc('\n', lines->out);
    lines_say(lines, puzzle_run_title(run).text);
    lines_say_position(lines, &run->history, &names);
    say_goal(lines);
}

void lines_puzzle_move(struct lines *lines, const char *text)
{
    struct puzzle_run *run = &lines->app->puzzle.run;
    const struct pick pick = picker_text(&lines->picker, &run->history, text);

    lines_say(lines, pick.text.text);
    if (pick.kind == PICK_MOVE) {
        puzzle_run_move(run, pick.move, &lines->app->progress);
        if (run->stage == PUZZLE_DEFENDING &&
            ask_coach(lines, &run->history, task_defence, &run->defence))
            puzzle_run_defend(run);
        lines_say(lines, run->news.text);
    }
    if (run->stage == PUZZLE_ASKING)
        say_goal(lines);
    else
        lines_puzzle_open(lines, run->index + (run->stage == PUZZLE_SOLVED));
}

void lines_puzzle_hint(struct lines *lines)
{
    const struct names names = words_side_names(lines->app->puzzle.run.tutor->game);

    say_tip(lines, &lines->app->puzzle.run.history, &names);
}

void lines_puzzle_retry(struct lines *lines)
{
    lines_puzzle_open(lines, lines->app->puzzle.run.index);
}

void lines_puzzle_skip(struct lines *lines)
{
    lines_puzzle_open(lines, lines->app->puzzle.run.index + 1);
}

void lines_puzzle_back(struct lines *lines)
{
    lines_puzzle_open(lines, lines->app->puzzle.run.index - 1);
}

void lines_puzzle_choose(struct lines *lines)
{
    const struct game *game = game_find(lines->argument);
    const struct tutor *tutor = tutor_of(game ? game : game_at(0));

    lines->app->puzzle.run.tutor = tutor;
    lines_puzzle_open(lines, puzzle_next(&lines->app->progress, tutor));
}
