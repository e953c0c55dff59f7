/* Every sentence of an argument, for a safe cell or for a mine, must be true as it is written.
 * Those about one number are checked on the board, and the rest by brute force over what has been
 * said. */
#include "unit.h"

#include <string.h>

enum { SIZE = 7 };

static Game game;
static const Board *const board = &game.board;
static Solver solver;
static Odds odds;
static int seen[2]
               [FACT_START + 1]; /* each kind of fact, in arguments for safe cells and for mines */

/* What a reader knows after the facts so far. */
typedef struct {
    bool mine[SIZE + 2][SIZE + 2];
    bool on_trust; /* mines have been counted, or steps left out, without naming them */
    int left;      /* mines to place, once that is said */
    int count;
    Fact needs[MAX_FACTS];
} Reader;

/* An arrangement being tried: '*' for a mine, '.' for none, and 0 where nothing is decided. */
static char tried[SIZE + 2][SIZE + 2];

static int count_tried(const Near *near, char value)
{
    int count = 0;
    for (int i = 0; i < near->count; i++)
        count += tried[near->cells[i].row][near->cells[i].col] == value;
    return count;
}

static bool meets_total(const Reader *reader)
{
    int placed = 0;
    int space = SIZE * SIZE - board->opened - (board->mines - reader->left);
    for (int i = 0; i < SIZE * SIZE; i++) {
        placed += tried[1 + i / SIZE][1 + i % SIZE] == '*';
        space -= tried[1 + i / SIZE][1 + i % SIZE] != 0;
    }
    return reader->left < 0 || (placed <= reader->left && reader->left <= placed + space);
}

/* Can the arrangement be finished so that every need from `first` on is met? */
static bool can_arrange(const Reader *reader, int first)
{
    if (first == reader->count)
        return meets_total(reader);
    const Fact *need = &reader->needs[first];
    for (int i = 0; i < need->cells.count; i++) {
        char *cell = &tried[need->cells.cells[i].row][need->cells.cells[i].col];
        if (*cell != 0)
            continue;
        *cell = '*';
        bool found = can_arrange(reader, first);
        *cell = '.';
        found = found || can_arrange(reader, first);
        *cell = 0;
        return found;
    }
    return count_tried(&need->cells, '*') == need->count && can_arrange(reader, first + 1);
}

static void expect_to_follow(const Reader *reader, int first, Cell cell, bool mine)
{
    memset(tried, 0, sizeof tried);
    EXPECT(can_arrange(reader, first));
    tried[cell.row][cell.col] = mine ? '.' : '*';
    EXPECT(!can_arrange(reader, first));
}

/* The fact names each closed neighbour, and takes as given only the mines that the reader knows. */
static void check_number(Reader *reader, const Fact *fact)
{
    int closed = 0;
    for (int i = 0; i < 9; i++)
        closed += is_closed(board->show[fact->a.row - 1 + i / 3][fact->a.col - 1 + i % 3]);
    EXPECT_THAT(fact->given.count + fact->cells.count, ==, closed);
    EXPECT_THAT(fact->given.count + fact->count, ==, board->show[fact->a.row][fact->a.col] - ZERO);
    for (int i = 0; i < fact->given.count; i++) {
        const Cell cell = fact->given.cells[i];
        EXPECT_THAT(odds.risk[cell.row][cell.col], ==, CERTAIN);
        EXPECT(reader->on_trust || reader->mine[cell.row][cell.col] ||
               board->show[cell.row][cell.col] == FLAG);
    }
    if (fact->claim == FACT_FILLED)
        EXPECT_THAT(fact->count, ==, closed);
    else
        reader->needs[reader->count++] = *fact;
    EXPECT((fact->claim == FACT_SATISFIED) == (fact->count == 0));
}

static void check_fact(Reader *reader, const Fact *fact, bool is_mine)
{
    const bool shared = fact->claim == FACT_SHARED_MINES || fact->claim == FACT_SHARED_SAFE;
    const bool proves_mines = fact->claim == FACT_FILLED || fact->claim == FACT_SHARED_MINES;
    bool all_flagged = proves_mines;
    if (fact->claim <= FACT_NEEDS)
        check_number(reader, fact);
    for (int i = 0; i < fact->cells.count; i++) {
        const Cell cell = fact->cells.cells[i];
        if (shared)
            expect_to_follow(reader, reader->count - 2, cell, proves_mines);
        reader->mine[cell.row][cell.col] |= proves_mines;
        all_flagged = all_flagged && board->show[cell.row][cell.col] == FLAG;
    }
    EXPECT(!all_flagged);
    if (shared) {
        EXPECT_THAT(fact->given.count, >, 0);
        EXPECT_THAT(fact->count, ==, reader->needs[reader->count - 2].count);
        reader->count -= 2;
    }
    if (fact->claim == FACT_MINES_LEFT) {
        reader->on_trust = true;
        reader->left = fact->count;
    }
    if (fact->claim == FACT_NO_WAY || fact->claim == FACT_NO_WAY_TOTAL)
        expect_to_follow(reader, 0, fact->a, is_mine);
}

static void check_argument(const Argument *argument)
{
    const Cell goal = argument->cell;
    const Fact *last = &argument->facts[argument->count - 1];
    Reader reader = {.on_trust = argument->shortened, .left = -1};
    bool concluded = last->claim > FACT_MINES_LEFT && same_cell(last->a, goal);
    for (int i = 0; i < argument->count; i++) {
        check_fact(&reader, &argument->facts[i], argument->is_mine);
        seen[argument->is_mine][argument->facts[i].claim]++;
    }
    for (int i = 0; i < last->cells.count && last->claim != FACT_NEEDS; i++)
        concluded = concluded || same_cell(last->cells.cells[i], goal);
    EXPECT(concluded);
    EXPECT_THAT(odds.risk[goal.row][goal.col], ==, argument->is_mine ? CERTAIN : 0);
}

/* The odds themselves are held to brute force in solver.c. */
static void check_position(void)
{
    odds = *solver_odds(&solver, view_of(board));
    const Hint hint = game_hint(&game, &solver);
    if (hint.risk == 0)
        check_argument(&hint.argument);
    for (int i = 0; i < SIZE * SIZE; i++) {
        const Cell cell = {1 + i / SIZE, 1 + i % SIZE};
        Argument argument;
        if (board->show[cell.row][cell.col] == CLOSED && odds.risk[cell.row][cell.col] == CERTAIN) {
            solver_prove_mine(&solver, view_of(board), cell, &argument);
            check_argument(&argument);
        }
    }
}

/* Safe cells are opened at random, which gives harder positions than good play does. In every
 * second game, flags are set at random too. */
static void every_sentence_of_an_argument_is_true(void)
{
    Random random = {8};
    for (uint32_t seed = 0; seed < 250; seed++) {
        start_seeded(&game, SIZE, SIZE, 8 + (int)(seed % 7), seed);
        play(&game, DO_OPEN, 1, 1);
        for (int move = 0; move < 300 && !game_is_over(&game); move++) {
            const Cell cell = random_cell(&random, board);
            const bool flag = seed % 2 == 0 && random_below(&random, 4) == 0;
            if ((flag || board->mine[cell.row][cell.col] != MINE) &&
                play(&game, flag ? DO_FLAG : DO_OPEN, cell.row, cell.col) == PLAYED &&
                !game_is_over(&game))
                check_position();
        }
    }
    for (int mine = 0; mine <= 1; mine++) {
        EXPECT_THAT(seen[mine][FACT_SHARED_MINES], >, 0);
        EXPECT_THAT(seen[mine][FACT_NO_WAY], >, 0);
        EXPECT_THAT(seen[mine][FACT_NO_WAY_TOTAL], >, 0);
    }
}

void argument_tests(void)
{
    RUN(every_sentence_of_an_argument_is_true);
    game_free(&game);
    solver_free(&solver);
}
