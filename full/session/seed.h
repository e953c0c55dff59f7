/* A different seed for every run. */
#ifndef SESSION_SEED_H
#define SESSION_SEED_H

#include <stdint.h>

uint32_t fresh_seed(void);

#endif
