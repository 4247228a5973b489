/* The completion for bash, given words as bash cuts them. */
#include "support/shell.h"
#include "support/test.h"

/* The last word is the one being typed. */
static const char *offered(const char *words)
{
    test_write_file(test_path("completion"), test_read_file("src/cli/completions/tavoliere.bash"));
    return shell_ok(test_format("bash -c '. ./completion; COMP_WORDS=(\"$0\" \"$@\") COMP_CWORD=$#;"
                                "_tavoliere; echo \"${COMPREPLY[*]}\"' tavoliere %s",
                                words));
}

TEST(completion_offers_the_values_of_an_option_however_it_is_written)
{
    CHECK_TEXT(offered("--lang ''"), "en it\n");
    CHECK_TEXT(offered("--lang ="), "en it\n");
    CHECK_TEXT(offered("--lang = i"), "it\n");
    CHECK_TEXT(offered("--lang=i"), "--lang=it\n");
    CHECK_TEXT(offered("bollox --clock = 5"), "5+3\n");
    CHECK_TEXT(offered("--computer ="), "first second random none\n");
    CHECK_TEXT(offered("--level ="), "1 2 3 4 5 auto\n");
    CHECK_TEXT(offered("--names ="), "\n");
}

TEST(completion_takes_no_value_for_a_command)
{
    CHECK_TEXT(offered("tu"), "tutorial\n");
    CHECK_TEXT(offered("--lang = it tu"), "tutorial\n");
    CHECK_TEXT(offered("--lang=it --level 2 tutorial --names = A,B ''"), "nodino bollox\n");
    CHECK_TEXT(offered("--lang = it --no-m"), "--no-mouse\n");
}
