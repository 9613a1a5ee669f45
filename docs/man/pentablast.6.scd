pentablast(6) "Pentablast" "Games Manual"

# NAME

pentablast - choose between Pentamino and Blast

# SYNOPSIS

*pentablast*

# DESCRIPTION

Opens a window that offers two puzzle games, and plays the one that you choose.
In Pentamino you fill a figure with the twelve pentominoes. In Blast you clear a
map of coloured blocks with few bombs.

# OPTIONS

*-h*, *--help*
	Show a summary of the usage.

*--version*
	Show the version.

# SEE ALSO

*pentamino*(6), *blast*(6), *blast-editor*(6), *pentamino-cli*(6), *blast-cli*(6)
