# For mark.sh. Reads the paths of a student's files. Then it rewrites each #include that Windows
# would find and other systems would not. It writes two lists in the folder $DESK:
#     included    the paths of the files that another file includes
#     renamed     the names of those whose #include had another name

function name_of(path) {
    sub(/.*\//, "", path)
    return path
}

# Returns the path that an #include in `file` means, with no . or .. in it.
function path_from(file, name,    path) {
    path = substr(file, 1, length(file) - length(name_of(file))) name
    gsub(/\\+/, "/", path)
    while (sub(/\/\.?\//, "/", path) || sub(/[^\/]+\/\.\.\//, "", path))
        continue
    return path
}

function from_gbk(name,    command, saved) {
    command = "iconv -f GB18030 -t UTF-8 >\"$DESK/converted\" 2>/dev/null"
    saved = ENVIRON["DESK"] "/converted"
    print name | command
    if (close(command) == 0)
        getline name <saved
    close(saved)
    return name
}

# May an #include of `name` mean the file `path`? The rules are tried from 1 to 3.
function may_mean(rule, name, path,    own) {
    own = name_of(path)
    if (rule == 1)
        return own == name
    if (rule == 2) { # the letter case, the encoding, or the -1 that Canvas adds
        own = tolower(own)
        return own == tolower(name) || (sub(/-[0-9]+\./, ".", own) && own == tolower(name))
    }
    # unzip garbles Chinese names. Such a header is one that nothing else includes.
    return name ~ /[\200-\377]/ && own ~ /\.[hH][a-zA-Z]*$/ && (!(path in named) || named[path] == name)
}

# Of the files that the rule allows, returns the nearest to `wanted`, or "".
function find_file(rule, wanted,    f, same, score, best, best_score) {
    for (f = 1; f <= NR; f++) {
        if (!may_mean(rule, name_of(wanted), files[f]))
            continue
        same = 0
        while (same < length(wanted) && substr(wanted, same + 1, 1) == substr(files[f], same + 1, 1))
            same++
        score = 1000 * same - length(files[f])
        if (best == "" || score > best_score) {
            best = files[f]
            best_score = score
        }
    }
    return best
}

# Reads `file`, and looks for the file of each #include that has none yet.
function match_includes(file, rule,    line, number, name, quoted, wanted, found) {
    while ((getline line <file) > 0) {
        number++
        if ((file, number) in is_matched || !match(line, include_pattern))
            continue
        quoted = substr(line, RLENGTH, 1) == "\""
        name = substr(line, RLENGTH + 1)
        sub(/[">].*/, "", name)
        wanted = path_from(file, rule == 2 && name ~ /[\200-\377]/ ? from_gbk(name) : name)
        found = quoted || rule == 1 ? find_file(rule, wanted) : ""
        if (found == "") { # it may be <Windows.h>, which has no capital here
            if (name ~ /[A-Z]/ && name !~ /[\200-\377]/)
                change(file, number, tolower(name))
            continue
        }
        is_matched[file, number] = 1
        named[found] = name_of(wanted)
        print found >(ENVIRON["DESK"] "/included")
        if (rule > 1 && !renamed[name_of(found)]++)
            print name_of(found) >(ENVIRON["DESK"] "/renamed")
        if (!quoted || name != name_of(found) || found != wanted)
            change(file, number, found)
    }
    close(file)
}

function change(file, number, name) {
    new_name[file, number] = name
    is_changed[file] = 1
}

function rewrite(file,    lines, count, number, line) {
    while ((getline line <file) > 0)
        lines[++count] = line
    close(file)
    for (number = 1; number <= count; number++) {
        line = lines[number]
        if ((file, number) in new_name && match(line, /["<][^">]*[">]/))
            line = substr(line, 1, RSTART - 1) "\"" new_name[file, number] "\"" substr(line, RSTART + RLENGTH)
        print line >file
    }
    close(file)
}

{ files[NR] = $0 }

END {
    include_pattern = "^(\357\273\277)?[ \t]*#[ \t]*include[ \t]*[\"<]"
    for (rule = 1; rule <= 3; rule++)
        for (i = 1; i <= NR; i++)
            match_includes(files[i], rule)
    for (file in is_changed)
        rewrite(file)
}
