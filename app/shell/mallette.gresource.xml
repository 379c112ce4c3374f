<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/mallette/Mallette">
    <file alias="mallette-analysis-panel.ui">study/review/mallette-analysis-panel.ui</file>
    <file alias="mallette-challenge-list.ui">challenges/mallette-challenge-list.ui</file>
    <file alias="mallette-challenge-page.ui">challenges/mallette-challenge-page.ui</file>
    <file alias="mallette-drill.ui">study/review/mallette-drill.ui</file>
    <file alias="mallette-evening-page.ui">people/mallette-evening-page.ui</file>
    <file alias="mallette-evening-plan.ui">people/mallette-evening-plan.ui</file>
    <file alias="mallette-invitation.ui">guests/mallette-invitation.ui</file>
    <file alias="mallette-library.ui">library/mallette-library.ui</file>
    <file alias="mallette-person-editor.ui">people/mallette-person-editor.ui</file>
    <file alias="mallette-person-page.ui">people/mallette-person-page.ui</file>
    <file>mallette-preferences-page.ui</file>
    <file alias="mallette-move-list.ui">study/mallette-move-list.ui</file>
    <file alias="mallette-note-editor.ui">study/mallette-note-editor.ui</file>
    <file alias="mallette-editor-page.ui">study/editor/mallette-editor-page.ui</file>
    <file alias="mallette-record-list.ui">study/mallette-record-list.ui</file>
    <file alias="mallette-results-page.ui">people/mallette-results-page.ui</file>
    <file alias="mallette-seat-card.ui">setup/mallette-seat-card.ui</file>
    <file alias="mallette-setup-page.ui">setup/mallette-setup-page.ui</file>
    <file alias="mallette-curtain.ui">table/mallette-curtain.ui</file>
    <file alias="mallette-finale.ui">table/mallette-finale.ui</file>
    <file alias="mallette-lesson-bar.ui">table/mallette-lesson-bar.ui</file>
    <file alias="mallette-starter.ui">table/mallette-starter.ui</file>
    <file alias="mallette-status-bar.ui">table/mallette-status-bar.ui</file>
    <file alias="mallette-table-menu.ui">table/mallette-table-menu.ui</file>
    <file alias="mallette-table.ui">table/mallette-table.ui</file>
    <file>mallette-window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.mallette.Mallette.svg">icons/io.github.mallette.Mallette.svg</file>
    <file alias="icons/scalable/actions/mallette-die-symbolic.svg">icons/mallette-die-symbolic.svg</file>
    <file alias="icons/scalable/actions/mallette-filter-symbolic.svg">icons/mallette-filter-symbolic.svg</file>
    <file alias="icons/scalable/actions/mallette-shelves-symbolic.svg">icons/mallette-shelves-symbolic.svg</file>
    <file alias="icons/scalable/actions/mallette-hint-symbolic.svg">icons/mallette-hint-symbolic.svg</file>
    <file alias="icons/scalable/actions/mallette-log-symbolic.svg">icons/mallette-log-symbolic.svg</file>
  </gresource>
</gresources>
