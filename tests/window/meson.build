executable('drag-source', 'drag_source.c', dependencies: adwaita)
