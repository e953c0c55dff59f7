/* --grade: a row of CSV for each answer to one board, with every opening move judged. */
#include "../files/answer.h"
#include "../game/judge.h"
#include "modes.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int guesses, needless, undos;
    bool gave_up; /* before the end of the moves */
} Tally;

/* A spreadsheet would run a cell that begins like a formula, unless it has a ' before it. */
static void write_field(const char *text)
{
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    fputs(quoted ? "\"" : "", stdout);
    if (text[0] != '\0' && strchr("=+-@", text[0]) != NULL)
        putchar('\'');
    for (; *text != '\0'; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    fputs(quoted ? "\"" : "", stdout);
}

/* How many of the game's first moves are the handout's, given that `known` of them are. */
static int handed_out_moves(const Game *game, const Game *handout, int known)
{
    if (known > game->move_count)
        return game->move_count;
    while (known < game->move_count && known < handout->move_count) {
        const Move own = game->moves[known];
        const Move given = handout->moves[known];
        if (own.action != given.action || own.row != given.row || own.col != given.col)
            break;
        known++;
    }
    return known;
}

static Tally judge_game(Answer *answer, const Game *game, const Game *handout, Judge *judge)
{
    Tally tally = {0};
    int handed_out = 0;
    bool is_protected = game_protection(handout) != FIRST_ANY;
    judge->in_step = judge->rough = false;
    while (!tally.gave_up && answer_next_move(answer)) {
        const Command move = answer->file->move;
        const Verdict verdict = judge_move(judge, &game->board, move);
        handed_out = handed_out_moves(game, handout, handed_out);
        if (verdict != PROVED && !is_protected && handed_out < game->move_count) {
            tally.guesses++;
            tally.needless += verdict == NEEDLESS_GUESS;
        }
        is_protected = is_protected && !game->board.laid;
        tally.undos += move.action == DO_UNDO;
        tally.gave_up = judge_is_worn_out(judge);
    }
    return tally;
}

static void write_note(Language language, const Remark *reading, const Tally *tally, bool rough)
{
    const char *cause = reading->problem.cause;
    const char *limit = "";
    char line[40] = "";
    char note[sizeof reading->problem.cause + 300];
    if (reading->line > 0)
        snprintf(line, sizeof line, translate(language, "line %ld: "), reading->line);
    if (tally->gave_up)
        limit =
            MESSAGE("the answer takes too much work to play to its end, and the counts are rough");
    else if (rough)
        limit = MESSAGE("the counts are rough: past the work limit only the simple rules judged");
    snprintf(note, sizeof note, "%s%s%s%s", line, cause,
             *cause != '\0' && *limit != '\0' ? "; " : "", translate(language, limit));
    write_field(note);
}

/* Of several games the last counts, but all of them share one work limit. */
static void grade_file(const char *path, const Game *given, Language language, Game *game,
                       Solver *solver)
{
    const Board *handout = &given->board;
    const int safe = handout->rows * handout->cols - handout->mines;
    Judge judge = {.solver = solver};
    Tally tally = {0};
    Answer answer;
    const Attempt *attempt = &answer.attempt;
    if (answer_open(&answer, path, given, game, language)) {
        while (!tally.gave_up && answer_next_game(&answer))
            tally = judge_game(&answer, game, given, &judge);
        answer_close(&answer);
    }
    char name[MAX_NAME];
    make_printable(name, sizeof name, path);
    write_field(name);
    if (attempt->standing != ON_THE_BOARD)
        printf(",error,0,0,%d,0,0,0,", safe);
    else
        printf(",%s,%d,%d,%d,%d,%d,%d,", state_names[board_state(&game->board)], game->move_count,
               game->board.opened, safe, tally.guesses, tally.needless, tally.undos);
    write_note(language, attempt->stop.problem.cause[0] != 0 ? &attempt->stop : &attempt->late,
               &tally, judge.rough && attempt->standing == ON_THE_BOARD);
    putchar('\n');
}

void grade(Session *session)
{
    const Options *options = &session->options;
    Game game = {0};
    session_start(session, (Command){.action = DO_PLAY}); /* the loaded game, or the seed's */
    puts("file,result,moves,opened,safe,guesses,needless,undos,note");
    for (int i = 0; i < options->file_count && !ferror(stdout); i++)
        grade_file(options->files[i], &session->game, options->style.language, &game,
                   &session->solver);
    game_free(&game);
}
