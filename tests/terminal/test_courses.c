/* The first five lessons of each course, in the real program. */
#include "support/test.h"
#include "support/tmux.h"

struct step {
    const char *asked; /* words to wait for */
    const char *keys;
};

static void take_course(const struct step steps[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        tmux_expect(steps[i].asked);
        tmux_tap(steps[i].keys);
        tmux_expect("✓");
        tmux_tap(" ");
    }
}

TEST(terminal_the_nodino_basics_lead_to_the_other_rules)
{
    static const struct step nodino[] = {
        {"Complete your row", "<Up><Right> "},
        {"Win again", "7 "},
        {"Win the centre board", "<Down> "},
        {"From the centre, send O", "9 "},
        {"Send O to the middle-left", "4 "},
        {"Block O's line", "4 "},
        {"Take your chance", "3 "},
        {"Use it to win", "69 "},
        {"Win this board", "5   3 "},
    };

    tmux_start(80, 24, "tavoliere tutorial nodino");
    take_course(nodino, COUNT(nodino));
    tmux_expect("You can play Nodino");
    tmux_tap("6 ");
    tmux_expect("Lesson 6 of 9");
}

TEST(terminal_the_bollox_basics_lead_to_a_first_game)
{
    static const struct step bollox[] = {
        {"Make your two", "<Right><Down> "},
        {"Make it four", "f4 "},
        {"Make five.", "i10 "},
        {"Block White's open three", "f3 "},
        {"Enclose this pair", "f7 <Left> "},
        {"Find the capture", "g7 e5 "},
        {"Enclose both", "e5 <Tab> "},
        {"Try to mend", "f5 "},
        {"Capture in return", "i7xh6 "},
    };

    tmux_start(80, 24, "tavoliere tutorial bollox");
    take_course(bollox, COUNT(bollox));
    tmux_expect("You can play Bollox");
    tmux_tap(" f5 ");
    tmux_expect("1. f5 ");
    tmux_expect("move 2");

    tmux_start(80, 24, "tavoliere tutorial bollox");
    tmux_expect("Enter: lesson 6, When nothing");
}
