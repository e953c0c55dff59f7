/* Any bytes as typed lines, menu lines, keys and mouse reports. A line that is taken has only cells
 * of the board; one that is refused leaves no command, and a message without control characters. */
#include "fuzz.h"

#include "../../full/input/editor.h"
#include "../../full/input/keys.h"
#include "../../full/input/mouse.h"
#include "../../full/screens/screens.h"

#include <string.h>

enum { TYPED, MENU, KEYS, INSTANT, WAY_COUNT };

static const Style style = {.keys = true, .instant = true, .height = 24, .width = 80};
static Viewport view = {.area = {{ROWS - 14, 1}, {ROWS, 30}}};
static Board board;
static Input input;
static Words words;
static Commands commands;

static bool parse(int way, Problem *problem)
{
    if (!words_split(&words, &input, problem))
        return false;
    if (way == TYPED)
        return commands_parse(&commands, &words, board.rows, board.cols, problem) &&
               commands_check_typed(&commands, &words, problem);
    if (way == MENU)
        return menu_parse(&commands, &words, &(Settings){.rows = ROWS, .cols = COLS}, problem);
    return keys_parse(&commands, words.clean, &board, (Cell){1, 1}, problem);
}

/* A report may point anywhere, but its command must be on the board. */
static void try_instant_key(void)
{
    const Cell cursor = {2, COLS - 1};
    Command command = keys_instant(words.clean, &board, cursor);
    Mouse mouse;
    if (mouse_read(input.text, &mouse)) {
        const Cell pointed = viewport_cell_at(&view, &style, HEADING_LINES + 15, mouse.x, mouse.y);
        command = mouse_command(mouse, &board, pointed, cursor);
    }
    assert(command.action == DO_NOTHING || board_has(&board, command.cell));
}

static void read_all(int way)
{
    FILE *stream = fopen("lines.txt", "rb");
    assert(stream != NULL);
    input_start(&input, stream);
    commands_clear(&commands);
    while (way == INSTANT ? editor_read(&input, WANT_MOVE) : input_line(&input)) {
        Problem problem = {.language = ENGLISH};
        Command command;
        const bool good = parse(way, &problem);
        while (commands_next(&commands, &command))
            assert(good && (!is_move(command.action) || board_has(&board, command.cell)));
        if (way == INSTANT)
            try_instant_key();
        assert(good || problem.cause[0] != '\0');
        for (const char *at = problem.cause; *at != '\0'; at++)
            assert((unsigned char)*at >= ' ');
    }
    fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    board_init(&board, ROWS, COLS, 1);
    memset(view.col_at, 1, sizeof view.col_at);
    write_file("lines.txt", data, size);
    read_all((int)(size % WAY_COUNT));
    return 0;
}
