blast-cli(6) "Pentablast" "Games Manual"

# NAME

blast-cli - play, solve, analyse, check, convert and generate Blast levels

# SYNOPSIS

*blast-cli* _COMMAND_ [_OPTION_...] [_PACK_]

# DESCRIPTION

A _PACK_ is a _.LVL_ file, a level text, *@campaign*, *@fans*, *@miniatures*,
or *-* for standard input. On a map, 1 to 5 are blocks, \* is a bomb, = a
bridge, ! a detonator, and < and > are fans.

# COMMANDS

*play* [_PACK_]
	Play in the terminal. M opens the menu, ? lists the keys, and Q quits.

*show* _PACK_
	Print levels with their codes.

*check* _PACK_
	Report the faults in a pack. It does not tell whether a level can be won.

*convert* _IN_ _OUT_
	Save a pack as _.lvl_, _.blast_ or _.svg_, by the ending of _OUT_.

*replay* _PACK_ _MOVE_...
	Play moves and print the position. A move is a column and a row, such as
	*2,1*, counted from 1 at the top left.

*solve* _PACK_
	Find the fewest blasts that win, or prove that nothing does.

*analyse* _PACK_
	Tell how hard each level is, how many first moves win, whether greedy or
	random play wins, and which detonators, fans and bridges make no difference.

*generate*
	Make new levels, each with a solution.

# OPTIONS

*--level* _N_
	*show*, *replay*, *solve*, *analyse*: use level _N_, counted from 1. Without it, *replay*
	takes the first level and the others take all.

*--bombs* _N_
	*show*, *check*, *convert*, *replay*, *solve*, *analyse*: give _N_ bombs to each level of a
	text that has no *bombs:* line.

*--colours* _MARKS_
	The same commands: the characters that a text has for colours 1 to 5, such as
	OPBG or 01234. It replaces the key *colours:*.

*--time* _S_
	*solve*, *analyse*: search for at most _S_ seconds a level. The default is 10.

*--threads* _N_
	*solve*, *analyse*: use at most _N_ threads. The default is one for each core.

*--memory* _MB_
	*solve*: use at most this much memory. The default is 1000.

*--seed* _N_
	*generate*: the same seed gives the same levels. The default is a new one.

*--count* _N_
	*generate*: make _N_ levels. The default is 1.

*--difficulty* _N_
	*generate*: from 1, the easiest, to 10. The default is 5.

*--size* _WxH_
	*generate*: columns and rows, up to 37x19. The default is 11x8.

*-o*, *--output* _OUT_
	*generate*: save the levels to a _.blast_ or _.lvl_ file.

*--json*
	Print one JSON object a line. It is the same in every language.

*-h*, *--help*
	Describe the program or, after a command, that command.

*--version*
	Show the version.

# ENVIRONMENT

*NO_COLOR*
	If it is not empty, the output has no colours.

# EXIT STATUS

*0*
	Yes, or done.

*1*
	No: a level has a fault or cannot be won, or a move is illegal.

*2*
	Wrong usage, or input that cannot be used.

*3*
	Undecided when time ran out, or stopped by Ctrl-C.

# EXAMPLES

```
blast-cli solve @campaign --level 12
blast-cli analyse my.blast --level 3
blast-cli generate --count 10 --difficulty 3 -o easy.blast
```

# SEE ALSO

*blast*(6), *blast-editor*(6), *pentamino-cli*(6)
