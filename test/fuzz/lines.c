/* Any bytes as typed lines, menu lines and keys. A line that is taken has only cells of the board;
 * one that is refused leaves no command, and a message without control characters. Under --instant
 * the bytes may also be mouse reports, pasted text and sizes of the window. */
#include "fuzz.h"

#include "../../full/input/keys.h"
#include "../../full/input/typed.h"
#include "../../full/screens/instant.h"
#include "../../full/screens/screens.h"

#include <string.h>

enum { TYPED, MENU, KEYS, INSTANT, WAY_COUNT };

static Board board;
static Input input;
static Words words;
static Commands commands;

static bool parse(int way, Problem *problem)
{
    if (!words_split(&words, &input, problem))
        return false;
    if (way == TYPED)
        return commands_parse_typed(&commands, &words, board.rows, board.cols, problem);
    if (way == MENU)
        return menu_parse(&commands, &words, &(Settings){.rows = ROWS, .cols = COLS}, problem);
    return keys_parse(&commands, words.clean, &board, (Cell){1, 1}, problem);
}

/* A report may point anywhere, but its command must be on the board. */
static void read_instant(FILE *stream)
{
    static Session session;
    memset(&session, 0, sizeof session);
    session.options.style = (Style){.color = true, .keys = true, .instant = true};
    session.options.window = (WindowSize){12, 40}; /* the smallest is the quickest to draw */
    session.game.board = board;
    session.events.stream = stream;
    session.screen.cursor = (Cell){2, COLS - 1};
    console_start(&session.console, &session.options);
    console_begin_board(&session.console, &board, &(Picture){.look = AS_SHOWN});
    tell_text(&session.console,
              "1\n2\n3\n4\n5\n  - text that is long enough to need a second page\n");
    while (instant_read(&session, "", IN_GAME)) {
        Command command;
        while (commands_next(&session.commands, &command))
            assert(board_has(&board, command.cell));
    }
}

static void read_lines(FILE *stream, int way)
{
    input_start(&input, stream);
    commands_clear(&commands);
    while (input_line(&input)) {
        Problem problem = {.language = ENGLISH};
        Command command;
        const bool good = parse(way, &problem);
        while (commands_next(&commands, &command))
            assert(good && (!is_move(command.action) || board_has(&board, command.cell)));
        assert(good || problem.cause[0] != '\0');
        for (const char *at = problem.cause; *at != '\0'; at++)
            assert((unsigned char)*at >= ' ');
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const int way = (int)(size % WAY_COUNT);
    board_init(&board, ROWS, COLS, 1);
    write_file("lines.txt", data, size);
    FILE *stream = fopen("lines.txt", "rb");
    assert(stream != NULL);
    if (way == INSTANT)
        read_instant(stream);
    else
        read_lines(stream, way);
    fclose(stream);
    return 0;
}
