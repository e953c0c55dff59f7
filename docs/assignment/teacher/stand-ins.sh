# shellcheck shell=sh
# Part of mark.sh: helps a program that is right on Windows to build here.

# All that has a stand-in, besides "void main" in C++. The stand-ins are in the folder "windows".
stand_in_headers='conio|windows|stdafx|targetver|tchar|sdkddkver'
stand_in_functions='_?getche?|gets_s|strcpy_s|[fs]?scanf_s|v?[fs]?printf_s|_tmain'

# Copies them, so that no message shows the teacher's folders. stand-in-functions.h is read before
# each source, so most headers can be empty. They count as system headers, which give no warnings.
copy_stand_ins() {
    mkdir "$work/windows" || exit 2
    for header in $(echo "$stand_in_headers" | tr '|' ' '); do
        : >"$work/windows/$header.h"
    done
    cp "$kit"/teacher/windows/*.h "$work/windows" || exit 2
}

# mend_includes DESK: see includes.awk.
mend_includes() {
    desk=$1
    : >"$desk/included"
    : >"$desk/renamed"
    find "$desk/copy" -type f | sort | DESK=$desk awk -f "$kit/teacher/includes.awk"
}

# write_code NAME FILE... writes the code of the files to NAME.txt, as one line. Comments, text in
# quotes and parts under "#if 0" are left out. Only the name is left of an #include.
write_code() {
    code=$1
    shift
    awk '{ print }' "$@" | tr -d '\000' |
        sed 's/#[[:space:]]*include[[:space:]]*["<]\([^">]*\)[">]/ \1 /' >"$code.c"
    compile "$code" -w -E -P -x c "$code.c" || cp "$code.c" "$code.exe"
    sed -E -e "s/'([^'\\\\]|\\\\.)'//g" -e 's/"([^"\\]|\\.)*"//g' "$code.exe" |
        tr '\t\r\n' '   ' >"$code.txt"
}

# find_stand_ins JOB DESK SOURCE... writes the names of those that the sources need to
# JOB/stand-ins, and adds their flags to JOB/files. It fails if they need none.
find_stand_ins() {
    job=$1 desk=$2
    shift 2
    printf '%s\n' "$@" >"$job/read"
    ! grep -q 'include.*"' "$@" || cat "$desk/included" >>"$job/read"
    with_lines_of "$job/read" write_code "$job/code"
    sed 's|.*/||' "$job/read" >"$job/own-names"
    tr -cs 'A-Za-z0-9_.' '\n' <"$job/code.txt" | grep -v -i -x -F -f "$job/own-names" |
        grep -x -E "($stand_in_headers)[.]h|$stand_in_functions" | sort -u >"$job/stand-ins"
    if has_cpp "$@" && grep -q -E 'void +(_t)?main *[(]' "$job/code.txt"; then
        echo "void main" >>"$job/stand-ins"
        echo -DSTAND_IN_VOID_MAIN -fpermissive -Wno-error=return-type | tr ' ' '\n' >>"$job/files"
    fi
    printf '%s\n' "-isystem$work/windows" -includestand-in-functions.h >>"$job/files"
    [ -s "$job/stand-ins" ]
}
