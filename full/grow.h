/* Arrays that grow. */
#ifndef GROW_H
#define GROW_H

#include <stdlib.h>

/* Makes `array` large enough for `needed` items, and returns it. It may have moved. If memory runs
 * out, the result is NULL and the array is unchanged. The size is doubled each time, so that adding
 * an item is cheap on average. */
static inline void *grow(void *array, int *capacity, int needed, size_t item_size)
{
    if (array != NULL && needed <= *capacity)
        return array;
    const int larger = 2 * needed + 64;
    void *moved = realloc(array, (size_t)larger * item_size);
    if (moved != NULL)
        *capacity = larger;
    return moved;
}

#endif
