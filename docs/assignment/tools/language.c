/* Part of the checker: its messages, in English or in Chinese. */
#include "checker.h"

#include <locale.h>
#include <stdarg.h>

bool locale_is_chinese(void)
{
    const char *names[3] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    int i;
    for (i = 0; i < 3; i++) {
        const char *value = getenv(names[i]);
        if (value != NULL && value[0] != '\0')
            return starts_with(value, "zh");
    }
    /* Windows sets none of those. Its locale has a name such as "Chinese_China.936". */
    const char *name = setlocale(LC_CTYPE, "");
    const bool chinese = name != NULL && (strstr(name, ".936") || strstr(name, "Simplified"));
    setlocale(LC_CTYPE, "C");
    return chinese;
}

void load_chinese(Setup *setup)
{
    char path[STRING_SIZE] = "";
    add(path, "%s%s", setup->folder, CHINESE_FILE);
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return;
    while (setup->sentence_count < MOST_SENTENCES) {
        char *sentence = setup->sentences[setup->sentence_count];
        if (fgets(sentence, SENTENCE_SIZE, file) == NULL)
            break;
        sentence[strcspn(sentence, "\r\n")] = '\0';
        if (setup->writes_gbk)
            convert_to_locale(sentence);
        if (sentence[0] != '\0')
            setup->sentence_count++;
    }
    fclose(file);
}

/* The top of chinese.txt has the rule. A sentence that has no translation stays in English. */
const char *translate(const Setup *setup, const char *english)
{
    int i;
    for (i = 0; i + 1 < setup->sentence_count; i++)
        if (strcmp(setup->sentences[i], english) == 0)
            return setup->sentences[i + 1];
    return english;
}

/* Like printf, but it translates the text, and ends the line. */
void say(const Setup *setup, const char *english, ...)
{
    va_list arguments;
    va_start(arguments, english);
    vprintf(translate(setup, english), arguments);
    va_end(arguments);
    printf("\n");
}

/* Ends the checker with a message, which has one %s for the path. */
void give_up(const Setup *setup, const char *english, const char *path)
{
    char shown[STRING_SIZE];
    fflush(stdout);
    fprintf(stderr, "checker: ");
    fprintf(stderr, translate(setup, english), printable(setup, path, PATH_SIZE, shown));
    fprintf(stderr, "\n");
    exit(2);
}
