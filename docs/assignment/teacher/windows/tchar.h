/* For mark.sh. A stand-in for <tchar.h>, and for the stdafx.h of Visual Studio's wizard. */
#include <stdio.h>

#define _tmain main
#define _TCHAR char
#define TCHAR char
