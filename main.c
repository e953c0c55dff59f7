/* The classic game: a whole Minesweeper in this file, board.c, board.h and check.c.
 * Build it with "cc *.c". A number after its name, as in "./classic 7", picks the board. */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses scanf without this line */
#include "board.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    const char *name;
    int rows, cols, mines;
} Level;

static const Level levels[] = {
    {"beginner", 9, 9, 10},
    {"intermediate", 16, 16, 40},
    {"expert", 16, 30, 99},
};
enum { LEVEL_COUNT = sizeof levels / sizeof levels[0] };

/* What the player asks for. */
typedef enum {
    OPEN_CELL, /* 3 4 */
    FLAG_CELL, /* f 3 4 */
    QUIT,      /* q, 0, or the end of input */
    BAD_INPUT  /* anything else */
} Action;

typedef struct {
    Action action;
    Cell cell;
} Move;

/* What comes next in the input. */
typedef enum { LINE_END, ANOTHER_NUMBER, OTHER_TEXT } Next;

/* "static" means that only this file uses the function. */
static bool menu(Level *level, bool game_ended);
static bool game(Board *board, uint32_t seed);
static void settle(const Board *board, uint32_t seed);
static void print_board(const Board *board);
static Move read_move(const Board *board);
static Action read_action(void);
static Move bad_move(const char *message);
static int read_choice(int largest, bool must_be_alone);
static bool read_seed(const char *text, uint32_t *seed);
static int next_char(void);
static Next look_ahead(char separator);
static void discard_line(void);

int main(int argc, char **argv)
{
    uint32_t seed = (uint32_t)time(NULL);
    if (argc > 2 || (argc == 2 && !read_seed(argv[1], &seed))) {
        fprintf(stderr, "Give one seed, a whole number from 0 to 4294967295, or none.\n");
        return 2;
    }
    Board board;
    Level level = levels[0];
    bool game_ended = false;
    while (menu(&level, game_ended)) {
        board_init(&board, level.rows, level.cols, level.mines);
        game_ended = game(&board, seed);
        if (game_ended) {
            settle(&board, seed);
            discard_line(); /* any moves after the last one are too late */
        }
        seed++;
    }
    return 0;
}

/* Asks until the player wants to play (true) or to leave (false). If a game has just ended, more
 * of its moves may follow, such as "1 9". So the first choice must then be alone on its line. */
static bool menu(Level *level, bool game_ended)
{
    while (true) {
        printf("\nMinesweeper: %s\n  1 play   2 level   0 exit\n", level->name);
        const int choice = read_choice(2, game_ended);
        game_ended = false;
        if (choice == 2) {
            for (int i = 0; i < LEVEL_COUNT; i++)
                printf("  %d %s\n", i + 1, levels[i].name);
            const int number = read_choice(LEVEL_COUNT, false);
            if (number > 0)
                *level = levels[number - 1];
        } else if (choice == 1 && (level->rows > ROWS || level->cols > COLS)) {
            printf("That level needs a larger ROWS and COLS in board.h.\n");
        } else if (choice == 1 && level->mines >= level->rows * level->cols) {
            printf("That level needs fewer mines than it has cells.\n");
        } else {
            return choice == 1;
        }
    }
}

/* Plays until the game is won or lost (true), or the player leaves it (false). */
static bool game(Board *board, uint32_t seed)
{
    Random random = {seed};
    print_board(board);
    printf("3 4 opens row 3, column 4. f 3 4 flags it. q leaves the game.\n");
    while (board_state(board) == PLAYING) {
        const Move move = read_move(board);
        const Cell cell = move.cell;
        if (move.action == QUIT)
            return false;
        if (move.action == BAD_INPUT)
            continue;

        if (move.action == FLAG_CELL) {
            move_mark(board, cell.row, cell.col, FLAG);
            print_board(board);
        } else if (board_can_open(board, cell.row, cell.col)) {
            if (!board->laid) /* the mines are laid at the first move, so that it is safe */
                board_lay(board, &random, FIRST_OPEN, cell);
            check(board, cell.row, cell.col);
            print_board(board);
        } else {
            printf("That cell is open already, or has a flag.\n");
        }
    }
    return true;
}

/* Prints the result. The last board, just above it, already shows the mines. */
static void settle(const Board *board, uint32_t seed)
{
    if (board_state(board) == WON)
        printf("You win!\n");
    else
        printf("You lose. X is the mine you hit, M another mine and ! a wrong flag.\n");
    printf("This board had the seed %lu.\n", (unsigned long)seed);
}

/* Returns the character to print for a cell. The mines are shown once the game is over. */
static int symbol(const Board *board, int row, int col)
{
    const char shown = board->show[row][col];
    const bool mine = board->mine[row][col] == MINE;
    const bool over = board_state(board) != PLAYING;
    if (over && shown == CLOSED && mine)
        return MINE;
    if (over && shown == FLAG && !mine)
        return '!';
    return shown == ZERO ? '.' : shown;
}

static void print_board(const Board *board)
{
    /* A wide board needs narrow columns to fit the screen. A column number such as 27 is then too
     * wide, so its 2 is printed on an extra line above its 7. In "%*d", the * takes the width. */
    const bool wide = board->cols > 25;
    const int width = wide ? 2 : 3;
    if (wide) {
        printf("\n      ");
        for (int col = 2; col <= board->cols; col++)
            printf("%2c", col < 10 ? ' ' : '0' + col / 10 % 10);
    }
    printf("\n     1");
    for (int col = 2; col <= board->cols; col++)
        printf("%*d", width, wide ? col % 10 : col);

    for (int row = 1; row <= board->rows; row++) {
        printf("\n%2d | %c", row, symbol(board, row, 1));
        for (int col = 2; col <= board->cols; col++)
            printf("%*c", width, symbol(board, row, col));
    }
    printf("\n");
    if (board_state(board) == PLAYING)
        printf("Mines left: %d\n", board->mines - board->flags);
}

/* ---- Reading the input. docs/tour.md shows what goes wrong with a plain scanf("%d%d"). ---- */

/* Asks for one move. If the input is bad, it prints a message and returns BAD_INPUT. */
static Move read_move(const Board *board)
{
    const char *how_to_type = "Type a row and a column, such as 3 4 or f 3 4.";
    const bool begins_line = look_ahead(' ') == LINE_END; /* false for the 3 4 in "5 5 3 4" */
    printf("Row and column> ");
    fflush(stdout);

    Move move = {BAD_INPUT, {0, 0}};
    move.action = read_action();
    if (move.action == QUIT)
        return move;
    if (move.action == BAD_INPUT)
        return bad_move(how_to_type);

    const int rows_read = scanf("%9d", &move.cell.row); /* nine digits always fit in an int */
    const Next after_row = look_ahead(',');
    if (rows_read != 1 || after_row == OTHER_TEXT)
        return bad_move(how_to_type);
    /* The column may be on the next line, but only if the row was alone on its line. */
    if (after_row == LINE_END && !begins_line)
        return bad_move("One number is left over: a move needs a row and a column.");
    if (after_row == LINE_END && move.action == OPEN_CELL && move.cell.row == 0) {
        move.action = QUIT; /* 0 alone leaves the game, as it leaves the menu */
        return move;
    }
    if (after_row == LINE_END) {
        printf("Column> ");
        fflush(stdout);
    }

    const int cols_read = scanf("%9d", &move.cell.col);
    const Next after_col = look_ahead(' ');
    if (cols_read != 1 || after_col == OTHER_TEXT)
        return bad_move(how_to_type);
    if (after_row == LINE_END && after_col != LINE_END)
        return bad_move("Only the column was wanted. Type the whole move again.");
    /* "f 2 9 6 3" is probably meant as two flags, so it must not open 6,3. */
    if (begins_line && move.action != OPEN_CELL && after_col == ANOTHER_NUMBER)
        return bad_move("Type only one row and one column after a letter, such as f 3 4.");
    if (!board_has(board, move.cell))
        return bad_move("That cell is off the board.");
    return move;
}

/* Reads the letter at the start of a move, if there is one. */
static Action read_action(void)
{
    while (isspace(next_char()))
        getchar();
    if (next_char() == EOF)
        return QUIT;
    if (!isalpha(next_char()))
        return OPEN_CELL;

    const int letter = tolower(getchar());
    if (isalpha(next_char()))
        return BAD_INPUT; /* a whole word, such as "four" */
    if (letter == 'f')
        return FLAG_CELL;
    if (letter == 'q')
        return QUIT;
    return BAD_INPUT;
}

static Move bad_move(const char *message)
{
    const Move move = {BAD_INPUT, {0, 0}};
    printf("%s\n", message);
    discard_line();
    return move;
}

/* Asks for a number from 0 to `largest`. The end of input counts as 0. */
static int read_choice(int largest, bool must_be_alone)
{
    while (true) {
        char word[3] = "";
        printf("> ");
        fflush(stdout);
        const int words_read = scanf("%2s", word);
        if (words_read != 1)
            return 0;
        const Next after = look_ahead(' ');
        if (must_be_alone && after != LINE_END)
            printf("The game is over. Type just one of the numbers above.\n");
        else if (strlen(word) == 1 && word[0] >= '0' && word[0] <= '0' + largest)
            return word[0] - '0';
        else
            printf("Type one of the numbers above.\n");
        discard_line();
    }
}

/* Returns false unless the text is a whole number from 0 to 4294967295. */
static bool read_seed(const char *text, uint32_t *seed)
{
    char *rest = NULL;
    const unsigned long long number = strtoull(text, &rest, 10);
    *seed = (uint32_t)number;
    return isdigit((unsigned char)text[0]) && *rest == '\0' && number <= 4294967295U;
}

/* Returns the next character of the input, but leaves it there to be read later. */
static int next_char(void)
{
    const int c = getchar();
    ungetc(c, stdin); /* puts it back */
    return c;
}

/* Skips spaces and the separator, and tells what comes next. Just after the 4 is read, that is
 * LINE_END in "3 4", ANOTHER_NUMBER in "3 4 5 6", and OTHER_TEXT in "3 4.5" or "3 4 f". */
static Next look_ahead(char separator)
{
    bool skipped = false;
    int c = next_char();
    while (c == ' ' || c == '\t' || c == separator) {
        getchar();
        skipped = true;
        c = next_char();
    }
    if (c == '\n' || c == '\r' || c == EOF)
        return LINE_END;
    if (skipped && isdigit(c))
        return ANOTHER_NUMBER;
    return OTHER_TEXT;
}

/* scanf leaves bad text in the input, and would fail on it again and again. This removes it. */
static void discard_line(void)
{
    while (look_ahead(' ') != LINE_END)
        getchar();
}
