<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mallette/Mallette/chess">
    <file>chess.net</file>
  </gresource>
</gresources>
