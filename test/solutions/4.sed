# main.c: chord.
s/letter == 'f' || letter == 'q'/& || letter == 'c'/
/} else if (letter == 'f')/i\
} else if (letter == 'c') {\
move_chord(board, cell.row, cell.col);\
print_board(board);
