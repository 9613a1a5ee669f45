scdoc = find_program('scdoc', required: get_option('man'))
if not scdoc.found()
  subdir_done()
endif

pages = ['blast-cli', 'pentablast-terminal', 'pentamino-cli']
if adwaita.found()
  pages += ['blast', 'blast-editor', 'blast-open', 'pentablast', 'pentablast-thumbnailer', 'pentamino']
endif
foreach page : pages
  custom_target(
    input: page + '.6.scd',
    output: page + '.6',
    command: scdoc,
    feed: true,
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man6',
  )
endforeach
