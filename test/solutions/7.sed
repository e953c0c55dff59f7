# check.c: a careful question mark.
s/ || board->show\[row\]\[col\] == QUESTION;/;/
