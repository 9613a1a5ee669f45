blast-editor(6) "Pentablast" "Games Manual"

# NAME

blast-editor - make levels for Blast

# SYNOPSIS

*blast-editor* [_FILE_]

# DESCRIPTION

Paint maps, try them out and gather them into a pack, while a solver works out
whether each can be won. F1 explains the tools.

_FILE_ is a _.LVL_ file, a level text (_.blast_), or one of the built-in packs
*@campaign*, *@fans* and *@miniatures*. It may be a file that does not exist
yet.

# OPTIONS

*-h*, *--help*
	Show a summary of the usage.

*--version*
	Show the version.

# FILES

_$XDG\_STATE\_HOME/pentablast/_
	Unsaved work and settings. The default is _~/.local/state/pentablast/_.

# SEE ALSO

*blast*(6), *blast-cli*(6)
