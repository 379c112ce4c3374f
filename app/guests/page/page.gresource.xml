<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mallette/Mallette/guests">
    <file alias="icon.svg">../../../data/icons/io.github.mallette.Mallette.svg</file>
    <file>index.html</file>
    <file>style.css</file>
    <file>dom.js</file>
    <file>door.js</file>
    <file>link.js</file>
    <file>main.js</file>
    <file>projector.js</file>
    <file>sound.js</file>
    <file>targets.js</file>
    <file>words.js</file>
  </gresource>
</gresources>
