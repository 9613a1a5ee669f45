pentamino(6) "Pentablast" "Games Manual"

# NAME

pentamino - fill a figure with the twelve pentominoes

# SYNOPSIS

*pentamino* [_FILE_]

# DESCRIPTION

Turn, flip and place the pieces until they cover the figure exactly. Take a
figure from the ladder of challenges or the library, or draw your own. F1 shows
how to play.

_FILE_ is a saved game (_.pmn_), a figure drawn as text, or the id of a built-in
figure, such as *@daily*. Without it, your last game goes on.

# OPTIONS

*-h*, *--help*
	Show a summary of the usage.

*--version*
	Show the version.

# FILES

_$XDG\_STATE\_HOME/pentablast/_
	Games in progress, results, settings and your own figures. The default is _~/.local/state/pentablast/_.

# SEE ALSO

*pentamino-cli*(6), *pentablast*(6)
