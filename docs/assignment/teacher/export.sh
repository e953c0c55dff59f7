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
    local known=''
    for known in $platform_names; do
        [ "$1" != "$known" ] || return 0
    done
    give_up "--from must be followed by one of these: %s" "${platform_names% }"
}

is_utf8() {
    iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1
}

# Some names in GBK are valid UTF-8 too, but they are never Chinese there. Those are taken for GBK if
# other names in the class are.
is_gbk_name() {
    local name="$1"
    printf '%s' "$name" | is_utf8 || return 0
    [ "$class_uses_gbk" = yes ] && [ -z "$(printf '%s' "$name" | tr -cd '\340-\357')" ]
}

# Prints a name in UTF-8.
readable_name() {
    local name="$1" converted=''
    case $name in
    *[!\ -~]*) ;;
    *) printf '%s\n' "$name" && return ;;
    esac
    if is_gbk_name "$name" && converted=$(printf '%s' "$name" | iconv -f GB18030 -t UTF-8 2>/dev/null); then
        name=$converted
    fi
    printf '%s\n' "$name" | printable
}

# Writes the names in SUBMISSIONS to $work/names. The real path of name N is in $work/path.N.
# Sets $class_uses_gbk and $name_count.
list_names() {
    local submissions="$1" path=''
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
    local platform="$1"
    PLATFORM=$(printf '%s\n' "$platforms" | grep "^$platform ") DATE=$date_pattern \
        awk -f "$kit/teacher/export.awk" <"$work/names"
}

# Reads those lines.
count_students() {
    cut -d / -f 1 | sort -n | tail -n 1
}

# Says how many students the platform made. With none, it suggests one that half the names fit.
describe_gathering() {
    local platform="$1" misfits='' known=''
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
