/* Exercise 1, in main.c. The menu counts the levels itself, with LEVEL_COUNT. */
static const Level levels[] = {
    {"beginner", 9, 9, 10},
    {"intermediate", 16, 16, 40},
    {"expert", 16, 30, 99},
    {"tiny", 5, 5, 3}, /* new */
};
