pentablast-terminal(6) "Pentablast" "Games Manual"

# NAME

pentablast-terminal - show Pentamino or Blast in a terminal

# SYNOPSIS

*pentamino-cli play* [_FIGURE_]

*blast-cli play* [_PACK_]

# DESCRIPTION

Both commands start this program, which is not on the *PATH* and is not meant to
be run by hand. M opens the menu, ? lists the keys, and Q quits.

# SEE ALSO

*pentamino-cli*(6), *blast-cli*(6)
