/* Part of the checker: the usual causes of a failure, each with the evidence that it needs. They
 * are listed at the end. Where none fits, the report gives no advice. */
#include "checker.h"

/* How many more lines has the output than it should? */
static int count_extra_lines(const Case *test)
{
    static Line line;
    const char *expected = test->expected;
    const char *output = test->output;
    int count = 0;
    while ((output = next_line(output, &line)) != NULL)
        count++;
    while ((expected = next_line(expected, &line)) != NULL)
        count--;
    return count;
}

/* Does the text have three small letters in a row, or a Chinese character? Two equal bytes are not
 * taken for one, because a char with no initial value often looks like that. */
static bool has_word(const char *text)
{
    for (; *text != '\0'; text++) {
        const bool high_pair = (unsigned char)text[0] > 127 && (unsigned char)text[1] > 127;
        if (strspn(text, "abcdefghijklmnopqrstuvwxyz") >= 3 || (high_pair && text[0] != text[1]))
            return true;
    }
    return false;
}

/* Is the text something that the handout does not ask for, such as "Move?" or "2,3"? A row with a
 * closed cell is not, and neither is one of the handout's messages in the wrong place. */
static bool is_extra_text(const char *text)
{
    const char *rest;
    for (rest = text; *rest != '\0'; rest++)
        if (is_result_word(rest) || starts_with(rest, "Offtheboard"))
            return false;
    return has_word(text) || (isgraph((unsigned char)text[0]) && strchr(text, '*') == NULL);
}

bool has_extra_output(const Results *results)
{
    const char *wanted = results->shown.difference.wanted.symbols;
    const char *got = results->shown.difference.got.symbols;
    const char *found = wanted[0] == '\0' ? NULL : strstr(got, wanted);
    if (found != NULL) { /* the right line, with more text before it or after it */
        char before[STRING_SIZE] = "";
        const char *after = found + strlen(wanted);
        add(before, "%.*s", (int)(found - got), got);
        return is_extra_text(before) || (has_word(after) && is_extra_text(after));
    }
    const bool prompt_before_row = is_row(wanted) && has_word(got) && strchr(got, '*') != NULL;
    return is_extra_text(got) && (count_extra_lines(&results->shown) > 0 || prompt_before_row);
}

/* The line of system("pause"): in English, and in Chinese as GBK and as UTF-8. */
static bool has_pause_line(const Results *results)
{
    const char *output = results->shown.output;
    return strstr(output, "Press any key to continue") ||
           strstr(output, "\xC8\xCE\xD2\xE2\xBC\xFC\xBC\xCC\xD0\xF8") ||
           strstr(output, "\xE4\xBB\xBB\xE6\x84\x8F\xE9\x94\xAE\xE7\xBB\xA7\xE7\xBB\xAD");
}

/* Are all the symbols right, so that only the places where lines end can be wrong? */
static bool has_right_symbols(const Results *results)
{
    const char *expected = results->shown.expected;
    const char *output = results->shown.output;
    do {
        expected += strspn(expected, " \n");
        output += strspn(output, " \n");
        if (*expected == '\0')
            return *output == '\0';
    } while (*expected++ == *output++);
    return false;
}

static bool differs_only_in_case(const Results *results)
{
    const Difference *at = &results->shown.difference;
    return same_ignoring_case(at->wanted.symbols, at->got.symbols);
}

/* Is a similar word in the place of the right one, such as "lose" or "Out of the board"? */
static bool is_misspelt(const Results *results)
{
    const char *wanted = results->shown.difference.wanted.symbols;
    const char *got = results->shown.difference.got.symbols;
    const int wanted_length = (int)strlen(wanted);
    const int got_length = (int)strlen(got);
    if (!has_word(wanted) || got_length == 0 || is_result_word(got) ||
        count_extra_lines(&results->shown) != 0 || abs(wanted_length - got_length) > 3)
        return false;
    return tolower((unsigned char)wanted[0]) == tolower((unsigned char)got[0]) ||
           wanted[wanted_length - 1] == got[got_length - 1];
}

/* Is there a character that cannot be seen, or a strange one where a number should be? A 9 is
 * not strange: it is a wrong count. */
static bool has_strange_cell(const Results *results)
{
    const char *wanted = results->shown.difference.wanted.symbols;
    const char *got = results->shown.difference.got.symbols;
    if (!is_row(wanted) || strlen(wanted) != strlen(got))
        return false;
    while (*wanted == *got) {
        wanted++;
        got++;
    }
    return !isprint((unsigned char)*got) ||
           (isdigit((unsigned char)*wanted) && strchr("*.0123456789FMX!", *got) == NULL);
}

/* A sanitizer that names another cause, such as a division by zero, rules this one out. */
static bool may_be_bad_address(const Results *results)
{
    const char *errors = results->shown.errors;
    return strstr(errors, "AddressSanitizer") == NULL ||
           (strstr(errors, "SEGV") != NULL && strstr(errors, "zero page") == NULL);
}

static bool never_saw_end_of_input(const Results *results)
{
    return !results->saw_end_of_input;
}

typedef struct {
    Verdict verdict;
    bool (*fits)(const Results *); /* NULL if the verdict is enough */
    const char *advice;
} Cause;

/* The first that fits is given. */
static const Cause causes[] = {
    {WRONG_OUTPUT, has_pause_line, "Remove system(\"pause\"). On Windows it prints a line."},
    {WRONG_OUTPUT, has_right_symbols,
     "Print a new line at the end of each row and each message, and nowhere else."},
    {WRONG_OUTPUT, differs_only_in_case, "Capital letters and small letters are not the same."},
    {WRONG_OUTPUT, is_misspelt, "Check the spelling. Copy it exactly from the expected output."},
    {WRONG_OUTPUT, has_extra_output,
     "Print only what the handout asks for: no prompt, no title, and no line for debugging."},
    {WRONG_OUTPUT, has_strange_cell,
     "Look for a variable with no initial value, or for 2 used in place of '2'."},
    {CRASHED, may_be_bad_address,
     "Look for an index outside an array, a very large array inside a function, "
     "or a function that calls itself for ever."},
    {OUTSIDE_ARRAY, NULL,
     "Is the array large enough? Do you test a row and a column before you use them?"},
    {FREED_MEMORY, NULL,
     "Do not use memory after free(), or a local array after its function has returned."},
    {NO_INITIAL_VALUE, NULL, "Give each variable an initial value, as in: int count = 0;"},
    {FULL_STACK, NULL, "Is there a very large array inside a function? Make it smaller."},
    {ENDLESS_CALLS, NULL, "Mark a cell as open before you open its neighbours."},
    {ENDLESS_OUTPUT, never_saw_end_of_input,
     "Does your loop notice the end of the input? Test what scanf returns."},
    {NOT_FINISHED, never_saw_end_of_input,
     "Does your loop notice the end of the input? Test what scanf returns."},
};

/* Returns the advice for the case that the report shows, in English, or NULL if none fits. */
const char *find_advice(const Results *results)
{
    size_t i;
    for (i = 0; i < sizeof causes / sizeof causes[0]; i++) {
        const Cause *cause = &causes[i];
        if (cause->verdict == results->shown.verdict &&
            (cause->fits == NULL || cause->fits(results)))
            return cause->advice;
    }
    return NULL;
}
