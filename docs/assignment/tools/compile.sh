# shellcheck shell=sh disable=SC2086 # flags are meant to be split into words
# Part of check.sh: builds a student's program, in the folder JOB. Each FILE is the full path of a
# source, or one more flag.

# The settings are tried in this order. A C++ source starts at "c++".
c_settings="c old-c iso-names shared-globals iso-names-and-shared-globals"
c_settings="$c_settings new-c new-c-and-iso-names" # last, because they clash with a student's own bool
cpp_settings="c++ c++11 c++98"

# Prints the flags of a setting.
setting_flags() {
    # Beginners often leave out an #include. That should be a warning, and not an error.
    local c="-x c -std=gnu11 -fno-common -Wno-error=implicit-function-declaration"
    # This hides the library's names that are not in standard C, such as index, getline and y1.
    local iso_names="-D__STRICT_ANSI__ -D_ANSI_SOURCE -D_C99_SOURCE -fno-builtin -Uunix -Ulinux"
    case $1 in
    c) echo "$c" ;;
    old-c) echo "$c $old_c" ;;
    iso-names) echo "$c $old_c $iso_names" ;;
    shared-globals) echo "$c $old_c -fcommon" ;; # two files define the same variable
    iso-names-and-shared-globals) echo "$c $old_c $iso_names -fcommon" ;;
    new-c) echo "$c $old_c $new_c" ;;
    new-c-and-iso-names) echo "$c $old_c $new_c $iso_names" ;;
    c++) echo "-x c++" ;;
    c++11) echo "-x c++ -std=gnu++11 $old_cpp" ;; # it has gets, and no std::size
    c++98) echo "-x c++ -std=gnu++98 $old_cpp" ;; # it has no std::rank
    esac
}

has_cpp() {
    local file=''
    for file in "$@"; do
        ! is_cpp "$file" || return 0
    done
    return 1
}

# build NAME SETTING FLAGS FILE... makes NAME.exe. The -std flag of $CC wins, in its own language.
build() {
    local name="$1" setting="$2" more_flags="$3" flags=''
    shift 3
    flags="$(setting_flags "$setting") $repeatable_flags $more_flags"
    if [ "$(language_of "$setting")" = "$(language_of "$own_standard")" ]; then
        flags="$flags $own_standard"
    fi
    case $more_flags,$setting in
    *-c,*) compile "$name" $flags "$@" ;;
    *,c++*) compile "$name" $flags "$@" $cpp_library -lm ;;
    *) compile "$name" $flags "$@" -lm ;;
    esac
}

# place_of_error MESSAGES FILE... prints a number that grows with the file and the line of the first
# error. An error in a header counts as one at its #include. The linker's errors come after all.
place_of_error() {
    awk 'BEGIN { for (i = 2; i < ARGC; i++) { start[i] = ARGV[i] ":"; ARGV[i] = "" } }
        {
            for (i in start)
                if (at = index($0, start[i]))
                    place = i * 100000 + int(substr($0, at + length(start[i])))
        }
        /ld returned|linker command failed/ { place = ARGC * 100000 }
        /error: / { exit }
        END { printf "%d\n", place }' "$@"
}

# keep_messages JOB SOURCE_FOLDER copies its input, without the folders of this computer.
keep_messages() {
    local job="$1" source_folder="$2"
    head -c $most_bytes | tr -d '\000' | JOB=$job/ SOURCES=$source_folder WORK=$work/ awk '
        function remove(text,    at) {
            while (length(text) > 1 && (at = index($0, text)) > 0)
                $0 = substr($0, 1, at - 1) substr($0, at + length(text))
        }
        { remove(ENVIRON["JOB"]); remove(ENVIRON["SOURCES"]); remove(ENVIRON["WORK"]); print }'
}

# build_program JOB SOURCE_FOLDER FLAGS FILE... makes JOB/program.exe, and writes its setting in
# JOB/setting. If no setting works, it fails, and keeps the errors of the one that got furthest.
# JOB/furthest says how far that is. Warnings are turned off, so that they cannot hide the first error.
build_program() {
    local job="$1" source_folder="$2" flags="$3"
    local settings="$c_settings $cpp_settings" setting='' place='' furthest=-1
    shift 3
    ! has_cpp "$@" || settings=$cpp_settings
    for setting in $settings; do
        if build "$job/program" "$setting" "-w $flags" "$@"; then
            echo "$setting" >"$job/setting"
            case $has_sanitizers,$setting in
            no,*) : >"$job/program.exe.no-sanitizer" ;;
            *globals) ;; # a sanitizer cannot see a shared global array
            yes,*) : >"$job/arrays-checked.txt" ;;
            esac
            return 0
        fi
        place=$(place_of_error "$job/program.errors" "$@")
        if [ "$place" -gt "$furthest" ]; then
            furthest=$place
            cp "$job/program.errors" "$job/furthest.errors"
        fi
        [ "$status" != timeout ] || break
        find_flags_for_other_standards
    done
    echo "$furthest" >"$job/furthest"
    keep_messages "$job" "$source_folder" <"$job/furthest.errors" >"$job/compiler-errors.txt"
    return 1
}

# Prints the flags for a program that does not check its arrays or its stack.
plain_flags() {
    case $compiler_flags in
    *-fsanitize*) echo "-fno-stack-protector -fno-sanitize=all" ;;
    *) echo "-fno-stack-protector" ;;
    esac
}

# build_plain JOB NAME FLAGS FILE... makes JOB/NAME.exe with those flags too.
build_plain() {
    local job="$1" plain="$1/$2" flags="$3"
    shift 3
    build "$plain" "$(cat "$job/setting")" "-w $(plain_flags) $flags" "$@"
    : >"$plain.exe.no-sanitizer"
}

# find_warnings JOB SOURCE_FOLDER FILE... works in the background, while the cases run.
# It needs a build of its own, because gcc sees a variable with no initial value only with -O1.
find_warnings() {
    local job="$1" source_folder="$2"
    shift 2
    {
        build "$job/warnings" "$(cat "$job/setting")" "-O1 -Wall" "$@"
        keep_messages "$job" "$source_folder" <"$job/warnings.errors" >"$job/warnings.txt"
    } &
    helpers="$helpers $!"
}
