executable('frames', 'frames.c', c_args: gtk_version, link_with: windows, dependencies: [core, adwaita])
