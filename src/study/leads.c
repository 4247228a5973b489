#include "study/leads.h"

#include "board/words.h"
#include "coach/tip.h"
#include "match/match_words.h"
#include "study/notes.h"

enum {
    MOST_COACHS = 4, /* leads of the coach's at once */
};

struct leads {
    struct lead list[MOST_COACHS];
    int count;
};

static void add(struct leads *leads, enum lead_kind kind, int which, struct phrase label)
{
    leads->list[leads->count++] = (struct lead){kind, which, .label = label};
}

/* `whose` names the player who needs it, where that is not plain. */
static void add_lesson(struct leads *leads, const struct study *study, const struct idea *idea,
                       const char *whose)
{
    const struct kit *kit = kit_of(history_game(&study->line));
    const int lesson = idea && kit->course ? kit->lesson_of(kit->course, idea) : -1;

    if (lesson < 0)
        return;
    add(leads, LEAD_LESSON, lesson, SAY(TEXT_LEAD_LESSON, text_of(idea->title)));
    leads->list[leads->count - 1].value = phrase_of(whose);
}

static void add_best_moves(struct leads *leads, const struct study *study)
{
    for (int rank = 0; rank < study_best_count(study); rank++) {
        const struct appraisal worth = study->analysis.candidates[rank].worth;

        add(leads, LEAD_BEST, rank,
            PHRASE_FILL("#{1} {2}", phrase_number((size_t)rank + 1).text,
                        words_move(history_game(&study->line), worth.best).text));
        leads->list[rank].value = advice_chance(worth);
    }
}

static void add_critique_line(struct leads *leads, const struct study *study,
                              enum critique_view view)
{
    const struct game *game = history_game(&study->line);
    const struct critique *critique = study_critique(study);
    const struct phrase moves = ghosts_in_words(game, critiques_ghosts(game, critique, view));

    if (view == VIEW_BETTER)
        add(leads, LEAD_BETTER, 0, SAY(TEXT_LEAD_BETTER, moves.text));
    else if (*moves.text)
        add(leads, LEAD_PUNISHMENT, 0,
            SAY(TEXT_LEAD_PUNISHMENT, words_move(game, critique->played.moves[0]).text,
                moves.text));
}

static void add_summary(struct leads *leads, const struct study *study)
{
    const struct reviewed_game game = {&study->review, &study->game.record, NULL};
    const struct names names = players_names(game.record, CHARSET_UNICODE);
    size_t points[MOST_TURNING_POINTS];

    if (review_turning_points(&study->review, points)) {
        add(leads, LEAD_TURNING_POINT, (int)points[0], phrase_of(text_of(TEXT_LEAD_TURNING_POINT)));
        add(leads, LEAD_SECOND_TRY, 0, phrase_of(text_of(TEXT_QUIZ)));
    }
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        add_lesson(leads, study, reviews_idea(&game, side), names.of[side]);
}

/* A critique's first line is the one that its words speak of. */
static struct leads coachs_leads(const struct study *study)
{
    const struct critique *critique = study_critique(study);
    struct leads leads = {.count = 0};

    if (critique) {
        const enum critique_view first = critiques_first_view(critique);

        add_critique_line(&leads, study, first);
        add_critique_line(&leads, study, first == VIEW_BETTER ? VIEW_PUNISHMENT : VIEW_BETTER);
        add_lesson(&leads, study, finding_idea(&critique->finding), "");
    } else if (study_shows_review(study) && study_ply(study) == study_game_length(study)) {
        add_summary(&leads, study);
    } else {
        add_best_moves(&leads, study);
    }
    return leads;
}

static int variation_count(const struct study *study)
{
    return study->is_trial ? 0 : variations_count(&study->game.record, study_noted_ply(study));
}

int leads_count(const struct study *study)
{
    return coachs_leads(study).count + variation_count(study);
}

struct lead leads_at(const struct study *study, int index)
{
    const struct leads coachs = coachs_leads(study);
    const int which = index - coachs.count;

    if (index < 0 || which >= variation_count(study))
        return (struct lead){.kind = LEAD_NONE};
    if (which < 0)
        return coachs.list[index];
    return (struct lead){LEAD_VARIATION, which,
                         .label =
                             variations_text(&study->game.record, study_noted_ply(study), which)};
}

static bool follow_variation(struct study *study, int which)
{
    const size_t from = study_noted_ply(study) - (study_noted_ply(study) > 0);
    game_move moves[LONGEST_FILE_LINE];
    size_t first = 0;
    const size_t count =
        variations_read(&study->game.record, study_noted_ply(study), which, moves, &first);

    if (count <= first)
        return false;
    study_lay_out(study, from, moves, count);
    study_go_to(study, from + first + 1);
    return true;
}

bool leads_follow(struct study *study, const struct lead *lead)
{
    if (lead->kind == LEAD_BEST) {
        const struct candidate best = study->analysis.candidates[lead->which];

        study_lay_out(study, study_ply(study), best.line, (size_t)best.length);
    } else if (lead->kind == LEAD_BETTER || lead->kind == LEAD_PUNISHMENT) {
        const struct critique *critique = study_critique(study);
        const struct variation *line =
            lead->kind == LEAD_BETTER ? &critique->better : &critique->played;

        study_lay_out(study, study_ply(study), line->moves, (size_t)line->length);
    } else if (lead->kind == LEAD_TURNING_POINT) {
        study_go_to(study, (size_t)lead->which);
    }
    return lead->kind != LEAD_VARIATION || follow_variation(study, lead->which);
}

struct phrase leads_best_line(const struct study *study, int rank)
{
    const struct candidate *candidate = &study->analysis.candidates[rank];
    struct phrase line = {""};

    for (int i = 0; i < candidate->length; i++)
        phrase_add(&line, " ", words_move(history_game(&study->line), candidate->line[i]).text);
    return line;
}
