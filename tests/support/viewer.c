#include "support/viewer.h"

#include <stdlib.h>
#include <string.h>

#include "support/images.h"
#include "support/test.h"

static int left_of(const struct viewer *viewer, int column)
{
    return column * viewer->sixels.area.width / viewer->size.width;
}

static void wipe(struct viewer *viewer, int x, int y, int columns, int rows)
{
    const int left = left_of(viewer, x);
    const struct rect area =
        rect_shared((struct rect){left, y * viewer->cell.height,
                                  left_of(viewer, x + columns) - left, rows * viewer->cell.height},
                    viewer->sixels.area);

    for (int down = 0; down < area.height; down++)
        for (int across = 0; across < area.width; across++)
            *raster_at(viewer->sixels, area.x + across, area.y + down) = PIXEL_CLEAR;
}

void viewer_resize(struct viewer *viewer, struct size size, struct size pixels)
{
    viewer->size = size;
    viewer->cell =
        (struct size){(pixels.width + size.width / 2) / size.width, pixels.height / size.height};
    viewer->sixels = (struct raster){
        {0, 0, pixels.width, pixels.height},
        test_allocate((size_t)pixels.width * (size_t)pixels.height * sizeof(uint32_t))};
    wipe(viewer, 0, 0, size.width, size.height);
    for (int i = 0; i < VIEWER_IMAGES; i++)
        viewer->images[i].is_placed = false;
}

struct viewer *viewer_start(struct size size, struct size cell)
{
    struct viewer *viewer = test_allocate(sizeof *viewer);

    viewer->registers = 256;
    viewer->background = 0x0F2130; /* which a sixel's hundredths can say exactly */
    viewer_resize(viewer, size, (struct size){size.width * cell.width, size.height * cell.height});
    return viewer;
}

static void lay_over(struct raster screen, struct raster image)
{
    const struct rect area = image.area;

    CHECK(area.x + area.width <= screen.area.width && area.y + area.height <= screen.area.height);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (*raster_at(image, x, y) != PIXEL_CLEAR)
                *raster_at(screen, x, y) = *raster_at(image, x, y);
}

static void move_to_cursor(const struct viewer *viewer, struct rect *area)
{
    area->x = left_of(viewer, viewer->cursor.x);
    area->y = viewer->cursor.y * viewer->cell.height;
}

/* Terminals differ in where they leave the cursor, so here it is nowhere useful. */
static void take_sixel(struct viewer *viewer, const char *text)
{
    struct raster image =
        images_read_sixel(text, viewer->registers, viewer->habits.fills_last_band);
    const struct size cell = viewer->cell;
    const int rows =
        min_of(viewer->bottom_margin ? viewer->bottom_margin : INT16_MAX, viewer->size.height - 1);
    int columns = 0;

    if (viewer->has_mode_80)
        viewer->cursor = (struct point){0, 0};
    move_to_cursor(viewer, &image.area);
    CHECK(image.area.y + image.area.height <= rows * cell.height);
    while (viewer->habits.replaces_cells && left_of(viewer, columns) < image.area.width)
        columns++;
    wipe(viewer, viewer->cursor.x, viewer->cursor.y, columns,
         (image.area.height + cell.height - 1) / cell.height);
    viewer->has_image = true;
    lay_over(viewer->sixels, image);
    free(image.pixels);
    viewer->cursor = (struct point){0, 1};
}

static int key_of(const char *command, const char *key)
{
    const char *found = strstr(command, key);

    return found ? (int)strtol(found + strlen(key), NULL, 10) : 0;
}

static void take_chunk(struct viewer *viewer, const char *command)
{
    struct raster *raster = &viewer->images[viewer->loading].raster;
    const char *chunk = strchr(command, ';');

    CHECK(viewer->loading && chunk && strlen(chunk + 1) <= 4096 && strlen(chunk + 1) % 4 == 0);
    bytes_add_text(&viewer->payload, chunk + 1);
    if (key_of(command, ",m="))
        return;
    bytes_add(&viewer->payload, '\0');
    free(raster->pixels);
    raster->pixels = images_read_kitty(viewer->payload.data,
                                       (struct size){raster->area.width, raster->area.height})
                         .pixels;
    viewer->payload.count = 0;
    viewer->loading = 0;
}

static void take_kitty(struct viewer *viewer, const char *command)
{
    const int number = key_of(command, ",i=");

    CHECK(number < VIEWER_IMAGES && strstr(command, "q=2"));

    struct viewer_image *image = &viewer->images[number];
    if (strstr(command, "a=d,d=A")) {
        for (int i = 0; i < VIEWER_IMAGES; i++)
            free(viewer->images[i].raster.pixels);
        memset(viewer->images, 0, sizeof viewer->images);
    } else if (strstr(command, "a=d,")) {
        image->is_placed = false;
    } else if (strstr(command, "a=T,")) {
        image->raster.area = (struct rect){0, 0, key_of(command, ",s="), key_of(command, ",v=")};
        viewer->loading = number;
    }
    if (strstr(command, "a=T,") || strstr(command, "a=p,")) {
        CHECK(!image->is_placed && key_of(command, ",C=") == 1);
        CHECK_INT(image->raster.area.width, key_of(command, ",c=") * viewer->cell.width);
        CHECK_INT(image->raster.area.height, key_of(command, ",r=") * viewer->cell.height);
        move_to_cursor(viewer, &image->raster.area);
        image->is_placed = viewer->has_image = true;
    }
    if (strstr(command, ",m="))
        take_chunk(viewer, command);
}

static void write_over(struct viewer *viewer, int count)
{
    wipe(viewer, viewer->cursor.x, viewer->cursor.y, count, 1);
    viewer->cursor.x += count;
}

/* The reply to a code, if it is a question that this terminal answers; else "". */
static const char *reply_to(const struct viewer *viewer, const char *code)
{
    const struct habits *habits = &viewer->habits;
    const struct rect area = viewer->sixels.area;
    const uint32_t colour = viewer->background;

    if (strcmp(code, "\033[6n") == 0)
        return habits->is_wide ? "\033[2;5R" : "\033[2;3R";
    if (strcmp(code, "\033]11;?\033\\") == 0)
        return test_format("\033]11;rgb:%02x/%02x/%02x\033\\", colour >> 16, colour >> 8 & 0xFF,
                           colour & 0xFF);
    if (strcmp(code, "\033[>q") == 0 && habits->name)
        return test_format("\033P>|%s\033\\", habits->name);
    if (strcmp(code, "\033[16t") == 0 && habits->tells_sizes)
        return test_format("\033[6;%d;%dt", viewer->cell.height, viewer->cell.width);
    if (strcmp(code, "\033[14t") == 0 && habits->tells_sizes)
        return test_format("\033[4;%d;%dt", area.height, area.width);
    if (strcmp(code, "\033[?2;1;0S") == 0 && habits->sixel_limit)
        return test_format("\033[?2;0;%d;%dS", min_of(area.width, habits->sixel_limit),
                           min_of(area.height, habits->sixel_limit));
    if (strcmp(code, KITTY_QUESTION) == 0 && habits->has_kitty)
        return KITTY_CONSENT "\033\\";
    if (strcmp(code, "\033[c") == 0 && habits->attributes)
        return test_format("\033[?%sc", habits->attributes);
    return "";
}

static void take_mode(struct viewer *viewer, int mode, char kind)
{
    if (mode == 80 && kind == 's')
        viewer->had_mode_80 = viewer->has_mode_80;
    else if (mode == 80)
        viewer->has_mode_80 = kind == 'r' ? viewer->had_mode_80 : kind == 'h';
    if (mode == 2026 && kind == 'l') {
        viewer->frames += viewer->has_image;
        viewer->has_image = false;
    }
}

static void take_control(struct viewer *viewer, const char *text, char kind)
{
    const struct point at = viewer->cursor;
    const struct size size = viewer->size;
    const int number = key_of(text, "");
    const int count = max_of(number, 1);

    switch (kind) {
    case 'H': viewer->cursor = (struct point){max_of(key_of(text, ";") - 1, 0), count - 1}; break;
    case 'A': viewer->cursor.y -= count; break;
    case 'B': viewer->cursor.y += count; break;
    case 'C': viewer->cursor.x += count; break;
    case 'D': viewer->cursor.x -= count; break;
    case 'G': viewer->cursor.x = count - 1; break;
    case 'd': viewer->cursor.y = count - 1; break;
    case 'b': write_over(viewer, count); break;
    case 'X': wipe(viewer, at.x, at.y, count, 1); break;
    case 'K': wipe(viewer, number ? 0 : at.x, at.y, number == 1 ? at.x + 1 : size.width, 1); break;
    case 'J': wipe(viewer, 0, number ? 0 : at.y, size.width, size.height); break;
    case 'c': viewer->rounds++; break;
    case 'r': viewer->bottom_margin = key_of(text, ";"); break;
    default: CHECK(!strchr("STLMP@", kind) || viewer_hash(viewer) == 0);
    }
}

static bool is_whole(const char *code, size_t count)
{
    if (count < 2)
        return false;
    if (strchr("P_]", code[1]))
        return code[count - 1] == '\a' || (code[count - 2] == '\033' && code[count - 1] == '\\');
    if (code[1] == '[')
        return count > 2 && code[count - 1] >= '@';
    return code[1] != '(' || count == 3;
}

static void take_code(struct viewer *viewer, char *code, size_t count)
{
    const char last = code[count - 1];

    bytes_add_text(&viewer->replies, reply_to(viewer, code));
    code[count - (strchr("P_", code[1]) ? 2 : 1)] = '\0';
    if (code[1] == '[' && code[2] == '?')
        take_mode(viewer, key_of(code, "?"), last);
    else if (code[1] == '[')
        take_control(viewer, code + 2, last);
    else if (code[1] == 'P')
        take_sixel(viewer, code + 2);
    else if (code[1] == '_' && !strstr(code, "a=q,"))
        take_kitty(viewer, code + 2);
    else if (count == 2 && last == 'M')
        CHECK(--viewer->cursor.y >= 0);
}

void viewer_feed(struct viewer *viewer, const char *bytes, size_t count)
{
    for (const char *byte = bytes; byte < bytes + count; byte++) {
        if (viewer->code.count > 0 || *byte == '\033')
            bytes_add(&viewer->code, *byte);
        else if (*byte == '\r' || *byte == '\b')
            viewer->cursor.x = *byte == '\r' ? 0 : viewer->cursor.x - 1;
        else if (*byte == '\n')
            viewer->cursor.y++;
        else if ((unsigned char)*byte >= ' ' && (*byte & 0xC0) != 0x80)
            write_over(viewer, 1);
        if (is_whole(viewer->code.data, viewer->code.count)) {
            bytes_add(&viewer->code, '\0');
            take_code(viewer, viewer->code.data, viewer->code.count - 1);
            viewer->code.count = 0;
        }
    }
}

size_t viewer_show(struct viewer *viewer, struct patches *patches, const struct canvas *canvas,
                   struct medium medium)
{
    struct bytes bytes = {.data = NULL};

    if (!patches_suit(patches, canvas, medium)) {
        bytes_add_text(&bytes, KITTY_REMOVAL "\033[2J");
        patches_start(patches, canvas, medium);
    }
    patches_draw(patches, canvas);
    while (patches_next(patches, &bytes))
        continue;
    viewer_feed(viewer, bytes.data, bytes.count);

    const size_t count = bytes.count;
    bytes_free(&bytes);
    return count;
}

struct raster viewer_pixels(const struct viewer *viewer)
{
    static struct raster screen;
    const struct rect area = viewer->sixels.area;
    const size_t size = (size_t)area.width * (size_t)area.height * sizeof *screen.pixels;

    free(screen.pixels);
    screen = (struct raster){area, malloc(size)};
    CHECK(screen.pixels != NULL);
    memcpy(screen.pixels, viewer->sixels.pixels, size);
    for (int i = 0; i < VIEWER_IMAGES; i++)
        if (viewer->images[i].is_placed && i != viewer->loading)
            lay_over(screen, viewer->images[i].raster);
    return screen;
}

uint64_t viewer_hash(const struct viewer *viewer)
{
    const struct raster screen = viewer_pixels(viewer);
    uint64_t hash = 0;

    for (int i = 0; i < screen.area.width * screen.area.height; i++)
        hash = hash * 1000003 +
               (screen.pixels[i] == viewer->background ? 0 : screen.pixels[i] ^ PIXEL_CLEAR);
    return hash;
}
