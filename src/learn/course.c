#include "learn/course.h"

#define PROGRESS_KIND "lesson"

int course_part_start(const struct course *course, enum part part)
{
    return course->starts[part];
}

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
    for (int i = course_part_start(course, PART_TACTICS); i < course->count; i++)
        if (course->lessons[i].idea == idea)
            return i;
    return -1;
}

enum credit lesson_credit(const struct progress *progress, const struct lesson *lesson)
{
    return progress_credit(progress, PROGRESS_KIND, lesson->name);
}

int lesson_finish(struct progress *progress, const struct lesson *lesson, bool was_helped)
{
    return progress_finish(progress, PROGRESS_KIND, lesson->name, was_helped);
}

static int count_with(const struct progress *progress, const struct course *course,
                      enum credit credit)
{
    int count = 0;

    for (int i = 0; i < course->count; i++)
        count += lesson_credit(progress, &course->lessons[i]) == credit;
    return count;
}

int course_lessons_done(const struct progress *progress, const struct course *course)
{
    return count_with(progress, course, CREDIT_SOLVED);
}

bool course_is_begun(const struct progress *progress, const struct course *course)
{
    return count_with(progress, course, CREDIT_NONE) < course->count;
}

static int first_unfinished(const struct progress *progress, const struct course *course, int from,
                            int end)
{
    while (from < end && lesson_credit(progress, &course->lessons[from]) != CREDIT_NONE)
        from++;
    return from;
}

int course_next_lesson(const struct progress *progress, const struct course *course)
{
    return first_unfinished(progress, course, 0, course->count);
}

int course_next_lesson_in(const struct progress *progress, const struct course *course,
                          enum part part)
{
    return first_unfinished(progress, course, course_part_start(course, part),
                            course_part_end(course, part));
}
