# main.c: a clock.
s/Random random = {seed};/& time_t started = 0;/
s/board_lay(board, &random, FIRST_OPEN, cell);/{ & started = time(NULL); }/
s/^    return true;/printf("Time: %.0f s\\n", difftime(time(NULL), started)); &/
