# shellcheck shell=sh
# Part of mark.sh: marks several students at once. Student N has the folder $work/N, called DESK:
#     lines                    the student's lines from export.awk
#     sources/, copy/          the files as they came, and a copy that may be mended for the compiler
#     zips, others, problems   the zips to unpack, the files that are no code, and what could not be used
#     texts                    the .txt files that seem to hold a program
#     mended                   "PATH|SENTENCE" for each file that was converted, or found by another name
#     source-list, objects/    the sources, and what the compiler made of each
#     mines                    "CHECKSUM/SOURCE" for each changed mine.c
#     programs, parts, broken  the sources with a main(), those without, and those that do not compile
#     candidates, job/, best/  the programs to try, the one that is being tried, and the best so far
#     outcome                  "MARK/UNTRIED/SOURCE": the best program, and how many were not tried
#     games/, game-rows        what games.sh needs to build part two, and the lines of games.csv
#     remarks, details         sentences for the note and the report, and the rest of the report
#     doubts, to-check         why the mark may be wrong, and then the student's name
#     mark, row                "MARK/STUDENT", and the line of marks.csv

children='' # the processes that a trap must stop

stop_children() {
    # shellcheck disable=SC2086 # it is a list of process numbers
    [ -z "$children" ] || { kill $children; wait $children; } 2>/dev/null
}

# Each student is marked in a process of their own, so that nothing can spoil the rows of the others.
# It runs in the background, so that a signal can stop it at once.
mark_alone() {
    local desk="$1"
    (cd "$desk" && mkdir sources copy games && touch games/all games/built games/uses &&
        touch zips texts others problems mended mines programs parts broken details doubts to-check)
    (
        trap 'stop_everything; exit 2' HUP TERM
        mark_student "$desk"
    ) </dev/null &
    children=$!
    wait "$children"
    children=
    if [ ! -s "$desk/row" ]; then
        need_room
        say "The check could not be finished. Run check.sh on this program alone." >"$desk/remarks"
        write_row "$desk" "$work/no-job"
    fi
    if [ ! -s "$desk/game-rows" ]; then
        need_room
        say "The games could not all be built. Build them from the folder sources." >"$desk/games/untried"
        write_game_rows "$desk"
    fi
    rm -rf "$desk/sources" "$desk/copy" "$desk/objects" "$desk/job" "$desk/best" "$desk/games" "$desk"/zip*
}

# A worker takes a student by making that student's folder.
work_through_class() {
    local class_size="$1" number='' mark='' student=''
    trap 'stop_children; exit 2' HUP TERM
    children=''
    for number in $(seq "$class_size"); do
        mkdir "$work/$number" 2>/dev/null || continue
        grep "^$number/" "$work/students" >"$work/$number/lines"
        mark_alone "$work/$number"
        echo >>"$work/done"
        IFS=/ read -r mark student <"$work/$number/mark"
        printf '[%d/%d] %s: %s\n' "$(wc -l <"$work/done")" "$class_size" "$student" "$mark" >&2
    done
}

is_windows() {
    case $(uname) in
    *_NT*) return 0 ;;
    *) return 1 ;;
    esac
}

# An endless program keeps its worker for 24 seconds, so there are more workers than cores. But not
# on Windows, where starting a process is so slow that a busy computer could fail a case.
count_workers() {
    local cores=''
    cores=$(nproc 2>/dev/null || sysctl -n hw.physicalcpu 2>/dev/null || echo 1)
    [ "$cores" -le 4 ] || cores=4
    is_windows || cores=$((2 * cores))
    echo "$cores"
}

mark_class() {
    local class_size=''
    mkdir "$work/reports" "$work/sources" "$work/games" "$work/no-job" || exit 2
    touch "$work/no-job/results.txt" "$work/no-job/note.txt" "$work/no-job/doubts.txt"
    class_size=$(count_students <"$work/students")
    for _ in $(seq "$(count_workers)"); do
        work_through_class "$class_size" &
        children="$children $!"
    done
    wait
    children=
}
