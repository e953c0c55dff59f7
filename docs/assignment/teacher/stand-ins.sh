# shellcheck shell=sh
# Part of mark.sh: helps a program that is right on Windows to build here.

# Canvas adds -1 or a UUID to a name that it has seen before.
hex='[0-9a-f]+'
export CANVAS_ADDITION="(-[0-9]+|-$hex-$hex-$hex-$hex-$hex)*"

# Copies the folder "windows", so that no message shows the teacher's folders. Some headers can be empty.
# Only mend_include looks in "wizard", because a student's own StdAfx.h comes first.
copy_stand_ins() {
    mkdir -p "$work/windows/wizard" && cp "$kit"/teacher/windows/*.h "$work/windows" &&
        cp "$work/windows/tchar.h" "$work/windows/wizard/stdafx.h" || exit 2
    touch "$work/windows/conio.h" "$work/windows/sdkddkver.h" "$work/windows/wizard/targetver.h"
    sed -n 's/^#define \([a-z_]*\)[ (].*/\1/p' "$work/windows/stand-in-functions.h" |
        grep -v stand_in >"$work/stand-in-names"
}

# add_stand_ins FOLDER reads names, and adds those that have a stand-in to FOLDER/stand-ins.
# It fails if there are none.
add_stand_ins() {
    grep -x -F -f "$work/stand-in-names" >>"$1/stand-ins"
}

# C++ refuses a name that is not declared, and "void main". Prints the words of such errors.
list_refused_names() {
    grep -E 'error: .*(not declared|undeclared|no matching function|must return)' | tr -cs 'A-Za-z0-9_' '\n'
}

# Prints the flags for the stand-ins in FOLDER/stand-ins. The others are turned off again, because a
# student may have written a function with the same name.
print_stand_in_flags() {
    local folder="$1"
    printf '%s\n' "-isystem$work/windows"
    [ -s "$folder/stand-ins" ] || return 0
    echo '#include <stand-in-functions.h>' >"$folder/stand-ins.h"
    grep -v -x -F -f "$folder/stand-ins" "$work/stand-in-names" | sed 's/^/#undef /' >>"$folder/stand-ins.h"
    printf '%s\n' "-include$folder/stand-ins.h"
    if grep -q -x main "$folder/stand-ins"; then
        printf '%s\n' -fpermissive -Wno-error=return-type
    fi
}

# mend_include DESK ERRORS changes the #include whose file the compiler did not find. It gets the path
# of the student's file, or else small letters, as for <Windows.h>. It fails if nothing was changed.
mend_include() {
    local desk="$1" errors="$2" place='' written='' wanted='' found='' changed=''
    place=$(sed -n -E 's/^([^:]*:[0-9]+):.*error: .*(No such file|not found).*/\1/p' "$errors" | head -n 1)
    local includer="$desk/copy/${place%:*}" line_number="${place#*:}"
    [ -f "$includer" ] || return 1
    written=$(sed -n "${line_number}s/^[^\"<]*\([\"<][^\">]*.\).*/\1/p" "$includer") # with its "" or <>
    wanted=$(readable_name "$written" | tr -d '"<>' | tr '\134' /)
    found=$(find "$desk/copy" "$work/windows/wizard" -type f | sort | nearest_first "${includer%/*}/$wanted" |
        WANTED=$wanted MENDED=$desk/mended awk -f "$kit/teacher/includes.awk")
    case $found,$written in
    ,* | *,'<'*[A-Z]*) changed=$(printf '%s' "$written" | tr '[:upper:]' '[:lower:]') ;;
    *) changed=\"$found\" ;;
    esac
    [ "$changed" != "$written" ] || return 1
    if [ "${found#"$desk/"}" != "$found" ] && [ "${found##*/}" != "${wanted##*/}" ]; then
        note_mending "$desk" "$found" "%s stood in for \"%s\" in an #include." "${wanted##*/}"
    fi
    CHANGED=$changed awk -v number="$line_number" '
        NR == number { sub(/^[^"<]*["<][^">]*./, ""); $0 = "#include " ENVIRON["CHANGED"] $0 }
        { print }' <"$includer" >"$desk/changed" && mv "$desk/changed" "$includer"
}
