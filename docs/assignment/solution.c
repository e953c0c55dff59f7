/* The model answer to the assignment in README.md. Do not hand this file out. */
#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses scanf without this line */

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

#define ROWS 30 /* the largest board */
#define COLS 30

typedef enum { OPEN, FLAG, NO_MORE_MOVES } Action;
typedef enum { PLAYING, WON, LOST } State;

void read_board(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols);
Action read_action(void);
int count_mines(char mine[][COLS + 2], int row, int col);
void check(char mine[][COLS + 2], char show[][COLS + 2], int row, int col);
void toggle_flag(char show[][COLS + 2], int row, int col);
State find_state(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols);
void show_mines(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols);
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

    State state = PLAYING;
    while (state == PLAYING) {
        int row = 0;
        int col = 0;
        const Action action = read_action();
        if (action == NO_MORE_MOVES)
            break;
        if (scanf("%9d%9d", &row, &col) != 2)
            break;
        if (row < 1 || row > rows || col < 1 || col > cols)
            printf("Off the board\n");
        else if (action == FLAG)
            toggle_flag(show, row, col);
        else
            check(mine, show, row, col);
        state = find_state(mine, show, rows, cols);
    }

    if (state != PLAYING)
        show_mines(mine, show, rows, cols);
    print_board(show, rows, cols);
    if (state == WON)
        printf("won\n");
    else if (state == LOST)
        printf("lost\n");
    else
        printf("playing\n");
    return 0;
}

/* Reads where the mines are, and closes every cell. */
void read_board(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols)
{
    int row, col;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++) {
            if (scanf(" %c", &mine[row][col]) != 1) /* the space skips line ends */
                return;
            show[row][col] = '*';
        }
    }
}

/* Reads the start of a move. "f 3 4" is a FLAG, and "3 4" is an OPEN. It does not read the 3 4. */
Action read_action(void)
{
    int first = getchar();
    while (isspace(first)) /* this skips spaces and line ends */
        first = getchar();
    if (first == EOF)
        return NO_MORE_MOVES;
    if (first == 'f')
        return FLAG;
    ungetc(first, stdin); /* it is the start of the row number, so put it back */
    return OPEN;
}

/* Counts the mines around a safe cell. */
int count_mines(char mine[][COLS + 2], int row, int col)
{
    int r, c;
    int count = 0;
    for (r = row - 1; r <= row + 1; r++)
        for (c = col - 1; c <= col + 1; c++)
            if (mine[r][c] == 'M')
                count++;
    return count;
}

/* Opens a cell. If it touches no mine, its neighbours are opened too, in the same way. */
void check(char mine[][COLS + 2], char show[][COLS + 2], int row, int col)
{
    int r, c;
    if (show[row][col] != '*') /* an open cell, a flag, or the border */
        return;
    if (mine[row][col] == 'M') {
        show[row][col] = 'X';
        return;
    }
    const int count = count_mines(mine, row, col);
    if (count > 0) {
        show[row][col] = (char)('0' + count);
        return;
    }
    show[row][col] = '.'; /* this comes first, or two cells would call each other for ever */
    for (r = row - 1; r <= row + 1; r++)
        for (c = col - 1; c <= col + 1; c++)
            check(mine, show, r, c);
}

/* Sets a flag on a closed cell, or removes the flag that is there. */
void toggle_flag(char show[][COLS + 2], int row, int col)
{
    if (show[row][col] == '*')
        show[row][col] = 'F';
    else if (show[row][col] == 'F')
        show[row][col] = '*';
}

/* The game is lost if a mine is open. It is won if no safe cell is still closed. */
State find_state(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols)
{
    int row, col;
    int safe_left = 0;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++) {
            const bool closed = show[row][col] == '*' || show[row][col] == 'F';
            if (show[row][col] == 'X')
                return LOST;
            if (closed && mine[row][col] != 'M')
                safe_left++;
        }
    }
    return safe_left == 0 ? WON : PLAYING;
}

/* At the end of the game, shows each mine that has no flag, and each wrong flag. */
void show_mines(char mine[][COLS + 2], char show[][COLS + 2], int rows, int cols)
{
    int row, col;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col <= cols; col++) {
            if (show[row][col] == '*' && mine[row][col] == 'M')
                show[row][col] = 'M';
            if (show[row][col] == 'F' && mine[row][col] != 'M')
                show[row][col] = '!';
        }
    }
}

void print_board(char show[][COLS + 2], int rows, int cols)
{
    int row, col;
    for (row = 1; row <= rows; row++) {
        for (col = 1; col < cols; col++)
            printf("%c ", show[row][col]);
        printf("%c\n", show[row][cols]);
    }
}
