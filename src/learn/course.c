#include "learn/course.h"

#define PROGRESS_KIND "lesson"

int course_part_end(const struct course *course, enum part part)
{
    return part + 1 < PART_COUNT ? course->starts[part + 1] : course->count;
}

enum part course_part_of(const struct course *course, int lesson)
{
    enum part part = PART_BASICS;

    while (part + 1 < PART_COUNT && lesson >= course_part_end(course, part))
        part++;
    return part;
}

bool course_ends_part(const struct course *course, int lesson)
{
    return lesson + 1 == course_part_end(course, course_part_of(course, lesson));
}

int course_lesson_of_idea(const struct course *course, const struct idea *idea)
{
    for (int i = course->starts[PART_TACTICS]; i < course->count; i++)
        if (course->lessons[i].idea == idea)
            return i;
    return -1;
}

/* A hint costs no tick while the rules are being learned, whatever the file says. */
enum credit lesson_credit(const struct progress *progress, const struct lesson *lesson)
{
    const enum credit credit = progress_credit(progress, PROGRESS_KIND, lesson->name);

    return credit == CREDIT_HELPED && !lesson->idea ? CREDIT_SOLVED : credit;
}

int lesson_finish(struct progress *progress, const struct lesson *lesson, bool was_helped)
{
    return progress_finish(progress, PROGRESS_KIND, lesson->name, was_helped);
}

bool course_is_begun(const struct progress *progress, const struct course *course)
{
    for (int i = 0; i < course->count; i++)
        if (lesson_credit(progress, &course->lessons[i]) != CREDIT_NONE)
            return true;
    return false;
}

int course_next_lesson(const struct progress *progress, const struct course *course)
{
    int next = 0;

    while (next < course->count && lesson_credit(progress, &course->lessons[next]) != CREDIT_NONE)
        next++;
    return next;
}
