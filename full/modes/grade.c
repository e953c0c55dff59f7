/* --grade: a row of CSV for each answer to one board, with every opening move judged. */
#include "../files/answer.h"
#include "modes.h"

#include <stdio.h>
#include <string.h>

/* One game of an answer, as it ended. */
typedef struct {
    Attempt attempt;
    State state;
    int moves, opened;
    Tally tally;
    LineNote needless; /* about its first needless guess */
} Row;

typedef struct {
    Language language;
    char text[4 * sizeof(Problem)];
} Note;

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

/* Adds a part to the note. If `line` is not 0, the part begins with that line number. */
static void add_part(Note *note, long line, const char *part)
{
    char place[40] = "";
    const size_t used = strlen(note->text);
    if (line > 0)
        snprintf(place, sizeof place, translate(note->language, "line %ld: "), line);
    if (part[0] != '\0')
        snprintf(&note->text[used], sizeof note->text - used, "%s%s%s", used > 0 ? "; " : "", place,
                 part);
}

/* The tries of one answer. */
typedef struct {
    long all, won, lost;
} Tries;

/* Adds the parts of the note that apply only to an answer on the right board. */
static void describe_answer(Note *note, const Row *row, Tries tries)
{
    const Attempt *attempt = &row->attempt;
    char part[200];
    add_part(note, row->needless.line, row->needless.problem.cause);
    if (tries.all > 1) {
        snprintf(part, sizeof part,
                 translate(note->language, "the last of %ld tries counts (%ld won, %ld lost)"),
                 tries.all, tries.won, tries.lost);
        add_part(note, 0, part);
    }
    if (attempt->idle > attempt->played) {
        snprintf(part, sizeof part,
                 translate(note->language, "moves that changed nothing: %ld of %ld"), attempt->idle,
                 attempt->idle + attempt->played);
        add_part(note, 0, part);
    }
    if (tries.all == 0)
        add_part(
            note, 0,
            translate(note->language, "the answer adds no move to the board that was handed out"));
}

static Row judge_game(Answer *answer, Judge *judge)
{
    const Finding *found = &answer->found;
    const Game *game = answer->game;
    Row row = {.needless = {.problem = {.language = found->problem.language}}};
    judge_new_game(judge);
    while (!judge_reached_limit(judge, game) && answer_next_move(answer)) {
        if (judge_move(judge, game, found->move) == NEEDLESS_GUESS && judge->tally.needless == 1) {
            row.needless.line = found->line;
            fail(&row.needless.problem, "%d,%d was a needless guess (%d,%d was safe)",
                 judge->guessed.row, judge->guessed.col, judge->safe.row, judge->safe.col);
        }
    }
    row.attempt = answer->attempt;
    row.state = board_state(&game->board);
    row.moves = game->move_count;
    row.opened = game->board.opened;
    row.tally = judge->tally;
    return row;
}

/* The last try counts, or the last game if none is a try. All of them share one work limit. */
static Row judge_answer(Answer *answer, Judge *judge, Note *note)
{
    const Game *game = answer->game;
    Row row = {.attempt = answer->attempt};
    Tries tries = {0};
    while (!judge_reached_limit(judge, game) && answer_next_game(answer)) {
        const Row next = judge_game(answer, judge);
        const bool counts = is_try(&next.attempt);
        if (counts || tries.all == 0)
            row = next;
        else if (next.attempt.status != ON_ANOTHER_BOARD && !has_note(&row.attempt.stop))
            row.attempt.stop = next.attempt.stop;
        tries.all += counts;
        tries.won += counts && next.state == WON;
        tries.lost += counts && next.state == LOST;
    }
    add_part(note, row.attempt.stop.line, row.attempt.stop.problem.cause);
    add_part(note, row.attempt.late.line, row.attempt.late.problem.cause);
    const bool is_clean_win = row.state == WON && row.tally.guesses == 0;
    if (!is_clean_win && row.attempt.status != ON_ANOTHER_BOARD) /* it may be a mistyped move */
        add_part(note, answer->title.line, answer->title.problem.cause);
    if (row.attempt.status == ON_THE_BOARD)
        describe_answer(note, &row, tries);
    if (judge_reached_limit(judge, game))
        add_part(note, 0,
                 translate(note->language,
                           "the answer is too long to play to its end, so the counts are rough"));
    else if (row.tally.rough)
        add_part(note, 0,
                 translate(note->language, "the counts are rough: after the work limit, moves were "
                                           "judged only by the simple rules"));
    return row;
}

static void grade_file(Session *session, const char *path, Game *game)
{
    const Board *handout = &session->game.board;
    const int safe = handout->rows * handout->cols - handout->mines;
    Note note = {.language = session->options.style.language};
    Row row = {.attempt = {.status = UNREADABLE}};
    Answer answer;
    judge_start(&session->judge, &session->solver);
    judge_use_handout(&session->judge, &session->game);
    if (answer_open(&answer, path, &session->game, game, note.language)) {
        row = judge_answer(&answer, &session->judge, &note);
        answer_close(&answer);
    } else {
        add_part(&note, 0, answer.attempt.stop.problem.cause);
    }
    char name[MAX_NAME];
    make_printable(name, sizeof name, path);
    write_field(name);
    if (row.attempt.status != ON_THE_BOARD)
        printf(",error,0,0,%d,0,0,0,", safe);
    else
        printf(",%s,%d,%d,%d,%d,%d,%d,", state_names[row.state], row.moves, row.opened, safe,
               row.tally.guesses, row.tally.needless, row.tally.undos);
    write_field(note.text);
    putchar('\n');
}

void grade(Session *session)
{
    Game game = {0};
    session_start(session, (Command){.action = DO_PLAY}); /* the loaded game, or the seed's */
    game_hand_out(&session->game);
    puts("file,result,moves,opened,safe,guesses,needless,undos,note");
    for (int i = 0; i < session->options.file_count && !ferror(stdout); i++)
        grade_file(session, session->options.files[i], &game);
    game_free(&game);
}
