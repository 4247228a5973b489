#include "screens/widgets/question.h"

#include "base/utf8.h"
#include "screens/widgets/list.h"

static int button_count(const struct question *question)
{
    int count = 0;

    while (count < MOST_BUTTONS && question->buttons[count].label != TEXT_NONE)
        count++;
    return count;
}

bool question_is_open(const struct question *question)
{
    return button_count(question) > 0;
}

void question_add(struct question *question, struct button button)
{
    question->buttons[min_of(button_count(question), MOST_BUTTONS - 1)] = button;
}

void question_close(struct question *question)
{
    question->buttons[0].label = TEXT_NONE;
}

static int button_for(const struct question *question, uint32_t key)
{
    if (key == PRESS_ESCAPE)
        return 0;
    if (keymap_is_enter(key))
        return question->selected;
    return key == 'q' && question->q_confirms ? 1 : -1;
}

int question_key(struct question *question, uint32_t key)
{
    const int index = button_for(question, key);

    if (index < 0) {
        if (utf8_is_control(key)) /* the arrows and Tab, and no letter */
            list_move(&question->selected, button_count(question), key);
        return ACTION_KEY;
    }

    const int action = question->buttons[index].action;
    question_close(question);
    return action;
}

void question_keys(struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
    };

    KEYMAP_ADD(map, keys);
}

void question_draw(const struct question *question, struct flow *flow)
{
    flow_text(flow, STYLE_STRONG, question->text.text);
    if (*question->text.text)
        flow_gap(flow);
    for (int i = 0; i < button_count(question); i++) {
        const char *key = i == 1 && question->q_confirms ? "q" : "";
        const struct phrase label =
            SAY(question->buttons[i].label, question->names.of[question->buttons[i].side]);
        list_draw_row(flow, i, i == question->selected, label.text, key);
        canvas_set_target(flow->canvas,
                          (struct rect){flow->area.x, flow->y - 1, flow->area.width, 1},
                          TARGET_BUTTON, i);
    }
}
