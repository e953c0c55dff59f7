/* From bytes to commands, on a 9x12 board. */
#include "unit.h"

#include "../../full/input/parser.h"

#include <stdio.h>
#include <string.h>

#define READS_AS(bytes, want) EXPECT_TEXT(read_all(bytes, sizeof(bytes) - 1), want)
#define REFUSED_FOR(bytes, cause) \
    EXPECT_TEXT(refusal(read_all(bytes, sizeof(bytes) - 1), cause), cause)

static Input input;
static Words words;
static Commands commands;

static const char letters[DO_NOTHING] = {
    [DO_OPEN] = 'o', [DO_FLAG] = 'f', [DO_QUESTION] = '?', [DO_CHORD] = 'c',  [DO_UNDO] = 'u',
    [DO_PEEK] = 'p', [DO_HINT] = 'i', [DO_ODDS] = 'O',     [DO_BOARD] = 'b',  [DO_STATS] = 't',
    [DO_HELP] = 'h', [DO_NEW] = 'n',  [DO_RETRY] = 'r',    [DO_RESUME] = 'R', [DO_REVIEW] = 'v',
    [DO_SAVE] = 's', [DO_LOAD] = 'l', [DO_QUIT] = 'q'};

/* Each command as a letter and its cell, each refusal as its cause, and "|" after each line. */
static const char *read_all(const char *bytes, size_t length)
{
    static char result[1000];
    Problem problem = {.language = ENGLISH};
    FILE *stream = fopen("bytes", "w+b");
    int used = 0;
    result[0] = '\0';
    if (stream == NULL)
        return result;
    fwrite(bytes, 1, length, stream);
    rewind(stream);
    input_start(&input, stream);
    commands_clear(&commands);
    while (input_line(&input)) {
        Command command;
        if (!words_split(&words, &input, &problem) ||
            !commands_parse(&commands, &words, 9, 12, &problem))
            used += sprintf(&result[used], "%s", problem.cause);
        while (commands_next(&commands, &command))
            used += sprintf(&result[used], is_move(command.action) ? "%c%d,%d" : "%c",
                            letters[command.action], command.cell.row, command.cell.col);
        used += sprintf(&result[used], "|");
    }
    fclose(stream);
    return result;
}

/* The cause, if the result holds it and no command is left. Otherwise the result, to be shown. */
static const char *refusal(const char *result, const char *cause)
{
    return strstr(result, cause) != NULL && commands.count == 0 ? cause : result;
}

static void every_way_of_typing_a_move(void)
{
    READS_AS("3 4\n 3 ,\t4 \n3;4\n(3,4)\n003 0000000000000004\n3 4 # why",
             "o3,4|o3,4|o3,4|o3,4|o3,4|o3,4|");
    READS_AS("o 1 2 open 1 2 R 1 2 reveal 1 2", "o1,2o1,2o1,2o1,2|");
    READS_AS("F 1 2 flag 1 2 m1,2 mark(1,2)", "f1,2f1,2f1,2f1,2|");
    READS_AS("? 1 2 question 1 2 c 1 2 CHORD 1 2", "?1,2?1,2c1,2c1,2|");
    READS_AS("1 8 f\n1,8,?\n(1,8)c\n1 8 f 2 2", "f1,8|?1,8|c1,8|o1,8f2,2|");
}

static void full_width_forms_in_utf8_and_gbk(void)
{
    READS_AS("３ ４\nＦ（３，１２）\n？３　４\n【３、４】＃ 注", "o3,4|f3,12|?3,4|o3,4|");
    READS_AS("\xA3\xE6\xA1\xA1\xA3\xB3\xA3\xAC\xA3\xB4 # \xD7\xA2", "f3,4|");
}

static void line_ends_and_encodings(void)
{
    READS_AS("1 1\r\n2 2\r3 3\n\r\n4 4", "o1,1|o2,2|o3,3||o4,4|");
    READS_AS("\xEF\xBB\xBF"
             "1 1\n",
             "o1,1|");
    READS_AS("\xFF\xFE"
             "1\0 \0\x12\xFF#\0\x0A\x4E\r\0\n\0q\0",
             "o1,2|q|"); /* 上 holds a byte 0A */
    READS_AS("\xFE\xFF\0q\0\n", "q|");
    REFUSED_FOR("\xFF\xFE\x3D\xD8\xA3\xDC", "\"💣\"");
    REFUSED_FOR("\xFF\xFE"
                "1\0 \0"
                "1\0"
                "2",
                "unknown word");
    REFUSED_FOR("\xFF"
                "1 1",
                "unknown word \"?\"");
}

static void numbers_flow_as_with_scanf(void)
{
    READS_AS("5 5 3 4 0", "o5,5o3,4q|");
    READS_AS("3\n\n# soon\n4\n5\n6 f", "|||o3,4||f5,6|");
    READS_AS("?\nundo peek hint odds board stats help new 7 exit", "h|upiObthnq|");
}

static void a_bad_line_names_its_cause_and_plays_nothing(void)
{
    REFUSED_FOR("1 1 x", "unknown word \"x\"");
    REFUSED_FOR("1 x", "unknown word \"x\"");
    REFUSED_FOR(",,", "unknown word \",,\"");
    REFUSED_FOR("1 1 1 15", "column 15 is off the board: columns go from 1 to 12");
    REFUSED_FOR("0 0", "row 0 is off");
    REFUSED_FOR("-1 2", "row -1 is off");
    REFUSED_FOR("999 999", "row 999 is off");
    REFUSED_FOR("4294967297 8", "row 4294967297 is off");
    REFUSED_FOR("18446744073709551617 8", "is off");
    REFUSED_FOR("3.4", "\"3.4\" is a decimal");
    REFUSED_FOR("f 3.4", "\"3.4\" is a decimal");
    REFUSED_FOR("3 4 1", "the number 1 is left over");
    REFUSED_FOR("3\n4 1", "the number 1 is left over");
    REFUSED_FOR("f 3", "\"f\" needs a row and a column");
    REFUSED_FOR("1 1 new 4294967296", "the seed must be");
    REFUSED_FOR("save", "give a file name");
    REFUSED_FOR("1 2 #\0", "NUL");
}

static void a_line_may_have_16000_bytes_and_no_more(void)
{
    static char bytes[40000];
    const int exact = sprintf(bytes, "%-16000s\n2 2", "1 1");
    EXPECT_TEXT(read_all(bytes, (size_t)exact), "o1,1|o2,2|");
    for (int width = 16001; width < 35000; width += 8000) {
        const int length = sprintf(bytes, "%*s\r\n2 2", width, "1 1");
        EXPECT_TEXT(read_all(bytes, (size_t)length), "the line is longer than 16000 bytes|o2,2|");
    }
}

static void a_file_name_is_taken_as_typed(void)
{
    READS_AS("1 1 ＳＡＶＥ　 My Game（1）, #2.TXT \t", "o1,1s|");
    EXPECT_TEXT(commands.file, "My Game（1）, #2.TXT");
}

void reading_tests(void)
{
    RUN(every_way_of_typing_a_move);
    RUN(full_width_forms_in_utf8_and_gbk);
    RUN(line_ends_and_encodings);
    RUN(numbers_flow_as_with_scanf);
    RUN(a_bad_line_names_its_cause_and_plays_nothing);
    RUN(a_line_may_have_16000_bytes_and_no_more);
    RUN(a_file_name_is_taken_as_typed);
}
