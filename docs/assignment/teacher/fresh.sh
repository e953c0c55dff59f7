# shellcheck shell=sh
# Part of mark.sh: makes the fresh cases.

# Makes $work/fresh, and $work/cases with both the public and the fresh cases.
make_cases() {
    SEED=${SEED:-$(od -An -N4 -tu4 /dev/urandom | tr -d ' \n')}
    case $SEED in
    '' | *[!0-9]* | ???????????*) give_up "SEED must be a whole number of at most 10 digits" ;;
    esac
    copy_cases
    for path in "$work"/cases/[89]*.in; do
        [ ! -f "$path" ] || give_up "there are only 7 stages, so %s cannot be marked" "${path##*/}"
    done
    find_compiler
    build_tool checker
    build_tool solution
    need_tool solution
    find_flags
    find_flags_for_old_code
    mkdir "$work/fresh"
    (cd "$work" && SEED=$SEED awk -f "$kit/teacher/fresh.awk") ||
        give_up "cannot make fresh cases with solution.c"
    cp "$work"/fresh/* "$work/cases" || exit 2
}
