/* The grammar of a line: which words make which commands. It is the same for players, bots and
 * files. If any part of a line is wrong, none of it is used. */
#include "parser.h"

#include "draft.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *word;
    Action action;
} verbs[] = {
    {"f", DO_FLAG},        {"flag", DO_FLAG},     {"m", DO_FLAG},      {"mark", DO_FLAG},
    {"c", DO_CHORD},       {"chord", DO_CHORD},   {"?", DO_QUESTION},  {"question", DO_QUESTION},
    {"o", DO_OPEN},        {"open", DO_OPEN},     {"r", DO_OPEN},      {"reveal", DO_OPEN},
    {"undo", DO_UNDO},     {"peek", DO_PEEK},     {"hint", DO_HINT},   {"odds", DO_ODDS},
    {"board", DO_BOARD},   {"stats", DO_STATS},   {"help", DO_HELP},   {"new", DO_NEW},
    {"save", DO_SAVE},     {"quit", DO_QUIT},     {"q", DO_QUIT},      {"exit", DO_QUIT},
    {"u", DO_UNDO},        {"h", DO_HINT},        {"retry", DO_RETRY}, {"restart", DO_RETRY},
    {"resume", DO_RESUME}, {"review", DO_REVIEW}, {"load", DO_LOAD},
};

/* A line being read from left to right. */
typedef struct {
    Commands *commands;
    const Words *words;
    int at; /* the next word */
    int rows, cols;
    Problem *problem;
} Parser;

void commands_clear(Commands *commands)
{
    commands->count = commands->next = 0;
    commands->waiting_row[0] = '\0';
    commands->waiting_word = NULL;
}

void commands_add(Commands *commands, Command command)
{
    commands->list[commands->count++] = command;
}

bool commands_next(Commands *commands, Command *command)
{
    if (commands->next == commands->count)
        return false;
    *command = commands->list[commands->next++];
    return true;
}

bool find_verb(const char *word, Action *action)
{
    word = english_word(word);
    for (size_t i = 0; i < sizeof verbs / sizeof verbs[0]; i++) {
        if (strcmp(word, verbs[i].word) == 0) {
            *action = verbs[i].action;
            return true;
        }
    }
    return false;
}

const char *verb_for(Action action)
{
    size_t i = 0;
    while (i + 1 < sizeof verbs / sizeof verbs[0] && verbs[i].action != action)
        i++;
    return verbs[i].word;
}

bool word_is_quit(const char *word)
{
    Action action = DO_OPEN;
    long long number = 0;
    return word_number(word, &number) ? number == 0 : find_verb(word, &action) && action == DO_QUIT;
}

static int words_left(const Parser *parser)
{
    return parser->words->count - parser->at;
}

/* The word `ahead` places after the next one, or "" past the end of the line. */
static const char *word_ahead(const Parser *parser, int ahead)
{
    return ahead < words_left(parser) ? parser->words->word[parser->at + ahead] : "";
}

/* For when a row and a column were expected. A decimal or an unknown word in their place is
 * reported first, since it is the more likely mistake. */
static bool fail_without_cell(const Parser *parser, const char *message, const char *bad_word)
{
    for (int i = 0; i < 2 && i < words_left(parser); i++) {
        const char *word = word_ahead(parser, i);
        Action action = DO_OPEN;
        long long number = 0;
        if (word_is_numeric(word) && strchr(word, '.') != NULL)
            return fail_on(parser->problem, "\"%s\" is a decimal; use whole numbers, such as 3 4",
                           word);
        if (!word_number(word, &number) && !find_verb(word, &action))
            return fail_on(parser->problem, "unknown word \"%s\"; type a move such as 3 4, or help",
                           word);
    }
    return fail_on(parser->problem, message, bad_word);
}

/* Reads a row and a column, and checks that they are on the board. */
static bool read_cell(const Parser *parser, const char *const word[2], Cell *cell)
{
    if (!words_pair(word, cell))
        return fail_without_cell(parser, "%s", word[0]);
    const bool row_fits = cell->row >= 1 && cell->row <= parser->rows;
    if (row_fits && cell->col >= 1 && cell->col <= parser->cols)
        return true;
    const Echo shown = echo(word[row_fits ? 1 : 0]);
    return fail(parser->problem,
                row_fits ? "column %s is off the board: columns go from 1 to %d"
                         : "row %s is off the board: rows go from 1 to %d",
                shown.text, row_fits ? parser->cols : parser->rows);
}

static bool pair_is_next(const Parser *parser)
{
    return word_is_numeric(word_ahead(parser, 0)) && word_is_numeric(word_ahead(parser, 1));
}

static bool take_pair(Parser *parser, Command move)
{
    if (!read_cell(parser, &parser->words->word[parser->at], &move.cell))
        return false;
    parser->at += 2;
    commands_add(parser->commands, move);
    return true;
}

/* A number with no column after it: 0 for quit, a row alone on its line, or a mistake. */
static bool take_single(Parser *parser)
{
    if (words_left(parser) == 1 && word_is_quit(word_ahead(parser, 0))) {
        parser->at++;
        commands_add(parser->commands, (Command){.action = DO_QUIT});
        return true;
    }
    if (parser->words->count > 1)
        return fail_without_cell(
            parser, MESSAGE("the number %s is left over: a move needs a row and a column"),
            word_ahead(parser, 0));
    const char *const any_column[2] = {word_ahead(parser, 0), "1"};
    Cell cell = {0, 0};
    if (!read_cell(parser, any_column, &cell))
        return false;
    parser->at++;
    snprintf(parser->commands->waiting_row, sizeof parser->commands->waiting_row, "%d",
             (uint8_t)cell.row);
    return true;
}

static bool take_verb(Parser *parser)
{
    const char *word = parser->words->word[parser->at++];
    Command command = {.action = DO_HELP};
    const bool asks_for_help = parser->words->count == 1 && strcmp(word, "?") == 0;
    if (!asks_for_help && !find_verb(word, &command.action))
        return fail_on(parser->problem, "unknown word \"%s\"; type a move such as 3 4, or help",
                       word);
    if (is_move(command.action))
        return pair_is_next(parser)
                   ? take_pair(parser, command)
                   : fail_without_cell(parser, MESSAGE("\"%s\" needs a row and a column after it"),
                                       word);
    if (command.action == DO_NEW && word_is_numeric(word_ahead(parser, 0))) {
        command.has_seed = true;
        if (!read_seed(parser->words->word[parser->at++], &command.seed, parser->problem))
            return false;
    }
    if (command.action == DO_SAVE || command.action == DO_LOAD) {
        parser->at = parser->words->count;
        words_rest(parser->words, word, parser->commands->file);
        if (parser->commands->file[0] == '\0')
            return fail(parser->problem, "give a file name, such as: %s game.txt",
                        verb_for(command.action));
    }
    commands_add(parser->commands, command);
    return true;
}

static bool take_command(Parser *parser)
{
    if (pair_is_next(parser))
        return take_pair(parser, (Command){.action = DO_OPEN, .is_bare = true});
    return word_is_numeric(word_ahead(parser, 0)) ? take_single(parser) : take_verb(parser);
}

bool commands_parse_from(Commands *commands, const Words *words, int first, int rows, int cols,
                         Problem *problem)
{
    Parser parser = {commands, words, first, rows, cols, problem};
    Action last = DO_OPEN;
    bool good = true;
    if (words_left(&parser) == 3 && pair_is_next(&parser) &&
        find_verb(word_ahead(&parser, 2), &last) && is_move(last)) {
        good = take_pair(&parser, (Command){.action = last}); /* 3 4 f */
    } else {
        while (good && words_left(&parser) > 0)
            good = take_command(&parser);
    }
    if (!good)
        commands_clear(commands);
    return good;
}

bool line_is_quit_or_help(const Words *words)
{
    Action action = DO_OPEN;
    return words->count == 1 && find_verb(words->word[0], &action) &&
           (action == DO_QUIT || action == DO_HELP || strcmp(words->word[0], "?") == 0);
}

bool commands_parse(Commands *commands, Words *words, int rows, int cols, Problem *problem)
{
    char waiting_row[ROW_TEXT_SIZE];
    if (words->count == 0)
        return true;
    memcpy(waiting_row, commands->waiting_row, sizeof waiting_row);
    const bool has_waiting_row = commands->waiting_row[0] != '\0' && !line_is_quit_or_help(words);
    if (has_waiting_row) /* read this line as if that row were at its start */
        words_put_first(words, waiting_row);
    commands_clear(commands);
    const bool good = commands_parse_from(commands, words, 0, rows, cols, problem);
    if (has_waiting_row)
        words_remove_first(words);
    return good;
}

bool commands_complete(Commands *commands, Problem *problem)
{
    const bool complete = commands->waiting_row[0] == '\0';
    if (!complete)
        fail(problem, "the number %s is left over: a move needs a row and a column",
             commands->waiting_row);
    commands->waiting_row[0] = '\0';
    return complete;
}
