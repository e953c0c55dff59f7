/* For mark.sh. A stand-in for <windows.h>, with the calls that beginners use to pause, to colour
 * the console, to move its cursor and to set its title. None changes the output, so each does
 * nothing. */
#ifndef STAND_IN_WINDOWS_H
#define STAND_IN_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef short SHORT;
typedef unsigned int UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;

typedef struct {
    SHORT X, Y;
} COORD;

typedef struct {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO;

typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TCHAR char
#define TRUE 1
#define FALSE 0
enum { CP_UTF8 = 65001, STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64 };
enum { BACKGROUND_INTENSITY = 128 };

#define Sleep(milliseconds) stand_in_nothing(NULL, milliseconds)
#define SetConsoleOutputCP(page) stand_in_nothing(NULL, page)
#define SetConsoleCP(page) stand_in_nothing(NULL, page)
#define SetConsoleTitle(title) stand_in_nothing(NULL)
#define SetConsoleTitleA(title) stand_in_nothing(NULL)
#define GetStdHandle(which) ((HANDLE)NULL)
#define SetConsoleTextAttribute stand_in_nothing
#define SetConsoleCursorInfo stand_in_nothing
#define GetConsoleCursorInfo(console, info) \
    stand_in_nothing(console, memset(info, 0, sizeof *(info)))
#define GetConsoleScreenBufferInfo GetConsoleCursorInfo

static inline BOOL stand_in_nothing(HANDLE console, ...)
{
    (void)console;
    return TRUE;
}

/* This is a function of its own, because C++ lets a student write {0, 0} for the place. */
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place)
{
    return stand_in_nothing(console, place);
}

#endif
