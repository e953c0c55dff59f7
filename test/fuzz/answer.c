/* Any bytes as an answer. Its moves are only ever played on the handed-out mines, and what is said
 * of it is ASCII. */
#include "fuzz.h"

#include "../../full/files/answer.h"
#include "../../full/game/judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Layout layout = {.rows = 3, .cols = 4, .mine = {[1][2] = true, [3][4] = true}};
    static Game handout;
    static Game game;
    static Solver solver;
    static Judge judge;
    Problem problem = {.language = ENGLISH};
    Answer answer;
    write_file("answer.txt", data, size);
    if (!game_use_layout(&handout, &layout, &problem) ||
        !answer_open(&answer, "answer.txt", &handout, &game, ENGLISH))
        return 0;
    judge_start(&judge, &solver);
    judge_use_handout(&judge, &handout);
    while (answer_next_game(&answer)) {
        judge_new_game(&judge);
        while (answer_next_move(&answer)) {
            assert(memcmp(game.board.mine, handout.board.mine, sizeof game.board.mine) == 0);
            judge_move(&judge, &game, answer.found.move);
        }
        for (const char *at = answer.attempt.stop.what.text; *at != '\0'; at++)
            assert(*at >= ' ' && *at <= '~');
    }
    answer_close(&answer);
    const Phrase skipped = answer_describe_reading(&answer, answer.found.doubtful_line);
    for (const char *at = skipped.text; *at != '\0'; at++)
        assert(*at >= ' ' && *at <= '~');
    return 0;
}
