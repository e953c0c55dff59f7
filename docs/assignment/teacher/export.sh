# shellcheck shell=sh
# Part of mark.sh: works out which names in a platform's export belong to which student.

# A name is WHO, then a mark, and then the file's own name, if it has one. For example:
#     Ann Lee_11_assignsubmission_file_mine.c
#     Lab 3_s01_attempt_2026-11-02-10-15-07_mine.c      ("attempt" is in the teacher's language)
#     leeann_LATE_21_901_mine.c
# The columns are the platform, a pattern for the mark, one for WHO, and a word to drop from WHO.
date_pattern='[0-9]+-[0-9]+-[0-9]+-[0-9]+-[0-9]+-[0-9]+'
canvas_who='(LATE_)?anon_[A-Za-z0-9]+|[^_]*(_[^_]*[^_0-9][^_]*)*_[0-9]+'
platforms="\
moodle      _assignsubmission_[a-z0-9]+(_|\$)      .+
blackboard  _[^_]+_$date_pattern(_|[.]txt\$)       .+
canvas      _([0-9]+_|(text|link)[.]html\$)        $canvas_who   LATE"
platform_names=$(printf '%s\n' "$platforms" | cut -d ' ' -f 1 | tr '\n' ' ')

need_platform() {
    for known in $platform_names; do
        [ "$1" != "$known" ] || return 0
    done
    give_up "--from must be followed by one of these: %s" "${platform_names% }"
}

is_utf8() {
    iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1
}

# Prints a name in UTF-8. Some names in GBK are valid UTF-8 too, but they are never Chinese there.
# Those are taken for GBK if other names in the class are.
readable_name() {
    raw_name=$1
    case $raw_name in
    *[!\ -~]*) ;;
    *) printf '%s\n' "$raw_name" && return ;;
    esac
    converted=$raw_name
    if ! printf '%s' "$raw_name" | is_utf8 ||
        { [ "$class_uses_gbk" = yes ] && [ -z "$(printf '%s' "$raw_name" | tr -cd '\340-\357')" ]; }; then
        converted=$(printf '%s' "$raw_name" | iconv -f GB18030 -t UTF-8 2>/dev/null) || converted=$raw_name
    fi
    printf '%s\n' "$converted" | printable
}

# Writes the names in SUBMISSIONS to $work/names. The real path of name N is in $work/path.N.
list_names() {
    submissions=$1
    class_uses_gbk=no
    (cd "$submissions" && printf '%s\n' *) | is_utf8 || class_uses_gbk=yes
    name_count=0
    for path in "$submissions"/*; do
        name_count=$((name_count + 1))
        printf '%s' "$path" >"$work/path.$name_count"
        readable_name "${path##*/}"
    done >"$work/names"
}

# Prints a line for each name, as export.awk describes. The platform may be "".
gather_students() {
    gathered_by=$1
    PLATFORM=$(printf '%s\n' "$platforms" | grep "^$gathered_by ") DATE=$date_pattern \
        awk -f "$kit/teacher/export.awk" <"$work/names"
}

# Reads those lines.
count_students() {
    cut -d / -f 1 | sort -n | tail -n 1
}

# Says how many students the platform made. With none, it suggests one that half the names fit.
describe_gathering() {
    platform=$1
    if [ -n "$platform" ]; then
        say "Names in the folder: %d. Students: %d." "$name_count" "$(count_students <"$work/students")"
        misfits=$(grep -c -v /fits$ "$work/students") &&
            say "Names that do not fit %s, each taken as one student: %d." "$platform" "$misfits"
        return
    fi
    for known in $platform_names; do
        gather_students "$known" >"$work/suggested"
        [ $((2 * $(grep -c /fits$ "$work/suggested"))) -ge "$name_count" ] || continue
        say "The names look like those of %s. If that is so, mark again with --from %s." \
            "$known" "$known"
        say "Names in the folder: %d. Students with that option: %d." "$name_count" \
            "$(count_students <"$work/suggested")"
        return
    done
}
