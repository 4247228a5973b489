#include "store/progress.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fold.h"
#include "base/utf8.h"
#include "store/file.h"

/* The lines that are about learners. The first is followed by the time. */
#define AFRESH "afresh:"
#define CHOSEN "learner:chosen"
#define RENAMED "learner:renamed"
#define OFFERED "learner:offered"

enum {
    LONGEST_FILE = 1 << 20,
    LINE_SIZE = 128,
};

struct entry {
    char item[LINE_SIZE]; /* less any spaces that an editor left: no kind or name has one */
    char learner[NAME_SIZE];
};

/* Takes the next line of a log, which may be NULL. False at its end. */
static bool take_entry(const char **log, struct entry *entry)
{
    char name[2 * NAME_SIZE];
    const char *at = *log;
    size_t used = 0;

    if (!at || !*at)
        return false;
    for (; *at && *at != '\n' && *at != '@'; at++)
        if (*at > ' ' && *at <= '~' && used + 1 < sizeof entry->item)
            entry->item[used++] = *at;
    entry->item[used] = '\0';
    at += *at == '@';

    const size_t length = strcspn(at, "\n");
    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), at);
    if (!settings_clean_name(name, entry->learner))
        entry->item[0] = entry->learner[0] = '\0';
    *log = at + length + (at[length] == '\n');
    return true;
}

static bool is_afresh(const struct entry *entry)
{
    return strncmp(entry->item, AFRESH, strlen(AFRESH)) == 0;
}

static bool is_about_learner(const struct entry *entry)
{
    return is_afresh(entry) || strncmp(entry->item, "learner:", strlen("learner:")) == 0;
}

static int find_learner(const struct progress *progress, const char *name)
{
    int index = progress->learner_count;

    while (index-- > 0 && fold_compare(progress->learners[index], name) != 0)
        continue;
    return index;
}

/* When the list is full, the learner who has been away longest leaves it. Their lines stay. */
static void list_learner(struct progress *progress, const struct entry *entry)
{
    const int known = find_learner(progress, entry->learner);
    const int leaving = known < 0 && progress->learner_count == MOST_LEARNERS ? 0 : known;

    if (leaving >= 0)
        memmove(progress->learners[leaving], progress->learners + leaving + 1,
                (size_t)(--progress->learner_count - leaving) * NAME_SIZE);
    if (strcmp(entry->item, RENAMED) != 0)
        memcpy(progress->learners[progress->learner_count++], entry->learner, NAME_SIZE);
}

/* Only a learner's own lines since their last fresh start go into the view. */
void progress_view(struct progress *progress, const char *learner)
{
    char *lines =
        realloc(progress->lines, (progress->log ? strlen(progress->log) : 0) + sizeof "\n\n");
    struct entry entry;
    char *end = lines;

    if (!lines)
        return;
    settings_clean_name(learner, progress->learner);
    progress->lines = lines;
    progress->since = progress_since(progress, progress->learner);
    progress->learner_count = 0;
    for (const char *log = progress->log; take_entry(&log, &entry);) {
        if (*entry.learner)
            list_learner(progress, &entry);
        if (fold_compare(entry.learner, progress->learner) != 0)
            continue;
        if (is_afresh(&entry))
            end = lines;
        else if (*entry.item && !is_about_learner(&entry))
            end = stpcpy(stpcpy(end, "\n"), entry.item);
    }
    memcpy(end, "\n", sizeof "\n");
}

bool progress_has_learner(const struct progress *progress, const char *name)
{
    return find_learner(progress, name) >= 0;
}

time_t progress_since(const struct progress *progress, const char *learner)
{
    struct entry entry;
    time_t since = 0;

    for (const char *log = progress->log; take_entry(&log, &entry);)
        if (is_afresh(&entry) && fold_compare(entry.learner, learner) == 0)
            since = (time_t)strtoll(entry.item + strlen(AFRESH), NULL, 10);
    return since;
}

void progress_parse(struct progress *progress, const void *bytes, size_t size)
{
    struct entry chosen = {.learner = ""};
    struct entry entry;

    *progress = (struct progress){.log = NULL};
    progress->log = utf8_decode_text(bytes, size, &progress->line_not_text);
    for (const char *log = progress->log; take_entry(&log, &entry);)
        if (strcmp(entry.item, CHOSEN) == 0)
            chosen = entry;
    progress_view(progress, chosen.learner);
}

/* Blanks each run of NULs, which a power cut can leave, so that the file still counts as text. */
static void blank_holes(struct contents *contents)
{
    for (size_t at = 0; at < contents->size; at++) {
        const size_t start = at;

        while (at < contents->size && contents->bytes[at] == '\0')
            at++;
        if (at - start > 1)
            memset(contents->bytes + start, ' ', at - start);
    }
}

void progress_load(struct progress *progress)
{
    struct path path;
    struct contents contents;

    *progress = (struct progress){.log = NULL};
    if (folders_path(FOLDER_STATE, PROGRESS_FILE_NAME, &path) != 0 ||
        file_read_regular(path.text, LONGEST_FILE, &contents) != 0)
        return;
    blank_holes(&contents);
    progress_parse(progress, contents.bytes, contents.size);
    free(contents.bytes);
}

void progress_free(struct progress *progress)
{
    free(progress->log);
    free(progress->lines);
    progress->log = progress->lines = NULL;
}

/* Takes in what other instances have added. False if an editor has changed the file's encoding. */
static bool catch_up(struct progress *progress)
{
    struct progress stored;

    progress_load(&stored);
    if (stored.log && !progress->has_unsaved && !stored.line_not_text) {
        char *const old = progress->log;

        progress->log = stored.log;
        stored.log = old;
    }
    progress_free(&stored);
    return stored.line_not_text == 0;
}

static int store(const char *text)
{
    struct path path;
    int error = folders_path(FOLDER_STATE, PROGRESS_FILE_NAME, &path);

    if (!error)
        error = folders_make(&path);
    return error ? error : file_append_line(path.text, "format: 1\n", text);
}

/* Adds whole lines, in one write. */
static int add_text(struct progress *progress, const char *text)
{
    const bool is_text = catch_up(progress);
    const size_t used = progress->log ? strlen(progress->log) : 0;
    char *log = realloc(progress->log, used + strlen(text) + sizeof "\n");

    if (!log)
        return ENOMEM;
    stpcpy(stpcpy(log + used, "\n"), text);
    progress->log = log;
    progress_view(progress, progress->learner);

    const int error = is_text ? store(text) : EILSEQ;
    progress->has_unsaved |= error != 0;
    return error;
}

struct line {
    char text[LINE_SIZE + NAME_SIZE + sizeof "  @ \n"];
};

/* The item is as the view has it, with no space after its colon. */
static struct line line_of(const char *item, const char *learner)
{
    const int kind = (int)strcspn(item, ":");
    struct line line;

    snprintf(line.text, sizeof line.text, "%.*s: %s%s%s\n", kind, item,
             item + kind + (item[kind] != '\0'), *learner ? " @ " : "", learner);
    return line;
}

int progress_choose(struct progress *progress, const char *learner)
{
    progress_view(progress, learner);
    return add_text(progress, line_of(CHOSEN, progress->learner).text);
}

static int add_afresh(struct progress *progress, const char *learner, time_t since)
{
    char item[LINE_SIZE];

    snprintf(item, sizeof item, AFRESH "%lld", (long long)since);
    return add_text(progress, line_of(item, learner).text);
}

/* A game that ended within this very second is from before it. */
int progress_start_afresh(struct progress *progress)
{
    return add_afresh(progress, progress->learner, time(NULL) + 1);
}

int progress_copy(struct progress *progress, const char *from, const char *to)
{
    struct progress source = {.log = NULL};
    struct entry entry;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);

    catch_up(progress);
    source.log = progress->log;
    progress_view(&source, from);
    for (const char *lines = source.lines; stream && take_entry(&lines, &entry);)
        if (strchr(entry.item, '/'))
            fputs(line_of(entry.item, to).text, stream);

    int error = stream && fclose(stream) == 0 && source.lines ? 0 : ENOMEM;
    if (!error && size)
        error = add_text(progress, text);
    free(source.lines);
    free(text);
    return error;
}

/* The old name's lines are put aside only once the new one has them. */
int progress_rename(struct progress *progress, const char *from, const char *to)
{
    catch_up(progress);
    progress_view(progress, progress->learner);
    if (!*from || !progress_has_learner(progress, from))
        return 0;

    const bool is_present = fold_compare(from, progress->learner) == 0;
    const time_t since = progress_since(progress, from);
    int error =
        since && *to && !progress_has_learner(progress, to) ? add_afresh(progress, to, since) : 0;
    if (!error && fold_compare(from, to) != 0) {
        error = progress_copy(progress, from, to);
        error = error ? error : add_afresh(progress, from, 0);
        error = error ? error : add_text(progress, line_of(RENAMED, from).text);
    }
    return error || !is_present ? error : progress_choose(progress, to);
}

bool progress_offer_is_due(const struct progress *progress)
{
    struct entry entry;

    for (const char *log = progress->log; take_entry(&log, &entry);)
        if (strcmp(entry.item, OFFERED) == 0)
            return false;
    return *progress->learner != '\0';
}

int progress_note_offer(struct progress *progress)
{
    return add_text(progress, line_of(OFFERED, progress->learner).text);
}

static bool has_line(const struct progress *progress, const char *kind, const char *name)
{
    char line[LINE_SIZE];

    snprintf(line, sizeof line, "\n%s:%s\n", kind, name);
    return progress->lines && strstr(progress->lines, line);
}

size_t progress_last_of(const struct progress *progress, const char *game)
{
    char start[LINE_SIZE];
    size_t last = 0;

    snprintf(start, sizeof start, ":%s/", game);
    for (const char *at = progress->lines; at && (at = strstr(at, start)); at++)
        last = (size_t)(at - progress->lines);
    return last;
}

static int add_line(struct progress *progress, const char *kind, const char *name)
{
    char item[LINE_SIZE];

    if (has_line(progress, kind, name))
        return 0;
    snprintf(item, sizeof item, "%s:%s", kind, name);
    return add_text(progress, line_of(item, progress->learner).text);
}

struct kind {
    char text[LINE_SIZE / 4];
};

static struct kind helped(const char *kind)
{
    struct kind name;

    snprintf(name.text, sizeof name.text, "%s-helped", kind);
    return name;
}

enum credit progress_credit(const struct progress *progress, const char *kind, const char *name)
{
    if (has_line(progress, kind, name))
        return CREDIT_SOLVED;
    return has_line(progress, helped(kind).text, name) ? CREDIT_HELPED : CREDIT_NONE;
}

int progress_finish(struct progress *progress, const char *kind, const char *name, bool was_helped)
{
    if (!was_helped || has_line(progress, kind, name))
        return add_line(progress, kind, name);
    return add_line(progress, helped(kind).text, name);
}
