# check.c: a quick chord.
s/^    check(board, row, col);/if (is_number(board->show[row][col])) move_chord(board, row, col); else &/
