subdir('blast')
subdir('editor')
subdir('pentamino')

ui_sources = blast_ui_sources + editor_ui_sources + pentamino_ui_sources + files(
  'app.c',
  'area.c',
  'canvas.c',
  'common_actions.c',
  'export.c',
  'geometry.c',
  'glyphs.c',
  'history.c',
  'icons.c',
  'job.c',
  'link.c',
  'record.c',
  'share.c',
  'sheet.c',
  'shell.c',
  'shell_input.c',
  'state_file.c',
  'svg.c',
  'tally.c',
  'theme.c',
  'view.c',
  'viewport.c',
)
