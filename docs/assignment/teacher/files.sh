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
    desk=$1 from=$2 file_name=$3
    case /$file_name in
    */.*) return ;;
    esac
    if ! is_source "$file_name" && ! is_header "$file_name" && ! is_archive "$file_name"; then
        printf '%s\n' "${file_name##*/}" >>"$desk/others"
        return
    fi
    copy=$desk/copy/$(readable_name "$file_name" | tr '?*:"<>|\134' '________') # Windows refuses these
    while [ -e "$copy" ]; do
        copy=${copy%/*}/_${copy##*/}
    done
    if [ ! -f "$from" ] || [ ! -r "$from" ]; then
        say "%s cannot be read. Ask for the .c file." "${copy##*/}" >>"$desk/problems"
    elif is_zip "$file_name"; then
        queue_zip "$desk" "$from" "${copy#"$desk/copy/"}"
    elif is_archive "$file_name"; then
        say "%s is an archive, but not a zip file. Unpack it, and mark that student again." \
            "${copy##*/}" >>"$desk/problems"
    elif is_part_of_checker "$from"; then
        say "%s (the checker)" "${copy##*/}" >>"$desk/others"
    else
        mkdir -p "${copy%/*}" && cat "$from" >"$copy"
    fi
}

# take_folder DESK FOLDER PREFIX. CMake's own files are left out.
take_folder() {
    desk=$1 from_folder=$2 prefix=$3
    (cd "$from_folder" && find . \( -name '.?*' -o -name CMakeFiles \) -prune -o -type f -print) | sort |
        while IFS= read -r inside; do
            take_file "$desk" "$from_folder/${inside#./}" "$prefix${inside#./}"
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
    desk=$1
    mkdir "$desk/copy" && : >"$desk/others" && : >"$desk/problems" || exit 2
    latest=$(latest_attempt <"$desk/lines")
    while IFS=/ read -r _ _ attempt name_number file _; do
        path=$(cat "$work/path.$name_number")
        if [ -n "$latest" ] && [ "$attempt" != "$latest" ]; then
            continue
        elif [ -d "$path" ]; then
            take_folder "$desk" "$path" "${file:+$file/}"
        else
            take_file "$desk" "$path" "${file:-${path##*/}}"
        fi
    done <"$desk/lines"
    unpack_zips "$desk"
}

# join_lines SEPARATOR copies its input as one line.
join_lines() {
    SEPARATOR=$1 awk '{ printf "%s%s", (NR > 1 ? ENVIRON["SEPARATOR"] : ""), $0 }'
}

# Says what the student handed in instead of a source, unless DESK/problems says it already.
describe_missing_source() {
    desk=$1
    [ ! -s "$desk/problems" ] || return 0
    find "$desk/copy" -type f | sed 's|.*/||' >>"$desk/others"
    names=$(head -n 5 "$desk/others" | while IFS= read -r other; do
        readable_name "$other"
    done | join_lines ', ')
    if [ -z "$names" ]; then
        say "The folder is empty, or cannot be read. Ask for the .c file."
    else
        say "There is no C source of the student's own, only: %s. Ask for the .c file." "$names"
    fi
}
