/* A file of its own, since <term.h> defines macros with names such as `lines` and `columns`. */
#include "term/capabilities.h"

#include "term/ncurses.h"

#include <term.h>
#include <unistd.h>

bool capabilities_can_draw(void)
{
    int why = 0;

    if (setupterm(NULL, STDOUT_FILENO, &why) != OK)
        return false;

    const bool can_move = tigetstr("cup") != NULL;
    del_curterm(set_curterm(NULL));
    return can_move;
}
