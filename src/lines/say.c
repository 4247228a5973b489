/* What line mode says at any board. */
#include "lines/lines.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/fold.h"
#include "board/words.h"
#include "core/record/words.h"
#include "match/match_words.h"

void lines_say(const struct lines *lines, const char *text)
{
    if (*text)
        print_line(&lines->printer, text);
}

void lines_say_all(const struct lines *lines, const char *text)
{
    if (!*text || lines->printer.width) {
        lines_say(lines, text);
        return;
    }
    if (lines->printer.echo)
        print_text(lines->printer.echo, CHARSET_UNICODE, text, true);
    print_text(lines->printer.stream, lines->printer.charset, text, true);
}

void lines_begin_answer(struct lines *lines)
{
    if (lines->printer.echo)
        fclose(lines->printer.echo);
    free(lines->said);
    lines->said = NULL;
    lines->printer.echo = open_memstream(&lines->said, &lines->said_size);
}

void lines_ring(const struct lines *lines)
{
    if (lines->session->settings.bell && isatty(fileno(lines->printer.stream)))
        putc('\a', lines->printer.stream);
}

static void draw(const struct lines *lines, const struct history *history)
{
    const struct scene scene = scene_at(history, history_length(history));

    scene_print(lines->printer.stream, &kit_of(history_game(history))->board, &scene);
}

void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names)
{
    if (!words_are_spoken())
        draw(lines, history);
    kit_say_position(kit_of(history_game(history)), &lines->printer, history_position(history),
                     names);
}

struct names lines_names(const struct lines *lines)
{
    if (lines->place == PLACE_EXERCISE)
        return exercise_tell(lines->exercise, NULL).names;
    return lines->place == PLACE_STUDY ? lines_study_names(lines)
                                       : players_full_names(&lines->match->record);
}

void lines_say_board(const struct lines *lines)
{
    const struct lesson_board *own = lines_own_board(lines);
    const union position *position = history_position(lines->picker.history);
    const struct names names = lines_names(lines);

    if (own)
        lines_say(lines, own->in_words(position).text);
    else
        kit_say_position(lines->picker.kit, &lines->printer, position, &names);
}

void lines_draw_board(const struct lines *lines)
{
    const struct lesson_board *own = lines_own_board(lines);
    const struct history *history = lines->picker.history;

    if (own)
        print_text(lines->printer.stream, CHARSET_ASCII, own->drawn(history_position(history)).text,
                   true);
    else
        draw(lines, history);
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
        const size_t first = ply;
        const bool is_reply = history_turn_at(list->history, ply) == SIDE_SECOND;
        struct phrase row =
            PHRASE_FILL(is_reply ? "{1}..." : "{1}.", words_move_number(list->history, ply).text);

        do {
            const char *gap = ply == first ? " " : words_gap();
            phrase_add(&row, gap, notes_move(list, ++ply).text);
        } while (ply < list->length && history_turn_at(list->history, ply) != SIDE_FIRST &&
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

void lines_say_prompt(const struct lines *lines, const char *lead, const struct names *names)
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
    LINES_FILL(lines, *lead ? "{1} {2}" : "{2}", lead, prompt.text);
}

void lines_as_move(const char *typed, char move[RECORD_WORD_SIZE])
{
    const char *rest = typed;
    const struct word first = word_take(&rest);
    const bool is_two_digits = strlen(typed) == 3 && typed[1] == ' ' && ascii_is_digit(typed[0]) &&
                               ascii_is_digit(typed[2]);

    if (is_two_digits)
        word_copy(move, (char[]){typed[0], typed[2], '\0'});
    else
        word_as_move(*word_skip_separators(rest) ? typed : first.plain, move);
}
