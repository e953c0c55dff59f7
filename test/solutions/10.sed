# check.c: a chord that flags.
/if (is_number(number) && number - ZERO == flags_around/i\
int closed = 0;\
for (int i = 0; i < 9; i++) { closed += is_closed(board->show[row - 1 + i / 3][col - 1 + i % 3]); }\
for (int i = 0; i < 9 && number - ZERO == closed; i++) {\
if (board_can_open(board, row - 1 + i / 3, col - 1 + i % 3)) { board_show(board, row - 1 + i / 3, col - 1 + i % 3, FLAG); }\
}
