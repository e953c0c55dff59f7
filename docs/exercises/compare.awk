# For check.sh: holds what a program said, in the file `came`, to the "see" and "not" lines of one
# case. At the first that fails, it shows what was typed, what was expected and what came.

# Leaves out what does not matter, and sets numbers apart so that 3 is not found in 30.
function plain(text) {
    text = tolower(text) " "
    gsub(/\.0+/, "", text)
    gsub(/[0-9]+|=|[|!]/, " & ", text)
    gsub(/[a-z]+/, " & ", text)
    gsub(/[ \t\r,:]+/, " ", text)
    return " " text
}

function has(answer, wanted,    choices, lines, c, l) {
    split(wanted, choices, " or ")
    split(answer, lines, "\n")
    for (c in choices) {
        wanted = plain(choices[c])
        sub(/^ +/, " ", wanted)
        for (l in lines)
            if (index(plain(lines[l]), wanted))
                return 1
    }
    return 0
}

/^# / { about = substr($0, 3) }

# The classic game answers up to its next prompt, and a bot's game in one line.
/^run / {
    command = substr($0, 5)
    while ((getline line <came) > 0)
        said = said line "\n"
    split(said, answers, command ~ /--bot/ ? "\n" : "> ")
}

/^type / {
    count += split($0, parts, "/")
    typed = typed (typed == "" ? "" : " / ") substr($0, 6)
}

/^wait / { typed = typed " (wait " $2 " s)" }

/^(see|not) / && has(answers[count + 1], substr($0, 5)) != ($1 == "see") {
    print file ": " about
    print "Run:      " command
    print "Typed:    " typed
    print "Expected: " ($1 == "not" ? "an answer without " : "") substr($0, 5)
    print "Came:     " (answers[count + 1] == "" ? "nothing" : answers[count + 1])
    exit 1
}
