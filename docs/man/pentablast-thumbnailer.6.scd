pentablast-thumbnailer(6) "Pentablast" "Games Manual"

# NAME

pentablast-thumbnailer - draw a saved game or a level as a small picture

# SYNOPSIS

*pentablast-thumbnailer* *pentamino*|*blast* _SIZE_ _IN_ _OUT_

# DESCRIPTION

Draws the field of the Pentamino game _IN_, or the first playable level of the Blast
pack _IN_, and saves it as the PNG file _OUT_. The picture's longer side is _SIZE_
pixels, from 16 to 4096. File managers run it, and it needs no display.

# EXIT STATUS

0 if the picture was saved, and 2 if it was not.

# SEE ALSO

*pentamino-cli*(6), *blast-cli*(6)
