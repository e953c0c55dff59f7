/* Part of the checker: the two languages. */
#include "checker.h"

static bool locale_is_chinese(void)
{
    const char *names[3] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    int i;
    for (i = 0; i < 3; i++) {
        const char *value = getenv(names[i]);
        if (value != NULL && value[0] != '\0')
            return strncmp(value, "zh", 2) == 0;
    }
    /* Windows sets none of those. Its locale has a name such as "Chinese_China.936". */
    const char *name = setlocale(LC_CTYPE, "");
    const bool chinese = name != NULL && (strstr(name, ".936") || strstr(name, "Simplified"));
    setlocale(LC_CTYPE, "C");
    return chinese;
}

/* Changes a sentence from UTF-8 to the encoding of the locale, which is GBK on a Chinese Windows.
 * If the locale has no Chinese, the sentence stays as it is. */
static void convert_to_locale(char *sentence)
{
    wchar_t wide[SENTENCE_SIZE];
    char converted[SENTENCE_SIZE];
    int length = 0;
    size_t i = 0;
    while (sentence[i] != '\0') {
        int code = (unsigned char)sentence[i++];
        if (code >= 0xE0 && strlen(&sentence[i]) >= 2) { /* a Chinese character has three bytes */
            code = (code & 0x0F) << 12 | (sentence[i] & 0x3F) << 6 | (sentence[i + 1] & 0x3F);
            i += 2;
        }
        wide[length++] = (wchar_t)code;
    }
    wide[length] = 0;
    setlocale(LC_CTYPE, "");
    if (wcstombs(converted, wide, SENTENCE_SIZE) < SENTENCE_SIZE)
        snprintf(sentence, SENTENCE_SIZE, "%s", converted);
    setlocale(LC_CTYPE, "C");
}

/* Reads the next line of chinese.txt that is not empty and not a comment. */
static bool read_sentence(FILE *file, char *sentence)
{
    while (fgets(sentence, SENTENCE_SIZE, file) != NULL) {
        sentence[strcspn(sentence, "\r\n")] = '\0';
        if (sentence[0] != '\0' && sentence[0] != '#')
            return true;
    }
    return false;
}

static void load_chinese(Checker *checker)
{
    char path[STRING_SIZE] = "";
    int count = 0;
    add(path, "%schinese.txt", checker->folder);
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return;
    while (count < MOST_SENTENCES && read_sentence(file, checker->english[count]) &&
           read_sentence(file, checker->chinese[count])) {
        if (!checker->after_script) /* check.sh always writes UTF-8 */
            convert_to_locale(checker->chinese[count]);
        count++;
    }
    checker->sentence_count = count;
    fclose(file);
}

/* A sentence that has no translation stays in English. */
static const char *translate(const Checker *checker, const char *english)
{
    int i;
    for (i = 0; i < checker->sentence_count; i++)
        if (strcmp(checker->english[i], english) == 0)
            return checker->chinese[i];
    return english;
}

/* Like printf, but it translates the text, and ends the line. */
static void say(const Checker *checker, const char *english, ...)
{
    va_list arguments;
    va_start(arguments, english);
    vprintf(translate(checker, english), arguments);
    va_end(arguments);
    printf("\n");
}
