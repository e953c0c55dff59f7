# check.c: a second life.
s/board->hits > 0/board->hits > 1/
