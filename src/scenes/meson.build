subdir('blast')
subdir('editor')
subdir('pentamino')

scene_sources = [
  files('registry.c'),
  blast_scene_sources,
  editor_scene_sources,
  pentamino_scene_sources,
]
