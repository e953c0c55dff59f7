/* Any bytes as a game file. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_file("game.txt", data, size);
    return 0;
}
