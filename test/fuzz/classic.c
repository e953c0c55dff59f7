/* Any bytes as what is typed to the classic game, whose main() is compiled under another name.
 * It must come to an end, with status 0. */
#include "fuzz.h"

int classic_main(int argc, char **argv);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char name[] = "classic";
    char seed[] = "1";
    char *arguments[] = {name, seed, NULL};
    write_file("typed.txt", data, size);
    const bool opened = freopen("typed.txt", "rb", stdin) != NULL;
    const int status = classic_main(2, arguments);
    assert(opened && status == 0);
    return 0;
}
