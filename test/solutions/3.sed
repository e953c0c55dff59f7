# main.c: a move counter.
s/Random random = {seed};/& int moves = 0;/
s/move_mark(board, cell.row, cell.col, FLAG);/& moves += board->changed;/
s/check(board, cell.row, cell.col);/& moves++;/
s/^            print_board(board);/& printf("Moves: %d\\n", moves);/
