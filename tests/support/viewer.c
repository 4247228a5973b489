#include "support/viewer.h"

#include <stdlib.h>
#include <string.h>

#include "support/images.h"
#include "support/test.h"

static void wipe(struct viewer *viewer, int x, int y, int columns, int rows)
{
    const struct size cell = viewer->cell;
    const struct rect area = rect_shared(
        (struct rect){x * cell.width, y * cell.height, columns * cell.width, rows * cell.height},
        viewer->sixels.area);

    for (int down = 0; down < area.height; down++)
        for (int across = 0; across < area.width; across++)
            *raster_at(viewer->sixels, area.x + across, area.y + down) = PIXEL_CLEAR;
}

struct viewer *viewer_start(struct size size, struct size cell)
{
    const struct rect area = {0, 0, size.width * cell.width, size.height * cell.height};
    struct viewer *viewer = test_allocate(sizeof *viewer);

    viewer->size = size;
    viewer->cell = cell;
    viewer->registers = 256;
    viewer->sixels = (struct raster){
        area, test_allocate((size_t)area.width * (size_t)area.height * sizeof(uint32_t))};
    wipe(viewer, 0, 0, size.width, size.height);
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
    area->x = viewer->cursor.x * viewer->cell.width;
    area->y = viewer->cursor.y * viewer->cell.height;
}

/* Terminals differ in where they leave the cursor, so here it is nowhere useful. */
static void take_sixel(struct viewer *viewer, const char *text)
{
    struct raster image = images_read_sixel(text, viewer->registers);

    move_to_cursor(viewer, &image.area);
    CHECK(image.area.y + image.area.height <= (viewer->size.height - 1) * viewer->cell.height);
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
        image->is_placed = true;
    }
    if (strstr(command, ",m="))
        take_chunk(viewer, command);
}

static void write_over(struct viewer *viewer, int count)
{
    wipe(viewer, viewer->cursor.x, viewer->cursor.y, count, 1);
    viewer->cursor.x += count;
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
    default: CHECK(*text == '?' || !strchr("STLMP@", kind) || viewer_hash(viewer) == 0);
    }
}

static bool is_whole(const char *code, size_t count)
{
    if (count < 2)
        return false;
    if (strchr("P_]", code[1]))
        return code[count - 2] == '\033' && code[count - 1] == '\\';
    if (code[1] == '[')
        return count > 2 && code[count - 1] >= '@';
    return code[1] != '(' || count == 3;
}

static void take_code(struct viewer *viewer, char *code, size_t count)
{
    const char last = code[count - 1];

    code[count - (strchr("P_", code[1]) ? 2 : 1)] = '\0';
    if (code[1] == '[')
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
            take_code(viewer, viewer->code.data, viewer->code.count);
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
        hash = hash * 1000003 + (screen.pixels[i] ^ PIXEL_CLEAR);
    return hash;
}
