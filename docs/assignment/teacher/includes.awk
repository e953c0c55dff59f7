# For mark.sh. Reads the paths of a student's files, the nearest first. Prints the one that an
# #include of $WANTED probably means. $MENDED lists the files that were already found in this way.

function name_of(path) {
    sub(/.*\//, "", path)
    return tolower(path)
}

BEGIN {
    wanted = name_of(ENVIRON["WANTED"])
    while ((getline line <ENVIRON["MENDED"]) > 0)
        if (index(tolower(line), "\"" wanted "\"") == 0 && sub(/[|].*/, "", line))
            is_taken[line] = 1
}

{
    name = plain_name = name_of($0)
    sub(ENVIRON["CANVAS_ADDITION"] "[.]", ".", plain_name)
    if (found == "" && (name == wanted || plain_name == wanted))
        found = $0
    # unzip garbles a Chinese name, and then it is not a plain English one either.
    may_be_garbled = wanted ~ /[\200-\377]/ && name ~ /[.]h[a-z]*$/ && name !~ /^[a-z][a-z0-9_]*[.]/
    if (garbled == "" && may_be_garbled && !($0 in is_taken))
        garbled = $0
}

END { print (found != "" ? found : garbled) }
