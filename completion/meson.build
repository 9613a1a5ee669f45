datadir = get_option('datadir')

# Bash and fish load a file by its command's name.
foreach name : ['blast-cli', 'pentamino-cli'] + (
  adwaita.found() ? ['blast-editor', 'pentablast', 'pentamino'] : []
)
  install_data('pentablast.bash', rename: name, install_dir: datadir / 'bash-completion/completions')
  install_data(
    'pentablast.fish',
    rename: name + '.fish',
    install_dir: datadir / 'fish/vendor_completions.d',
  )
endforeach

install_data('pentablast.zsh', rename: '_pentablast', install_dir: datadir / 'zsh/site-functions')
