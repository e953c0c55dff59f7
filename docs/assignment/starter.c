/* Minesweeper: the starter code. README.md has the rules and the seven stages.
 * This file already passes stage 1. Check it with: sh check.sh starter.c */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses scanf without this line */

#include <stdio.h>

#define ROWS 30 /* the largest board */
#define COLS 30

typedef enum { OPEN, FLAG, NO_MORE_MOVES } Action;

void read_board(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols);
Action read_move(int *row, int *col);
void print_board(char show[][COLS + 2], int rows, int cols);

int main(void)
{
    /* The board is in rows 1 to `rows` and columns 1 to `cols`. The cells around it stay '\0'.
     * So every cell of the board has eight neighbours inside the array. */
    char mine[ROWS + 2][COLS + 2] = {{0}}; /* 'M' is a mine and '.' is safe */
    char show[ROWS + 2][COLS + 2] = {{0}}; /* what the player sees */
    int rows = 0;
    int cols = 0;
    if (scanf("%2d%2d", &rows, &cols) != 2)
        return 1;
    read_board(mine, show, rows, cols);

    int row = 0;
    int col = 0;
    Action action = read_move(&row, &col);
    while (action != NO_MORE_MOVES) {
        /* Your work starts here: play the move at row, col.
         * The action is OPEN in stages 2 to 6. In stage 7 it can also be FLAG. */

        action = read_move(&row, &col);
    }

    print_board(show, rows, cols);
    printf("playing\n");
    return 0;
}

/* Reads where the mines are, and closes every cell. */
void read_board(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols)
{
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (scanf(" %c", &mine[row][col]) != 1) /* the space skips line ends */
                return;
            show[row][col] = '*';
        }
    }
}

/* Reads one move, such as "3 4" or "f 3 4", and stores its cell in *row and *col. */
Action read_move(int *row, int *col)
{
    char first = ' ';
    if (scanf(" %c", &first) != 1)
        return NO_MORE_MOVES;
    if (first != 'f')
        ungetc(first, stdin); /* it is the start of the row number, so put it back */
    if (scanf("%9d%9d", row, col) != 2)
        return NO_MORE_MOVES;
    return first == 'f' ? FLAG : OPEN;
}

void print_board(char show[][COLS + 2], int rows, int cols)
{
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col < cols; col++)
            printf("%c ", show[row][col]);
        printf("%c\n", show[row][cols]);
    }
}
