pentamino-cli(6) "Pentablast" "Games Manual"

# NAME

pentamino-cli - play, solve, check and convert pentomino figures

# SYNOPSIS

*pentamino-cli* _COMMAND_ [_OPTION_...] [_FIGURE_...]

# DESCRIPTION

A _FIGURE_ is a saved game (_.pmn_), a figure drawn as text, a rectangle such as
*6x10*, a box such as *3x4x5*, an id from *list*, or *-* for standard input. *@daily*,
*@daily-*_YYYY-MM-DD_, *@calendar*, *@calendar-*_YYYY-MM-DD_ and
*@random-*_N_ are ids too.

A text may have the keys *pieces:*, *holes:* and *flip:*, which act as the
options below do. *piece:* defines a piece, as in *piece: A ##/#.*, and
*placed:* lays one on the figure. A line of *--* starts the next layer of a
solid.

# COMMANDS

*play* [_FIGURE_]
	Play in the terminal. M opens the menu, ? lists the keys, and Q quits.

*show* _FIGURE_
	Print the figure. A # is a cell to fill, and a letter is a piece.

*check* _FILE_...
	Report the faults in saved games and figures.

*convert* _IN_ _OUT_
	Save a figure as _.pmn_, _.txt_ or _.svg_, by the ending of _OUT_.

*solve* _FIGURE_
	Print a solution, or say why there is none. Pieces on the figure stay.

*count* _FIGURE_...
	Count all solutions, and those that differ by more than a turn or a
	reflection.

*list*
	List the figures of the library, the ladder and the course, with their ids.

# OPTIONS

*--all*
	*solve*: list every solution. *list*: also list the classics.

*--distinct*
	*solve*: list the solutions without their turns and reflections.

*--limit* _N_
	*solve*: list at most _N_ solutions.

*-o*, *--output* _OUT_
	*solve*: also save to a _.pmn_, _.txt_ or _.svg_ file.

*--pieces* _LIST_
	Use these pieces: letters such as *LPU*, copies such as *Y\*25*, or the sets
	*trominoes*, *tetrominoes*, *pentominoes*, *hexominoes*, *soma* and
	*tetracubes*.

*--holes* _N_
	Leave exactly _N_ cells empty, anywhere.

*--no-flip*
	Never turn a piece over. A set then means its one-sided pieces.

*--border*
	*solve*, *count*: only solutions with every piece on the border.

*--no-crossroads*
	*solve*, *count*: only solutions in which no four pieces meet.

*--time* _S_
	*solve*, *count*: search for at most _S_ seconds a figure.

*--memory* _MB_
	*solve*, *count*: use at most this much memory for tables. The default is
	1000. Reaching it costs time, never the answer.

*--threads* _N_
	*solve*, *count*: use at most _N_ threads. The default is one for each core.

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
	Done.

*1*
	Faults were found, or there is no solution.

*2*
	Wrong usage, or input that cannot be used.

*3*
	Out of time, or stopped by Ctrl-C.

# EXAMPLES

```
pentamino-cli count 6x10
pentamino-cli count 3x30 --no-flip
pentamino-cli solve 3x3x3 --pieces soma -o soma.svg
pentamino-cli solve @daily -o today.svg
```

# SEE ALSO

*pentamino*(6), *blast-cli*(6)
