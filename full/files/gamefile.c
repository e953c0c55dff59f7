/* Reading a game file line by line, and playing its moves as they come. */
#include "gamefile.h"

#include "gamereader.h"
#include "mbf.h"

#include <stdlib.h>

static Found find_end(GameFile *file)
{
    Finding *finding = file->finding;
    if (ferror(file->input.stream)) {
        finding->line = 0;
        fail_to_read(&finding->problem);
        return FOUND_ERROR;
    }
    if (blame_waiting_row(file)) {
        file->again = false; /* there is no line to read again */
        return skip_or_refuse(file, false);
    }
    if (has_content(file))
        return FOUND_END;
    finding->line = 1;
    fail(&finding->problem, finding->skipped_lines > 0
                                ? "the file has no layout, setting or move, so it holds no game"
                                : "the file is empty: it holds no game");
    return notation_rows(&file->now.notation) > 1 ? refuse_as_grid(file) : FOUND_ERROR;
}

static Found find_in_next_line(GameFile *file)
{
    Finding *finding = file->finding;
    const bool is_new_line = !file->again;
    if (is_new_line && !input_file_line(&file->input))
        return find_end(file);
    file->again = false;
    finding->line = file->input.number;
    finding->text = file->input.text;
    const bool is_text = words_split(&file->words, &file->input, &finding->problem);
    if (file->input.length > MAX_LINE) /* this ends the reading of the file */
        return FOUND_ERROR;
    finding->clean = is_text ? file->words.clean : "";
    if (is_text && refuse_column_first_heading(file))
        return FOUND_ERROR;

    bool may_be_title = false;
    bool is_read = is_text && read_words(file, &may_be_title);
    if (is_text && !is_read && file->read_as == AS_ANSWER)
        is_read = read_list_item(file);
    /* After the version line, only a comment or a bad line can be a row in another notation. */
    if (is_new_line && is_near_top(file) &&
        !(file->now.has_version && is_read && file->words.count > 0))
        notation_add_line(&file->now.notation, &file->input,
                          file->commands.next < file->commands.count, &finding->setup.layout);
    return is_read ? file->now.pending : skip_or_refuse(file, may_be_title);
}

static Found finish_setup(GameFile *file)
{
    Finding *finding = file->finding;
    Layout *layout = &finding->setup.layout;
    if (notation_hides_mines(&file->now.notation, layout)) {
        finding->line = file->now.notation.hash_line;
        fail(&finding->problem, "in a game file, # begins a comment");
        return refuse_as_grid(file);
    }
    if (file->read_as == AS_ANSWER && !file->now.has_mixed_row &&
        layout->rows < file->handout->board.rows)
        layout->rows = 0; /* those were only ruled lines */
    file->now.set_up = true;
    file->now.layout_ended = layout->rows > 0;
    return FOUND_SETUP;
}

Phrase describe_late_move(const Finding *finding)
{
    const Language language = finding->problem.language;
    if (finding->end_line == 0)
        return phrase(language, "the loaded game is over, so these moves are not played");
    return phrase(language, "the game ended at line %ld, so later moves are not played",
                  finding->end_line);
}

/* Commands that change nothing, such as `hint`, are skipped. */
static Found play_command(GameFile *file)
{
    Progress *now = &file->now;
    const Action action = file->finding->move.action;
    const bool over = game_is_over(file->game);
    if (!over && (action == DO_RESUME || (action == DO_QUIT && !now->has_quit))) {
        now->has_quit = action == DO_QUIT;
        file->finding->end_line = now->has_quit ? file->finding->line : 0;
    }
    if (!is_move(action) && (action != DO_UNDO || file->game->move_count == 0))
        return FOUND_NOTHING;
    if (is_move(action) && (now->has_quit || over)) {
        const bool is_first = !now->reported_late_move;
        now->reported_late_move = true;
        return is_first ? FOUND_LATE_MOVE : FOUND_NOTHING;
    }
    if (file->finding->doubtful_line == 0)
        file->finding->doubtful_line = now->doubtful_line;
    const Outcome outcome = game_play(file->game, file->finding->move, &file->finding->problem);
    now->layout_ended = now->layout_ended || (action == DO_OPEN && outcome == PLAYED);
    now->has_quit = now->reported_late_move = false;
    file->finding->end_line = game_is_over(file->game) ? file->finding->line : 0;
    if (outcome == REFUSED)
        return FOUND_ERROR;
    return outcome == PLAYED ? FOUND_MOVE : FOUND_MOVE_WITHOUT_EFFECT;
}

/* A game starts only when a line needs it, because until then a setting or a layout may come. */
Found gamefile_next(GameFile *file)
{
    Progress *now = &file->now;
    Commands *commands = &file->commands;
    file->finding->setup.started = file->finding->setup.started || now->set_up;
    if (now->pending == FOUND_NOTHING && commands->next == commands->count)
        now->pending = find_in_next_line(file);
    const Found found = now->pending;
    if (!now->set_up &&
        (commands->next < commands->count || found == FOUND_EXPECT || found == FOUND_END))
        return finish_setup(file);
    if (commands_next(commands, &file->finding->move))
        return play_command(file);
    now->pending = FOUND_NOTHING;
    return found;
}

static Found find_in_mbf(GameFile *file)
{
    if (mbf_read(&file->finding->setup.layout, file->input.stream, &file->finding->problem))
        return FOUND_END;
    return ferror(file->input.stream) ? find_end(file) : FOUND_ERROR;
}

bool gamefile_next_game(GameFile *file)
{
    bool found = file->finding->game_number == 0 || (file->again && is_version_line(&file->words));
    while (!found && !file->is_mbf && input_file_line(&file->input))
        found = words_split(&file->words, &file->input, &file->finding->problem) &&
                is_version_line(&file->words);
    if (!found)
        return false;
    file->again = file->finding->game_number++ > 0;
    file->finding->setup = (Setup){.draft = {.settings = file->settings}};
    file->now = (Progress){.pending = FOUND_NOTHING};
    file->finding->end_line = file->finding->doubtful_line = 0;
    file->finding->is_grid = file->finding->is_column_first = false;
    commands_clear(&file->commands);
    if (file->is_mbf)
        file->now.pending = find_in_mbf(file);
    return true;
}

GameFile *gamefile_open(const char *path, ReadAs read_as, const Settings *settings,
                        const Game *handout, Game *game, Finding *finding)
{
    FILE *stream = input_open(path, &finding->problem);
    if (stream == NULL)
        return NULL;
    GameFile *file = calloc(1, sizeof *file);
    if (file == NULL) {
        fail(&finding->problem, "out of memory");
        input_close(stream);
        return NULL;
    }
    file->game = game;
    file->finding = finding;
    file->read_as = read_as;
    file->settings = *settings;
    file->handout = handout;
    file->is_mbf = mbf_is_name(path);
    input_start(&file->input, stream);
    return file;
}

void gamefile_close(GameFile *file)
{
    input_close(file->input.stream);
    free(file);
}
