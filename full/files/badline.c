/* What happens to a line of a game file that cannot be read. It may be a title, an item of a list,
 * or a row of a board in another notation. It is then skipped, read again, or refused. */
#include "gamereader.h"

/* A grid may have a size and a start cell above it, which read as moves, and a few other lines. */
enum { MOVES_ABOVE_A_GRID = 2, LINES_ABOVE_A_GRID = 8, MAX_TITLE_LINES = 5 };

/* Such a heading must not be skipped as a title: every move under it would go to the wrong cell.
 * Returns false if the line is no such heading. */
bool refuse_column_first_heading(GameFile *file)
{
    if (file->now.command_lines > 0 || !names_column_first(&file->words))
        return false;
    fail(&file->finding->problem,
         "this heading puts the column first; put the row first, in the heading and in every move");
    file->finding->is_column_first = true;
    return true;
}

/* A single number is refused here: "1 10" is a mistyped move, and not item 1 of a list. */
static bool read_commands_from(GameFile *file, const char *clean)
{
    Words *words = &file->words;
    if (clean == NULL || file->again)
        return false;
    words_replace(words, clean);
    return words->count > 0 && (words->count > 1 || !word_is_numeric(words->word[0])) &&
           begins_with_command(words) && read_commands(file);
}

/* Reads the line again: without its full stop, and then also without its list mark. */
bool read_list_item(GameFile *file)
{
    Steps *steps = &file->now.steps;
    ListItem item;
    list_item_split(&item, &file->words, *steps);
    if (read_commands_from(file, item.text))
        return true;
    const bool is_read = read_commands_from(file, item.after_mark);
    if (item.step > 0)
        *steps = (Steps){is_read ? item.step : steps->last_read, item.step};
    if (!is_read) /* the note quotes the whole line */
        words_split(&file->words, &file->input, &file->finding->problem);
    return is_read;
}

Found refuse_as_grid(GameFile *file)
{
    const Problem first = file->finding->problem;
    fail(&file->finding->problem, "%s; a board in another notation needs --board", first.cause);
    file->finding->is_grid = true;
    return FOUND_ERROR;
}

bool is_near_top(const GameFile *file)
{
    return file->now.command_lines <= MOVES_ABOVE_A_GRID;
}

/* The size above a grid can be a bad line too, so this reads a few more lines to look for rows. It
 * does not in a file with version lines, where those lines may belong to the next game. */
static void look_ahead_for_grid(GameFile *file)
{
    Notation *seen = &file->now.notation;
    const bool may_read_on = is_near_top(file) && !file->finding->is_versioned;
    for (int i = 0; may_read_on && i < LINES_ABOVE_A_GRID && notation_rows(seen) == 0; i++)
        if (input_file_line(&file->input))
            notation_add_line(seen, &file->input, false, &file->finding->setup.layout);
}

static int grid_rows_seen(const GameFile *file)
{
    return is_near_top(file) ? notation_rows(&file->now.notation) : 0;
}

Found skip_or_refuse(GameFile *file, bool may_be_title)
{
    const int grid_rows = grid_rows_seen(file);
    if (file->read_as == AS_ANSWER && grid_rows > 1) {
        fail_on(&file->finding->problem, "\"%s\" is not a move", file->finding->text);
        return refuse_as_grid(file);
    }
    if (file->read_as == AS_GAMES &&
        (!may_be_title || grid_rows > 0 || file->finding->skipped_lines == MAX_TITLE_LINES)) {
        look_ahead_for_grid(file);
        return grid_rows_seen(file) > 0 ? refuse_as_grid(file) : FOUND_ERROR;
    }
    file->finding->skipped_lines++;
    return FOUND_SKIPPED_LINE;
}
