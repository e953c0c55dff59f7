/* Part of the checker: runs a command of sh or of cmd.exe, and reads what it prints. */
#include "checker.h"

/* Adds a path to a command, in quotes, so that no part of it can be taken for a command. */
void add_path(const Setup *setup, char *command, const char *folder, const char *name)
{
    char path[STRING_SIZE] = "";
    int i;
    add(path, "%s%s", folder, name);
    if (strlen(path) >= PATH_SIZE - 1)
        give_up(setup, "this path is too long: %s", path);
    if (ON_WINDOWS) {
        if (strpbrk(path, "%\"") != NULL) /* cmd.exe acts on these, even inside quotes */
            give_up(setup, "remove the percent sign or the quote from this path: %s", path);
        add(command, "\"%s\"", path);
        return;
    }
    add(command, "'");
    for (i = 0; path[i] != '\0'; i++) {
        if (path[i] == '\'')
            add(command, "'\\''");
        else
            add(command, "%c", path[i]);
    }
    add(command, "'");
}

int run_command(const char *command)
{
    char line[STRING_SIZE] = "";
    if (ON_WINDOWS)
        add(line, "\"%s\"", command); /* cmd.exe drops the outer pair of quotes */
    else
        add(line, "exec 2>/dev/null; %s", command); /* this hides all error messages */
    fflush(stdout);
    return system(line); /* NOLINT(cert-env33-c): standard C has no other way to run a program */
}

/* Runs a command, and reads the start of what it prints. Returns the number of bytes, or -1 if
 * Ctrl+C stopped it. "command > file" would fill the disk if the command prints without end. So its
 * output goes through a pipe to "checker --keep FILE", which keeps only the start. */
long run_and_keep(const Setup *setup, char *command, char *output)
{
    char path[STRING_SIZE] = "";
    add(path, "%s%s", setup->folder, setup->output_file);
    add(command, ON_WINDOWS ? " 2>NUL | " : " | ");
    add_path(setup, command, "", setup->self);
    add(command, " --keep ");
    add_path(setup, command, "", path);
    remove(path);
    run_command(command);
    const long bytes = read_as_plain_text("", path, "", output);
    remove(path);
    return bytes;
}

/* The file is written only at the end. So if it is missing, Ctrl+C has stopped this. */
int keep_start_of_input(const char *path)
{
    static char text[TEXT_SIZE];
    const size_t bytes = fread(text, 1, TEXT_SIZE - 1, stdin);
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return 2;
    fwrite(text, 1, bytes, file);
    return fclose(file) == 0 ? 0 : 2;
}
