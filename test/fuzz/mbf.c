/* Any bytes as a Minesweeper X board. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_file("board.mbf", data, size);
    return 0;
}
