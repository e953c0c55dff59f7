# shellcheck shell=sh
# Part of mark.sh: copies what one student handed in to DESK. class.sh lists the files of a desk.

is_code() {
    case $1 in
    *.[hH] | *.[hH][hH] | *.[hH][pP][pP] | *.[hH][xX][xX]) return 0 ;;
    *) is_source "$1" ;;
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

most_text_bytes=1048576

# is_program_in_text PATH NAME. Notepad saves mine.c as mine.c.txt. Without its zeros, UTF-16 is plain text.
is_program_in_text() {
    local path="$1" name="$2"
    case $name in
    *.[tT][xX][tT]) ;;
    *) return 1 ;;
    esac
    [ -f "$path" ] && [ -r "$path" ] && [ "$(wc -c <"$path")" -le $most_text_bytes ] &&
        tr -d '\000' <"$path" | tr '\t\r\n' '   ' | grep -q -E '(^|[^A-Za-z0-9_])main *[(]'
}

# Each source of the checker says so in its first comment.
is_part_of_checker() {
    [ -f "$1" ] && grep -q -s -e '/\* The checker\. It tries' -e '/\* Part of the checker: ' "$1"
}

# take_file DESK PATH NAME. NAME may begin with folders. Hidden files and CMake's own are left out.
take_file() {
    local desk="$1" from="$2" name="$3" kept=''
    case /$name in
    */.* | */CMakeFiles/*) return ;;
    esac
    if ! is_code "$name" && ! is_archive "$name" && ! is_program_in_text "$from" "$name"; then
        printf '%s\n' "${name##*/}" >>"$desk/others"
        return
    fi
    kept=$desk/sources/$(readable_name "$name" | tr '?*:"<>|\134' '________') # Windows refuses these
    while [ -e "$kept" ]; do
        kept=${kept%/*}/_${kept##*/}
    done
    if is_code "$name" && is_part_of_checker "$from"; then
        say "%s (the checker)" "${kept##*/}" >>"$desk/others"
    elif [ ! -f "$from" ] || ! mkdir -p "${kept%/*}" || ! cat <"$from" >"$kept"; then
        say "%s cannot be read. Ask for the .c file." "${kept##*/}" >>"$desk/problems"
    elif is_zip "$name"; then
        printf '%s\n' "$kept" >>"$desk/zips"
    elif is_archive "$name"; then
        say "%s is an archive, but not a zip file. Unpack it, and mark again." "${kept##*/}" >>"$desk/problems"
    elif is_code "$name"; then
        copy_for_compiler "$desk" "${kept#"$desk/sources/"}"
    else
        printf '%s\n' "${kept#"$desk/sources/"}" >>"$desk/texts"
    fi
}

# copy_for_compiler DESK NAME. A file in UTF-16 begins with one of two byte order marks.
copy_for_compiler() {
    local desk="$1" original="$1/sources/$2" copy="$1/copy/$2"
    mkdir -p "${copy%/*}"
    if od -An -N2 -tx1 <"$original" | grep -q -E 'ff +fe|fe +ff' &&
        iconv -f UTF-16 -t UTF-8 <"$original" >"$copy" 2>/dev/null; then
        note_mending "$desk" "$copy" "%s was converted from UTF-16."
    else
        cp "$original" "$copy"
    fi
}

# note_mending DESK PATH ENGLISH [VALUE]. The sentence begins with the name of that file.
note_mending() {
    local desk="$1" path="$2" english="$3"
    shift 3
    printf '%s|%s\n' "$path" "$(say "$english" "${path##*/}" "$@")" >>"$desk/mended"
}

# Prints the paths inside the folder $1, but for hidden ones.
list_files() {
    (cd "$1" && find . -name '.?*' -prune -o -type f -print) | cut -c 3- | sort
}

# Reads a student's lines from export.awk. Prints the latest attempt that has a source or an archive.
latest_attempt() {
    local attempt='' file=''
    while IFS=/ read -r _ _ attempt _ file _; do
        if is_source "$file" || is_archive "$file"; then
            echo "$attempt"
        fi
    done | sort | tail -n 1
}

# is_later DATE OTHER_DATE
is_later() {
    [ "$(printf '%s\n' "$1" "$2" | sort | tail -n 1)" != "$2" ]
}

# take_files DESK takes all that DESK/lines names. Those are the student's lines from export.awk.
take_files() {
    local desk="$1" latest='' attempt='' name_number='' file='' path='' inside=''
    latest=$(latest_attempt <"$desk/lines")
    while IFS=/ read -r _ _ attempt name_number file _; do
        path=$(cat "$work/path.$name_number")
        if [ -n "$latest" ] && [ "$attempt" != "$latest" ]; then
            # A later attempt has no source, but it may have a program in a text file.
            if is_later "$attempt" "$latest" && is_program_in_text "$path" "$file"; then
                take_file "$desk" "$path" "$file"
            fi
        elif [ -d "$path" ]; then
            list_files "$path" | while IFS= read -r inside; do
                take_file "$desk" "$path/$inside" "${file:+$file/}$inside"
            done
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
    local desk="$1" names='' other=''
    [ ! -s "$desk/problems" ] || return 0
    list_files "$desk/sources" | sed 's|.*/||' >>"$desk/others"
    names=$(sort -u "$desk/others" | head -n 5 | while IFS= read -r other; do
        readable_name "$other"
    done | join_lines ', ')
    if [ -z "$names" ]; then
        say "The folder is empty, or cannot be read. Ask for the .c file."
    else
        say "There is no C source of the student's own, only: %s. Ask for the .c file." "$names"
    fi
}
