/* For mark.sh. A stand-in for <tchar.h>, and for the stdafx.h that Visual Studio's wizard writes. */
#include <stdio.h>

#define _tmain main
#define _TCHAR char
#define TCHAR char
