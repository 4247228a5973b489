/* What line mode says at any board. */
#include "lines/lines.h"

#include "base/ascii.h"
#include "base/fold.h"
#include "board/words.h"

void lines_say(const struct lines *lines, const char *text)
{
    if (*text)
        print_line(&lines->printer, text);
}

void lines_say_all(const struct lines *lines, const char *text)
{
    if (*text && lines->printer.width == 0)
        print_text(lines->printer.stream, lines->printer.charset, text, true);
    else
        lines_say(lines, text);
}

void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names)
{
    const struct kit *kit = kit_of(history_game(history));
    const struct scene scene = scene_at(history, history_length(history));

    scene_print(lines->printer.stream, &kit->board, &scene);
    for (enum side side = SIDE_FIRST; side <= SIDE_NONE; side++)
        lines_say(lines, kit_describe(kit, scene.position, side, names).text);
}

static void say_comments(const struct lines *lines, const struct move_list *list, size_t ply)
{
    for (size_t i = 0; notes_comment(list, ply, i); i++)
        if (!list->lists_lines || !record_is_variation(list->record, ply, i))
            lines_say_all(lines, notes_comment(list, ply, i));
}

void lines_say_story(const struct lines *lines, const struct move_list *list, size_t ply,
                     const struct names *names)
{
    lines_say(lines, notes_story(list, ply, names).text);
    say_comments(lines, list, ply);
}

void lines_say_moves(const struct lines *lines, const struct move_list *list)
{
    for (size_t ply = 0; ply < list->length;) {
        const bool is_reply = history_turn_at(list->history, ply) == SIDE_SECOND;
        struct phrase row =
            PHRASE_FILL(is_reply ? "{1}..." : "{1}.", words_move_number(list->history, ply).text);

        do
            phrase_add(&row, " ", notes_move(list, ++ply).text);
        while (ply < list->length && history_turn_at(list->history, ply) != SIDE_FIRST &&
               !notes_comment(list, ply, 0));
        lines_say(lines, row.text);
        say_comments(lines, list, ply);
    }
}

bool lines_is_word(const char *typed, const struct text *word)
{
    for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
        if (ascii_same(typed, phrase_of(word->in[language]).text))
            return true;
    return false;
}

bool lines_find_side(const struct lines *lines, const struct record *record, enum side *side)
{
    const struct kit *kit = lines->picker.kit;
    const char *name = lines->argument;
    const struct names sides = words_side_names(kit->game);

    *side = tags_side_named(name);
    for (enum side each = SIDE_FIRST; each <= SIDE_SECOND; each++)
        if (lines_is_word(name, kit->sides[each]))
            *side = each;
    for (enum side each = SIDE_FIRST; each <= SIDE_SECOND; each++)
        if (*name && fold_compare(name, tags_name(record, each)) == 0)
            *side = each;
    if (*side == SIDE_NONE)
        LINES_SAY(lines, TEXT_LINES_WHICH_SIDE, name, sides.of[SIDE_FIRST], sides.of[SIDE_SECOND]);
    return *side != SIDE_NONE;
}

void lines_say_prompt(const struct lines *lines, const struct names *names)
{
    const struct kit *kit = lines->picker.kit;
    const struct selection *selection = &lines->picker.selection;
    const struct scene scene = picker_scene(&lines->picker);
    struct phrase prompt = kit_prompt(kit, &scene, names);
    struct phrase choices = {""};

    for (int i = 0; i < selection->choice_count; i++)
        words_list(&choices, words_move(kit->game, kit->choosing->cell(selection->choices[i])).text,
                   i + 1 == selection->choice_count, TEXT_LIST_OR);
    if (selection->choice_count) {
        const game_move placement = (game_move)game_move_cell(selection->choices[0]);
        lines_say(lines, kit_preview(kit, scene.position, placement, names).text);
        phrase_add(&prompt, " ", SAY(TEXT_LINES_CHOICES, choices.text).text);
    }
    lines_say(lines, prompt.text);
}
