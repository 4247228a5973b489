/* The comments on one move, in full. */
#include "board/words.h"
#include "screens/page.h"
#include "screens/screens.h"
#include "screens/widgets/panel.h"

struct comments {
    struct page page;
    struct move_list list; /* of the screen below */
    size_t ply;
};

static void write_comments(const struct page *page, struct flow *flow)
{
    const struct comments *comments = (const struct comments *)page;
    const struct move_list *list = &comments->list;
    const size_t ply = comments->ply;

    flow_text(flow, STYLE_HEADING,
              ply ? SAY(TEXT_AT_MOVE, notes_move(list, ply).text,
                        words_move_number(list->history, ply - 1).text)
                        .text
                  : history_game(list->history)->title);
    for (size_t i = 0; notes_comment(list, ply, i); i++) {
        flow->y++;
        flow_text(flow, STYLE_PLAIN, notes_comment(list, ply, i));
    }
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    page_keys(screen, map, &(struct binding)HIDDEN_KEY(READ_KEY, ACTION_CLOSE, ALWAYS));
}

void comments_open(struct stack *stack, struct move_list list, size_t ply)
{
    static const struct screen_type type = {.size = sizeof(struct comments),
                                            .keys = list_keys,
                                            .key = page_key,
                                            .tick = page_tick,
                                            .draw = page_draw};
    struct comments *comments = stack_push(stack, &type);

    if (!comments)
        return;
    comments->page.write = write_comments;
    comments->list = list;
    comments->ply = ply;
}
