/* The level screen, choice 2 of the menu: a level, a custom size, and how mines are laid. */
#include "levels.h"

#include "../input/draft.h"
#include "prompt.h"

#include <stdio.h>

enum { CHOICE_CUSTOM = LEVEL_COUNT + 1, CHOICE_NO_GUESS, CHOICE_FIRST };

static void show_choices(const Session *session)
{
    static const char *const rules[] = {MESSAGE("open: the cell and its neighbours are free"),
                                        MESSAGE("safe: the cell is free"),
                                        MESSAGE("any: it may be a mine")};
    const Language language = session->screen.language;
    putchar('\n');
    for (int level = 0; level < LEVEL_COUNT; level++) {
        Settings settings = {0};
        settings_use_level(&settings, level);
        const Description description = settings_describe(&settings, language);
        printf("  %d %s\n", level + 1, description.text);
    }
    say(language,
        "  4 custom size\n"
        "  5 no-guess boards (now %s)\n"
        "  6 first move (now %s)\n"
        "  0 back\n",
        translate(language, session->next.no_guess ? "on" : "off"),
        translate(language, rules[settings_rule(&session->next)]));
}

static bool wants_to_leave(const Words *words)
{
    return words->count == 1 && word_is_quit(words->word[0]);
}

/* Takes the line's words as the next of rows, columns and mines, of which `known` are known. */
static bool take_size(Session *session, Draft *draft, int known)
{
    const Words *words = &session->words;
    if (known + words->count > 3)
        return fail_on(&session->problem, "\"%s\" is one word too many", words->word[3 - known]);
    for (int i = 0; i < words->count; i++)
        if (!draft_set(draft, (Setting)(SET_ROWS + known + i), words->word[i], &session->problem))
            return false;
    Settings so_far = draft->settings;
    if (known + words->count < 3)
        so_far.mines = 1;
    return known + words->count < 2 || settings_check(&so_far, &session->problem);
}

/* The three numbers may come on one line or on several. False if the player gives up. */
static bool ask_size(Session *session, Draft *draft)
{
    static const char *const prompts[] = {MESSAGE("Rows (1 to 100; 0 goes back): "),
                                          MESSAGE("Columns (1 to 100): "), MESSAGE("Mines: ")};
    for (int known = 0; known < 3;) {
        if (!ask_words(session, prompts[known], WANT_TEXT) || wants_to_leave(&session->words))
            return false;
        if (take_size(session, draft, known))
            known += session->words.count;
        else
            say_problem(&session->problem);
    }
    return true;
}

/* Only FIRST_OPEN goes with no-guess boards, so choosing another rule turns those off. */
static void switch_rule(Settings *settings, long long choice)
{
    if (choice == CHOICE_FIRST)
        settings->first = (FirstRule)((settings_rule(settings) + 1) % 3);
    settings->no_guess = choice == CHOICE_NO_GUESS && !settings->no_guess;
}

/* Acts on a line that is not blank: a choice, a level's name, or a whole size. True if `draft` then
 * holds the size to play. */
static bool answer(Session *session, Draft *draft)
{
    const Words *words = &session->words;
    long long choice = 0;
    bool good = false;
    if (words->count == 3) {
        good = take_size(session, draft, 0);
    } else if (words->count == 1 && !word_number(words->word[0], &choice)) {
        good = draft_set(draft, SET_LEVEL, words->word[0], &session->problem);
    } else if (choice >= 1 && choice <= LEVEL_COUNT) {
        settings_use_level(&draft->settings, (int)choice - 1);
        good = true;
    } else if (choice >= CHOICE_CUSTOM && choice <= CHOICE_FIRST) {
        if (choice == CHOICE_CUSTOM && ask_size(session, draft))
            return true;
        if (choice != CHOICE_CUSTOM)
            switch_rule(&session->next, choice);
        if (!session->ended)
            show_choices(session);
        return false;
    } else {
        fail(&session->problem, "choose a number from 0 to %d", CHOICE_FIRST);
    }
    if (!good)
        say_problem(&session->problem);
    return good;
}

void choose_level(Session *session)
{
    show_choices(session);
    while (ask_words(session, "> ", WANT_CHOICE) && !wants_to_leave(&session->words)) {
        Draft draft = {.settings = session->next};
        if (session->words.count > 0 && answer(session, &draft)) {
            session->next = draft.settings;
            session->loaded = false; /* the player wants this size, not the loaded game */
            return;
        }
    }
}
