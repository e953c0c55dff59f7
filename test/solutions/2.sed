# main.c: other symbols.
s/return shown == ZERO ? '.' : shown;/return shown == ZERO ? '_' : shown == CLOSED ? '#' : shown;/
