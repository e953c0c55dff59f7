# check.c: flags win.
/return board->opened + board->mines == board->rows/i\
int right = 0;\
for (int row = 1; row <= board->rows; row++)\
for (int col = 1; col <= board->cols; col++)\
right += board->show[row][col] == FLAG && board->mine[row][col] == MINE;\
if (right > 0 && right == board->mines && right == board->flags) { return WON; }
