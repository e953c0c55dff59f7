# shellcheck shell=sh
# Part of check.sh and mark.sh: messages, kinds of files, and the temporary folder.
#
# A script sets $kit, the assignment's folder, before it reads its parts. All parts may use that and
# $language, $start_folder and $work, which this file sets. A function's own variables are local. The
# top of each part names the other variables that it shares.

case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
zh*) language=zh ;;
*) language=en ;;
esac
LC_ALL=C # from here on, every tool treats text as bytes
export LC_ALL
start_folder=$PWD

choose_language() {
    case $1 in
    en | zh) language=$1 ;;
    *) give_up "--lang must be followed by en or zh" ;;
    esac
}

# say ENGLISH [VALUE]... is like printf, but it translates the text, and ends the line.
# The top of chinese.txt has the rule for finding a translation.
say() {
    local format="$1"
    shift
    if [ "$language" = zh ]; then
        format=$(ENGLISH=$format awk '
            { sub(/\r$/, "") }
            found && $0 != "" { chinese = $0; exit }
            $0 == ENVIRON["ENGLISH"] { found = 1 }
            END { print (chinese == "" ? ENVIRON["ENGLISH"] : chinese) }' <"$kit/tools/chinese.txt")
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

# Prints a path that is still right after a cd.
full_path() {
    case $1 in
    /* | [A-Za-z]:[/\\]*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$start_folder/$1" ;;
    esac
}

# Prints the path of a folder as the compiler will write it. In Git Bash, that begins with C:/.
# shellcheck disable=SC3045 # pwd -W fails everywhere else
compiler_path() {
    (cd -P "$1" && { pwd -W 2>/dev/null || pwd; })
}

# Sets $work to a new temporary folder. After a signal, the script's EXIT trap can remove it.
make_work_folder() {
    work=$(mktemp -d) || give_up "cannot make a temporary folder"
    work=$(compiler_path "$work")
    export TMPDIR="$work"
    trap 'exit 2' HUP INT PIPE TERM
    trap 'trap "" USR1; give_up "the temporary folder %s is full; make room there" "${work%/*}"' USR1
}

# On a full disk, a right program fails. So with less than 20 MB left, this ends the whole run.
# It sends a signal, because it may be called in the background.
need_room() {
    df -Pk "$work" | awk 'match($0, /[0-9]+ +[0-9]+% /) { exit (substr($0, RSTART) + 0 < 20000) }' && return
    kill -s USR1 $$
    exit 2
}

# A command that was just stopped may still be writing there, so this may have to try twice.
remove_work_folder() {
    cd / || return
    rm -rf "$work" 2>/dev/null || { sleep 1 && rm -rf "$work"; }
}
