/* The classic game: a whole Minesweeper in this file, board.c, board.h and check.c.
 * Build it with "cc *.c". A number after its name, as in "./classic 7", picks the board. */
#define _CRT_SECURE_NO_WARNINGS /* NOLINT: Visual Studio refuses scanf without it */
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

typedef enum { LINE_END, ANOTHER_NUMBER, OTHER_TEXT } Next; /* what can follow a number */

static bool menu(Level *level);
static bool game(Board *board, uint32_t seed);
static void settle(const Board *board, uint32_t seed);
static void print_board(const Board *board);
static bool read_seed(const char *text, uint32_t *seed);
static int read_choice(int most);
static Next look_ahead(char separator);
static void refuse(const char *why);

int main(int argc, char **argv)
{
    uint32_t seed = (uint32_t)time(NULL);
    if (argc > 2 || (argc == 2 && !read_seed(argv[1], &seed))) {
        fprintf(stderr, "Give one seed, a whole number from 0 to 4294967295, or none.\n");
        return 2;
    }
    Board board;
    Level level = levels[0];
    while (menu(&level)) {
        board_init(&board, level.rows, level.cols, level.mines);
        if (game(&board, seed))
            settle(&board, seed);
        seed++;
    }
    return 0;
}

/* Asks until the player wants to play (true) or to leave (false). */
static bool menu(Level *level)
{
    while (true) {
        printf("\nMinesweeper: %s\n  1 play   2 level   0 exit\n", level->name);
        const int choice = read_choice(2);
        if (choice == 2) {
            for (int i = 0; i < LEVEL_COUNT; i++)
                printf("  %d %s\n", i + 1, levels[i].name);
            const int number = read_choice(LEVEL_COUNT);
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
        const bool new_line = look_ahead(' ') == LINE_END;
        char word[3] = ""; /* the letters before the numbers, if there are any */
        printf("Row and column> ");
        fflush(stdout);
        if (scanf(" %2[A-Za-z]", word) == EOF || strcmp(word, "q") == 0 || strcmp(word, "Q") == 0)
            return false;
        const bool flag = strcmp(word, "f") == 0 || strcmp(word, "F") == 0;

        Cell cell = {0, 0};
        Next next = OTHER_TEXT;
        if ((flag || strlen(word) == 0) && scanf("%9d", &cell.row) == 1) /* 9 digits fit an int */
            next = look_ahead(',');
        if (next == LINE_END && !new_line) { /* only a row alone on its line waits for a column */
            refuse("One number is left over: a move needs a row and a column.");
        } else if (next == OTHER_TEXT || scanf("%9d", &cell.col) != 1 ||
                   look_ahead(' ') == OTHER_TEXT) {
            refuse("Type a row and a column, such as 3 4 or f 3 4.");
        } else if (!board_has(board, cell)) {
            refuse("That cell is off the board.");
        } else if (flag) {
            move_mark(board, cell.row, cell.col, FLAG);
            print_board(board);
        } else if (!board_can_open(board, cell.row, cell.col)) {
            printf("That cell is open already, or has a flag.\n");
        } else {
            if (!board->laid) /* the mines wait for the first move, so that it is safe */
                board_lay(board, &random, FIRST_OPEN, cell);
            check(board, cell.row, cell.col);
            print_board(board);
        }
    }
    return true;
}

/* Says how the game went, under the last board, which shows the mines. */
static void settle(const Board *board, uint32_t seed)
{
    if (board_state(board) == WON)
        printf("You win!\n");
    else
        printf("You lose. X is the mine you hit, M another mine and ! a wrong flag.\n");
    printf("This board had the seed %lu.\n", (unsigned long)seed);
}

/* What to print for a cell. The mines are given away once the game is over. */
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

/* To fit the screen, a wide board has narrow columns, and only the odd ones show their number. */
static void print_board(const Board *board)
{
    const bool wide = board->cols > 25;
    printf("\n     1");
    for (int col = 2; col <= board->cols; col++)
        if (!wide || col % 2 == 1)
            printf(wide ? "%4d" : "%3d", col);
    for (int row = 1; row <= board->rows; row++) {
        printf("\n%2d | %c", row, symbol(board, row, 1));
        for (int col = 2; col <= board->cols; col++)
            printf(wide ? "%2c" : "%3c", symbol(board, row, col));
    }
    printf("\n");
    if (board_state(board) == PLAYING)
        printf("Mines left: %d\n", board->mines - board->flags);
}

/* False unless the text is a whole number from 0 to 4294967295. */
static bool read_seed(const char *text, uint32_t *seed)
{
    char *rest = NULL;
    const unsigned long long number = strtoull(text, &rest, 10);
    *seed = (uint32_t)number;
    return isdigit((unsigned char)text[0]) && *rest == '\0' && number <= 4294967295U;
}

/* Asks for a number from 0 to `most`. The end of input counts as 0. */
static int read_choice(int most)
{
    while (true) {
        char word[3] = "";
        printf("> ");
        fflush(stdout);
        if (scanf("%2s", word) != 1)
            return 0;
        if (strlen(word) == 1 && word[0] >= '0' && word[0] <= '0' + most)
            return word[0] - '0';
        refuse("Type one of the numbers above.");
    }
}

/* Skips spaces and the separator, and tells what comes next without taking it. After a number,
 * OTHER_TEXT shows that the player meant something else, as in "3 4.5" or "3 4 f". */
static Next look_ahead(char separator)
{
    bool skipped = false;
    int c = getchar();
    while (c == ' ' || c == '\t' || c == separator) {
        skipped = true;
        c = getchar();
    }
    ungetc(c, stdin);
    if (c == '\n' || c == '\r' || c == EOF)
        return LINE_END;
    return skipped && isdigit(c) ? ANOTHER_NUMBER : OTHER_TEXT;
}

/* scanf leaves what it cannot read, and would fail on it for ever. So throw the line away. */
static void refuse(const char *why)
{
    printf("%s\n", why);
    while (look_ahead(' ') != LINE_END)
        getchar();
}
