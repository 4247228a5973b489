#include "study/leads.h"

#include "board/words.h"
#include "match/match_words.h"
#include "study/notes.h"

enum {
    MOST_COACHS = 2 * (MOMENTS_EACH + 1), /* leads of the coach's at once */
};

struct leads {
    struct lead list[MOST_COACHS];
    int count;
};

static void add(struct leads *leads, enum lead_kind kind, int which, struct phrase label)
{
    leads->list[leads->count++] = (struct lead){kind, which, .label = label};
}

static void add_lesson(struct leads *leads, const struct study *study, const struct idea *idea,
                       struct phrase label)
{
    const struct kit *kit = kit_of(history_game(&study->line));
    const int lesson = idea && kit->course ? kit->lesson_of(kit->course, idea) : -1;

    if (lesson >= 0)
        leads->list[leads->count++] = (struct lead){LEAD_LESSON, lesson, label, .idea = idea};
}

static void add_best_moves(struct leads *leads, const struct study *study)
{
    for (int rank = 0; rank < study_best_count(study); rank++) {
        const struct appraisal worth = study->analysis.candidates[rank].worth;

        add(leads, LEAD_BEST, rank,
            PHRASE_FILL("#{1} {2}", phrase_number((size_t)rank + 1).text,
                        words_move(history_game(&study->line), worth.best).text));
        leads->list[rank].value = appraisal_words(worth);
    }
}

static void add_critique(struct leads *leads, const struct study *study,
                         const struct critique *critique)
{
    const struct game *game = history_game(&study->line);
    const enum side side = history_turn(&study->line);
    const struct idea *idea = finding_idea(&critique->finding);

    if (critique->played.length > 1)
        add(leads, LEAD_PUNISHMENT, 0,
            SAY(TEXT_LEAD_PUNISHMENT, words_move(game, critique->played.moves[0]).text,
                ghosts_in_words(game, ghosts_of(&critique->played, side, 1)).text));
    add(leads, LEAD_BETTER, 0,
        SAY(TEXT_LEAD_BETTER, ghosts_in_words(game, ghosts_of(&critique->better, side, 0)).text));
    if (idea)
        add_lesson(leads, study, idea, SAY(TEXT_LEAD_LESSON, text_of(idea->title)));
}

static void add_summary(struct leads *leads, const struct study *study)
{
    const struct review *review = &study->review;
    const struct record *record = &study->game.record;
    const struct names names = players_reviewed(record, players_names(record, CHARSET_UNICODE));
    const struct reviewed_game game = {review, record, &names};

    for (size_t ply = 0; (ply = review_next_moment(review, ply)) < review->count; ply++) {
        add(leads, LEAD_MOMENT, (int)ply, reviews_moment(&game, ply));
        leads->list[leads->count - 1].value = phrase_of(
            text_of(review_faults(review, ply) ? TEXT_MOMENT_IS_BAD : TEXT_MOMENT_IS_GOOD));
    }
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        add_lesson(leads, study, review_idea(review, side), reviews_practice(&game, side));
}

static struct leads coachs_leads(const struct study *study)
{
    struct leads leads = {.count = 0};

    if (study_critique(study))
        add_critique(&leads, study, study_critique(study));
    else if (study_shows_summary(study))
        add_summary(&leads, study);
    else
        add_best_moves(&leads, study);
    return leads;
}

static int variation_count(const struct study *study)
{
    return study->is_trial || study_shows_summary(study)
               ? 0
               : variations_count(&study->game.record, study_noted_ply(study));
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
        const struct script *line =
            lead->kind == LEAD_BETTER ? &critique->better : &critique->played;

        study_lay_out(study, study_ply(study), line->moves, (size_t)line->length);
    }
    return lead->kind != LEAD_VARIATION || follow_variation(study, lead->which);
}

struct phrase leads_best_line(const struct study *study, int rank)
{
    const struct candidate *candidate = &study->analysis.candidates[rank];
    struct phrase line = {""};

    for (int i = 0; i < candidate->length; i++)
        phrase_add(&line, words_gap(),
                   words_move(history_game(&study->line), candidate->line[i]).text);
    return line;
}
