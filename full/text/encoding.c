/* All that the program knows about UTF-8, UTF-16 and GBK. ISO C has no function for any of it. The
 * tables give bytes as numbers, so they do not depend on the compiler's own encoding. */
#include "encoding.h"

#include <string.h>

typedef struct {
    long first, last;
} Range;

enum { NOT_A_CHARACTER = 0xFFFD };

/* Windows PowerShell writes UTF-16, and marks it with the bytes FF FE. */
Encoding read_order_mark(FILE *stream, int *kept)
{
    const int first = getc(stream);
    *kept = EOF;
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, stream);
        return BYTES;
    }
    const int second = getc(stream);
    if (first + second == 0xFF + 0xFE)
        return first == 0xFF ? UTF16_LITTLE : UTF16_BIG;
    ungetc(second, stream);
    *kept = first;
    return BYTES;
}

int order_mark_length(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

int bullet_length(const char *text)
{
    if (strncmp(text, "\xE2\x80\xA2", 3) == 0) /* • */
        return 3;
    return text[0] == '-' || text[0] == '*' ? 1 : 0;
}

bool has_list_comma(const char *text)
{
    return strstr(text, is_gbk(text) ? "\xA1\xA2" : "\xE3\x80\x81") != NULL; /* 、 */
}

static long read_unit(FILE *stream, Encoding encoding)
{
    const int first = getc(stream);
    const int second = getc(stream);
    if (second == EOF)
        return first == EOF ? EOF : NOT_A_CHARACTER; /* one byte alone is a broken character */
    return encoding == UTF16_LITTLE ? first + 256L * second : 256L * first + second;
}

/* A rare character takes two units: one from D800 up, and one from DC00 up. */
long read_utf16(FILE *stream, Encoding encoding)
{
    const long high = read_unit(stream, encoding);
    if (high < 0xD800 || high >= 0xDC00)
        return high;
    const long low = read_unit(stream, encoding);
    return low >= 0xDC00 && low < 0xE000 ? 0x10000 + (high - 0xD800) * 0x400 + (low - 0xDC00) : low;
}

/* UTF-8 has a first byte that says how many follow, and then six bits in each of those. */
int write_utf8(char *to, long code)
{
    static const int first_byte[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    to[0] = (char)(first_byte[more] | (code >> (6 * more)));
    for (int i = 1; i <= more; i++)
        to[i] = (char)(0x80 | ((code >> (6 * (more - i))) & 0x3F));
    return 1 + more;
}

int length_from_first_byte(int byte)
{
    return byte < 0xC2 || byte > 0xF4 ? 1 : 2 + (byte >= 0xE0) + (byte >= 0xF0);
}

/* The code of the UTF-8 character here, or -1 if the bytes are not one. */
static long utf8_code(const char *text)
{
    static const long least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)text;
    const int length = length_from_first_byte(at[0]);
    if (length == 1)
        return at[0] < 0x80 ? at[0] : -1;
    long code = at[0] & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if (at[i] < 0x80 || at[i] > 0xBF)
            return -1;
        code = code * 64 + (at[i] & 0x3F);
    }
    return code < least[length] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? -1 : code;
}

int character_length(const char *at, bool gbk)
{
    const unsigned char first = (unsigned char)at[0];
    if (!gbk)
        return utf8_code(at) < 0 ? 1 : length_from_first_byte(first);
    if (first < 0x81 || first == 0xFF)
        return 1;
    const unsigned char second = (unsigned char)at[1];
    return second >= 0x40 && second != 0x7F && second != 0xFF ? 2 : 1;
}

int last_character_length(const char *text)
{
    const bool gbk = is_gbk(text);
    int length = 0;
    for (; *text != '\0'; text += length)
        length = character_length(text, gbk);
    return length;
}

/* In UTF-8, the bytes from 0x80 to 0xBF are the later ones of a character. */
const char *text_end(const char *text, int length, int most)
{
    if (length <= most)
        return text;
    const char *at = &text[length - most];
    for (int skipped = 0; skipped < 3 && ((unsigned char)*at & 0xC0) == 0x80; skipped++)
        at++;
    return at;
}

/* A Chinese character takes two columns. It has three bytes in UTF-8, and two in GBK. */
int text_width(const char *text, int length)
{
    const bool gbk = is_gbk(text);
    int width = 0;
    for (int used = 0; used < length;) {
        const int bytes = character_length(&text[used], gbk);
        width += bytes >= (gbk ? 2 : 3) ? 2 : 1;
        used += bytes;
    }
    return width;
}

static bool is_well_formed(const char *text, bool gbk)
{
    while (*text != '\0') {
        const int length = character_length(text, gbk);
        if (length == 1 && (unsigned char)*text >= 0x80)
            return false;
        text += length;
    }
    return true;
}

bool is_gbk(const char *text)
{
    return !is_well_formed(text, false) && is_well_formed(text, true);
}

static bool is_in(long code, const Range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

/* No-break spaces, and spaces of other widths. */
static bool is_odd_space(long code)
{
    static const Range spaces[] = {
        {0xA0, 0xA0}, {0x2000, 0x200A}, {0x202F, 0x202F}, {0x205F, 0x205F}};
    return is_in(code, spaces, sizeof spaces / sizeof spaces[0]);
}

bool is_no_break_space(const char *at)
{
    return utf8_code(at) == 0xA0;
}

/* Characters that have no width, or that change the direction of text. Unassigned codes are not
 * listed, because GBK text can look like them. */
static bool is_invisible(long code)
{
    static const Range invisible[] = {
        {0xAD, 0xAD},       {0x34F, 0x34F},     {0x61C, 0x61C},    {0x115F, 0x1160},
        {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x200B, 0x200F},  {0x202A, 0x202E},
        {0x2060, 0x2064},   {0x2066, 0x206F},   {0x3164, 0x3164},  {0xFE00, 0xFE0F},
        {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0},   {0xFFF9, 0xFFFB},  {0x1D173, 0x1D17A},
        {0xE0001, 0xE0001}, {0xE0020, 0xE007F}, {0xE0100, 0xE01EF}};
    return is_in(code, invisible, sizeof invisible / sizeof invisible[0]);
}

static bool is_control(long code)
{
    return (code >= 0 && code < ' ') || (code >= 0x7F && code < 0xA0) || code == 0x2028 ||
           code == 0x2029;
}

/* What a Chinese input method or a word processor gives for a plain character. */
static const struct {
    const char *bytes;
    char plain;
} look_alikes[] = {
    {"\xE3\x80\x80", ' '}, {"\xA1\xA1", ' '}, /* the wide space, in UTF-8 and GBK */
    {"\xE3\x80\x81", ','}, {"\xA1\xA2", ','}, /* the list comma */
    {"\xE3\x80\x82", '.'}, {"\xA1\xA3", '.'}, /* the round full stop */
    {"\xE3\x80\x90", '['}, {"\xA1\xBE", '['}, /* the heavy brackets */
    {"\xE3\x80\x91", ']'}, {"\xA1\xBF", ']'}, {"\xE2\x88\x92", '-'}, /* the minus sign */
};

/* The full-width forms of '!' to '~' stand in the same order as those, in both encodings. */
int plain_form(const char *at, char *plain)
{
    const unsigned char *bytes = (const unsigned char *)at;
    const long code = utf8_code(at);
    if (bytes[0] == 0xA3 && bytes[1] >= 0xA1 && bytes[1] <= 0xFE) {
        *plain = (char)(bytes[1] - 0xA1 + '!');
        return 2;
    }
    if (code >= 0xFF01 && code <= 0xFF5E) {
        *plain = (char)(code - 0xFF01 + '!');
        return 3;
    }
    if (is_odd_space(code) || is_invisible(code)) {
        *plain = is_odd_space(code) ? ' ' : '\0';
        return length_from_first_byte(bytes[0]);
    }
    for (size_t i = 0; i < sizeof look_alikes / sizeof look_alikes[0]; i++) {
        if (strncmp(at, look_alikes[i].bytes, strlen(look_alikes[i].bytes)) == 0) {
            *plain = look_alikes[i].plain;
            return (int)strlen(look_alikes[i].bytes);
        }
    }
    return 0;
}

static const struct {
    const char *english, *utf8, *gbk;
} chinese_words[] = {
    {"open", "\xE7\xBF\xBB\xE5\xBC\x80", "\xB7\xAD\xBF\xAA"},     /* 翻开 */
    {"open", "\xE6\x89\x93\xE5\xBC\x80", "\xB4\xF2\xBF\xAA"},     /* 打开 */
    {"flag", "\xE6\x8F\x92\xE6\x97\x97", "\xB2\xE5\xC6\xEC"},     /* 插旗 */
    {"flag", "\xE6\xA0\x87\xE8\xAE\xB0", "\xB1\xEA\xBC\xC7"},     /* 标记 */
    {"question", "\xE9\x97\xAE\xE5\x8F\xB7", "\xCE\xCA\xBA\xC5"}, /* 问号 */
    {"chord", "\xE5\x8F\x8C\xE5\x87\xBB", "\xCB\xAB\xBB\xF7"},    /* 双击 */
    {"undo", "\xE6\x92\xA4\xE9\x94\x80", "\xB3\xB7\xCF\xFA"},     /* 撤销 */
    {"peek", "\xE9\x80\x8F\xE8\xA7\x86", "\xCD\xB8\xCA\xD3"},     /* 透视 */
    {"hint", "\xE6\x8F\x90\xE7\xA4\xBA", "\xCC\xE1\xCA\xBE"},     /* 提示 */
    {"odds", "\xE6\xA6\x82\xE7\x8E\x87", "\xB8\xC5\xC2\xCA"},     /* 概率 */
    {"board", "\xE6\xA3\x8B\xE7\x9B\x98", "\xC6\xE5\xC5\xCC"},    /* 棋盘 */
    {"stats", "\xE7\xBB\x9F\xE8\xAE\xA1", "\xCD\xB3\xBC\xC6"},    /* 统计 */
    {"new", "\xE6\x96\xB0\xE5\xB1\x80", "\xD0\xC2\xBE\xD6"},      /* 新局 */
    {"retry", "\xE9\x87\x8D\xE6\x9D\xA5", "\xD6\xD8\xC0\xB4"},    /* 重来 */
    {"retry", "\xE9\x87\x8D\xE8\xAF\x95", "\xD6\xD8\xCA\xD4"},    /* 重试 */
    {"resume", "\xE7\xBB\xA7\xE7\xBB\xAD", "\xBC\xCC\xD0\xF8"},   /* 继续 */
    {"review", "\xE5\xA4\x8D\xE7\x9B\x98", "\xB8\xB4\xC5\xCC"},   /* 复盘 */
    {"save", "\xE4\xBF\x9D\xE5\xAD\x98", "\xB1\xA3\xB4\xE6"},     /* 保存 */
    {"load", "\xE8\xAF\xBB\xE5\x8F\x96", "\xB6\xC1\xC8\xA1"},     /* 读取 */
    {"load", "\xE8\xBD\xBD\xE5\x85\xA5", "\xD4\xD8\xC8\xEB"},     /* 载入 */
    {"help", "\xE5\xB8\xAE\xE5\x8A\xA9", "\xB0\xEF\xD6\xFA"},     /* 帮助 */
    {"quit", "\xE9\x80\x80\xE5\x87\xBA", "\xCD\xCB\xB3\xF6"},     /* 退出 */
    {"row", "\xE8\xA1\x8C", "\xD0\xD0"},                          /* 行 */
    {"row", "\xE8\xA1\x8C\xE5\x8F\xB7", "\xD0\xD0\xBA\xC5"},      /* 行号 */
    {"column", "\xE5\x88\x97", "\xC1\xD0"},                       /* 列 */
    {"column", "\xE5\x88\x97\xE5\x8F\xB7", "\xC1\xD0\xBA\xC5"},   /* 列号 */
    {"mines left", "\xE5\x89\xA9\xE4\xBD\x99\xE9\x9B\xB7\xE6\x95\xB0",
     "\xCA\xA3\xD3\xE0\xC0\xD7\xCA\xFD"}, /* 剩余雷数 */
};

const char *english_word(const char *word)
{
    if ((unsigned char)word[0] >= 0x80)
        for (size_t i = 0; i < sizeof chinese_words / sizeof chinese_words[0]; i++)
            if (strcmp(word, chinese_words[i].utf8) == 0 || strcmp(word, chinese_words[i].gbk) == 0)
                return chinese_words[i].english;
    return word;
}

/* Every byte is checked, because a UTF-8 terminal may see a control character in the middle of GBK
 * text. */
static bool can_show(const char *at, int length)
{
    if (length == 1)
        return *at >= ' ' && *at <= '~';
    for (int i = 0; i < length; i++) {
        const long code = utf8_code(&at[i]);
        if (is_control(code) || is_invisible(code) || is_odd_space(code))
            return false;
    }
    return true;
}

void make_printable(char *to, size_t size, const char *text)
{
    const bool gbk = is_gbk(text);
    size_t used = 0;
    while (*text != '\0' && used + sizeof "1234..." <= size) {
        const int length = character_length(text, gbk);
        if (can_show(text, length)) {
            memcpy(&to[used], text, (size_t)length);
            used += (size_t)length;
        } else {
            to[used++] = '?';
        }
        text += length;
    }
    snprintf(&to[used], size - used, "%s", *text != '\0' ? "..." : "");
}

void make_ascii(char *text)
{
    const bool gbk = is_gbk(text);
    char *to = text;
    while (*text != '\0') {
        const int length = character_length(text, gbk);
        *to++ = (char)((unsigned char)*text < 0x80 ? *text : '?');
        text += length;
    }
    *to = '\0';
}
