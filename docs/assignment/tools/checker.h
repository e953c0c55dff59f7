/* Part of the checker: the types and the functions that its parts share. */
#ifndef CHECKER_H
#define CHECKER_H

#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses fopen without this line */

#include <ctype.h>
#include <locale.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define ON_WINDOWS true
#else
#define ON_WINDOWS false
#endif

enum {
    FILE_SIZE = 100000,   /* a program that prints this many bytes prints without end */
    STRING_SIZE = 16000,  /* a line, a message or a command */
    PATH_SIZE = 1000,     /* so three paths always fit in a command, with their quotes */
    MOST_SENTENCES = 300, /* in chinese.txt */
    SENTENCE_SIZE = 300,
    LAST_STAGE = 9
};

typedef enum {
    PASSED,
    WRONG_OUTPUT,
    CRASHED,
    OUTSIDE_ARRAY,
    ENDLESS_CALLS,
    ENDLESS_OUTPUT,
    NOT_FINISHED,
    NOT_RUN
} Verdict;

typedef struct {
    char name[PATH_SIZE]; /* without ".in"; it begins with the digit of its stage */
    char input[FILE_SIZE + 1];
    char expected[FILE_SIZE + 1];
    char output[FILE_SIZE + 1];
    char errors[FILE_SIZE + 1]; /* what a sanitizer said; only check.sh uses sanitizers */
    Verdict verdict;
} Case;

typedef struct {
    int cases[LAST_STAGE + 1]; /* how many cases each stage has ... */
    int run[LAST_STAGE + 1];   /* ... how many of them were run ... */
    int passed[LAST_STAGE + 1];
    int not_finished; /* in all stages together */
    bool failed;
    Case shown; /* the smallest failing case of the first stage that fails */
} Results;

typedef struct {
    char what[STRING_SIZE]; /* what is wrong */
    char also[STRING_SIZE]; /* a second thing that is wrong, or "" */
    const char *cause;      /* what usually causes it, in English, or "" */
} Explanation;

typedef struct {
    char text[STRING_SIZE];    /* as it was printed, but cut short if it is long */
    char symbols[STRING_SIZE]; /* without spaces; this is what is compared */
} Line;

typedef struct {
    const char *self;        /* the path of the checker */
    char folder[PATH_SIZE];  /* it holds "cases" and chinese.txt; it is "" or ends in a slash */
    char program[PATH_SIZE]; /* the student's program */
    bool after_script;       /* has check.sh run the cases already? */
    char **sources;          /* the files that check.sh compiled */
    int source_count;
    int sentence_count; /* 0 if the report is in English */
    char english[MOST_SENTENCES][SENTENCE_SIZE];
    char chinese[MOST_SENTENCES][SENTENCE_SIZE];
} Checker;

static void read_arguments(Checker *checker, int argc, char **argv);
static void find_folder(Checker *checker);
static void find_program(Checker *checker);
static void check_cases(const Checker *checker, Results *results);
static void list_cases(const Checker *checker, char *list);
static void run_case(const Checker *checker, Case *test);
static bool crashes(const Checker *checker, const Case *test);
static void read_script_run(const Checker *checker, Case *test);
static Verdict judge_output(const Case *test, long bytes);
static void add_result(Results *results, const Case *test);
static void print_report(const Checker *checker, const Results *results);
static void report_compiler_error(const Checker *checker);
static bool describe_bad_source(const Checker *checker, const char *path, char *text);
static void explain(const Checker *checker, const Case *test, Explanation *why);
static bool locale_is_chinese(void);
static void load_chinese(Checker *checker);
static const char *translate(const Checker *checker, const char *english);
static void say(const Checker *checker, const char *english, ...);
static void give_up(const Checker *checker, const char *english, const char *path);
static int keep_start_of_input(const char *path);
static void add(char *text, const char *format, ...);
static bool has_file(const char *folder, const char *name);
static long read_bytes(const char *folder, const char *name, const char *ending, char *text);
static long read_file(const char *folder, const char *name, const char *ending, char *text);
static void make_plain(char *text, long bytes);
static const char *next_line(const char *text, Line *line);
static void make_printable(char *text);
static void write_for_script(const Checker *checker, const char *name, const char *line);

#endif
