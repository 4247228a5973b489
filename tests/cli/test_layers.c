/* The source keeps to its layers, so there can be no circle of includes. */
#include <string.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/test.h"

static const char *in_source(const char *command)
{
    char root[4096];

    CHECK(getcwd(root, sizeof root));
    return shell_run(test_format("cd '%s/src' && %s", root, command)).out;
}

/* The place of a path's folder in the list, where each may include only itself and later ones. */
static size_t layer_of(const char *path)
{
    static const char *const layers[] = {"tools/", "cli/",       "screens/", "lines/", "term/",
                                         "games/", "learn/",     "study/",   "match/", "coach/",
                                         "board/", "search/",    "draw/",    "words/", "store/",
                                         "core/",  "tavoliere/", "base/"};

    for (size_t i = 0; i < COUNT(layers); i++)
        if (strncmp(path, layers[i], strlen(layers[i])) == 0)
            return i;
    test_fail(HERE, "in no layer: %s", path);
}

TEST(a_folder_includes_only_the_folders_below_it)
{
    enum {
        MOST = 4000
    };
    const char **includes = test_allocate(MOST * sizeof *includes);
    const size_t count =
        test_split(in_source("grep -r '^#include \"' *"), '\n', includes, MOST) - 1;

    CHECK(count > 500);
    for (size_t i = 0; i < count; i++) {
        const char *header = strchr(includes[i], '"') + 1;

        test_note("%s", includes[i]);
        CHECK(layer_of(header) >= layer_of(includes[i]));
        CHECK(layer_of(header) != layer_of("lines/") ||
              layer_of(includes[i]) != layer_of("screens/"));
    }
}

/* tsort complains of a circle in what the objects define and use. */
TEST(the_records_files_call_each_other_in_no_circle)
{
    const char *order = in_source(
        "for file in core/record/*.c; do nm -gPA \"${TEST_PROGRAM%/*}/src/${file%c}o\"; done | "
        "sed 's|.*/||' | awk '{ print $3 == \"U\" ? $1 \" \" $2 : $2 \" \" $1 }' | tsort 2>&1");

    CHECK_HAS(order, "read.o");
    CHECK_LACKS(order, "tsort");
}

/* A name that a macro puts together shows only in an object, and a kit's own only in its source. */
TEST(every_text_is_used)
{
    CHECK_TEXT(
        in_source("export LC_ALL=C; { grep -rho 'TEXT_[A-Z0-9_]*' .; "
                  "find games -name '*.c' | sed 's/c$/o/' | (cd \"${TEST_PROGRAM%/*}/src\" && "
                  "xargs nm -uP) | "
                  "grep -o 'TEXT_[A-Z0-9_]*'; "
                  "grep -rho '^TEXT([A-Z0-9_]*' . | sed 's/(/_/; s/^/defined /'; } | "
                  "awk 'NF == 1 { used[$1] } NF == 2 && !($2 in used) { print $2 } "
                  "NF == 2 { count++ } END { print (count > 500 ? \"end\" : \"too few\") }'"),
        "end\n");
}

TEST(only_the_rules_the_kits_the_fitters_and_the_solver_name_a_game)
{
    CHECK_TEXT(in_source("grep -rliE 'nodino|bollox' * | grep -vE '^tools/fit_(nodino|bollox)' | "
                         "cut -d/ -f1,2 | "
                         "sed 's|^core/.*|core|' | sort -u"),
               "cli/completions\ncore\ngames/bollox\ngames/list.c\ngames/nodino\ntools/solver\n");
    CHECK_TEXT(in_source("grep -rli bollox games/nodino core/nodino; grep -rli nodino games/bollox "
                         "core/bollox; echo end"),
               "end\n");
}
