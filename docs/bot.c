/* A complete Minesweeper bot, and the starting point for a better one.
 *
 *     cc -o mybot docs/bot.c
 *     make match BOT=./mybot ARGS="--level expert --seed 1"
 *
 * It reads the referee's lines with scanf, and gives its moves with printf. docs/bots.md has the
 * protocol. To see what your bot thinks, print to stderr: stdout belongs to the referee. */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses scanf without this line */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MOST = 100 }; /* rows, or columns */

/* A cell is '0' to '8', '*' if it is closed, or 'F' if we have flagged it. The border is '\0'. */
typedef struct {
    int rows, cols;
    char show[MOST + 2][MOST + 2];
} Board;

/* Reads the rest of a line: " 3,4=1" for each cell that has changed. */
static void read_changes(Board *board)
{
    int row = 0;
    int col = 0;
    char value = 0;
    while (getchar() == ' ' && scanf("%3d,%3d=%c", &row, &col, &value) == 3)
        board->show[row][col] = value;
}

/* Reads the rest of "game 9 9 10 -", which is followed by the cells that the referee opened. */
static void read_new_game(Board *board)
{
    memset(board, 0, sizeof *board);
    if (scanf("%3d%3d%*d%*s", &board->rows, &board->cols) != 2)
        return;
    for (int row = 1; row <= board->rows; row++)
        for (int col = 1; col <= board->cols; col++)
            board->show[row][col] = '*';
    read_changes(board);
}

static int count_around(const Board *board, int row, int col, char value)
{
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (board->show[r][c] == value)
                count++;
    return count;
}

/* Prints a move for a closed cell, if one of the numbers around it tells what it is. */
static bool move_by_rules(const Board *board, int row, int col)
{
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (board->show[r][c] < '0' || board->show[r][c] > '8')
                continue;
            const int missing = board->show[r][c] - '0' - count_around(board, r, c, 'F');
            if (missing == 0) { /* the number has all its mines, so this cell is safe */
                printf("%d %d\n", row, col);
                return true;
            }
            if (missing == count_around(board, r, c, '*')) { /* it needs every closed cell */
                printf("f %d %d\n", row, col);
                return true;
            }
        }
    }
    return false;
}

/* Prints one move. If the rules give none it guesses the last closed cell. You can do better! */
static void move(const Board *board)
{
    int guess_row = 1;
    int guess_col = 1;
    for (int row = 1; row <= board->rows; row++) {
        for (int col = 1; col <= board->cols; col++) {
            if (board->show[row][col] != '*')
                continue;
            if (move_by_rules(board, row, col))
                return;
            guess_row = row;
            guess_col = col;
        }
    }
    printf("%d %d\n", guess_row, guess_col);
}

int main(void)
{
    Board board = {0};
    char word[16];
    while (scanf("%15s", word) == 1 && strcmp(word, "end") != 0) {
        if (strcmp(word, "game") == 0) {
            read_new_game(&board);
            move(&board);
        } else if (strcmp(word, "playing") == 0) {
            read_changes(&board);
            move(&board);
        } else { /* won, lost, or an error because the referee's own first move has won */
            for (int c = getchar(); c != '\n' && c != EOF;)
                c = getchar();
            printf("new\n");
        }
        /* Into a pipe, printf keeps its text back until it has a lot. Without this line the
         * referee would wait for our move, and we for its reply, for ever. */
        fflush(stdout);
    }
    return 0;
}
