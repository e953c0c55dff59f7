# CC, CFLAGS, LDFLAGS, PREFIX and DESTDIR may be given on the command line.
# ARGS is passed to the game: make play ARGS="--level expert"
# This is written for both GNU and BSD make, so it has lists and no wildcard function.
CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
COMPILE = $(CC) -std=c11 -pedantic $(CPPFLAGS) $(CFLAGS)

all: classic minesweeper

.c.o:
	$(COMPILE) -c -o $@ $<

# The classic game: the four sources at the top.

RULES = board.o check.o

classic: main.o $(RULES)
	$(COMPILE) $(LDFLAGS) -o $@ main.o $(RULES)

main.o $(RULES): board.h

# The full game: the same rules, and the folders of full/. A new source also goes into full/all.c.

TEXT = full/text/chinese.o full/text/encoding.o full/text/language.o full/text/problem.o \
    full/text/wrap.o
SOLVER = full/solver/argument.o full/solver/clues.o full/solver/contradiction.o \
    full/solver/deduce.o full/solver/endgame.o full/solver/fifty.o full/solver/frontier.o \
    full/solver/guess.o full/solver/hardsteps.o full/solver/noguess.o full/solver/odds.o \
    full/solver/outlook.o full/solver/possible.o full/solver/solver.o full/solver/ways.o
GAME = full/game/game.o full/game/judge.o full/game/review.o full/game/settings.o \
    full/game/timer.o
INPUT = full/input/controls.o full/input/draft.o full/input/editor.o full/input/events.o \
    full/input/keys.o full/input/line.o full/input/mouse.o full/input/parser.o full/input/typed.o \
    full/input/untidy.o full/input/words.o
FILES = full/files/answer.o full/files/array.o full/files/badline.o full/files/boardfile.o \
    full/files/gamefile.o full/files/gameline.o full/files/gridfile.o full/files/mbf.o \
    full/files/notation.o full/files/overwrite.o full/files/page.o full/files/playback.o \
    full/files/position.o full/files/record.o full/files/save.o full/files/scores.o \
    full/files/writer.o
SESSION = full/session/console.o full/session/options.o full/session/session.o \
    full/session/viewport.o
SCREENS = full/screens/anywhere.o full/screens/buttons.o full/screens/colors.o \
    full/screens/confirm.o full/screens/display.o full/screens/game.o full/screens/grid.o \
    full/screens/help.o full/screens/hint.o full/screens/instant.o full/screens/lesson.o \
    full/screens/levels.o full/screens/menu.o full/screens/odds.o full/screens/pen.o \
    full/screens/prompt.o full/screens/ranking.o full/screens/reasons.o full/screens/review.o \
    full/screens/settle.o full/screens/status.o full/screens/textbox.o full/screens/tiles.o \
    full/screens/title.o full/screens/window.o
MODES = full/modes/analyse.o full/modes/autoplay.o full/modes/bot.o full/modes/deal.o \
    full/modes/grade.o full/modes/match.o full/modes/replay.o full/modes/review.o
PARTS = $(TEXT) $(SOLVER) $(GAME) $(INPUT) $(FILES) $(SESSION) $(SCREENS) $(MODES)

minesweeper: full/main.o $(PARTS) $(RULES)
	$(COMPILE) $(LDFLAGS) -o $@ full/main.o $(PARTS) $(RULES)

# A folder sees its own headers, and those of the folders below it.
$(PARTS) full/main.o: board.h full/grow.h full/text/*.h full/solver/*.h
$(GAME) $(INPUT) $(FILES) $(SESSION) $(SCREENS) $(MODES) full/main.o: full/game/*.h
$(INPUT) $(FILES) $(SESSION) $(SCREENS) $(MODES) full/main.o: full/input/*.h
$(FILES) $(SESSION) $(SCREENS) $(MODES) full/main.o: full/files/*.h
$(SESSION) $(SCREENS) $(MODES) full/main.o: full/session/*.h
$(SCREENS) $(MODES) full/main.o: full/screens/*.h
$(MODES) full/main.o: full/modes/*.h

# The script that sets up the terminal for the cursor game. It looks for the program beside it.
minesweeper-keys: full/keys.sh
	cp full/keys.sh $@
	chmod +x $@

# Builds what $wanted names, and shows only one line and the compiler's warnings and errors.
# "make -q" only asks whether anything is out of date. A + marks a command that runs make.
BUILD_QUIETLY = "$(MAKE)" -q $$wanted >/dev/null || { echo "Building..."; "$(MAKE)" -s $$wanted; }

# Colour is on in a terminal, unless NO_COLOR is set or the terminal is dumb.
play:
	@+wanted=minesweeper; $(BUILD_QUIETLY)
	@color=; if [ -t 1 ] && [ -z "$$NO_COLOR" ] && [ "$$TERM" != dumb ]; then color=--color; fi; \
	./minesweeper $$color $(ARGS)

keys:
	@+wanted="minesweeper minesweeper-keys"; $(BUILD_QUIETLY)
	@exec ./minesweeper-keys $(ARGS)

# make match BOT=./mybot GAMES=1000 ARGS="--level expert --seed 1"
BOT = build/bot
GAMES = 100

match: minesweeper build/bot
	@exec sh full/match.sh "$(BOT)" ./minesweeper --match $(GAMES) $(ARGS)

build/bot: docs/bot.c
	@mkdir -p build
	$(COMPILE) $(LDFLAGS) -o $@ docs/bot.c

install: minesweeper
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man6"
	install -m 755 minesweeper "$(DESTDIR)$(PREFIX)/bin/minesweeper"
	install -m 755 full/keys.sh "$(DESTDIR)$(PREFIX)/bin/minesweeper-keys"
	install -m 644 docs/minesweeper.6 "$(DESTDIR)$(PREFIX)/share/man/man6/minesweeper.6"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/minesweeper" "$(DESTDIR)$(PREFIX)/bin/minesweeper-keys"
	rm -f "$(DESTDIR)$(PREFIX)/share/man/man6/minesweeper.6"

# Tests and measurements: see docs/testing.md.

build/unit: test/unit/*.c test/unit/unit.h $(PARTS) $(RULES)
	@mkdir -p build
	$(COMPILE) $(LDFLAGS) -o $@ test/unit/*.c $(PARTS) $(RULES)

BUILD_TESTS = wanted="classic minesweeper build/unit build/bot"; $(BUILD_QUIETLY)
RUN_TESTS = CC="$(CC)" CFLAGS="$(CFLAGS)" LDFLAGS="$(LDFLAGS)" OBJECTS="full/main.o $(PARTS)" sh test/run.sh

test:
	@+$(BUILD_TESTS)
	@$(RUN_TESTS) quick

test-all:
	@+$(BUILD_TESTS)
	@$(RUN_TESTS) all

bench: minesweeper
	@mkdir -p build
	$(COMPILE) $(LDFLAGS) -o build/yardstick test/bench/yardstick.c
	@sh test/bench/run.sh ./minesweeper build

fuzz:
	@sh test/fuzz/run.sh build/fuzz

coverage:
	@sh test/coverage.sh build/coverage

clean:
	rm -rf classic classic.exe minesweeper minesweeper.exe minesweeper-keys
	rm -rf build *.o full/*.o full/*/*.o

.PHONY: all play keys match install uninstall test test-all bench fuzz coverage clean
