# shellcheck shell=sh
# Part of mark.sh: copies what one student handed in. DESK is the folder for that student:
#     copy/       the sources and the headers, so that no report shows the teacher's folders
#     others      the names of the other files
#     problems    a sentence for each file that could not be used, saying what to do

is_header() {
    case $1 in
    *.[hH] | *.[hH][hH] | *.[hH][pP][pP] | *.[hH][xX][xX]) return 0 ;;
    *) return 1 ;;
    esac
}

is_zip() {
    case $1 in
    *.[zZ][iI][pP]) return 0 ;;
    *) return 1 ;;
    esac
}

is_archive() {
    case $1 in
    *.[rR][aA][rR] | *.7[zZ] | *.[tT][aA][rR] | *.[gG][zZ] | *.tgz | *.bz2 | *.xz) return 0 ;;
    *) is_zip "$1" ;;
    esac
}

# Each source of the checker says so in its first comment.
is_part_of_checker() {
    grep -q -e '/\* The checker\. It tries' -e '/\* Part of the checker: ' "$1"
}

# take_file DESK PATH NAME. NAME may begin with folders.
take_file() {
    case /$3 in
    */.*) return ;;
    esac
    if ! is_source "$3" && ! is_header "$3" && ! is_archive "$3"; then
        printf '%s\n' "${3##*/}" >>"$1/others"
        return
    fi
    copy=$1/copy/$(readable_name "$3" | tr '?*:"<>|\134' '________') # Windows refuses these
    while [ -e "$copy" ]; do
        copy=${copy%/*}/_${copy##*/}
    done
    if [ ! -f "$2" ] || [ ! -r "$2" ]; then
        say "%s cannot be read. Ask for the .c file." "${copy##*/}" >>"$1/problems"
    elif is_zip "$3"; then
        queue_zip "$1" "$2" "${copy#"$1/copy/"}"
    elif is_archive "$3"; then
        say "%s is an archive, but not a zip file. Unpack it, and mark that student again." \
            "${copy##*/}" >>"$1/problems"
    elif is_part_of_checker "$2"; then
        say "%s (the checker)" "${copy##*/}" >>"$1/others"
    else
        mkdir -p "${copy%/*}" && cat "$2" >"$copy"
    fi
}

# take_folder DESK FOLDER PREFIX. CMake's own files are left out.
take_folder() {
    (cd "$2" && find . \( -name '.?*' -o -name CMakeFiles \) -prune -o -type f -print) | sort |
        while IFS= read -r inside; do
            take_file "$1" "$2/${inside#./}" "$3${inside#./}"
        done
}

# Reads a student's lines from export.awk. Prints the latest attempt that has a source or an archive.
latest_attempt() {
    while IFS=/ read -r _ _ attempt _ file _; do
        if is_source "$file" || is_archive "$file"; then
            echo "$attempt"
        fi
    done | sort | tail -n 1
}

# take_files DESK takes all that DESK/lines names. Those are the student's lines from export.awk.
take_files() {
    mkdir "$1/copy" && : >"$1/others" && : >"$1/problems" || exit 2
    latest=$(latest_attempt <"$1/lines")
    while IFS=/ read -r _ _ attempt name_number file _; do
        path=$(cat "$work/path.$name_number")
        if [ -n "$latest" ] && [ "$attempt" != "$latest" ]; then
            continue
        elif [ -d "$path" ]; then
            take_folder "$1" "$path" "${file:+$file/}"
        else
            take_file "$1" "$path" "${file:-${path##*/}}"
        fi
    done <"$1/lines"
    unpack_zips "$1"
}

# join_lines SEPARATOR copies its input as one line.
join_lines() {
    SEPARATOR=$1 awk '{ printf "%s%s", (NR > 1 ? ENVIRON["SEPARATOR"] : ""), $0 }'
}

# Says what the student handed in instead of a source, unless DESK/problems says it already.
describe_missing_source() {
    [ ! -s "$1/problems" ] || return 0
    find "$1/copy" -type f | sed 's|.*/||' >>"$1/others"
    names=$(head -n 5 "$1/others" | while IFS= read -r other; do
        readable_name "$other"
    done | join_lines ', ')
    if [ -z "$names" ]; then
        say "The folder is empty, or cannot be read. Ask for the .c file."
    else
        say "There is no C source of the student's own, only: %s. Ask for the .c file." "$names"
    fi
}
