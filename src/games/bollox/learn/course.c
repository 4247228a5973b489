/* The Bollox course. learn/lesson.h explains an entry. */
#include "learn/course.h"
#include "games/bollox/kit.h"
#include "games/bollox/learn/facts.h"
#include "games/bollox/learn/goals.h"
#include "games/bollox/learn/ideas.h"

static const struct lesson lessons[] = {
#include "games/bollox/learn/basics.def"
#include "games/bollox/learn/rules.def"
#include "games/bollox/learn/tactics.def"
};

const struct course bollox_course = {
    .game = &bollox_game,
    .lessons = lessons,
    .count = sizeof lessons / sizeof *lessons,
    .starts = {[PART_RULES] = 5, [PART_TACTICS] = 9},
    .recaps =
        {
            [PART_BASICS] = WORDS("Make five in a line.\n"
                                  "When White has three or four, block.",
                                  "Metti cinque pedine in fila.\n"
                                  "Se il Bianco ne ha tre o quattro, bloccalo."),
            [PART_RULES] = TEXT_BOLLOX_RULES,
            [PART_TACTICS] =
                WORDS("Can you make five? Can your opponent?\n"
                      "Answer a four, then an open three: block it or break it.\n"
                      "Leave no pair to be captured, least of all a block.\n"
                      "Then play where your lines cross, and look for two threats at once.",
                      "Puoi fare cinque? E l'avversario?\n"
                      "Rispondi a un quattro, poi a un tre aperto: bloccalo o spezzalo.\n"
                      "Non lasciare coppie da catturare, specie se bloccano una fila.\n"
                      "Poi gioca dove le tue file si incrociano, e cerca la doppia minaccia."),
        },
};
