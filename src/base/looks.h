/* The user's choices of how a board looks, which are stored, drawn and sent by different layers. */
#ifndef BASE_LOOKS_H
#define BASE_LOOKS_H

enum theme {
    THEME_DEFAULT,
    THEME_DARK,
    THEME_CONTRAST, /* for projectors and poor sight */
    THEME_PRINT,    /* black and white, for diagrams; it is no setting */
};

enum graphics {
    GRAPHICS_AUTO,
    GRAPHICS_SIXEL,
    GRAPHICS_KITTY,
    GRAPHICS_OFF,
};

#endif
