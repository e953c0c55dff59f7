# shellcheck shell=sh
# Part of mark.sh: copies what a student handed in.

# Lists the files of the submission $1, from its own folder $from. CMake's own files are left out.
list_files() {
    if [ -d "$1" ]; then
        from=$1
        (cd "$1" && find . \( -name '.?*' -o -name CMakeFiles \) -prune -o -type f -print | sort)
    else
        from=$desk/single
        file=$(printf '%s\n' "${1##*/}" | printable)
        mkdir "$from"
        [ ! -f "$1" ] || cp "$1" "$from/$file"
        printf '%s\n' "./$file"
    fi
} 2>/dev/null

# Copies the sources and the headers to $desk/copy, so that no report shows the teacher's folders.
copy_files() {
    while IFS= read -r file; do
        if is_source "$file" || is_header "$file"; then
            mkdir -p "$desk/copy/${file%/*}" && cp "$from/$file" "$desk/copy/$file" 2>/dev/null
        fi
    done <"$desk/files"
}

# Lists the files in the current folder, which is $desk/copy.
list_copies() {
    find . -type f | sort
}

count_sources() {
    list_copies | while IFS= read -r file; do
        ! is_source "$file" || echo
    done | wc -l
}

is_checker() {
    [ "${1##*/}" = checker.c ]
}

# An editor may have changed the line ends, or added a byte order mark.
is_unchanged_starter() {
    [ "${1##*/}" = starter.c ] &&
        [ "$(tr -d ' \t\r\n\200-\377' <"$1")" = "$(tr -d ' \t\r\n\200-\377' <"$kit/starter.c")" ]
}

# leave_out TEST removes each source that passes the test, unless it is the only source.
leave_out() {
    list_copies | while IFS= read -r copy; do
        if "$1" "$copy" && [ "$(count_sources)" -gt 1 ]; then
            rm "$copy"
        fi
    done
}

all_text() {
    find . -type f -exec cat {} + | tr -d '\000'
}

# A source that another one includes is compiled there, and must not be compiled a second time.
is_included() {
    is_source "$1" && all_text | grep '^[[:space:]]*#[[:space:]]*include' |
        grep -q -F -e "\"${1##*/}\"" -e "/${1##*/}\""
}

# Says what to do about an archive, if the student handed one in.
describe_archive() {
    archive=$(grep -i -E '\.(zip|rar|7z|tar|gz|tgz|bz2|xz)$' "$desk/files" | head -n 1)
    [ -n "$archive" ] &&
        say "%s is an archive. Unpack it into a folder, and mark that folder." "${archive##*/}"
}

describe_missing_source() {
    describe_archive && return
    other=$(head -n 1 "$desk/files")
    if [ -z "$other" ]; then
        say "The folder is empty, or cannot be read. Ask for the .c file."
    elif is_source "$other"; then
        say "%s cannot be read. Ask for the .c file." "${other##*/}"
    else
        say "%s is not a C source: its name does not end in .c or .cpp. Ask for the .c file." \
            "${other##*/}"
    fi
}
