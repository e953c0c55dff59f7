/* Playing moves with the rules of check.c, and keeping the history that undo and `save` need. */
#include "game.h"

#include "../grow.h"
#include "../solver/guess.h"
#include "../solver/noguess.h"

#include <stdlib.h>
#include <string.h>

const char *const state_names[3] = {[PLAYING] = "playing", [WON] = "won", [LOST] = "lost"};

static void clear_history(Game *game)
{
    game->move_count = game->change_count = game->journal_count = 0;
    game->handout_steps = 0;
    game->journal_is_full = false;
}

void game_start(Game *game, const Settings *settings)
{
    game->settings = *settings;
    game->has_layout = game->handed_out = game->has_start = false;
    game->first = (Cell){0, 0};
    game->work += (long long)settings->rows * settings->cols;
    clear_history(game);
    board_init(&game->board, settings->rows, settings->cols, settings->mines);
}

void game_hand_out(Game *game)
{
    game->handed_out = true;
    game->has_start = is_number(game->board.mine[game->first.row][game->first.col]);
    game->handout_steps = game->journal_count;
    for (int row = 1; row <= game->board.rows; row++)
        for (int col = 1; col <= game->board.cols; col++)
            game->was_open[row][col] = is_number(game->board.show[row][col]);
}

void game_set_start(Game *game, Cell start)
{
    game->first = start;
    game->has_start = true;
}

void game_keep_journal(Game *game)
{
    game->keeps_journal = true;
}

void game_reset_work(Game *game)
{
    game->work = 0;
}

void game_free(Game *game)
{
    free(game->moves);
    free(game->changes);
    free(game->journal);
}

bool game_is_over(const Game *game)
{
    return board_state(&game->board) != PLAYING;
}

/* The rule that protects the next opening move. Once the mines are laid, nothing does. */
static FirstRule game_protection(const Game *game)
{
    return game->board.laid ? FIRST_ANY : settings_rule(&game->settings);
}

/* A saved game has both a seed and a layout. The seed laid those mines around the first move. */
static bool is_first_move_protected(const Game *game, Cell cell)
{
    if (settings_rule(&game->settings) == FIRST_ANY)
        return false;
    if (!game->board.laid)
        return true;
    return game->settings.has_seed && !game->handed_out &&
           game->board.mine[cell.row][cell.col] != MINE;
}

static Move move_of(Command command, int changed)
{
    return (Move){(uint8_t)command.action, (uint8_t)command.cell.row, (uint8_t)command.cell.col,
                  (uint16_t)changed};
}

Command command_of(Move move)
{
    return (Command){.action = (Action)move.action, .cell = {move.row, move.col}};
}

Command game_last_move(const Game *game)
{
    return command_of(game->moves[game->move_count - 1]);
}

/* Memory for the history is reserved before the move, so that a move is never half made. */
static bool reserve_history(Game *game, Problem *problem)
{
    if (game->move_count == MAX_MOVES)
        return fail(problem, "a game may have at most %d moves", MAX_MOVES);
    Move *moves = grow(game->moves, &game->move_capacity, game->move_count + 1, sizeof *moves);
    if (moves != NULL)
        game->moves = moves;
    const int most = game->change_count + game->board.rows * game->board.cols;
    Change *changes = grow(game->changes, &game->change_capacity, most, sizeof *changes);
    if (changes != NULL)
        game->changes = changes;
    if (moves == NULL || changes == NULL)
        return fail(problem, "out of memory");
    return true;
}

static bool lay_mines(Game *game, Cell first, Problem *problem)
{
    Random random = {game->settings.seed};
    if (game->settings.no_guess)
        return noguess_lay(&game->board, &random, first, &game->work) ||
               fail(problem,
                    "could not find a no-guess board that starts at %d,%d; try another cell, or "
                    "fewer mines",
                    first.row, first.col);
    board_lay(&game->board, &random, game->settings.first, first);
    return true;
}

static bool make_move(Game *game, Command move, Problem *problem)
{
    Board *board = &game->board;
    const Cell cell = move.cell;
    if (game_is_over(game))
        return fail(problem, "the game is over");
    if (!board_has(board, cell))
        return fail(problem, "%d,%d is off the %dx%d board", cell.row, cell.col, board->rows,
                    board->cols);
    if (!reserve_history(game, problem))
        return false;
    if (move.action == DO_OPEN) {
        const bool first = game->first.row == 0 && board_can_open(board, cell.row, cell.col);
        const bool is_protected = first && is_first_move_protected(game, cell);
        if (first && !board->laid && !lay_mines(game, cell, problem))
            return false;
        if (first) {
            game->first = cell;
            game->has_start = is_protected;
        }
        move_open(board, cell.row, cell.col);
    } else if (move.action == DO_CHORD) {
        move_chord(board, cell.row, cell.col);
    } else {
        move_mark(board, cell.row, cell.col, move.action == DO_FLAG ? FLAG : QUESTION);
    }
    return true;
}

/* With the usual rules, only a flag keeps a closed cell from opening. "is marked" is for a student
 * who has done exercise 7, where a question mark does that too. */
static void explain_no_change(const Board *board, Command move, Problem *problem)
{
    const int row = move.cell.row;
    const int col = move.cell.col;
    const char shown = board->show[row][col];
    if (move.action != DO_CHORD && shown == FLAG)
        fail(problem, "%d,%d has a flag; to open it, remove the flag first", row, col);
    else if (move.action != DO_CHORD)
        fail(problem,
             is_closed(shown) ? "%d,%d is marked; to open it, remove the mark first"
                              : "%d,%d is already open",
             row, col);
    else if (!is_number(shown))
        fail(problem, "%d,%d is closed; a chord needs an open number", row, col);
    else if (shown - ZERO != flags_around(board, row, col))
        fail(problem, "cannot chord: the number of flags around %d,%d is %d, but it must be %d",
             row, col, flags_around(board, row, col), shown - ZERO);
    else
        fail(problem, "nothing is left to open around %d,%d", row, col);
}

static void remember(Game *game, Command move)
{
    const Board *board = &game->board;
    game->moves[game->move_count++] = move_of(move, board->changed);
    for (int i = 0; i < board->changed; i++)
        game->changes[game->change_count++] = board->changes[i];
}

/* The mines stay where they are, even when the move that laid them is taken back. */
static void undo(Game *game)
{
    const int changed = game->moves[--game->move_count].changed;
    game->change_count -= changed;
    move_undo(&game->board, &game->changes[game->change_count], changed);
}

/* The game can go on when its journal is full. The review then says that its counts are rough. */
static void add_to_journal(Game *game, Command command)
{
    if (!game->keeps_journal || game->journal_is_full)
        return;
    Move *journal = NULL;
    if (game->journal_count < MAX_MOVES)
        journal =
            grow(game->journal, &game->journal_capacity, game->journal_count + 1, sizeof *journal);
    if (journal == NULL) {
        game->journal_is_full = true;
        return;
    }
    game->journal = journal;
    journal[game->journal_count++] = move_of(command, 0);
}

Outcome game_play(Game *game, Command command, Problem *problem)
{
    if (command.action == DO_UNDO && game->move_count == 0) {
        fail(problem, "there is no move to undo");
        return REFUSED;
    }
    if (command.action == DO_UNDO) {
        undo(game);
        add_to_journal(game, command);
        return PLAYED;
    }
    if (!make_move(game, command, problem))
        return REFUSED;
    if (game->board.changed == 0) {
        explain_no_change(&game->board, command, problem);
        return IGNORED;
    }
    remember(game, command);
    add_to_journal(game, command);
    return PLAYED;
}

/* Plays the moves of `original`, which may be the game itself, on the game's fresh board. */
static bool play_again(Game *game, const Game *original, Problem *problem)
{
    const int count = original->move_count;
    clear_history(game);
    for (int i = 0; i < count; i++)
        if (game_play(game, command_of(original->moves[i]), problem) == REFUSED)
            return false;
    return true;
}

int layout_mines(const Layout *layout)
{
    int mines = 0;
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            mines += layout->mine[row][col];
    return mines;
}

bool fail_on_layout_size(Problem *problem)
{
    return fail(problem, "a layout must have from 1 to %d rows and from 1 to %d columns", ROWS,
                COLS);
}

bool layout_is_on(const Layout *layout, const Board *board)
{
    if (!board->laid || layout->rows != board->rows || layout->cols != board->cols)
        return false;
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            if (layout->mine[row][col] != (board->mine[row][col] == MINE))
                return false;
    return true;
}

bool game_use_layout(Game *game, const Layout *layout, Problem *problem)
{
    Board *board = &game->board;
    board_init(board, layout->rows, layout->cols, layout_mines(layout));
    for (int row = 1; row <= layout->rows; row++)
        for (int col = 1; col <= layout->cols; col++)
            if (layout->mine[row][col])
                board_add_mine(board, row, col);
    board->laid = game->has_layout = true;
    game->settings.rows = board->rows;
    game->settings.cols = board->cols;
    game->settings.mines = board->mines;
    if (board->mines == board->rows * board->cols)
        return fail(problem, "the layout has no safe cell");
    return play_again(game, game, problem);
}

void game_copy_mines(Game *game, const Game *original)
{
    game_start(game, &original->settings);
    game->has_layout = original->has_layout;
    game->handed_out = original->handed_out;
    game->first = original->first;
    game->has_start = original->has_start;
    memcpy(game->board.mine, original->board.mine, sizeof game->board.mine);
    game->board.laid = original->board.laid;
}

bool game_copy(Game *game, const Game *original, Problem *problem)
{
    game_copy_mines(game, original);
    game->work += original->change_count;
    return play_again(game, original, problem);
}

void game_restart(Game *game)
{
    while (game->move_count > 0)
        undo(game);
    clear_history(game);
}

Cell game_centre(const Game *game)
{
    return (Cell){(game->board.rows + 1) / 2, (game->board.cols + 1) / 2};
}

bool game_has_seed(const Game *game)
{
    return game->settings.has_seed || !game->has_layout;
}

Phrase game_seed(const Game *game)
{
    if (!game_has_seed(game))
        return (Phrase){"-"};
    return phrase(ENGLISH, "%lu", (unsigned long)game->settings.seed);
}

View game_view(const Game *game, const Board *board)
{
    View view = view_of(board);
    if (game_protection(game) != FIRST_ANY)
        view.start = guess_first(board->rows, board->cols, game_protection(game));
    else if (game->has_start && board->opened + board->hits == 0)
        view.start = game->first;
    return view;
}

Hint game_hint(const Game *game, Solver *solver)
{
    Hint hint;
    solver_hint(solver, game_view(game, &game->board), &hint);
    return hint;
}

void game_board_before(const Game *game, Board *before)
{
    const int changed = game->moves[game->move_count - 1].changed;
    *before = game->board;
    move_undo(before, &game->changes[game->change_count - changed], changed);
}

/* A hint does not prove a mine that is correctly flagged. So the mine is flagged for a moment, to
 * keep its proof from being given twice. */
Hint game_hint_instead(const Game *game, Board *before, Cell cell, int risk, Solver *solver)
{
    Hint hint;
    const char shown = before->show[cell.row][cell.col];
    if (risk == CERTAIN)
        before->show[cell.row][cell.col] = FLAG;
    solver_hint(solver, game_view(game, before), &hint);
    before->show[cell.row][cell.col] = shown;
    return hint;
}

Near cells_to_open(const Board *board, Command move)
{
    const Cell cell = move.cell;
    Near near = {0};
    if (move.action == DO_OPEN && board_can_open(board, cell.row, cell.col))
        near.cells[near.count++] = cell;
    if (move.action != DO_CHORD || !is_number(board->show[cell.row][cell.col]))
        return near;
    for (int row = cell.row - 1; row <= cell.row + 1; row++)
        for (int col = cell.col - 1; col <= cell.col + 1; col++)
            if (board_can_open(board, row, col))
                near.cells[near.count++] = (Cell){row, col};
    return near;
}

/* Only check.c knows how many flags a chord needs, so the chord is tried on a copy of the board. */
bool chord_would_open(const Board *board, Cell cell)
{
    if (cells_to_open(board, (Command){.action = DO_CHORD, .cell = cell}).count == 0)
        return false;
    Board copy = *board;
    move_chord(&copy, cell.row, cell.col);
    return copy.changed > 0;
}

Near game_wrong_flags(const Game *game)
{
    const Board *board = &game->board;
    Near wrong = {0};
    if (board_state(board) != LOST || game_last_move(game).action != DO_CHORD)
        return wrong;
    const Cell chord = game_last_move(game).cell;
    for (int row = chord.row - 1; row <= chord.row + 1; row++)
        for (int col = chord.col - 1; col <= chord.col + 1; col++)
            if (board->show[row][col] == FLAG && board->mine[row][col] != MINE)
                wrong.cells[wrong.count++] = (Cell){row, col};
    return wrong;
}

Cell game_mine_hit(const Game *game, const Odds *odds)
{
    Cell hit = {0, 0};
    for (int i = game->change_count - game->moves[game->move_count - 1].changed;
         i < game->change_count; i++) {
        const Cell cell = {game->changes[i].row, game->changes[i].col};
        if (game->board.show[cell.row][cell.col] == HIT &&
            (hit.row == 0 || odds->risk[cell.row][cell.col] > odds->risk[hit.row][hit.col]))
            hit = cell;
    }
    return hit;
}

bool game_can_peek(const Game *game, Problem *problem)
{
    if (!game->board.laid)
        return fail(problem, "there are no mines yet; open a cell first");
    return true;
}

/* If either game has no mines yet, their settings and seeds are compared instead. */
bool game_is_on_board_of(const Game *game, const Game *other)
{
    const Settings *a = &game->settings;
    const Settings *b = &other->settings;
    if (game->board.laid && other->board.laid)
        return memcmp(game->board.mine, other->board.mine, sizeof game->board.mine) == 0;
    return game_has_seed(game) && game_has_seed(other) && a->seed == b->seed &&
           settings_same_kind(a, b);
}
