/* Any bytes as typed lines, menu lines and keys. A line that is taken has only cells of the board;
 * one that is refused leaves no command, and a message without control characters. */
#include "fuzz.h"

#include "../../full/input/editor.h"
#include "../../full/input/keys.h"
#include "../../full/screens/screens.h"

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
        return commands_parse(&commands, &words, board.rows, board.cols, problem) &&
               commands_check_typed(&commands, &words, problem);
    if (way == MENU)
        return menu_parse(&commands, &words, &(Settings){.rows = ROWS, .cols = COLS}, problem);
    return keys_parse(&commands, words.clean, &board, (Cell){1, 1}, problem);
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
        assert(good || problem.cause[0] != '\0');
        for (const char *at = problem.cause; *at != '\0'; at++)
            assert((unsigned char)*at >= ' ');
    }
    fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    board_init(&board, ROWS, COLS, 1);
    write_file("lines.txt", data, size);
    read_all((int)(size % WAY_COUNT));
    return 0;
}
