/* The classic game: a whole Minesweeper in this file, board.c, board.h and check.c.
 * Build it with "cc *.c". A number after its name, as in "./classic 7", picks the board.
 *
 * Start reading at main(), at the bottom. The larger game in full/ is not needed here. */
#define _CRT_SECURE_NO_WARNINGS /* NOLINT: Visual Studio refuses scanf without it */

#include "board.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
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
enum { WIDE = 26 }; /* from this many columns, cells stand closer so as to fit the screen */

/* How much room a column takes. A wide board has its columns in groups of five. */
static int width(const Board *board, int col)
{
    if (board->cols < WIDE)
        return col == 1 ? 2 : 3;
    return col > 1 && col % 5 == 1 ? 3 : 2;
}

/* Close columns leave no room for numbers of two digits, so those take turns on two lines. */
static void print_column_numbers(const Board *board)
{
    for (int line = 1; line <= (board->cols < WIDE ? 1 : 2); line++) {
        printf("    ");
        for (int col = 1; col <= board->cols; col++) {
            const bool lower = board->cols >= WIDE && col >= 10 && col % 2 == 0;
            if (line == (lower ? 2 : 1))
                printf("%*d", width(board, col), col);
            else
                printf("%*s", width(board, col), "");
        }
        printf("\n");
    }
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

static void print_board(const Board *board)
{
    printf("\n");
    print_column_numbers(board);
    for (int row = 1; row <= board->rows; row++) {
        printf("%2d |", row);
        for (int col = 1; col <= board->cols; col++)
            printf("%*c", width(board, col), symbol(board, row, col));
        printf("\n");
    }
    if (board->rows > 9) /* the top may scroll out of sight */
        print_column_numbers(board);
    if (board_state(board) == PLAYING)
        printf("Mines left: %d\n", board->mines - board->flags);
}

/* scanf leaves what it cannot read, and would fail on it for ever. So throw the line away. */
static void refuse(const char *why)
{
    printf("%s\n", why);
    for (int c = getchar(); c != '\n' && c != '\r' && c != EOF;)
        c = getchar();
}

/* Call it after reading a number. The line may end there, or go on with a space and another
 * number. Anything else, as in "3 4.5" or "3 4 f", shows that the player meant something else. */
static bool ends_well(void)
{
    bool space = false;
    int c = getchar();
    for (; c == ' ' || c == '\t'; c = getchar())
        space = true;
    ungetc(c, stdin);
    return c == '\n' || c == '\r' || c == EOF || (space && isdigit(c));
}

/* Asks for a number from 0 to `most`. The end of input counts as 0. */
static int read_choice(int most)
{
    for (;;) {
        char word[3] = "";
        printf("> ");
        fflush(stdout);
        if (scanf("%2s", word) != 1)
            return 0;
        if (word[0] >= '0' && word[0] <= '0' + most && word[1] == '\0')
            return word[0] - '0';
        refuse("Type one of the numbers above.");
    }
}

/* Reads the letter before a move, in lower case: '\0' if there is none, and '?' for any word that
 * is not f or q. The end of input counts as q. */
static int read_letter(void)
{
    char word[3] = "";
    if (scanf(" %2[A-Za-z]", word) == EOF)
        return 'q';
    const int letter = tolower(word[0]);
    return word[1] == '\0' && (letter == '\0' || letter == 'f' || letter == 'q') ? letter : '?';
}

/* Asks until the player wants to play (true) or to leave (false). */
static bool menu(Level *level)
{
    for (;;) {
        printf("\nMinesweeper: %s\n  1 play   2 level   0 exit\n", level->name);
        const int choice = read_choice(2);
        if (choice == 0)
            return false;
        if (choice == 2) {
            for (int i = 0; i < LEVEL_COUNT; i++)
                printf("  %d %s\n", i + 1, levels[i].name);
            const int number = read_choice(LEVEL_COUNT);
            if (number > 0)
                *level = levels[number - 1];
        } else if (level->rows > ROWS || level->cols > COLS) {
            printf("That level needs a larger ROWS and COLS in board.h.\n");
        } else {
            return true;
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
        printf("Row and column> ");
        fflush(stdout);
        const int letter = read_letter();
        if (letter == 'q')
            return false;

        /* %9d takes no more digits than fit an int, and %*[...] skips the comma or spaces. */
        Cell cell = {0, 0};
        if (letter == '?' || scanf("%9d%*[, \t\r\n]%9d", &cell.row, &cell.col) != 2 ||
            !ends_well()) {
            refuse("Type a row and a column, such as 3 4 or f 3 4.");
        } else if (!board_has(board, cell)) {
            refuse("That cell is off the board.");
        } else if (letter == 'f') {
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

/* False unless the text is a whole number from 0 to 4294967295. */
static bool read_seed(const char *text, uint32_t *seed)
{
    char *rest = NULL;
    const unsigned long long number = strtoull(text, &rest, 10);
    *seed = (uint32_t)number;
    return isdigit((unsigned char)text[0]) && *rest == '\0' && number <= UINT32_MAX;
}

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
