<?xml version="1.0" encoding="UTF-8"?>
<!-- Built into the windows, which so have their icons without being installed. -->
<gresources>
  <gresource prefix="/pentablast/icons/scalable/apps">
    <file>blast.svg</file>
    <file>blast-editor.svg</file>
    <file>pentablast.svg</file>
    <file>pentamino.svg</file>
  </gresource>
</gresources>
