# shellcheck shell=sh
# Functions that check.sh and mark.sh both use. Do not run this file by itself.
# The script sets $kit, the assignment's folder, before it reads this file.
: "${kit:?}"

case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
zh*) language=zh ;;
*) language=en ;;
esac
LC_ALL=C # from here on, every tool treats text as bytes
export LC_ALL

# ---- Messages and text ----

choose_language() {
    case $1 in
    en | zh) language=$1 ;;
    *) give_up "--lang must be followed by en or zh" ;;
    esac
}

# say ENGLISH [VALUE]... is like printf, but it translates the text, and ends the line.
say() {
    format=$1
    shift
    if [ "$language" = zh ]; then
        format=$(ENGLISH=$format awk '
            { sub(/\r$/, "") }
            before == ENVIRON["ENGLISH"] { chinese = $0 }
            { before = $0 }
            END { print (chinese == "" ? ENVIRON["ENGLISH"] : chinese) }' <"$kit/chinese.txt")
    fi
    # shellcheck disable=SC2059 # the format is the project's own text
    printf -- "$format\n" "$@"
}

give_up() {
    printf '%s: %s\n' "${0##*/}" "$(say "$@")" | printable >&2
    exit 2
}

# Copies text as one line of UTF-8, with ? for each character that cannot be shown.
printable() {
    awk '{
        rest = $0
        gsub(/[\302-\337][\200-\277]|[\340-\357][\200-\277][\200-\277]/, "", rest)
        gsub(/[\360-\364][\200-\277][\200-\277][\200-\277]/, "", rest)
        if (rest ~ /[\200-\377]/)
            gsub(/[\200-\377]/, "?")
        gsub(/[\001-\037\177]|\302[\200-\237\255]|\342\200[\213-\217\250-\256]/, "?")
        gsub(/\342\201[\240-\257]|\357\273\277/, "?")
        printf "%s%s", (NR > 1 ? "?" : ""), $0
    } END { print "" }'
}

# A spreadsheet would run a field that begins like a formula, so such a field gets a ' before it.
# Many spreadsheets also start a new field after a semicolon.
csv_field() {
    printf '%s\n' "$1" | printable |
        sed -e "s/^[=+@-]/'&/" -e "s/;\([=+@-]\)/;'\1/g" -e '/[",;]/ { s/"/""/g; s/.*/"&"/; }'
}

# ---- Files ----

is_cpp() {
    case $1 in
    *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX]) return 0 ;;
    *) return 1 ;;
    esac
}

is_source() {
    case $1 in
    *.[cC]) return 0 ;;
    *) is_cpp "$1" ;;
    esac
}

is_header() {
    case $1 in
    *.[hH] | *.[hH][hH] | *.[hH][pP][pP] | *.[hH][xX][xX]) return 0 ;;
    *) return 1 ;;
    esac
}

# Prints a path that is still right after a cd.
full_path() {
    case $1 in
    /* | [A-Za-z]:[/\\]*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

# Sets $work to a new temporary folder.
make_work_folder() {
    work=$(mktemp -d) || give_up "cannot make a temporary folder"
    work=$(cd -P "$work" && pwd)
}

# A command that was just stopped may still be writing there, so this may have to try twice.
remove_work_folder() {
    cd / || return
    rm -rf "$work" 2>/dev/null || { sleep 1 && rm -rf "$work"; }
}

# Copies the cases to the new folder $1. Cases are plain ASCII, so other bytes are dropped: Windows
# line ends, byte order marks, and the zeros of UTF-16.
copy_cases() {
    case_folder=${CASES:-$kit/cases}
    mkdir "$1"
    for path in "$case_folder"/*.in; do
        [ -f "$path" ] || give_up "there is no .in file in the folder %s" "$case_folder"
        [ -f "${path%.in}.out" ] || give_up "%s has no .out file beside it" "$path"
        case ${path##*/} in
        *[[:cntrl:]]*) give_up "the name of %s has a control character" "$path" ;;
        [1-9]*) ;;
        *) give_up "the name of %s must begin with the number of its stage" "$path" ;;
        esac
    done
    if [ "$(cat "$case_folder"/*.in "$case_folder"/*.out | tr -d '\n -~' | wc -c)" -eq 0 ]; then
        cp "$case_folder"/*.in "$case_folder"/*.out "$1" || exit 2
    else
        for path in "$case_folder"/*.in "$case_folder"/*.out; do
            tr -d '\000\r\200-\377' <"$path" >"$1/${path##*/}" || exit 2
        done
    fi
}

# ---- The compiler ----

# Splits the command $1 into $compiler and $compiler_flags. It may be "gcc -m32", or
# "/c/Program Files/gcc", or "/c/Program Files/gcc -m32", or "ccache gcc".
use_compiler() {
    for compiler in "$1" "${1%% -*}" "${1%% *}"; do
        ! command -v "$compiler" >/dev/null || break
    done
    compiler_flags=${1#"$compiler"}
    case $compiler in
    */*) compiler=$(full_path "$compiler") ;;
    esac
}

# Uses $CC, or else the first of cc, gcc and clang that works.
# shellcheck disable=SC2086 # the flags are meant to be split into words
find_compiler() {
    : >"$work/empty.c"
    for command in "${CC:-cc}" gcc clang; do
        use_compiler "$command"
        "$compiler" $compiler_flags -E "$work/empty.c" >/dev/null 2>&1 && return
        [ -z "${CC:-}" ] || give_up "CC is set to %s, but that compiler does not work" "$CC"
    done
    give_up "found no C compiler; install gcc, or set CC to the compiler's name"
}

# build_tool SOURCE PROGRAM builds one of the assignment's own sources.
# shellcheck disable=SC2086 # the flags are meant to be split into words
build_tool() {
    "$compiler" $compiler_flags -w -o "$2" "$kit/$1" >/dev/null 2>&1
    [ -x "$2" ] || give_up "the compiler %s cannot build %s" "$compiler" "$1"
}
