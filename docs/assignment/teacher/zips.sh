# shellcheck shell=sh
# Part of mark.sh: replaces each zip file in DESK/sources with a folder of the same name.
# unzip only prints, and never makes a file: the names in a zip may be unsafe, or not allowed here.

most_megabytes=200 # for one student, after unpacking
most_zips=20
bytes_left=0 # of those megabytes, for the present student

# Prints SIZE/METHOD/NAME for each file in the list of "unzip -v".
read_listing() {
    sed -E -n 's|^ *([0-9]+) +([^ ]+) +([^ ]+ +){4}[0-9a-f]{8}  |\1/\2/|p'
}

# Prints unzip's arguments for leaving out the large .txt files of ZIP, such as the output of an endless
# loop. A character that unzip would not take as it is becomes the wildcard ?.
list_large_texts() {
    local zip="$1" names=''
    names=$(unzip -qq -C -v "$zip" '**.txt' </dev/null 2>/dev/null | read_listing |
        awk -F / -v most="$most_text_bytes" '$1 > most + 0' | cut -d / -f 3- | sed 's/[[*\\-]/?/g')
    [ -z "$names" ] || printf '%s\n' -x "$names"
}

# unzip_code ZIP OPTION acts only on sources, headers, text files and archives, in any letter case. Visual
# Studio's caches are large. unzip is given a password and no input, so that it cannot ask for anything.
# In Git Bash, a single * would stop at a slash.
unzip_code() {
    local zip="$1" option="$2"
    with_lines_of "$zip.skipped" unzip -qq -C -P none "$option" "$zip" \
        '**.c' '**.cc' '**.cpp' '**.cxx' '**.h' '**.hh' '**.hpp' '**.hxx' '**.txt' \
        '**.zip' '**.rar' '**.7z' '**.tar' '**.gz' '**.tgz' '**.bz2' '**.xz' </dev/null 2>/dev/null
    case $? in
    0 | 1 | 11) return 0 ;; # 1 is a warning, and 11 means that some pattern matched no file
    *) return 1 ;;
    esac
}

# Prints SIZE/METHOD/NAME for each of those files. A name loses its "../" and "./".
list_zip() {
    unzip_code "$1" -v | tr '\134' / | read_listing | sed -E 's|/([.]*/)+|/|g'
}

# In unzip's list, the fifth column begins with a capital letter if the file has a password.
has_password() {
    unzip -Z "$1" </dev/null 2>/dev/null | awk '$5 ~ /^[BT][-lxX]$/ { found = 1 } END { exit !found }'
}

# unpack ZIP NAME leaves the list in ZIP.list, and all the files in ZIP.joined. If it cannot, it says why.
# A zip may declare a false size, so the bytes are first counted in a pipe, up to $bytes_left.
unpack() {
    local zip="$1" shown_name="$2" bytes=''
    list_large_texts "$zip" >"$zip.skipped"
    bytes=$(unzip_code "$zip" -p | head -c $((bytes_left + 1)) | wc -c)
    if ! unzip -Z >/dev/null 2>&1; then # the unzip of BusyBox lacks this option, and others
        say "%s was not unpacked. Install Info-ZIP's unzip, and mark again." "$shown_name"
    elif has_password "$zip"; then
        say "%s has a password. Ask for the .c file." "$shown_name"
    elif [ "$bytes" -gt "$bytes_left" ]; then
        say "%s is too large: a student's sources may take %d MB. Ask for the .c file." \
            "$shown_name" $most_megabytes
    elif list_zip "$zip" >"$zip.list" && unzip_code "$zip" -p >"$zip.joined" &&
        [ "$bytes" -eq "$(awk -F / '{ sum += $1 } END { printf "%.0f", sum }' <"$zip.list")" ]; then
        bytes_left=$((bytes_left - bytes))
        return 0
    elif grep -q -v -E '^[0-9]+/(Stored|Defl)' "$zip.list"; then
        say "unzip cannot read the compression of %s. Unpack it with 7-Zip, and mark again." "$shown_name"
    else
        say "%s is damaged, or is not a zip file. Ask for the .c file." "$shown_name"
    fi
    return 1
}

# take_unpacked DESK ZIP PREFIX cuts ZIP.joined into its files.
take_unpacked() {
    local desk="$1" zip="$2" prefix="$3" offset=1 size='' inside=''
    while IFS=/ read -r size _ inside; do
        : >"$zip.part"
        [ "$size" = 0 ] || tail -c +$offset "$zip.joined" 2>/dev/null | head -c "$size" >"$zip.part"
        take_file "$desk" "$zip.part" "$prefix$inside"
        offset=$((offset + size))
    done <"$zip.list"
    # The other files were not unpacked. A note may have to name them.
    unzip -Z -1 "$zip" </dev/null >"$zip.list" 2>/dev/null || return 0 # it is empty
    grep -v -i -E '(^|/)[.]|/$|[.]zip$' "$zip.list" | sed 's|.*/||' >>"$desk/others"
}

# A zip that is found inside a zip is added to the list while this reads it.
unpack_zips() {
    local desk="$1" zip_count=0 zip_path=''
    bytes_left=$((most_megabytes * 1000000))
    while IFS= read -r zip_path; do
        zip_count=$((zip_count + 1))
        if [ $zip_count -gt $most_zips ]; then
            say "Only the first %d zip files were unpacked." $most_zips >>"$desk/problems"
            return
        fi
        cp "$zip_path" "$desk/zip" # a plain name, because unzip reads [ and * as wildcards
        if unpack "$desk/zip" "${zip_path##*/}" >>"$desk/problems"; then
            rm "$zip_path"
            take_unpacked "$desk" "$desk/zip" "${zip_path#"$desk/sources/"}/"
        fi
        need_room
    done <"$desk/zips"
}
