/* Both courses from start to end, in the real program. */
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

TEST(terminal_the_nodino_course_is_taken_from_start_to_end)
{
    static const struct step nodino[] = {
        {"Complete the top row", "<Up><Right> "},
        {"Complete your diagonal", "7 "},
        {"Win the centre board", "<Down> "},
        {"Play the top-right", "53 "},
        {"Send O to the bottom-left", "7 "},
        {"Now send O", "5 "},
        {"Play any cell", "  "},
        {"Play anywhere", "99 "},
        {"Play in it", "  "},
        {"Fill its last cell", "  "},
        {"Win the right-hand", "9 "},
        {"Play it.", "3 "},
        {"Play a cell that", "9 "},
        {"Only one move", "3 7 "},
    };

    tmux_start(80, 24, "tavoliere");
    tmux_expect("▶ Tutorial");
    tmux_tap("  ");
    take_course(nodino, COUNT(nodino));
    tmux_expect("That is all there is to Nodino");
    tmux_tap("<Down> ");
    tmux_expect("▶ Learn Bollox");
}

TEST(terminal_the_bollox_course_is_taken_from_start_to_end)
{
    static const struct step bollox[] = {
        {"Place a stone anywhere", "<Up> "},
        {"Play in row c", "c4 "},
        {"Make five along", "f8 "},
        {"Make five.", "h5 "},
        {"Fill the gap", "f6 "},
        {"Enclose the pair", "f7 <Left> "},
        {"Find the capture", "g7 e5 "},
        {"Play e5", "e5 <Tab> "},
        {"Try to put it", "f5 "},
        {"Play anywhere else", "a1 "},
        {"Now play f5", "f5 "},
        {"Play g5", "g5 "},
        {"Play f3", "f3 "},
        {"Step in", "f5 "},
        {"Only a capture", "g5xf5 "},
        {"Capture that stone", "g5xf5 "},
        {"Win the game", "f5 "},
        {"Capture one", "f5xe5 "},
        {"Place your last", "b5 "},
        {"Go round again", "b4xb3 "},
    };

    tmux_start(80, 24, "tavoliere");
    tmux_expect("▶ Tutorial");
    tmux_tap(" <Down>");
    tmux_expect("▶ Learn Bollox");
    tmux_tap(" ");
    take_course(bollox, COUNT(bollox));
    tmux_expect("That is all there is to Bollox");
    tmux_tap(" ");
    tmux_expect("Black, place a stone.");

    tmux_start(80, 24, "tavoliere tutorial bollox");
    tmux_expect("9/9");
}
