# Reads colour codes such as 1;38;5;160;48;5;251, and prints those with a contrast below 3 to 1.
# The formula is that of WCAG 2, and the colours are those of xterm's palette of 256.

function linear(level) {
    level /= 255
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ^ 2.4
}

function cube(step) {
    return linear(step == 0 ? 0 : 55 + 40 * step)
}

function luminance(color) {
    if (color >= 232)
        return linear(8 + 10 * (color - 232))
    color -= 16
    return 0.2126 * cube(int(color / 36)) + 0.7152 * cube(int(color / 6) % 6) + 0.0722 * cube(color % 6)
}

function is_readable(text, background,    ratio) {
    ratio = (luminance(text) + 0.05) / (luminance(background) + 0.05)
    return ratio >= 3 || ratio <= 1 / 3
}

{
    sub(/^1;/, "")
    if (split($0, code, ";") == 6)
        readable = is_readable(code[3], code[6])
    else
        readable = is_readable(code[3], 16) && is_readable(code[3], 231)
    if (!readable)
        print "too little contrast: " $0
}

END { print NR, "colours were checked" }
