/* Part of the checker: the types and the functions that its parts share. */
#ifndef CHECKER_H
#define CHECKER_H

#define _CRT_SECURE_NO_WARNINGS /* Visual Studio refuses fopen without this line */

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define ON_WINDOWS true
#else
#define ON_WINDOWS false
#endif

#define CHINESE_FILE "tools/chinese.txt"

enum {
    MOST_OUTPUT = 100000,        /* more bytes count as endless output; limits.sh reads this line */
    TEXT_SIZE = MOST_OUTPUT + 2, /* the start of a file: one byte too many, and the '\0' */
    STRING_SIZE = 16000,         /* a line, a message or a command */
    PATH_SIZE = 1000,            /* so three paths always fit in a command, with their quotes */
    SENTENCE_SIZE = 300,         /* a line of chinese.txt ... */
    MOST_SENTENCES = 1000,       /* ... and how many lines it may have */
    LAST_STAGE = 9
};

/* What the checker was asked to do, and in which language. */
typedef struct {
    const char *self;            /* the path of the checker */
    char folder[PATH_SIZE];      /* it holds "cases" and "tools"; it is "" or ends in a slash */
    char program[PATH_SIZE];     /* the student's program */
    char output_file[PATH_SIZE]; /* where run_and_keep() puts a command's output */
    bool after_script;           /* has check.sh run the cases already? */
    const char *source_folder;   /* where check.sh found the source; it ends in a slash */
    bool writes_gbk;             /* if not, the report is in UTF-8 */
    int sentence_count;          /* 0 if the report is in English */
    char sentences[MOST_SENTENCES][SENTENCE_SIZE];
} Setup;

typedef enum {
    PASSED,
    WRONG_OUTPUT,
    CRASHED,
    OUTSIDE_ARRAY,
    FREED_MEMORY,
    NO_INITIAL_VALUE,
    FULL_STACK,
    ENDLESS_CALLS,
    ENDLESS_OUTPUT,
    NOT_FINISHED,
    NOT_RUN,
    VERDICT_COUNT
} Verdict;

typedef struct {
    char text[STRING_SIZE];    /* as it was printed, but cut short if it is long */
    char symbols[STRING_SIZE]; /* without spaces; this is what is compared */
} Line;

/* The first line in which the output differs from the expected output. */
typedef struct {
    int number;
    Line wanted, got; /* "" for an output that has ended */
} Difference;

typedef struct {
    char name[PATH_SIZE]; /* without ".in"; it begins with the digit of its stage */
    char input[TEXT_SIZE];
    char expected[TEXT_SIZE];
    char output[TEXT_SIZE];
    char errors[TEXT_SIZE]; /* what a sanitizer said; only check.sh uses sanitizers */
    Verdict verdict;
    int tenths; /* what it counts in a mark: see script.c */
    Difference difference;
} Case;

typedef struct {
    int cases[LAST_STAGE + 1];      /* how many cases each stage has ... */
    int run[LAST_STAGE + 1];        /* ... how many of them were run ... */
    int passed[LAST_STAGE + 1];     /* ... how many passed ... */
    int nearly[LAST_STAGE + 1];     /* ... and how many count nine tenths */
    int not_finished;               /* in all stages together */
    int nine_tenths[VERDICT_COUNT]; /* in all stages together, for each mistake */
    int wrong_outside_array; /* cases that go outside one, and are wrong in the lenient build */
    bool saw_end_of_input;   /* did it finish a case in which the input ends first? */
    bool stopped;            /* was Ctrl+C pressed? */
    bool failed;
    Case shown; /* the smallest failing case of the first stage that fails */
} Results;

/* setup.c, program.c, run.c and script.c */
void read_arguments(Setup *setup, int argc, char **argv, const char *checker_source);
void find_program(Setup *setup);
void print_reminder_to_build(const Setup *setup, bool failed);
void run_cases(const Setup *setup, Results *results);
int report_for_script(const Setup *setup, Results *results);

/* command.c */
void add_path(const Setup *setup, char *command, const char *folder, const char *name);
int run_command(const char *command);
long run_and_keep(const Setup *setup, char *command, char *output);
int keep_start_of_input(const char *path);

/* compare.c */
void read_case(const Setup *setup, const char *file_name, Case *test);
Verdict judge_output(Case *test, long bytes);
void add_result(Results *results, const Case *test);

/* explain.c, causes.c, source.c and report.c */
void explain(const Setup *setup, const Results *results, char *what, char *also);
const char *describe_verdict(Verdict verdict);
bool is_row(const char *symbols);
bool is_result_word(const char *symbols);
bool has_extra_output(const Results *results);
const char *find_advice(const Results *results);
bool describe_bad_source(const Setup *setup, const char *folder, const char *name, long last_line,
                         char *text);
void report_compiler_error(const Setup *setup, const char *messages, char *note);
int total_of_stages(const int *of_each_stage);
void print_text(const Setup *setup, const char *title, const char *text);
void print_report(const Setup *setup, const Results *results);
void write_note(const Setup *setup, const Results *results, char *note);

/* language.c and encoding.c */
bool locale_is_chinese(void);
void load_chinese(Setup *setup);
const char *translate(const Setup *setup, const char *english);
void say(const Setup *setup, const char *english, ...);
void give_up(const Setup *setup, const char *english, const char *path);
bool locale_uses_gbk(void);
void convert_to_locale(char *sentence);
int utf8_length(const char *text);
const char *printable(const Setup *setup, const char *text, int most_bytes, char *copy);

/* text.c */
void add(char *text, const char *format, ...);
bool starts_with(const char *text, const char *start);
bool same_ignoring_case(const char *a, const char *b);
const char *name_of_file(const char *path);
void copy_folder_of(const char *path, char *folder);
bool has_file(const char *folder, const char *name);
long read_as_plain_text(const char *folder, const char *name, const char *ending, char *text);
const char *next_line(const char *text, Line *line);
void find_last_line(const char *text, Line *last);

#endif
