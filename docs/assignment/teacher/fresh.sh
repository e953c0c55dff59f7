# shellcheck shell=sh
# Part of mark.sh: makes the fresh cases in $work/fresh, and adds them to the public ones.

add_fresh_cases() {
    local path=''
    SEED=${SEED:-$(od -An -N4 -tu4 /dev/urandom | tr -d ' \n')}
    case $SEED in
    '' | *[!0-9]* | ???????????*) give_up "SEED must be a whole number of at most 10 digits" ;;
    esac
    export SEED
    for path in "$work"/cases/[!1-"$LAST_STAGE"]*.in; do
        [ ! -f "$path" ] ||
            give_up "there are only %d stages, so %s cannot be marked" "$LAST_STAGE" "${path##*/}"
    done
    build_tool solution
    need_tool solution
    mkdir "$work/fresh"
    (cd "$work" && awk -f "$kit/teacher/fresh.awk") ||
        give_up "cannot make fresh cases with solution.c"
    cp "$work"/fresh/* "$work/cases" || exit 2
}
