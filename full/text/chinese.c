/* Every message in Simplified Chinese. Both halves of an entry take the same arguments in the same
 * order. A test finds the entries that are missing, unused or unlike their English. */
#include "chinese.h"

#include <stddef.h>

const Translation translations[] = {
    /* modes/analyse.c */
    {"won", "获胜"},
    {"Every safe cell is open: the closed ones are the mines.\n",
     "安全格已经全部翻开，剩下的都是雷。\n"},
    {"Total mines: %d\n", "总雷数：%d\n"},

    /* modes/autoplay.c */
    {"%ld of %ld games played, %ld won\n", "已完成 %ld/%ld 局，胜 %ld 局\n"},

    /* modes/bot.c */
    {"the game is over", "这一局已经结束"},
    {"that command is only for the menu", "这个命令只能在菜单中使用"},

    /* modes/deal.c */
    {"tried %ld boards, and none needs %d hard steps; ask for fewer hard steps, or for more mines",
     "试过的 %ld 个棋盘都不需要 %d 次较难推理；请减少次数，或增加雷数"},

    /* modes/grade.c */
    {"line %ld: %s", "第 %ld 行：%s"},
    {"moves that changed nothing: %ld of %ld", "有 %ld 步没有改变棋盘（共 %ld 步）"},
    {"the answer opens no cell beyond the handout", "答案没有翻开任何新的格子"},
    {"the flag at %d,%d is wrong", "%d,%d 的旗插错了"},
    {"%ld line was skipped", "跳过了 %ld 行"},
    {"%ld lines were skipped", "共跳过了 %ld 行"},
    {"%s (line %ld: \"%s\")", "%s（第 %ld 行：“%s”）"},
    {"%s, and line %ld may be a move: \"%s\"", "%s，第 %ld 行可能是走法：“%s”"},
    {"%s%sline %ld holds several moves, or half of one", "%s%s第 %ld 行有好几步，或者只有半步"},
    {"check: %s (write one move on each line, such as 3 2, and put # before a comment)",
     "请核对：%s（每行只写一步，例如 3 2；注释前面要加 #）"},
    {"%d,%d was a needless guess (%d,%d was safe)", "%d,%d 本不必猜（%d,%d 是安全的）"},
    {"the answer is too long to play to its end, so the counts are rough",
     "答案的计算量太大，没有走完，所以统计是粗略的"},
    {"the counts are rough: after the work limit, moves were judged only by the simple rules",
     "统计是粗略的：超出计算量上限后只用简单规则判断"},
    {"the last of %ld tries counts (%ld won, %ld lost)",
     "共尝试 %ld 次（赢 %ld 次，输 %ld 次），以最后一次为准"},

    /* modes/match.c */
    {"%s%s is not allowed in a match", "比赛中不能使用 %s%s"},
    {"the first was \"%s\", in game %d: %s", "第一行是“%s”，在第 %d 局：%s"},
    {"the bot was stopped in game %d: %d lines in a row changed nothing; the last was \"%s\"%s%s",
     "程序在第 %d 局被终止：连续 %d 行没有改变任何格子，最后一行是“%s”%s%s"},
    {"the bot was stopped in game %d: it sent more than %ld lines in that game",
     "程序在第 %d 局被终止：这一局超过了 %ld 行"},
    {"lines refused: %ld; %s", "有 %ld 行被拒绝；%s"},
    {"games given up with \"new\" before their end: %d", "有 %d 局没有结束就用“new”放弃了"},
    {"the bot left early: its output ended in game %d", "程序提前退出：它的输出在第 %d 局结束"},

    /* modes/replay.c */
    {"\n%s, game %ld\n", "\n%s，第 %ld 局\n"},

    /* modes/review.c */
    {"the rest is not reviewed, because the work limit was reached",
     "已达到计算量上限，余下的部分不再复盘"},
    {"not finished", "未结束"},
    {"lost", "失败"},
    {"\n%s, game %ld: %s\n", "\n%s，第 %ld 局：%s\n"},

    /* screens/confirm.c */
    {"Show the mines?", "要显示地雷吗？"},
    {"Take back the last move?", "要撤销上一步吗？"},
    {"Get a hint?", "要看提示吗？"},
    {"Show the odds?", "要显示概率吗？"},
    {"Review this game now?", "要现在复盘吗？"},
    {"Start this board again?", "要从头重玩这个棋盘吗？"},
    {"Start a new game?", "要开始新的一局吗？"},
    {"Exit?", "要退出吗？"},
    {"%s The unfinished game will be lost.", "%s没下完的这一局会丢失。"},
    {"%s This game will then not count for best times.", "%s之后本局不再计入最佳成绩。"},

    /* screens/display.c */
    {"Mines left: %d   Moves: %d", "剩余雷数：%d   步数：%d"},
    {"   Cursor: %d,%d", "   光标：%d,%d"},
    {"   Start at %d,%d: it is safe.", "   起点 %d,%d 是安全的。"},
    {"Start at %d,%d: it is safe.\n", "起点 %d,%d 是安全的。\n"},
    {"Peeking: M is a mine. Peek again to hide the mines.\n",
     "透视中：M 是雷。再透视一次即可关闭。\n"},
    {"Started: %s   Time: %ld s   Best: -\n", "开始时间：%s   用时：%ld 秒   最佳：-\n"},
    {"Started: %s   Time: %ld s   Best: %ld s\n", "开始时间：%s   用时：%ld 秒   最佳：%ld 秒\n"},
    {"Moves: %d   Guesses: roughly %d (%d needless)", "步数：%d   猜测：约 %d 次（%d 次本不必猜）"},
    {"Moves: %d   Guesses: %d (%d needless)", "步数：%d   猜测：%d 次（%d 次本不必猜）"},
    {"Moves: %d   Opened: %d of %d   Flags: %d   3BV: %d   Seed: %s",
     "步数：%d   已翻开：%d/%d   旗子：%d   3BV：%d   种子：%s"},

    /* screens/game.c */
    {"Key> ", "按键> "},
    {"Column> ", "列> "},
    {"Row and column> ", "行 列> "},
    {"Row and column to open> ", "要翻开的行 列> "},
    {"Row and column to flag> ", "要插旗的行 列> "},
    {"Row and column for the question mark> ", "要标问号的行 列> "},
    {"Row and column for the chord> ", "要双击的行 列> "},
    {"Column to open> ", "要翻开的列> "},
    {"Column to flag> ", "要插旗的列> "},
    {"Column for the question mark> ", "要标问号的列> "},
    {"Column for the chord> ", "要双击的列> "},
    {"\"%s\" works only at the menu; type 0 to leave the game first",
     "“%s”只能在菜单中使用；请先输入 0 离开对局"},
    {"%d,%d is already open; q opens the cells around it",
     "%d,%d 已经翻开了；按 q 可以翻开它周围的格子"},
    {"%d,%d is already open; c %d %d opens the cells around it",
     "%d,%d 已经翻开了；输入 c %d %d 可以翻开它周围的格子"},

    /* screens/help.c */
    {"Click or Space: open   Right click or f: flag   Arrows: move\n",
     "左键或空格：翻开   右键或 f：插旗   方向键：移动\n"},
    {"Click, Space: open, or chord on a number   Right click, Ctrl+click, f: flag\n"
     "Both buttons, q: chord   l: question mark   Wheel: scroll\n"
     "Arrows, w a s d: move   Shift+arrow: move 5\n"
     "h: hint   %%: odds   u: undo   e: peek   n: new game   Esc: close\n"
     "A typed command begins with a colon, as in :save FILE or :load FILE\n",
     "左键、空格：翻开格子，或翻开数字周围   右键、Ctrl+左键、f：插旗\n"
     "左右键同按、q：翻开周围   l：问号   滚轮：滚动棋盘\n"
     "方向键、w a s d：移动   Shift+方向键：移动 5 格\n"
     "h：提示   %%：概率   u：撤销   e：透视   n：新局   Esc：关闭\n"
     "输入命令要先按冒号，例如 :save 文件名、:load 文件名\n"},
    {"w a s d move, k opens, j flags, 0 leaves, ? lists all keys.\n",
     "w a s d 移动，k 翻开，j 插旗，0 离开，? 查看全部按键。\n"},
    {"Type 3 4 to open row 3, column 4, or f 3 4 to flag it. help lists all commands.\n",
     "输入 3 4 翻开第 3 行第 4 列，f 3 4 插旗，help 查看全部命令。\n"},
    {"  w a s d, arrows  move    k, space  open    j, f  flag    l  question mark\n"
     "  q  chord     h  hint     %%  odds     e  peek     u  undo\n"
     "  0  leave for the menu, where c continues, r retries and v reviews the game\n"
     "  :  type a command, such as :new, :save FILE or (at the menu) :load FILE\n",
     "  w a s d 或方向键  移动     k 或空格  翻开     j 或 f  插旗     l  问号\n"
     "  q  翻开数字周围     h  提示     %%  概率     e  透视     u  撤销\n"
     "  0  回到菜单，在那里按 c 继续这一局，按 r 重来，按 v 复盘\n"
     "  :  输入命令，例如 :new、:save 文件名，或在菜单中输入 :load 文件名\n"},
    {"Row first, then column. * is closed; . is open and touches no mine.\n"
     "  3 4          open a cell                hint, h     a safe cell, and why\n"
     "  f 3 4        set a flag, or remove it   odds        each cell's risk\n"
     "  f 2 9 f 6 3  flag two cells             peek        show or hide the mines\n"
     "  ? 3 4        set or remove a ? mark     undo, u     take back a move\n"
     "  c 3 4        chord: open around a       board       draw the board again\n"
     "               number that has its flags  stats       moves, 3BV and seed\n"
     "  new [SEED]   start another game         retry       the same mines again\n"
     "  save FILE    write the game to a file   quit, q, 0  leave; resume comes back\n"
     "  load FILE    at the menu: continue a saved game\n"
     "  review       at the menu: see why you lost, and which guesses were needless\n"
     "A game with hint, odds, peek, undo or retry does not count for best times.\n",
     "先输入行，再输入列。* 是未翻开的格子，. 是周围没有雷的格子。\n"
     "  3 4          翻开一格                 hint   提示  一个安全格及其理由（h）\n"
     "  f 3 4        插旗或拔旗               odds   概率  每一格是雷的概率\n"
     "  f 2 9 f 6 3  插两面旗                 peek   透视  显示或隐藏地雷\n"
     "  ? 3 4        标上或去掉问号           undo   撤销  退回一步（u）\n"
     "  c 3 4        双击：旗插够时翻开周围   board  棋盘  重新显示棋盘\n"
     "  new [种子]   新局：另开一局           stats  统计  步数、3BV 和种子\n"
     "  save 文件名  保存：把对局写入文件     retry  重来  雷的位置不变，从头再玩\n"
     "  quit         退出（q 或 0）           resume 继续  回到刚才退出的对局\n"
     "  load 文件名  读取：在菜单中继续保存过的对局\n"
     "  review       复盘：在菜单中查看为什么输了，哪几步本不必猜\n"
     "命令也可以输入中文。用过提示、概率、透视、撤销或重来的对局不计入最佳成绩。\n"},
    {"Usage: minesweeper [OPTION]...\n"
     "  --level NAME            beginner (default), intermediate or expert\n"
     "  --rows R  --cols C  --mines M     a custom size, up to 100x100\n"
     "  --seed N                0 to 4294967295; the same seed gives the same board\n"
     "  --first open|safe|any   how the first move is protected (default open)\n"
     "  --no-guess              only boards that can be won without guessing\n"
     "  --keys   --instant      a cursor; for the mouse too, run minesweeper-keys\n"
     "  --color  --lang en|zh   colour; English or Chinese (default: from the locale)\n"
     "  --scores FILE           the file for best times\n"
     "  --load FILE             continue the last game in a game file\n"
     "  --board FILE            play a grid of mines from another program\n"
     "  --analyse FILE          give a hint and the odds for a position\n"
     "  --record FILE           add every game to FILE as it is played\n"
     "  --replay FILE...        show the games in the files (- is standard input)\n"
     "  --bot                   for programs: one line of reply to each command\n"
     "  --match N               like --bot, with a referee, for N games\n"
     "  --grade FILE...         grade answers; needs --load, --board or --seed\n"
     "  --review FILE...        explain the guesses in each game\n"
     "  --deal N                print N boards, each with its first move\n"
     "  --hard-steps K          with --deal: easy rules must fail at least K times\n"
     "  --autoplay N            let the solver play N games\n"
     "  --quiet  --help  --version\n"
     "Exit status: 0 normal, 1 an \"expect\" line failed, 2 an error.\n",
     "用法：minesweeper [选项]...\n"
     "  --level 难度            beginner（初级，默认）、intermediate 或 expert\n"
     "  --rows 行  --cols 列  --mines 雷数     自定义，最大 100×100\n"
     "  --seed N                0 到 4294967295：种子相同，棋盘就相同\n"
     "  --first open|safe|any   首步规则：周围无雷（默认）、仅首格无雷、不保护\n"
     "  --no-guess              只生成靠推理就能解开的棋盘\n"
     "  --keys   --instant      用光标操作；要用鼠标，请运行 minesweeper-keys\n"
     "  --color  --lang en|zh   彩色显示；英文或中文（默认跟随系统语言）\n"
     "  --scores 文件           保存最佳成绩的文件\n"
     "  --load 文件             继续文件中的最后一局\n"
     "  --board 文件            同上，用于其他写法的地雷布局\n"
     "  --analyse 文件          给出一个局面的提示和概率\n"
     "  --record 文件           边玩边把每一局追加到文件中\n"
     "  --replay 文件...        回放文件中的对局（- 表示标准输入）\n"
     "  --bot                   供程序调用，每条命令回复一行\n"
     "  --match N               同上，但有裁判，共比 N 局\n"
     "  --grade 文件...         批改答案，棋盘来自 --load、--board 或 --seed\n"
     "  --review 文件...        复盘：指出每局中的猜测，以及当时能推出什么\n"
     "  --deal N                输出 N 局，每局包含布局和第一步\n"
     "  --hard-steps K          只输出至少需要 K 次较难推理的无猜棋盘\n"
     "  --autoplay N            让求解器自动玩 N 局\n"
     "  --quiet  --help  --version\n"
     "退出状态：0 正常，1 有 expect 未通过，2 选项、文件或输出有误。\n"},

    /* screens/hint.c */
    {"Hint: %d,%d is safe.", "提示：%d,%d 是安全的。"},
    {"Hint: guess %d,%d.", "提示：猜 %d,%d。"},
    {" The cursor is on it.", "光标已移到这一格。"},

    /* screens/instant.c */
    {"\"%s\" is not a key here. To go on, press Enter or an arrow, or click. "
     "To type a command, begin with a colon (:).",
     "“%s”不是这里的按键。要继续，请按回车或方向键，或点击鼠标；要输入命令，请先按冒号（:）。"},

    /* screens/status.c */
    {"Mines left: %d", "剩余雷数：%d"},
    {"Time: %ld s", "用时：%ld 秒"},
    {"Best: %ld s", "最佳：%ld 秒"},
    {"Moves: %d", "步数：%d"},

    /* screens/levels.c */
    {"Choose a level\n", "选择难度\n"},
    {"Custom size: type each number, and press Enter.\n\n",
     "自定义：每输入一个数字，按一次回车。\n\n"},
    {"open: no mine on the cell or next to it", "首格及周围无雷"},
    {"safe: no mine on the cell", "仅首格无雷"},
    {"any: the cell may be a mine", "首格可能是雷"},
    {"custom size", "自定义"},
    {"no-guess boards (now %s)", "无猜模式（当前：%s）"},
    {"first move (now %s)", "首步规则（当前：%s）"},
    {"0 back", "0 返回"},
    {"on", "开"},
    {"off", "关"},
    {"there is an extra word, \"%s\"; remove it", "多出了“%s”，请去掉"},
    {"Rows (1 to 100; 0 goes back): ", "行数（1 到 100，0 返回）："},
    {"Columns (1 to 100): ", "列数（1 到 100）："},
    {"Mines: ", "雷数："},
    {"choose a number from 0 to %d", "请输入 0 到 %d 之间的选项"},

    /* screens/menu.c */
    {"\n  1 continues the loaded game", "\n  输入 1 继续已读取的对局"},
    {"1 continues the loaded game: %s\n", "按 1 继续已读取的对局：%s\n"},
    {"Next game: %s\n", "下一局：%s\n"},
    {"Open every cell that is not a mine.\n", "扫雷：翻开所有不是雷的格子。\n"},
    {"   review   retry   undo   save FILE", "   复盘   重来   撤销   保存 文件名"},
    {"\n"
     "  Type resume to go back to the game, or review, retry, save FILE or load FILE",
     "\n  输入“继续”回到对局；也可以复盘、重来、“保存 文件名”或“读取 文件名”"},
    {"\nBest times\n", "\n最佳成绩\n"},
    {"  None yet: win a game without hint, odds, peek, undo or retry.\n",
     "  还没有成绩：不用提示、概率、透视、撤销和重来，赢一局吧。\n"},
    {"%6ld s  %s  %s\n", "%6ld 秒  %s  %s\n"},
    {"no game is running; type 1 to start one", "当前没有进行中的对局，输入 1 开始"},
    {"unknown word \"%s\"; choose 1, 2, 3 or 0, or type help",
     "无法识别“%s”，请输入 1、2、3、0 或 help"},
    {"that game is over; type retry to play the same board again",
     "那一局已经结束，输入 retry 可以重来"},
    {"no game is running; type resume to go back to the last one, or 1 to start one",
     "当前没有进行中的对局，输入 resume 继续上一局，输入 1 开始新的一局"},
    {"Minesweeper: %s\n", "扫雷：%s\n"},
    {"  1 play   2 level   3 best times   0 exit", "  1 开始   2 难度   3 最佳成绩   0 退出"},
    {"   load FILE", "   读取 文件名"},
    {"cannot load \"%s\": %s%s", "无法读取“%s”：%s%s"},
    {"Loaded, with a note: %s.", "已读取，但请注意：%s。"},
    {"Loaded \"%s\"; a loaded game does not count for best times.",
     "已读取“%s”；读取的对局不计入最佳成绩。"},

    /* screens/odds.c */
    {"Chance of a mine in percent; 0 and 100 are certain. (2) is an open number.\n",
     "每格是雷的概率（%%）；0 和 100 表示确定。(2) 是已翻开的数字。\n"},
    {"Chance of a mine, in percent   ok: safe   M: a mine   Esc: close\n",
     "是雷的概率（%%）   ok：安全   M：地雷   Esc：关闭\n"},
    {"Each closed cell with no figure: %d%%\n", "没有标数字的未翻开格子：每格 %d%%\n"},
    {"The safest cell is in these columns. Scroll up to see the others.\n",
     "最安全的格子在这几列中，向上滚动可以看到其余各列。\n"},
    {"These odds are approximate: exact ones would take too much work.\n",
     "局面超出了计算量上限，以上概率是近似值。\n"},

    /* screens/anywhere.c and screens/ranking.c */
    {"Saved in \"%s\"%s. To get it back, type this at the menu: %sload %s",
     "已保存到“%s”%s。要读取它，请在菜单中输入：%sload %s"},
    {"This game no longer counts for best times.", "本局不再计入最佳成绩。"},
    {"You chose a seed, so no game counts for best times until you exit.",
     "你指定了种子，所以退出程序之前的对局都不再计入最佳成绩。"},
    {"Took back move %d, which removed the flag from %d,%d.", "已撤销第 %d 步：拔掉 %d,%d 的旗。"},
    {"Took back move %d, which put a flag on %d,%d.", "已撤销第 %d 步：在 %d,%d 插旗。"},
    {"Took back move %d, which removed the question mark from %d,%d.",
     "已撤销第 %d 步：去掉 %d,%d 的问号。"},
    {"Took back move %d, which put a question mark on %d,%d.", "已撤销第 %d 步：在 %d,%d 标问号。"},
    {"Took back move %d, which was a chord on %d,%d.", "已撤销第 %d 步：双击 %d,%d。"},
    {"Took back move %d, which opened %d,%d.", "已撤销第 %d 步：翻开 %d,%d。"},

    /* screens/reasons.c */
    {" and ", " 和 "},
    {", ", "、"},
    {"%d of the %d mines can be proved, which leaves %d to place",
     "可以推出 %d 颗雷（共 %d 颗），还剩 %d 颗"},
    {"the mine total is %d, and no mine can be proved yet", "总雷数是 %d，目前还推不出任何一颗"},
    {"every mine can be proved (%d in total), so %d,%d is safe",
     "所有的雷（共 %d 颗）都可以推出，所以 %d,%d 是安全的"},
    {"try no mine at %d,%d: no arrangement then satisfies all these numbers, so it is a mine",
     "假设 %d,%d 不是雷，怎么摆都无法同时满足这些数字，所以它是雷"},
    {"try a mine at %d,%d: no arrangement then satisfies all these numbers, so it is safe",
     "假设 %d,%d 是雷，怎么摆都无法同时满足这些数字，所以它是安全的"},
    {"try no mine at %d,%d: no arrangement then satisfies these numbers with a total of exactly "
     "%d, so it is a mine",
     "假设 %d,%d 不是雷，就无法恰好用 %d 颗雷满足这些数字，所以它是雷"},
    {"try a mine at %d,%d: no arrangement then satisfies these numbers with a total of exactly %d, "
     "so it is safe",
     "假设 %d,%d 是雷，就无法恰好用 %d 颗雷满足这些数字，所以它是安全的"},
    {"%d,%d is a mine in every arrangement that fits the numbers and the mine total of %d",
     "%d,%d 在所有符合数字和总雷数 %d 的摆法中都是雷"},
    {"%d,%d is safe in every arrangement that fits the numbers and the mine total of %d",
     "%d,%d 在所有符合数字和总雷数 %d 的摆法中都不是雷"},
    {"%d,%d is the start of this board, and the start is never a mine",
     "%d,%d 是这个棋盘的起点，起点一定不是雷"},
    {"the first move never hits a mine, and %d,%d is a good place to start",
     "第一步不会踩雷，从 %d,%d 开局比较好"},
    {"%d,%d must have at least %d in the shared cells %s, and that is all that %d,%d needs, so %s",
     "%d,%d 至少有 %d 颗雷在公共格 %s 中，这已经满足了 %d,%d，所以 %s"},
    {"then %d,%d has no other place for its mines, so %s",
     "这样 %d,%d 的雷就没有别处可放，所以 %s"},
    {"%d,%d allows at most %d in the shared cells %s, and %d,%d needs more, so %s",
     "%d,%d 最多允许 %d 颗雷在公共格 %s 中，而 %d,%d 需要更多，所以 %s"},
    {"the mine at %s", "%s 这颗雷"},
    {"the mines at %s", "%s 这几颗雷"},
    {"%s is safe", "%s 是安全的"},
    {"%s are safe", "%s 都是安全的"},
    {"%s is a mine", "%s 是雷"},
    {"%s are mines", "%s 都是雷"},
    {"the %c at %d,%d touches %s, and needs %d more among %s",
     "数字 %c（%d,%d）周围已经有 %s，还有 %d 颗在 %s 之中"},
    {"the %c at %d,%d has only one closed neighbour, so %s is a mine",
     "数字 %c（%d,%d）周围只有一格没翻开，所以 %s 是雷"},
    {"the %c at %d,%d needs one mine among %s", "数字 %c（%d,%d）有一颗雷在 %s 之中"},
    {"the %c at %d,%d has only %d closed neighbours, so %s are mines",
     "数字 %c（%d,%d）周围只有 %d 格没翻开，所以 %s 都是雷"},
    {"the %c at %d,%d needs %d mines among %s", "数字 %c（%d,%d）有 %d 颗雷在 %s 之中"},
    {"the empty cell at %d,%d touches no mine, so %s", "空白格 %d,%d 周围没有雷，所以 %s"},
    {"the %c at %d,%d already touches %s, so %s", "数字 %c（%d,%d）周围已经有 %s，所以 %s"},
    {"(earlier steps, which prove some of the mines below, are left out)",
     "（下面有些雷由更早的步骤推出，这里从略）"},
    {"no cell can be proved safe, so a guess is needed; the best is %d,%d, with a risk of %s",
     "推不出安全的格子，只能猜；%d,%d 是最佳选择，踩雷概率为 %s"},
    {"no safe cell was found within the work limit; %d,%d has an approximate risk of %s",
     "在计算量上限内没有找到安全的格子；%d,%d 的踩雷概率约为 %s"},
    {"remove the flag there first", "请先拔掉那里的旗"},
    {"the flag at %s must be wrong: remove it", "%s 的旗一定插错了，请拔掉"},
    {"the flags at %s must be wrong: remove them", "%s 的旗一定都插错了，请拔掉"},

    /* screens/lesson.c and screens/review.c */
    {"The move was a chord on %d,%d.", "这一步是双击 %d,%d。"},
    {"%d,%d could be proved to be a mine:", "当时可以推出 %d,%d 是雷："},
    {"%d,%d could be proved safe:", "当时可以推出 %d,%d 是安全的："},
    {"Move %d: %d,%d hit a mine (risk %s).", "第 %d 步：%d,%d 踩中了雷（踩雷概率 %s）。"},
    {"Move %d: %d,%d was a needless guess (risk %s).", "第 %d 步：%d,%d 本不必猜（踩雷概率 %s）。"},
    {"That is the end of the review.", "复盘结束。"},
    {"There is nothing to review: no needless guess, and no mine hit.",
     "没有需要复盘的地方：没有多余的猜测，也没有踩雷。"},
    {"  %d/%d, v or Enter goes on\n", "  第 %d/%d 处，按 v 或回车继续\n"},
    {"  %d/%d, Enter for more\n", "第 %d/%d 处，回车看下一页\n"},
    {"  %d/%d, Enter for next\n", "第 %d/%d 处，回车看下一处\n"},
    {"  %d/%d, Enter for menu\n", "第 %d/%d 处，回车回到菜单\n"},
    {"%d,%d could be proved to be a mine, in the same way as before.",
     "当时可以推出 %d,%d 是雷，理由和上一处相同。"},
    {"%d,%d could be proved safe, in the same way as before.",
     "当时可以推出 %d,%d 是安全的，理由和上一处相同。"},
    {"The flag at %s was wrong", "%s 的旗插错了"},
    {"The flags at %s were wrong", "%s 的旗都插错了"},
    {"%s, so the chord on %d,%d failed.", "%s，所以双击 %d,%d 时踩了雷。"},

    /* screens/settle.c */
    {"mine", "地雷"},
    {"flagged mine", "已插旗的雷"},
    {"the mine you hit", "踩中的雷"},
    {"wrong flag", "插错的旗"},
    {"The risk at %d,%d was %s.", "%d,%d 的踩雷概率是 %s。"},
    {"The approximate risk at %d,%d was %s.", "%d,%d 的踩雷概率约为 %s。"},
    {" %d,%d was provably safe.", "%d,%d 本可以推出是安全的。"},
    {" A guess was needed.", "当时只能猜。"},
    {"Every safe cell is open.", "安全格已经全部翻开。"},
    {"You win!", "你赢了！"},
    {"You lose.", "你输了。"},
    {"The game is not finished.", "这一局还没有结束。"},
    {" Time: %ld s.", "用时 %ld 秒。"},
    {" It is a new record, the first for this kind of game.", "这是这种对局的第一个纪录。"},
    {" It is a new record; the old one was %ld s.", "这是新纪录，原纪录是 %ld 秒。"},
    {" The record is %ld s.", "纪录是 %ld 秒。"},
    {"   3BV: %d   Seed: %s\n", "   3BV：%d   种子：%s\n"},
    {"warning: your time was not saved: %s", "警告：本次成绩未能保存：%s"},
    {" The flag at %d,%d was wrong, so the chord hit a mine.\n",
     "%d,%d 的旗插错了，所以双击时踩了雷。\n"},
    {" ", ""}, /* Chinese has no space between sentences */

    /* screens/window.c */
    {"Rows %d-%d of %d   Columns %d-%d of %d", "第 %d-%d 行，共 %d 行   第 %d-%d 列，共 %d 列"},
    {"The window is too small.", "窗口太小。"},

    /* session/options.c */
    {"minesweeper-keys is only for playing; for %s, run minesweeper",
     "minesweeper-keys 只用来玩游戏；要使用 %s，请运行 minesweeper"},
    {"%s takes no value", "%s 不需要取值"},
    {"%s needs a value", "%s 后面缺少取值"},
    {"unknown option \"%s\"; --help lists the options", "无法识别选项“%s”，--help 可查看全部选项"},
    {"the language must be en or zh, not \"%s\"", "语言应为 en 或 zh，不能是“%s”"},
    {"%s cannot be used with %s", "%s 不能与 %s 同时使用"},
    {"the number of games must be from 1 to %d, not \"%s\"", "局数应为 1 到 %d，不能是“%s”"},
    {"--hard-steps works only with --deal, as in --deal 1 --hard-steps 2",
     "--hard-steps 只能与 --deal 一起使用，例如 --deal 1 --hard-steps 2"},
    {"the hard steps must be from 0 to 9999, not \"%s\"",
     "较难推理的次数应为 0 到 9999，不能是“%s”"},
    {"\"%s\" is not an option; to play a saved game use --load FILE, and to watch one use --replay "
     "FILE",
     "“%s”不是选项；要继续保存的对局，请用 --load 文件名；要回放，请用 --replay 文件名"},

    /* session/session.c */
    {"--grade needs the board that was handed out: give --load, --board or --seed",
     "--grade 需要下发的棋盘，请给出 --load、--board 或 --seed"},
    {"cannot write to standard output", "无法写入标准输出"},
    {"cannot read standard input", "无法读取标准输入"},
    {"--record is writing to that file; choose another name",
     "--record 正在写入这个文件，请换一个文件名"},

    /* files/answer.c */
    {"this game has a different layout, size or seed from the board that was handed out",
     "这一局的布局、尺寸或种子与下发的棋盘不同"},

    /* files/boardfile.c */
    {"this screen does not show the mines; for advice on it, use --analyse",
     "这个画面没有显示地雷；要分析它，请用 --analyse"},
    {"both %c and %c could mean a mine; use only one of them",
     "%c 和 %c 都可能表示雷，一个棋盘只能用其中一种"},
    {"%d,%d says %c, but the number of mines around it is %c", "%d,%d 写的是 %c，但周围有 %c 颗雷"},
    {"the size line gives %d mines, but the grid has %d", "写明的雷数是 %d，而棋盘中有 %d 颗"},
    {"Write every mine as *, X, M or #, and a safe cell as . - _ ? o E or its number.\n"
     "Or use only 1 for a mine and 0 for a safe cell.\n",
     "雷统一写成 *、X、M 或 #；安全格写成 . - _ ? o E 或它的数字。\n"
     "也可以只用 1 表示雷，用 0 表示安全格。\n"},

    /* files/gamefile.c, files/gameline.c and files/badline.c */
    {"this program cannot read format version \"%s\"; it reads only version %d",
     "不支持格式版本“%s”，本程序只能读取版本 %d"},
    {"settings must come before the moves; to begin another game, write \"minesweeper 1\"",
     "设置要写在走法之前；另起一局请写“minesweeper 1”"},
    {"a game may have only one layout, and it must come before the first opening move",
     "每局只能有一个布局，且要写在第一次翻格之前"},
    {"\"%s\" is not allowed in a layout; write . for a safe cell and * for a mine",
     "布局中不能有“%s”：. 表示安全，* 表示雷"},
    {"the width of this row is %d, but the width of the first is %d",
     "这一行有 %d 格，而第一行有 %d 格"},
    {"this heading puts the column first; put the row first, in the heading and in every move",
     "这个表头把列写在了前面；表头和每一步都请先写行，再写列"},
    {"\"%s\" is not a move", "“%s”不是走法"},
    {"\"%s\" cannot be used in a game file", "对局文件中不能使用“%s”"},
    {"unknown word \"%s\"; type a move such as 3 4, or help",
     "无法识别“%s”，请输入 3 4 这样的坐标，或输入 help"},
    {"the file has no layout, setting or move, so it holds no game",
     "文件中没有布局、设置或走法，所以没有对局"},
    {"the file is empty: it holds no game", "文件是空的，里面没有对局"},
    {"%s; a board in another notation needs --board", "%s；其他写法的棋盘请用 --board 读取"},
    {"in a game file, # begins a comment", "在对局文件中，# 表示注释的开始"},
    {"the game ended at line %ld, so later moves are not played",
     "对局已在第 %ld 行结束，之后的走法不再执行"},
    {"the loaded game is over, so these moves are not played",
     "读取的对局已经结束，这些走法不再执行"},
    {"out of memory", "内存不足"},
    {"unknown word \"%s\"; write a move such as 3 4, or # and a comment",
     "无法识别“%s”；请写 3 4 这样的走法，或以 # 开头的注释"},

    /* files/gridfile.c */
    {"this row has an empty cell; every cell needs a symbol", "这一行有空白的格子，每格都要有符号"},
    {"the width of this row is %d, but the width of the grid is %d",
     "这一行有 %d 格，而棋盘有 %d 列"},
    {"a second grid begins here, and a file may hold only one",
     "这里开始了第二个棋盘，而一个文件只能有一个"},
    {"row %d is missing above this one", "这一行上面缺少第 %d 行"},
    {"\"%s\" was skipped as a title", "“%s”被当作标题跳过"},
    {"this line was read as the size, but it could also be a row",
     "这一行被当作尺寸，但它也可能是棋盘的一行"},
    {"the numbers outside the grid, from this line on, were skipped",
     "从这一行起，棋盘之外的数字都被跳过"},
    {"the file is empty", "文件是空的"},
    {"the size says %dx%d, but the grid is %dx%d", "写明的尺寸是 %d×%d，而棋盘是 %d×%d"},
    {"a Minesweeper X board is not a text file; use --load to read it",
     "Minesweeper X 的棋盘文件不是文本，请用 --load 读取"},
    {"\"%s\" is not the symbol of a cell", "“%s”不是表示格子的符号"},
    {"A grid file has a line for each row, and a symbol for each cell in it.\n"
     "Only a title and a size (ROWS COLS) may come above the rows.\n",
     "棋盘文件中，每行文字是棋盘的一行，每个符号是一个格子。\n"
     "棋盘上方只能写标题和尺寸（行数 列数）。\n"},

    /* files/mbf.c */
    {"the file has the wrong length: a Minesweeper X board has 4 bytes, plus 2 for each mine",
     "文件长度不对：Minesweeper X 的棋盘文件应为 4 字节，再加每颗雷 2 字节"},
    {"%d,%d is off the %dx%d board", "%d,%d 不在 %d×%d 的棋盘内"},
    {"the mine at %d,%d is given twice", "%d,%d 处的雷重复出现"},

    /* files/overwrite.c */
    {".mbf and .abf are for Minesweeper X boards; choose a name such as game.txt",
     ".mbf 和 .abf 是 Minesweeper X 棋盘的扩展名，请换一个文件名，例如 game.txt"},
    {"it holds several games, which would be lost; choose another name",
     "它保存着好几局，覆盖后就都没有了；请换一个文件名"},
    {"it is not a game file, or has other text too, so it was not changed; choose another name",
     "它不是对局文件，或者还有别的内容，所以没有改动；请换一个文件名"},

    /* files/page.c */
    {"the file is too large for one grid", "文件太大，不像是一个棋盘"},
    {"the line is longer than %d bytes", "这一行超过了 %d 字节"},

    /* files/playback.c */
    {"expect must be followed by won, lost or playing, not \"%s\"",
     "expect 后面应为 won、lost 或 playing，不能是“%s”"},
    {"expected %s, found %s: line %ld ended the game", "预期为 %s，实际为 %s：对局在第 %ld 行结束"},
    {"expected %s, found %s", "预期为 %s，实际为 %s"},
    {"there is no layout and no seed, so these moves were played on a random board",
     "既没有布局也没有种子，所以这些走法是在随机的棋盘上走的"},
    {"this game is not on the board that was loaded", "这一局的棋盘与读取的棋盘不同"},
    {"the last game in the file has no error, so it was loaded",
     "文件中的最后一局没有错误，已读取这一局"},

    /* files/position.c */
    {"the number of mines is not known; give it with --mines",
     "不知道一共有多少颗雷，请用 --mines 给出"},
    {"no layout fits these numbers with a mine total of %d",
     "总雷数为 %d 时，没有任何布局符合这些数字"},
    {"no layout fits: the %c at %d,%d has too few closed neighbours",
     "没有符合的布局：数字 %c（%d,%d）周围未翻开的格子不够"},
    {"no layout fits: the %c at %d,%d contradicts the other numbers",
     "没有符合的布局：数字 %c（%d,%d）与其他数字无法同时满足"},
    {"no layout fits if . is an open cell, so . was read as a closed cell",
     "把 . 当作已翻开时没有符合的布局，所以改按未翻开处理"},
    {"the position is too large to check that any layout fits it",
     "局面太大，无法确认是否有符合的布局"},
    {"An open cell is 0 to 8 or a dot. A closed cell is * ? - X # or H.\n"
     "A flag is F, M or !.\n",
     "已翻开的格子写成 0 到 8 或一个点；未翻开的写成 * ? - X # 或 H。\n"
     "旗写成 F、M 或 !。\n"},

    /* files/record.c */
    {"Another program has changed the recording, so it goes on in \"%s\".",
     "另一个程序改动了记录文件，接下来改为记录到“%s”。"},
    {"it is in UTF-16; save it as UTF-8 first", "它是 UTF-16 编码，请先另存为 UTF-8"},

    /* files/scores.c */
    {"HOME is not set; name a file with --scores", "未设置 HOME，请用 --scores 指定文件"},
    {"it is from a later version of this program", "它来自本程序的更新版本"},
    {"it is not a file of best times, so it was not changed; name another with --scores",
     "它不是最佳成绩文件，因此未作改动；请用 --scores 指定别的文件"},

    /* input/controls.c */
    {"continue", "继续"},
    {"play", "开始"},
    {"review", "复盘"},
    {"level", "难度"},
    {"retry", "重来"},
    {"hint", "提示"},
    {"odds", "概率"},
    {"undo", "撤销"},
    {"new", "新局"},
    {"best times", "最佳成绩"},
    {"help", "帮助"},
    {"menu", "菜单"},
    {"exit", "退出"},
    {"back", "返回"},
    {"cancel", "取消"},
    {"yes", "是"},
    {"no", "否"},
    {"more", "更多"},

    /* input/draft.c */
    {"the level must be beginner, intermediate or expert, not \"%s\"",
     "难度应为 beginner、intermediate 或 expert，不能是“%s”"},
    {"mines must be a whole number from 1 to rows x columns - 1, not \"%s\"",
     "雷数应为 1 到“行数×列数-1”的整数，不能是“%s”"},
    {"the first move must be open, safe or any, not \"%s\"",
     "首步规则应为 open、safe 或 any，不能是“%s”"},
    {"the seed must be from 0 to 4294967295, not \"%s\"", "种子应为 0 到 4294967295，不能是“%s”"},
    {"rows must be from 1 to %d, not \"%s\"", "行数应为 1 到 %d，不能是“%s”"},
    {"columns must be from 1 to %d, not \"%s\"", "列数应为 1 到 %d，不能是“%s”"},

    /* input/keys.c */
    {"unknown key \"%s\"; ? lists the keys", "无法识别按键“%s”，按 ? 查看全部按键"},

    /* input/line.c */
    {"the line has a NUL byte, so it is not plain text", "这一行含有 NUL 字节，不是文本"},

    /* input/parser.c */
    {"\"%s\" is a decimal; use whole numbers, such as 3 4", "“%s”是小数，请输入整数，例如 3 4"},
    {"column %s is off the board: columns go from 1 to %d", "第 %s 列不在棋盘内，列号应为 1 到 %d"},
    {"row %s is off the board: rows go from 1 to %d", "第 %s 行不在棋盘内，行号应为 1 到 %d"},
    {"the number %s is left over: a move needs a row and a column",
     "多出了数字 %s，每一步都要有行和列"},
    {"\"%s\" needs a row and a column after it", "“%s”后面要跟行和列"},
    {"each cell needs its own word: type %s %d %d %s %d %d; to open %d,%d, type o %d %d",
     "每个格子前都要写命令，请输入 %s %d %d %s %d %d；要翻开 %d,%d，请输入 o %d %d"},
    {"\"%s\" takes no cell: type %s alone; to open %d,%d, type o %d %d",
     "“%s”后面不能跟坐标，请单独输入 %s；要翻开 %d,%d，请输入 o %d %d"},
    {"give a file name, such as: %s game.txt", "请给出文件名，例如：%s game.txt"},

    /* game/game.c */
    {"a game may have at most %d moves", "一局最多 %d 步"},
    {"could not find a no-guess board that starts at %d,%d; try another cell, or fewer mines",
     "从 %d,%d 开局找不到无猜棋盘，请换一格，或减少雷数"},
    {"%d,%d has a flag; to open it, remove the flag first", "%d,%d 插着旗，请先拔掉"},
    {"%d,%d is marked; to open it, remove the mark first", "%d,%d 带有标记，请先去掉"},
    {"%d,%d is already open", "%d,%d 已经翻开了"},
    {"%d,%d is closed; a chord needs an open number", "%d,%d 还没翻开，只能翻开数字的周围"},
    {"cannot chord: the number of flags around %d,%d is %d, but it must be %d",
     "不能双击：%d,%d 周围有 %d 面旗，而它需要 %d 面"},
    {"nothing is left to open around %d,%d", "%d,%d 周围已经没有可翻开的格子"},
    {"there is no move to undo", "没有可以撤销的步骤"},
    {"a layout must have from 1 to %d rows and from 1 to %d columns",
     "布局应为 1 到 %d 行、1 到 %d 列"},
    {"the layout has no safe cell", "布局中没有安全格"},
    {"there are no mines yet; open a cell first", "现在还没有布雷，请先翻开一格"},

    /* game/settings.c */
    {"beginner", "初级"},
    {"intermediate", "中级"},
    {"expert", "高级"},
    {"a board needs at least 2 cells: one for a mine and one safe",
     "棋盘至少要有 2 格：一格放雷，一格安全"},
    {"at size %dx%d, mines must be from 1 to %d", "%d×%d 的棋盘，雷数应为 1 到 %d"},
    {"custom", "自定义"},
    {", no guessing", "，无猜"},
    {", first move safe", "，仅首格无雷"},
    {", first move unprotected", "，首格可能是雷"},
    {"%s, %dx%d, mines: %d%s", "%s，%d×%d，%d 颗雷%s"},

    /* text/problem.c */
    {"no such file or folder", "文件或文件夹不存在"},
    {"it is a folder", "这是一个文件夹"},
    {"permission denied", "没有权限"},
    {"the disk is full", "磁盘已满"},
    {"cannot read the file: %s", "无法读取文件：%s"},
    {"; ~ does not mean your home folder here, so write the full path",
     "；这里的 ~ 不表示主文件夹，请写出完整的路径"},
    {"; the quotes are part of the name", "；引号也算作文件名的一部分"},
    {"cannot write \"%s\": %s%s", "无法写入“%s”：%s%s"},
    {"%c%s.", "%c%s。"},
    {"note: %s", "注意：%s"},

    {NULL, NULL},
};
