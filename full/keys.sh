#!/bin/sh
# Runs a command with the terminal set for instant keys, and sets it back however the command ends.
# ISO C has no way to do this, so "make keys" does it from outside.
saved=$(stty -g) || exit 2
trap 'stty "$saved"' EXIT
trap 'echo; exit 130' HUP INT QUIT TERM
# Ctrl-Z is turned off: it would leave the shell with these settings.
stty -icanon -echo min 1 time 0 susp undef
"$@"
