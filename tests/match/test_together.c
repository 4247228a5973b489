/* Where the players and their terms meet the score, the study and the review. */
#include <string.h>

#include "match/match_words.h"
#include "support/driver.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define PAIR "bollox --names Ann,Bob"
#define OPEN_FOUR "e4 a1 e5 a2 e6 k10 e7 k9" /* Black wins at e8 */

TEST(names_that_begin_alike_are_shortened_to_where_they_differ)
{
    static const struct {
        const char *name, *other;
        int width;
        const char *shown;
    } cases[] = {
        {"Maria Rossi", "Maria Bianchi", 11, "Maria Rossi"},
        {"Maria Rossi", "maria Bianchi", 10, "Rossi"},
        {"Maria Rossi", "Maria", 10, "Rossi"},
        {"Maria Rossi", "Marianna Rossi", 10, "Maria"},
        {"Anna Maria Rossi", "Anna Maria Bianchi", 14, "Rossi"},
        {"Anna Maria", "Anna Maria Bianchi", 7, "Maria"},
        {"Maria", "Maria Rossi", 4, "Mar…"},
    };

    for (size_t i = 0; i < COUNT(cases); i++)
        CHECK_TEXT(
            players_fit_name(CHARSET_UNICODE, cases[i].name, cases[i].other, cases[i].width).text,
            cases[i].shown);
}

TEST(a_pair_keeps_no_room_for_the_words_that_it_shares)
{
    CHECK_TEXT(players_fit_pair(CHARSET_UNICODE, "Anna Bianchi", "–", "Anna Rossi", 15).text,
               "Bianchi – Rossi");
}

TEST(two_with_one_first_name_are_told_apart_on_every_screen)
{
    shell_typing("bollox --names 'Anna Maria Rossi,Anna Maria Bianchi'", "e4 resign");

    struct app *app = driver_menu("");
    CHECK_HAS(driver_screen(app), "Bianchi 0 – 1 Rossi");
    driver_click_text(app, "Games");
    CHECK_HAS(driver_panel(app), "▶ Rossi – Bianchi");
    CHECK_HAS(driver_panel(app), " Rossi Rossi wins");
    driver_keys(app, "q");
    driver_click_text(app, "Play Bollox");
    driver_select(app, "Black");
    CHECK_HAS(driver_panel(app), "1 Bianchi  2 Rossi");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Bianchi, place a stone.");
}

TEST(a_second_space_makes_no_new_person)
{
    shell_typing("bollox --names 'Ann  Lee,Bob'", "e4 resign");
    CHECK_HAS(shell_typing("bollox --names 'ann lee,Bob'", ""), "ann lee 1 – 0 Bob");
}

TEST(a_finished_game_from_outside_is_not_added_to_the_score_that_it_is_in)
{
    shell_typing(PAIR, "e4 resign");
    shell_ok("cp " SAVES_FOLDER "/* copy.txt");
    CHECK_HAS(shell_typing("resume copy.txt", ""), "Score: Ann 1 – 0 Bob");
}

TEST(playing_on_from_a_study_leaves_people_their_clocks_and_tips)
{
    const char *said = shell_typing(PAIR " --clock 10/1 --tips first",
                                    "e4 resign new e4 a1 resign study play tip");

    CHECK_HAS(strstr(said, "Study"), "Tips are only for Ann.");
    CHECK_LACKS(said, "Tip: ");
    CHECK_TEXT(shell_ok("grep -l Counts " SAVES_FOLDER "/* | xargs grep -h -e First -e 'Clock '"),
               "[First \"Bob\"]\n[Clock \"1/10\"]\n");
}

TEST(playing_on_from_a_study_remembers_the_swap)
{
    CHECK_HAS(shell_typing(PAIR " --swap", "a1 swap f5 resign study play resign review_all"),
              "1. a1 (Ann): an opening for the swap");
}

TEST(the_study_of_a_running_game_is_no_way_round_a_ban_on_tips)
{
    CHECK_LACKS(shell_typing(PAIR " --tips first", "e4 study"), "Study");
    CHECK_HAS(shell_typing(PAIR " --tips first", "e4 a1 study"), "Study");
    CHECK_HAS(shell_typing(PAIR " --tips first", "e4 resign study"), "Study");
}

TEST(the_review_judges_the_choice_of_side)
{
    CHECK_HAS(shell_typing(PAIR " --swap", "f5 e5 resign review_all"),
              "Bob should have taken the swap");
    CHECK_HAS(shell_typing(PAIR " --swap", "a1 swap resign review_all"),
              "Bob should have left the first stone");
    CHECK_LACKS(shell_typing(PAIR " --swap", "f5 swap resign review_all"), "should have");
    CHECK_LACKS(shell_typing(PAIR " --swap", "f5 resign review_all"), "should have");
    CHECK_LACKS(shell_typing(PAIR, "f5 e5 resign review_all"), "should have");
}

TEST(the_reviews_detail_has_its_legend_and_its_remark_on_the_swap_in_the_smallest_window)
{
    saves_add("a.txt", 1,
              "[First \"Maria Luisa Bianchi\"]\n[Second \"Maria Luisa Rossi\"]\n[Swap \"taken\"]\n"
              "a1 f3 a2 f4 a3 f5 k10 k6 k8 f6 c7 b6 f2 f7");
    struct app *app = driver_menu("");

    driver_click_text(app, "Games");
    text_set_language(LANGUAGE_ITALIAN);
    driver_keys(app, "rvv");
    driver_resize(app, 60, 16);
    CHECK_HAS(driver_panel(app), "lo scambio non conveniva");
    CHECK_HAS(driver_panel(app), "Le barre");
}

TEST(the_review_says_of_no_winners_move_that_it_lost_the_game)
{
    CHECK_HAS(shell_typing(PAIR, OPEN_FOUR " resign review_all"),
              "Ann resigned while ahead, with a proved win.");

    struct app *app = driver_menu("");
    driver_click_text(app, "Games");
    driver_keys(app, "rvv");
    CHECK_HAS(driver_panel(app), "Ann resigned while ahead");
    for (int i = 0; i < 8; i++) {
        driver_keys(app, "<Left>");
        CHECK_HAS(driver_panel(app), i % 2 ? "(Ann)" : "(Bob)");
        CHECK_LACKS(driver_panel(app), "lost the game");
    }
    CHECK_LACKS(shell_typing(PAIR, OPEN_FOUR " resign_white review_all"), "while ahead");
}

TEST(the_review_does_not_lay_a_persons_moves_on_the_computer_that_joined)
{
    const char *said = shell_typing(PAIR, OPEN_FOUR " computer_white e8 review_all better");

    CHECK_HAS(said, "1... a1 (White): ");
    CHECK_HAS(said, "What would you play?");
    shell_ok("rm " SAVES_FOLDER "/*");
    CHECK_HAS(shell_typing(PAIR " --swap", "f5 swap computer_white resign games"),
              "resigned. This game does not count");
}

TEST(redo_names_the_opener_and_the_computers_swap)
{
    CHECK_HAS(shell_typing(PAIR " --swap --computer second", "f5 undo redo"),
              "Ann's f5 restored. Computer (1) takes Black");
}

TEST(line_mode_finds_its_way_back_from_a_lesson_and_from_a_deletion)
{
    CHECK_HAS(shell_typing(PAIR, OPEN_FOUR " e8 tutorial_bollox_11 review_all"), "a1 (Bob)");
    CHECK_HAS(shell_typing(PAIR, "e4 games delete_2 accept"), "Or type continue");
}

TEST(a_corrected_name_is_remembered_with_its_partner_unless_they_came_from_the_option)
{
    shell_typing(PAIR, "e4 resign rename_black,_Zoe");
    CHECK_HAS(shell_typing("bollox", ""), "Black v White");
    shell_typing("", "players_Ann,_Bob bollox e4 resign rename_ann,_Zoe");
    CHECK_HAS(shell_typing("bollox", ""), "Zoe v Bob");
}

TEST(a_game_annotated_in_two_languages_keeps_both_notes)
{
    shell_ok("echo f4 a1 f5 a3 f6 k6 | tavoliere review --record - >first.txt");

    const char *both = shell_ok("tavoliere review --record --lang it first.txt | tr '\\n' ' '");
    CHECK_HAS(
        both,
        shell_ok("tr '\\n' ' ' <first.txt | grep -o '{.%idea[^}]*}' | tail -n 1 | tr -d '\\n'"));
    CHECK_HAS(strstr(both, "%idea") + 1, "%idea");
}

TEST(empty_standings_name_the_game_that_they_are_limited_to)
{
    const char *said = shell_typing(PAIR, "e4 resign standings_nodino standings_today_nodino");

    CHECK_HAS(said, "No game of Nodino between people with names has been finished yet.");
    CHECK_HAS(said, "No game of Nodino between people with names has been finished today.");
}
