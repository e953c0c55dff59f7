/* Shared by the libFuzzer targets. Each runs in a folder of its own. */
#ifndef FUZZ_H
#define FUZZ_H

#include "../../full/files/playback.h"
#include "../../full/files/save.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void write_file(const char *path, const uint8_t *data, size_t size)
{
    remove(path);
    FILE *stream = fopen(path, "wb");
    assert(stream != NULL);
    fwrite(data, 1, size, stream);
    fclose(stream);
}

static inline bool load(const char *path, Game *game)
{
    const Settings defaults = {.rows = 9, .cols = 9, .mines = 10};
    return playback_load(&(Playback){.path = path}, &defaults, game) != STATUS_ERROR;
}

/* Whatever loads must save, and load again as the same game. */
static inline void try_file(const char *path, const uint8_t *data, size_t size)
{
    static Game game;
    static Game again;
    Problem problem = {.language = ENGLISH};
    write_file(path, data, size);
    if (!load(path, &game))
        return;
    remove("again.txt");
    const bool good = save_game("again.txt", false, &game, &problem) && load("again.txt", &again);
    assert(good && game.move_count == again.move_count);
    assert(memcmp(game.board.mine, again.board.mine, sizeof game.board.mine) == 0);
    assert(memcmp(game.board.show, again.board.show, sizeof game.board.show) == 0);
}

#endif
