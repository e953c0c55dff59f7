/* The table of translations. */
#ifndef TEXT_CHINESE_H
#define TEXT_CHINESE_H

typedef struct {
    const char *english, *chinese;
} Translation;

extern const Translation translations[]; /* it ends with NULL */

#endif
