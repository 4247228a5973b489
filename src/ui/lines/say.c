/* What line mode says at any board. */
#include "ui/lines/parts.h"

#include "term/event.h"
#include "ui/draw/print.h"
#include "ui/views/words.h"

void lines_say(const struct lines *lines, const char *text)
{
    if (*text)
        print_text(lines->out, lines->app->canvas.look.charset, text, false);
}

void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names)
{
    const struct view *view = view_of(history_game(history));
    const struct scene scene = scene_at(history, history_length(history));

    print_board(lines->out, view, &scene);
    for (enum side side = SIDE_FIRST; side <= SIDE_NONE; side++)
        lines_say(lines, view->describe(scene.position, side, names).text);
}

void lines_say_rules(const struct lines *lines, const struct view *view)
{
    print_text(lines->out, lines->app->canvas.look.charset, text_of(view->rules), true);
}

void lines_say_prompt(const struct lines *lines, const struct history *history,
                      const struct names *names)
{
    const struct view *view = view_of(history_game(history));
    const struct scene scene = picker_scene(&lines->picker, history);
    const struct selection *selection = &scene.selection;
    struct phrase prompt = view->prompt(&scene, names);
    struct phrase choices = {""};

    for (int i = 0; i < selection->choice_count; i++)
        phrase_add(&choices, i + 1 < selection->choice_count ? ", " : text_of(TEXT_LIST_OR),
                   words_move(view->game, view->choice_cell(selection->choices[i])).text);
    if (selection->choice_count) {
        const game_move placement = (game_move)game_move_cell(selection->choices[0]);
        lines_say(lines, view->preview(scene.position, placement, names, &(bool){false}).text);
        phrase_add(&prompt, " ", SAY(TEXT_LINES_CHOICES, choices.text).text);
    }
    lines_say(lines, prompt.text);
}

bool lines_take_back(struct lines *lines, const struct history *history)
{
    if (!picker_is_choosing(&lines->picker))
        return false;
    lines_say(lines, picker_key(&lines->picker, history, PRESS_ESCAPE).text.text);
    return true;
}
