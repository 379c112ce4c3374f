<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mallette/Mallette/tables">
    <file>backgammon.net</file>
    <file>backgammon.critic</file>
    <file>backgammon-booklet.net</file>
    <file>puff.net</file>
    <file>puff-long.net</file>
    <file>puff-russian.net</file>
    <file>puff-russian-same.net</file>
    <file>zick-zack.net</file>
    <file>tric-trac.net</file>
    <file>tric-trac-count.net</file>
  </gresource>
</gresources>
