pentamino(6) "Pentablast" "Games Manual"

# NAME

pentamino - fill a figure with the twelve pentominoes

# SYNOPSIS

*pentamino* [_FILE_]

# DESCRIPTION

Turn, flip and place the pieces until they cover the figure exactly. A first
start opens a course of small pictures. There are also a ladder of rectangles, a
library, classics with other pieces, and a figure and a calendar for each day.
You can draw a figure of your own and choose its pieces. F1 shows how to play.

_FILE_ is a saved game (_.pmn_), a figure drawn as text, or the id of a built-in
figure, such as *@daily*, *@calendar* or *@classic-soma*. A solid opens on the
page of its solutions. Without _FILE_, your last game goes on.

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
