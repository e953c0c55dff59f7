# main.c: another level.
/{"expert", 16, 30, 99},/a\
{"tiny", 5, 5, 3},
