/* The level screen, choice 2 of the menu: a level, a custom size, and how mines are laid. */
#include "../input/draft.h"
#include "prompt.h"
#include "screens.h"

/* The numbers that the player types. 1 to 3 are the levels. */
enum { CHOICE_CUSTOM = 4, CHOICE_NO_GUESS = 5, CHOICE_FIRST = 6 };

/* Under --instant each line of the list is a button. */
static void show_choices(Session *session)
{
    static const char *const rules[] = {[FIRST_OPEN] =
                                            MESSAGE("open: no mine on the cell or next to it"),
                                        [FIRST_SAFE] = MESSAGE("safe: no mine on the cell"),
                                        [FIRST_ANY] = MESSAGE("any: the cell may be a mine")};
    Console *console = &session->console;
    const Language language = console->style->language;
    const Settings *next = &session->next;
    console_begin(console, SCENE_CHOICES);
    if (console->style->instant)
        tell(console, "Choose a level\n");
    tell_text(console, "\n");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        Settings settings = {0};
        settings_use_level(&settings, level);
        const Phrase description = settings_describe(&settings, language);
        tell(console, "  %d %s\n", level + 1, description.text);
    }
    tell(console,
         "  4 custom size\n"
         "  5 no-guess boards (now %s)\n"
         "  6 first move (now %s)\n",
         translate(language, next->no_guess ? "on" : "off"),
         translate(language, rules[settings_rule(next)]));
    if (!console->style->instant)
        tell_paragraph(console, "  ", translate(language, "0 back"));
}

static bool wants_to_leave(const Words *words)
{
    return words->count == 1 && word_is_quit(words->word[0]);
}

/* Reads the line's words as rows, columns and mines. The first `known` of these have been given
 * already. */
static bool take_size(const Words *words, SettingsDraft *draft, int known, Problem *problem)
{
    static const Setting order[] = {SET_ROWS, SET_COLS, SET_MINES};
    if (known + words->count > 3)
        return fail_on(problem, "there is an extra word, \"%s\"; remove it",
                       words->word[3 - known]);
    for (int i = 0; i < words->count; i++)
        if (!draft_set(draft, order[known + i], words->word[i], problem))
            return false;
    Settings so_far = draft->settings;
    if (known + words->count < 3)
        so_far.mines = 1;
    return known + words->count < 2 || settings_check(&so_far, problem);
}

/* The three numbers may come on one line or on several. False if the player gives up. */
static bool ask_size(Session *session, SettingsDraft *draft)
{
    static const char *const prompts[] = {MESSAGE("Rows (1 to 100; 0 goes back): "),
                                          MESSAGE("Columns (1 to 100): "), MESSAGE("Mines: ")};
    Problem problem = {.language = session->options.style.language};
    if (session->options.style.instant) {
        console_begin(&session->console, SCENE_TEXT);
        tell(&session->console, "Custom size: type each number, and press Enter.\n\n");
    }
    for (int known = 0; known >= 0 && known < 3;) {
        if (!ask_words(session, prompts[known], WANT_TEXT) || wants_to_leave(&session->words))
            return false;
        if (take_size(&session->words, draft, known, &problem))
            known += session->words.count;
        else
            notify_problem(&session->console, &problem);
    }
    return true;
}

/* Only FIRST_OPEN goes with no-guess boards, so choosing another rule turns those off. */
static void switch_rule(Settings *settings, long long choice)
{
    static const FirstRule next_rule[] = {
        [FIRST_OPEN] = FIRST_SAFE, [FIRST_SAFE] = FIRST_ANY, [FIRST_ANY] = FIRST_OPEN};
    if (choice == CHOICE_FIRST)
        settings->first = next_rule[settings_rule(settings)];
    settings->no_guess = choice == CHOICE_NO_GUESS && !settings->no_guess;
}

/* Handles a line that is not blank: a choice, a level's name, or three numbers. Returns true if
 * `draft` then holds the size to play. */
static bool answer_level(Session *session, SettingsDraft *draft)
{
    const Words *words = &session->words;
    Problem problem = {.language = session->options.style.language};
    long long choice = 0;
    bool good = false;
    if (words->count == 3) {
        good = take_size(words, draft, 0, &problem);
    } else if (words->count == 1 && !word_number(words->word[0], &choice)) {
        good = draft_set(draft, SET_LEVEL, words->word[0], &problem);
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
        fail(&problem, "choose a number from 0 to %d", CHOICE_FIRST);
    }
    if (!good)
        notify_problem(&session->console, &problem);
    return good;
}

void levels_screen(Session *session)
{
    show_choices(session);
    while (ask_words(session, "> ", WANT_LEVEL) && !wants_to_leave(&session->words)) {
        SettingsDraft draft = {.settings = session->next};
        if (session->words.count > 0 && answer_level(session, &draft)) {
            session->next = draft.settings;
            if (session->stage == GAME_LOADED) /* the player wants this size instead */
                session->stage = GAME_STARTED;
            return;
        }
    }
}
