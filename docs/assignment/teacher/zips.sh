# shellcheck shell=sh
# Part of mark.sh: unpacks a student's zip files, in the folder DESK of files.sh.

most_megabytes=200 # for one student, after unpacking
most_zips=20

# queue_zip DESK PATH NAME. The copy has a plain name, because unzip reads [ and * as wildcards.
queue_zip() {
    desk=$1 from=$2 queued_name=$3
    printf '%s\n' "$queued_name" >>"$desk/zips"
    cp "$from" "$desk/$(($(wc -l <"$desk/zips"))).zip"
}

# unzip_code ZIP OPTION... acts only on sources, headers and zips, in any letter case. Visual Studio's
# caches are large. unzip is given a password and no input, so that it cannot ask for anything.
unzip_code() {
    archive=$1
    shift
    unzip -qq -C -P none "$@" "$archive" '*.c' '*.cc' '*.cpp' '*.cxx' '*.h' '*.hh' '*.hpp' '*.hxx' \
        '*.zip' </dev/null
    case $? in
    0 | 1 | 11) return 0 ;; # 1 is a warning, and 11 means that some pattern matched no file
    *) return 1 ;;
    esac
}

# In unzip's list, the fifth column begins with a capital letter if the file has a password.
has_password() {
    unzip -Z "$1" </dev/null | awk '$5 ~ /^[BT][-lxX]$/ { found = 1 } END { exit !found }'
}

# A zip may declare a false size. So this unpacks it into a pipe, and counts up to the limit.
# It fails if that is more than $bytes_left, and otherwise makes $bytes_left smaller.
fits_size_limit() {
    bytes=$(unzip_code "$1" -p | head -c $((bytes_left + 1)) | wc -c)
    [ "$bytes" -le "$bytes_left" ] && bytes_left=$((bytes_left - bytes))
}

# unpack ZIP NAME FOLDER. If it cannot, it says why.
unpack() {
    zip=$1 shown_name=$2 to_folder=$3
    if ! command -v unzip >/dev/null; then
        say "%s was not unpacked. Install unzip, and mark again." "$shown_name"
    elif has_password "$zip"; then
        say "%s has a password. Ask for the .c file." "$shown_name"
    elif ! fits_size_limit "$zip"; then
        say "%s is too large: a student's sources may take %d MB. Ask for the .c file." \
            "$shown_name" $most_megabytes
    elif ! unzip_code "$zip" -o -d "$to_folder" >/dev/null; then
        say "%s is damaged, or is not a zip file. Ask for the .c file." "$shown_name"
    else
        return 0
    fi
    return 1
}

# A zip that is found inside a zip is added to the list while this reads it.
unpack_zips() {
    desk=$1
    [ -f "$desk/zips" ] || return 0
    zip_number=0 bytes_left=$((most_megabytes * 1000000))
    while IFS= read -r zip_name; do
        zip_number=$((zip_number + 1))
        zip=$desk/$zip_number.zip
        if [ $zip_number -gt $most_zips ]; then
            say "Only the first %d zip files were unpacked." $most_zips >>"$desk/problems"
            return
        fi
        unpack "$zip" "${zip_name##*/}" "$zip.files" >>"$desk/problems" || continue
        chmod -R u+rwX "$zip.files"
        take_folder "$desk" "$zip.files" "${zip_name%.*}/"
        # The other files were not unpacked. A note may have to name them.
        unzip -Z -1 "$zip" </dev/null >"$zip.files.txt" || continue # it is empty
        while IFS= read -r inside; do
            if ! is_source "$inside" && ! is_header "$inside" && ! is_zip "$inside"; then
                [ -z "${inside##*/}" ] || take_file "$desk" "$zip" "$inside"
            fi
        done <"$zip.files.txt"
    done <"$desk/zips"
}
