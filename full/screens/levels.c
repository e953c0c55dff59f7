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
    console_begin(console, SCENE_TEXT);
    if (console->style->instant)
        tell(console, "Choose a level\n");
    tell_text(console, "\n");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        Settings settings = {0};
        settings_use_level(&settings, level);
        tell_choice(console, level + 1, settings_describe(&settings, language));
    }
    tell_choice(console, CHOICE_CUSTOM, phrase(language, "custom size"));
    tell_choice(console, CHOICE_NO_GUESS,
                phrase(language, "no-guess boards (now %s)",
                       translate(language, next->no_guess ? "on" : "off")));
    tell_choice(
        console, CHOICE_FIRST,
        phrase(language, "first move (now %s)", translate(language, rules[settings_rule(next)])));
    if (!console->style->instant)
        tell_paragraph(console, "  ", translate(language, "0 back"));
}

/* Returns false if the player wants to go back. Under --instant a key may come in place of a line:
 * then `key` gets its command. Otherwise that is DO_NOTHING. */
static bool ask_or_go_back(Session *session, const char *prompt, Screens screens, Command *key)
{
    const Words *words = &session->words;
    *key = (Command){.action = DO_NOTHING};
    if (!ask_words(session, prompt, screens))
        return false;
    if (session->source != FROM_LINE)
        commands_next(&session->commands, key);
    return key->action != DO_QUIT && !(words->count == 1 && word_is_quit(words->word[0]));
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
    const Source source = session->source;
    Problem problem = {.language = session->options.style.language};
    if (session->options.style.instant) {
        console_begin(&session->console, SCENE_TEXT);
        tell(&session->console, "Custom size: type each number, and press Enter.\n\n");
    }
    for (int known = 0; known >= 0 && known < 3;) {
        Command key;
        if (!ask_or_go_back(session, prompts[known], IN_TYPING, &key))
            return false;
        if (take_size(&session->words, draft, known, &problem))
            known += session->words.count;
        else
            notify_problem(&session->console, &problem);
    }
    session->source = source; /* a size that was chosen with a key is not a typed command */
    return true;
}

/* Only FIRST_OPEN goes with no-guess boards, so choosing another rule turns those off. */
static void switch_rule(Settings *settings, int choice)
{
    static const FirstRule next_rule[] = {
        [FIRST_OPEN] = FIRST_SAFE, [FIRST_SAFE] = FIRST_ANY, [FIRST_ANY] = FIRST_OPEN};
    if (choice == CHOICE_FIRST)
        settings->first = next_rule[settings_rule(settings)];
    settings->no_guess = choice == CHOICE_NO_GUESS && !settings->no_guess;
}

/* These two return true if `draft` then holds the size to play. */
static bool answer_choice(Session *session, SettingsDraft *draft, int choice)
{
    if (choice <= LEVEL_COUNT) {
        settings_use_level(&draft->settings, choice - 1);
        return true;
    }
    if (choice == CHOICE_CUSTOM && ask_size(session, draft))
        return true;
    if (choice != CHOICE_CUSTOM)
        switch_rule(&session->next, choice);
    if (!session->ended)
        show_choices(session);
    return false;
}

/* The line is a choice, a level's name, or three numbers. */
static bool answer_level_line(Session *session, SettingsDraft *draft)
{
    const Words *words = &session->words;
    Problem problem = {.language = session->options.style.language};
    long long choice = 0;
    bool good = false;
    if (words->count == 3)
        good = take_size(words, draft, 0, &problem);
    else if (words->count == 1 && !word_number(words->word[0], &choice))
        good = draft_set(draft, SET_LEVEL, words->word[0], &problem);
    else if (choice >= 1 && choice <= CHOICE_FIRST)
        return answer_choice(session, draft, (int)choice);
    else
        fail(&problem, "choose a number from 0 to %d", CHOICE_FIRST);
    if (!good)
        notify_problem(&session->console, &problem);
    return good;
}

bool levels_screen(Session *session)
{
    Command key;
    show_choices(session);
    while (ask_or_go_back(session, "> ", IN_LEVELS, &key)) {
        SettingsDraft draft = {.settings = session->next};
        bool is_chosen = false;
        if (key.action == DO_CHOOSE)
            is_chosen = answer_choice(session, &draft, key.choice);
        else if (session->words.count > 0)
            is_chosen = answer_level_line(session, &draft);
        if (is_chosen) {
            session->next = draft.settings;
            return true;
        }
    }
    return false;
}
