# For mark.sh. Reads the names of an export, and prints this for each, with / between the parts:
#     the student's number, the student, the attempt, the name's own number, the file, "fits"
# The attempt is a date, or "". The file is "" for a folder or a receipt. The last part is "" if the
# name does not fit the platform. $PLATFORM is a row of the table in export.sh, or "".

# Finds the first mark that has a WHO before it. Sets who, attempt and file.
function split_name(name,    at, rest) {
    for (at = 2; mark_pattern != "" && at <= length(name); at++) {
        who = substr(name, 1, at - 1)
        rest = substr(name, at)
        if (match(rest, "^" mark_pattern) && who ~ ("^(" who_pattern ")$")) {
            file = substr(rest, RLENGTH + 1)
            rest = substr(rest, 1, RLENGTH)
            attempt = match(rest, ENVIRON["DATE"]) ? substr(rest, RSTART, RLENGTH) : ""
            if (dropped_word != "" && !sub("^" dropped_word "_", "", who))
                sub("_" dropped_word "_", "_", who)
            return 1
        }
    }
    who = name
    attempt = file = ""
    return 0
}

# Two students never have the same name. Windows and macOS ignore the case of a report's name.
function unused_name(name,    copy, tried) {
    tried = name
    for (copy = 2; tolower(tried) in used; copy++)
        tried = name " (" copy ")"
    used[tolower(tried)] = 1
    return tried
}

BEGIN {
    split(ENVIRON["PLATFORM"], column, " ")
    mark_pattern = column[2]
    who_pattern = column[3]
    dropped_word = column[4]
}

{
    fits = split_name($0)
    key = fits ? who : "/" NR # a name that does not fit is a student of its own
    if (!(key in number)) {
        number[key] = ++count
        student[key] = unused_name(who)
    }
    print number[key] "/" student[key] "/" attempt "/" NR "/" file "/" (fits ? "fits" : "")
}
