/* What line mode says at any board. */
#include "lines/commands.h"

#include <string.h>

#include "present/words.h"

void lines_say(const struct lines *lines, const char *text)
{
    if (*text)
        print_line(&lines->printer, text);
}

void lines_say_all(const struct lines *lines, const char *text)
{
    while (*text) {
        const size_t length = strcspn(text, "\n");
        struct phrase line = phrase_of(text);

        line.text[strcspn(line.text, "\n")] = '\0';
        lines_say(lines, line.text);
        text += length + (text[length] == '\n');
    }
}

void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names)
{
    const struct kit *kit = kit_of(history_game(history));
    const struct scene scene = scene_at(history, history_length(history));

    scene_print(lines->printer.stream, &kit->board, &scene);
    for (enum side side = SIDE_FIRST; side <= SIDE_NONE; side++)
        lines_say(lines, kit->describe(scene.position, side, names).text);
}

void lines_say_prompt(const struct lines *lines, const struct names *names)
{
    const struct kit *kit = lines->picker.kit;
    const struct selection *selection = &lines->picker.selection;
    const struct scene scene = picker_scene(&lines->picker);
    struct phrase prompt = kit->prompt(&scene, names);
    struct phrase choices = {""};

    for (int i = 0; i < selection->choice_count; i++)
        phrase_add(&choices, i + 1 < selection->choice_count ? ", " : text_of(TEXT_LIST_OR),
                   words_move(kit->game, kit->choosing->cell(selection->choices[i])).text);
    if (selection->choice_count) {
        const game_move placement = (game_move)game_move_cell(selection->choices[0]);
        lines_say(lines, kit->preview(scene.position, placement, names, &(bool){false}).text);
        phrase_add(&prompt, " ", SAY(TEXT_LINES_CHOICES, choices.text).text);
    }
    lines_say(lines, prompt.text);
}
