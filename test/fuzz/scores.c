/* Any bytes as the best times: a time that is added to them must be found again. */
#include "fuzz.h"

#include "../../full/files/scores.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Settings settings = {.rows = 9, .cols = 9, .mines = 10};
    Problem problem = {.language = ENGLISH};
    write_file("scores", data, size);
    int count = 0;
    free(scores_list("scores", &count));
    if (scores_add("scores", &settings, 50, 0, &problem)) {
        const long best = scores_best("scores", &settings);
        assert(best >= 0 && best <= 50);
    }
    return 0;
}
