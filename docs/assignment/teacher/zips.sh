# shellcheck shell=sh
# Part of mark.sh: replaces each zip file in DESK/sources with a folder of the same name.
# unzip only prints, and never makes a file: the names in a zip may be unsafe, or not allowed here.

most_megabytes=200 # for one student, after unpacking
most_zips=20
bytes_left=0 # of those megabytes, for the present student

# unzip_code ZIP OPTION acts only on sources, headers and archives, in any letter case. Visual Studio's
# caches are large. unzip is given a password and no input, so that it cannot ask for anything.
# In Git Bash, a single * would stop at a slash.
unzip_code() {
    unzip -qq -C -P none "$2" "$1" '**.c' '**.cc' '**.cpp' '**.cxx' '**.h' '**.hh' '**.hpp' '**.hxx' \
        '**.zip' '**.rar' '**.7z' '**.tar' '**.gz' '**.tgz' '**.bz2' '**.xz' </dev/null 2>/dev/null
    case $? in
    0 | 1 | 11) return 0 ;; # 1 is a warning, and 11 means that some pattern matched no file
    *) return 1 ;;
    esac
}

# Prints SIZE/METHOD/NAME for each of those files. A name loses its "../" and "./".
list_zip() {
    unzip_code "$1" -v | tr '\134' / |
        sed -E -n 's|^ *([0-9]+) +([^ ]+) +([^ ]+ +){4}[0-9a-f]{8}  |\1/\2/|p' | sed -E 's|/([.]*/)+|/|g'
}

# In unzip's list, the fifth column begins with a capital letter if the file has a password.
has_password() {
    unzip -Z "$1" </dev/null 2>/dev/null | awk '$5 ~ /^[BT][-lxX]$/ { found = 1 } END { exit !found }'
}

# unpack ZIP NAME leaves the list in ZIP.list, and all the files in ZIP.joined. If it cannot, it says why.
# A zip may declare a false size, so the bytes are first counted in a pipe, up to $bytes_left.
unpack() {
    local zip="$1" shown_name="$2" bytes=''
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
