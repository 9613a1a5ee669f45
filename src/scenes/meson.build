subdir('blast')
subdir('editor')
subdir('pentamino')

scene_sources = [blast_scene_sources, editor_scene_sources, pentamino_scene_sources]
