#include "ui/lessons/lesson.h"

static const struct course *const courses[] = {&nodino_course, &bollox_course};

const struct course *course_at(size_t index)
{
    return index < sizeof courses / sizeof(const struct course *) ? courses[index] : NULL;
}

const struct course *course_of(const struct game *game)
{
    size_t index = 0;

    while (course_at(index) && course_at(index)->game != game)
        index++;
    return course_at(index);
}

int lesson_task_count(const struct lesson *lesson)
{
    int count = 0;

    while (count < MOST_TASKS && lesson->tasks[count].goal)
        count++;
    return count;
}

const char *lesson_text(struct bilingual text)
{
    return text.in[text_language()] ? text.in[text_language()] : "";
}
