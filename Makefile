# CC, CFLAGS, LDFLAGS, PREFIX and DESTDIR may be given on the command line.
# ARGS is passed to the game: make play ARGS="--level expert"
CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
PROGRAM = minesweeper
BUILD = build

COMPILE = $(CC) -std=c11 -pedantic $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
LIBRARY = board.c check.c $(wildcard full/*/*.c)
HEADERS = board.h $(wildcard full/*/*.h)
UNIT_TESTS = $(wildcard test/unit/*.c)

.PHONY: all play keys test bench fuzz coverage install uninstall clean

all: $(PROGRAM)

$(PROGRAM): full/main.c $(LIBRARY) $(HEADERS)
	$(COMPILE) -o $@ full/main.c $(LIBRARY)

# Sets $color: on in a terminal, unless NO_COLOR is set.
CHOOSE_COLOR = color=; if [ -t 1 ] && [ -z "$$NO_COLOR" ]; then color=--color; fi

play: $(PROGRAM)
	@$(CHOOSE_COLOR); ./$(PROGRAM) $$color $(ARGS)

keys: $(PROGRAM)
	@$(CHOOSE_COLOR); exec sh full/keys.sh ./$(PROGRAM) --instant $$color $(ARGS)

$(BUILD)/unit: $(UNIT_TESTS) test/unit/unit.h $(LIBRARY) $(HEADERS)
	@mkdir -p $(BUILD)
	$(COMPILE) -o $@ $(UNIT_TESTS) $(LIBRARY)

test: $(PROGRAM) $(BUILD)/unit
	@sh test/run.sh $(PROGRAM) $(BUILD)/unit

bench: $(PROGRAM)
	@mkdir -p $(BUILD)
	$(COMPILE) -o $(BUILD)/yardstick test/bench/yardstick.c
	@sh test/bench/run.sh ./$(PROGRAM) $(BUILD)

fuzz:
	@sh test/fuzz/run.sh $(BUILD)/fuzz $(LIBRARY)

coverage:
	@sh test/coverage.sh $(BUILD)/coverage

install: $(PROGRAM)
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man6"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/minesweeper"
	install -m 644 docs/minesweeper.6 "$(DESTDIR)$(PREFIX)/share/man/man6/minesweeper.6"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/minesweeper" "$(DESTDIR)$(PREFIX)/share/man/man6/minesweeper.6"

clean:
	rm -rf $(PROGRAM) $(PROGRAM).exe $(BUILD)
