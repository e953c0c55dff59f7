/* A seed for a run that was given none. */
#include "seed.h"

#include "../../board.h"

#include <time.h>

/* time() alone would give two runs in one second the same board. */
uint32_t fresh_seed(void)
{
    Random random = {0};
    random.state = (uint64_t)time(NULL) * 1000000000U + (uint64_t)clock();
    random.state += (uint64_t)(uintptr_t)&random << 16; /* most systems move the stack about */
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC) != 0)
        random.state += (uint64_t)now.tv_nsec;
#else
    /* No fine clock, as with MinGW. The wait for the coarse one's next tick varies instead. */
    for (const clock_t start = clock(); start != (clock_t)-1 && clock() == start;)
        random.state++;
#endif
    const uint32_t high = (uint32_t)random_below(&random, 65536);
    return high * 65536 + (uint32_t)random_below(&random, 65536);
}
