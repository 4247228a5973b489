#include "screens/study/study.h"

#include "board/words.h"
#include "match/match_words.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/panel.h"
#include "study/study_words.h"

static void draw_best_moves(struct flow *flow, const struct study_screen *board)
{
    const struct study *study = &board->study;

    for (int rank = 0; rank < study_best_count(study); rank++) {
        const struct phrase move =
            words_move(history_game(&study->line), study->analysis.candidates[rank].worth.best);

        list_draw_row(flow, rank, rank == board->rank,
                      PHRASE_FILL("#{1} {2}", phrase_number((size_t)rank + 1).text, move.text).text,
                      studies_worth(study, rank).text);
    }
    if (study_best_count(study))
        flow_aside(flow, style_ink(COLOUR_HINT, 0), studies_line(study, board->rank).text);
    if (study_is_deepening(study))
        flow_aside(flow, STYLE_QUIET,
                   text_of(study_best_count(study) ? TEXT_STUDY_DEEPENING : TEXT_TIP_COMING));
}

static void draw_position(struct flow *flow, const struct study_screen *board,
                          const struct move_list *list, const struct names *names)
{
    const struct study *study = &board->study;
    const struct picker *picker = &board->turn.picker;
    const size_t ply = history_length(&study->line);
    const struct phrase result = words_result(&study->line, names);

    if (*board->notice.text)
        flow_text(flow, board->is_alert ? STYLE_ALERT : STYLE_HEADING, board->notice.text);
    else if (!picker_is_choosing(picker) && (flow_is_roomy(flow) || !study->wants_coach))
        flow_text(flow, STYLE_PLAIN, notes_story(list, ply, names).text);
    if (*result.text) {
        flow_text(flow, STYLE_HEADING, result.text);
    } else if (study->wants_coach && !picker_is_choosing(picker)) {
        flow_gap(flow);
        if (flow_rows_left(flow) >= BEST_MOVES)
            draw_best_moves(flow, board);
    } else if (flow_rows_left(flow) > 2 || picker_is_choosing(picker)) {
        panel_prompt(flow, picker, names);
    }
    if (!*result.text)
        panel_selection(flow, picker, names);
    panel_comments(flow, list, ply);
}

void study_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct study_screen *board = (const struct study_screen *)screen;
    const struct study *study = &board->study;
    const struct kit *kit = board->turn.picker.kit;
    const struct move_list list = studies_move_list(study);
    const struct outcome outcome = history_outcome(&study->line);
    struct record nobody;
    const struct record *people = studies_players(study, &nobody);
    const struct names names = players_names(people, canvas->look.charset);
    struct scene scene = turn_scene(&board->turn, screen, &kit->board);

    for (int rank = 0; rank < study_best_count(study) && !picker_is_choosing(&board->turn.picker);
         rank++)
        scene_add_numbered(&scene, study->analysis.candidates[rank].worth.best, rank + 1);

    struct flow flow = layout_draw_board(canvas, &kit->board, &scene);
    panel_title(
        &flow, SAY(TEXT_STUDY_TITLE, kit->game->title).text,
        SAY(TEXT_MOVE_NUMBER, words_move_number(&study->line, history_length(&study->line)).text)
            .text);
    panel_players(&flow,
                  &(struct players){kit, scene.position,
                                    outcome.ending ? outcome.winner : history_turn(&study->line),
                                    .names = players_full_names(people)});
    flow_gap(&flow);
    if (question_is_open(&screen->question)) {
        question_draw(&screen->question, &flow);
        return;
    }
    flow_text(&flow, study->is_trial ? STYLE_HINT : STYLE_QUIET,
              studies_place(study, TEXT_STUDY_TRIAL).text);
    draw_position(&flow, board, &list, &names);
    panel_moves(&flow, &list, history_length(&study->line));
}
