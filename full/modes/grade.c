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
    LineNote needless;  /* about its first needless guess */
    Cell wrong_flag;    /* row 0 if there is none */
    bool opens_more;    /* has it opened a cell that the handout had closed? */
    long doubtful_line; /* the first line whose numbers may have been paired wrongly, or 0 */
} Row;

typedef struct {
    Language language;
    char text[4 * sizeof(Phrase)];
} Note;

/* A spreadsheet would run a cell that begins like a formula, unless it has a ' before it. Many
 * spreadsheets also begin a new cell after a semicolon. */
static void write_field(const char *text)
{
    const bool quoted = strpbrk(text, ",;\"") != NULL;
    fputs(quoted ? "\"" : "", stdout);
    for (const char *at = text; *at != '\0'; at++) {
        if ((at == text || at[-1] == ';') && strchr("=+-@", *at) != NULL)
            putchar('\'');
        if (*at == '"')
            putchar('"');
        putchar(*at);
    }
    fputs(quoted ? "\"" : "", stdout);
}

static void add_part(Note *note, Phrase part)
{
    const size_t used = strlen(note->text);
    if (part.text[0] != '\0')
        snprintf(&note->text[used], sizeof note->text - used, "%s%s", used > 0 ? "; " : "",
                 part.text);
}

/* The tries of one answer. */
typedef struct {
    long all, won, lost;
} Tries;

/* Adds the parts of the note that apply only to an answer on the right board. */
static void describe_answer(Note *note, const Row *row, Tries tries)
{
    const Attempt *attempt = &row->attempt;
    const Language language = note->language;
    add_part(note, with_line_number(language, &row->needless));
    if (row->state == PLAYING && row->wrong_flag.row > 0)
        add_part(note, phrase(language, "the flag at %d,%d is wrong", row->wrong_flag.row,
                              row->wrong_flag.col));
    if (tries.all > 1)
        add_part(note, phrase(language, "the last of %ld tries counts (%ld won, %ld lost)",
                              tries.all, tries.won, tries.lost));
    if (attempt->idle > attempt->played)
        add_part(note, phrase(language, "moves that changed nothing: %ld of %ld", attempt->idle,
                              attempt->idle + attempt->played));
    if (!row->opens_more)
        add_part(note, phrase(language, "the answer opens no cell beyond the handout"));
}

static void compare_boards(Row *row, const Board *board, const Board *handout)
{
    for (int r = 1; r <= board->rows; r++) {
        for (int c = 1; c <= board->cols; c++) {
            const bool is_wrong_flag = board->show[r][c] == FLAG && board->mine[r][c] != MINE;
            if (is_wrong_flag && board->laid && row->wrong_flag.row == 0)
                row->wrong_flag = (Cell){r, c};
            if (!is_closed(board->show[r][c]) && is_closed(handout->show[r][c]))
                row->opens_more = true;
        }
    }
}

/* The simple rules are fast, so an answer is played on for some time after the work limit. */
static bool is_too_long(const Judge *judge, const Game *game)
{
    return judge_work(judge, game) > 3LL * WORK_LIMIT;
}

static Row judge_game(Answer *answer, Judge *judge)
{
    const Finding *found = &answer->found;
    const Game *game = answer->game;
    Row row = {0};
    judge_new_game(judge);
    while (!is_too_long(judge, game) && answer_next_move(answer)) {
        if (judge_move(judge, game, found->move) == NEEDLESS_GUESS && judge->tally.needless == 1) {
            row.needless.line = found->line;
            row.needless.what =
                phrase(found->problem.language, "%d,%d was a needless guess (%d,%d was safe)",
                       judge->guessed.row, judge->guessed.col, judge->safe.row, judge->safe.col);
        }
    }
    if (answer->attempt.status == ON_THE_BOARD)
        compare_boards(&row, &game->board, &answer->handout->board);
    row.attempt = answer->attempt;
    row.state = board_state(&game->board);
    row.moves = game->move_count;
    row.opened = game->board.opened;
    row.tally = judge->tally;
    /* A win with no needless guess shows that the numbers were paired as the student meant them. */
    if (row.attempt.status == ON_THE_BOARD && (row.state != WON || row.tally.needless > 0))
        row.doubtful_line = found->doubtful_line;
    return row;
}

/* The last try counts, or the last game if none is a try. All of them share one work limit. */
static Row judge_answer(Answer *answer, Judge *judge, Note *note)
{
    const Game *game = answer->game;
    Row row = {.attempt = answer->attempt};
    Tries tries = {0};
    while (!is_too_long(judge, game) && answer_next_game(answer)) {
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
    add_part(note, answer_describe_reading(answer, row.doubtful_line));
    add_part(note, with_line_number(note->language, &row.attempt.stop));
    add_part(note, with_line_number(note->language, &row.attempt.late));
    if (row.attempt.status == ON_THE_BOARD)
        describe_answer(note, &row, tries);
    if (is_too_long(judge, game))
        add_part(note,
                 phrase(note->language,
                        "the answer is too long to play to its end, so the counts are rough"));
    else if (row.tally.rough)
        add_part(note,
                 phrase(note->language, "the counts are rough: after the work limit, moves were "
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
        add_part(&note, answer.attempt.stop.what);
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
