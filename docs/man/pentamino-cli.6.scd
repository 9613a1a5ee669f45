pentamino-cli(6) "Pentablast" "Games Manual"

# NAME

pentamino-cli - play, solve, check and convert pentomino figures

# SYNOPSIS

*pentamino-cli* _COMMAND_ [_OPTION_...] [_FIGURE_...]

# DESCRIPTION

A _FIGURE_ is a saved game (_.pmn_), a figure drawn as text, a rectangle such as
*6x10*, an id from *list*, or *-* for standard input. *@daily*,
*@daily-*_YYYY-MM-DD_ and *@random-*_N_ are ids too.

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
	List the built-in figures and challenges with their ids.

# OPTIONS

*--all*
	*solve*: list every solution.

*--distinct*
	*solve*: list the solutions without their turns and reflections.

*--limit* _N_
	*solve*: list at most _N_ solutions.

*-o*, *--output* _OUT_
	*solve*: also save to a _.pmn_, _.txt_ or _.svg_ file.

*--pieces* _LETTERS_
	*solve*, *count*: allow only these pieces, such as *LPU*.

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
	Stopped by Ctrl-C.

# EXAMPLES

```
pentamino-cli count 6x10
pentamino-cli solve @daily -o today.svg
```

# SEE ALSO

*pentamino*(6), *blast-cli*(6)
