/* For mark.sh. A stand-in for <windows.h>, with the calls that beginners use to pause, to colour
 * the console and to set its title or code page. None changes the output, so each does nothing. */
#ifndef STAND_IN_WINDOWS_H
#define STAND_IN_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned int UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

#define Sleep(milliseconds) ((void)(milliseconds))
#define GetStdHandle(which) ((HANDLE)NULL)
#define SetConsoleTextAttribute(console, colour) ((void)(console), (void)(colour))
#define SetConsoleOutputCP(page) ((void)(page))
#define SetConsoleCP(page) ((void)(page))
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleTitleA(title) ((void)0)

#endif
