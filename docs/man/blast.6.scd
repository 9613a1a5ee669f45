blast(6) "Pentablast" "Games Manual"

# NAME

blast - clear a map of coloured blocks with few bombs

# SYNOPSIS

*blast* [*/?*]

# DESCRIPTION

Each bomb removes a group of blocks of one colour, and whatever stood on them
falls. Leave no block behind. F1 shows how to play.

Like the original game, *blast* takes one argument only: */?* prints a few lines
about it. Any other is refused with exit status 2, and a line on how to open a
file of levels.

The levels come from the first of these that there is:

. the file that *BLAST_LEVELS* names;
. a _BLAST.LVL_ in the current folder;
. a _BLAST.LVL_ beside the program;
. the pack or puzzle that you opened last;
. the built-in levels.

# ENVIRONMENT

*BLAST_LEVELS*
	A _.LVL_ file or a level text to play.

# FILES

_$XDG\_STATE\_HOME/pentablast/_
	Games in progress, results and settings. The default is _~/.local/state/pentablast/_.

# SEE ALSO

*blast-open*(6), *blast-editor*(6), *blast-cli*(6), *pentablast*(6)
