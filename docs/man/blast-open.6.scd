blast-open(6) "Pentablast" "Games Manual"

# NAME

blast-open - play a file of Blast levels

# SYNOPSIS

*blast-open* [_FILE_]

# DESCRIPTION

Starts *blast*(6) with *BLAST_LEVELS* set to _FILE_, which is a _.LVL_ file or a
level text. The desktop runs it when you open such a file. Without _FILE_, it
starts *blast* as it is.

# SEE ALSO

*blast*(6)
