# shellcheck shell=sh
# Part of mark.sh: checks one student's program.

# run_check [FILE]... checks the files in the current folder, and any more that are given.
# It runs in the background, so that a signal can stop it at once.
run_check() {
    while IFS= read -r copy; do
        if is_header "$copy"; then
            set -- "$@" "-I$PWD/${copy%/*}"
        elif ! is_included "$copy"; then
            set -- "$@" "$PWD/${copy#./}"
        fi
    done <"$desk/copies"
    (
        trap 'stop_everything; exit 2' TERM
        job=$desk/job
        rm -rf "$job"
        make_job "$job"
        if build_program "$job" "$desk/copy/" "$@"; then
            find_warnings "$job" "$desk/copy/" "$@"
            run_cases "$job" "$job/program.exe" "$@"
        fi
        write_report "$job" "$desk/copy/" || [ $? = 1 ] || exit 2
        sed -n 's/^10 //p' "$job/results.txt" >"$desk/passed.txt"
        sed -n 's/^0 //p' "$job/results.txt" >"$desk/failed.txt"
        cp "$job/report.txt" "$job/note.txt" "$desk"
    ) 2>/dev/null </dev/null &
    running=$!
    wait "$running"
    checked=$?
    running=
}

was_compiled() {
    [ -s "$desk/passed.txt" ] || [ -s "$desk/failed.txt" ]
}

# Checks again with stand-ins, if the sources use anything that only Windows has.
try_stand_ins() {
    pattern='conio\.h|windows\.h|[a-z]*(scanf|printf)_s|_?getche?'
    used=$(all_text | tr -cs 'A-Za-z0-9_.' '\n' | grep -i -x -E "$pattern" | sort -u | tr '\n' ' ')
    [ -n "$used" ] || return
    cp -R "$kit/teacher/windows" .stand-ins
    for word in $used; do # Windows also finds <Windows.h>, with a capital
        case $word in
        [wW]*.[hH]) [ -f ".stand-ins/$word" ] || cp .stand-ins/windows.h ".stand-ins/$word" ;;
        *.[hH]) : >".stand-ins/$word" ;;
        esac
    done
    run_check "-I$PWD/.stand-ins" "-include$PWD/.stand-ins/functions.h"
    stand_ins=$(say "Stand-ins were used for what only Windows has: %s." "${used% }")
    printf '\n%s\n' "$stand_ins" >>"$desk/report.txt"
}

add_note() {
    [ -z "$1" ] || note="$note${note:+ | }$1"
}

# Leaves report.txt, passed.txt and failed.txt in $desk, and sets $note.
check_student() {
    note='' stand_ins=''
    mkdir "$desk/copy" && cd "$desk/copy" || exit 2
    list_files "$1" >"$desk/files"
    copy_files
    leave_out is_checker
    leave_out is_unchanged_starter
    list_copies >"$desk/copies"
    if [ "$(count_sources)" -eq 0 ]; then
        note=$(describe_missing_source | printable)
        printf '%s\n' "$note" >"$desk/report.txt"
        return
    fi

    run_check
    was_compiled || try_stand_ins
    if [ "$checked" -gt 1 ]; then
        note=$(say "The check could not be finished. Run check.sh on this program alone.")
        printf '%s\n' "$note" >"$desk/report.txt"
        return
    fi
    note=$(cat "$desk/note.txt")
    [ -z "$note" ] || add_note "$(describe_archive)"
    add_note "$stand_ins"
}
