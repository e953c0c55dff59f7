/* Arrays that grow. */
#ifndef GROW_H
#define GROW_H

#include <stdlib.h>

/* Returns `array` with room for `needed` items, moved if it had to be. NULL means that memory ran
 * out, and the array is as it was. Doubling keeps the average cost of adding an item constant. */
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
