/* Counts too large for a double. The largest board has about 10^3000 layouts, and a double stops at
 * 10^308, so a Big is a double with a further exponent. It is zero only if the count really is
 * zero, which is what lets the solver tell "impossible" from "very unlikely". */
#ifndef BIG_H
#define BIG_H

#include <stdbool.h>

#define BIG_BASE 1e100

typedef struct {
    double value; /* from 1 up to BIG_BASE, or 0 */
    int power;    /* the number is value * BIG_BASE to this power */
} Big;

static inline Big big(double value, int power)
{
    if (value >= BIG_BASE)
        return (Big){value / BIG_BASE, power + 1};
    if (power == 0 || value >= 1)
        return (Big){value, power};
    return value > 0 ? (Big){value * BIG_BASE, power - 1} : (Big){0, 0};
}

static inline bool big_is_zero(Big a)
{
    return a.value <= 0;
}

/* The value of `a` written with a power that is no smaller than its own. */
static inline double big_at(Big a, int power)
{
    if (a.power == power)
        return a.value;
    return a.power + 1 == power ? a.value / BIG_BASE : 0;
}

static inline Big big_add(Big a, Big b)
{
    const int power = a.power > b.power ? a.power : b.power;
    return big(big_at(a, power) + big_at(b, power), power);
}

static inline Big big_times(Big a, Big b)
{
    return big(a.value * b.value, a.power + b.power);
}

static inline Big big_scale(Big a, double factor)
{
    return big(a.value * factor, a.power);
}

/* part / whole, where whole is the larger. */
static inline double big_share(Big part, Big whole)
{
    const int power = part.power > whole.power ? part.power : whole.power;
    return big_at(part, power) / big_at(whole, power);
}

#endif
