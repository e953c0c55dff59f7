/* The file of best times: reading it, and adding a line to it. */
#include "scores.h"

#include "../game/timer.h"
#include "../grow.h"
#include "../input/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCORES_VERSION = 1 };

static const char *const kind_names[2] = {"classic", "no-guess"};

/* The best score for each kind of game, and what else a reading of the file found. */
typedef struct {
    Score *best;
    int count, capacity;
    bool has_text, has_version, ends_cleanly, utf16, later_version;
} Table;

/* The date comes last, so a line that was cut short has no complete date, and is skipped. */
static bool parse_score(const Input *input, Score *score)
{
    Settings *settings = &score->settings;
    Problem ignored = {.language = ENGLISH};
    char rule[8];
    char kind[12];
    int used = 0;
    if (sscanf(input->text, "%3d %3d %4d %7s %11s %9ld %10[0-9-] %n", &settings->rows,
               &settings->cols, &settings->mines, rule, kind, &score->seconds, score->date,
               &used) != 7)
        return false;
    const int first = word_index(rule, rule_names, 3);
    const int no_guess = word_index(kind, kind_names, 2);
    settings->first = first < 0 ? FIRST_OPEN : (FirstRule)first;
    settings->no_guess = no_guess == 1;
    return used == input->length && strlen(score->date) == DATE_LENGTH && score->date[4] == '-' &&
           first >= 0 && no_guess >= 0 && score->seconds >= 0 && settings->rows >= 1 &&
           settings->rows <= ROWS && settings->cols <= COLS && settings_check(settings, &ignored);
}

static Score *find(const Table *table, const Settings *settings)
{
    for (int i = 0; i < table->count; i++)
        if (settings_same_kind(&table->best[i].settings, settings))
            return &table->best[i];
    return NULL;
}

static void keep_if_best(Table *table, const Score *score)
{
    Score *old = find(table, &score->settings);
    if (old != NULL) {
        if (score->seconds < old->seconds)
            *old = *score;
        return;
    }
    Score *best = grow(table->best, &table->capacity, table->count + 1, sizeof *best);
    if (best != NULL) {
        table->best = best;
        table->best[table->count++] = *score;
    }
}

/* A file that cannot be read is a file without scores. The caller frees `best`. */
static Table read_table(const char *path)
{
    Table table = {.ends_cleanly = true};
    FILE *stream = path != NULL ? fopen(path, "rb") : NULL;
    if (stream == NULL)
        return table;
    Input input;
    input_start(&input, stream);
    const bool has_size = fseek(stream, 0, SEEK_END) == 0 && ftell(stream) > 0; /* not a device */
    rewind(stream);
    while (has_size && !table.later_version && input_line(&input)) {
        Score score = {0};
        int version = 0;
        if (sscanf(input.text, " minesweeper-scores %9d", &version) == 1) {
            table.has_version = true;
            table.later_version = !table.has_text && version > SCORES_VERSION;
        } else if (parse_score(&input, &score)) {
            keep_if_best(&table, &score);
        }
        table.has_text = table.has_text || strspn(input.text, " \t") < (size_t)input.length;
        table.ends_cleanly = input.line_end == '\n' || input.line_end == '\r';
    }
    table.utf16 = input.encoding != BYTES;
    fclose(stream);
    return table;
}

long scores_best(const char *path, const Settings *settings)
{
    const Table table = read_table(path);
    const Score *best = find(&table, settings);
    const long seconds = best != NULL ? best->seconds : NO_TIME;
    free(table.best);
    return seconds;
}

/* The text is written in one piece, at fclose(), so two games cannot mix their lines. */
static bool append(const char *path, const Table *table, const Score *score)
{
    const Settings *settings = &score->settings;
    FILE *stream = fopen(path, "ab");
    if (stream == NULL)
        return false;
    if (!table->ends_cleanly)
        putc('\n', stream);
    if (!table->has_text)
        fprintf(stream, "minesweeper-scores %d\n", SCORES_VERSION);
    fprintf(stream, "%d %d %d %s %s %ld %s\n", settings->rows, settings->cols, settings->mines,
            rule_names[settings_rule(settings)], kind_names[settings->no_guess], score->seconds,
            score->date);
    return fclose(stream) == 0;
}

bool scores_add(const char *path, const Settings *settings, long seconds, time_t now,
                Problem *problem)
{
    if (path == NULL)
        return fail(problem, "HOME is not set; name a file with --scores");
    const Table table = read_table(path);
    free(table.best);
    if (table.later_version)
        return fail_to_write(problem, path, MESSAGE("it is from a later version of this program"));
    if (table.has_text && !table.has_version && table.count == 0)
        return fail_to_write(problem, path,
                             MESSAGE("it is not a file of best times, so it was not changed; name "
                                     "another with --scores"));
    if (table.utf16)
        return fail_to_write(problem, path, MESSAGE("it is in UTF-16; save it as UTF-8 first"));
    Score score = {*settings, seconds, "0000-00-00"};
    const struct tm *today = localtime(&now);
    if (today != NULL)
        strftime(score.date, sizeof score.date, "%Y-%m-%d", today);
    if (!append(path, &table, &score))
        return fail_with_errno(problem, path);
    return true;
}

/* Small boards first. No two scores tie, so every qsort() gives the same order. */
static long long sort_key(const Settings *settings)
{
    const long long size = (long long)settings->rows * settings->cols * (ROWS + 1) + settings->rows;
    return ((size * ROWS * COLS + settings->mines) * 3 + settings_rule(settings)) * 2 +
           settings->no_guess;
}

static int compare(const void *a, const void *b)
{
    const long long first = sort_key(&((const Score *)a)->settings);
    const long long second = sort_key(&((const Score *)b)->settings);
    return (first > second) - (first < second);
}

Score *scores_list(const char *path, int *count)
{
    const Table table = read_table(path);
    if (table.count > 0)
        qsort(table.best, (size_t)table.count, sizeof table.best[0], compare);
    *count = table.count;
    return table.best;
}
