<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/legio/Legio">
    <file>style-dark.css</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">about.ui</file>
    <file preprocess="xml-stripblanks">audit/army-row.ui</file>
    <file preprocess="xml-stripblanks">audit/audit-page.ui</file>
    <file preprocess="xml-stripblanks">audit/finding.ui</file>
    <file preprocess="xml-stripblanks">audit/troop.ui</file>
    <file preprocess="xml-stripblanks">battle/battle-page.ui</file>
    <file preprocess="xml-stripblanks">battle/map-view.ui</file>
    <file preprocess="xml-stripblanks">battle/section-log.ui</file>
    <file preprocess="xml-stripblanks">close-dialog.ui</file>
    <file preprocess="xml-stripblanks">import-window.ui</file>
    <file preprocess="xml-stripblanks">matchup/duel-side.ui</file>
    <file preprocess="xml-stripblanks">matchup/duel-view.ui</file>
    <file preprocess="xml-stripblanks">matchup/duel-workings.ui</file>
    <file preprocess="xml-stripblanks">matchup/extremes.ui</file>
    <file preprocess="xml-stripblanks">matchup/matchup-page.ui</file>
    <file preprocess="xml-stripblanks">matchup/row-heading.ui</file>
    <file preprocess="xml-stripblanks">matchup/situation-controls.ui</file>
    <file preprocess="xml-stripblanks">output/print-preview.ui</file>
    <file preprocess="xml-stripblanks">output/replace-dialog.ui</file>
    <file preprocess="xml-stripblanks">overwrite-dialog.ui</file>
    <file preprocess="xml-stripblanks">roster-picker.ui</file>
    <file preprocess="xml-stripblanks">roster/budget-bar.ui</file>
    <file preprocess="xml-stripblanks">roster/collection-bar.ui</file>
    <file preprocess="xml-stripblanks">roster/fit-bar.ui</file>
    <file preprocess="xml-stripblanks">roster/palette-row.ui</file>
    <file preprocess="xml-stripblanks">roster/palette.ui</file>
    <file preprocess="xml-stripblanks">roster/problem-row.ui</file>
    <file preprocess="xml-stripblanks">roster/roster-details.ui</file>
    <file preprocess="xml-stripblanks">roster/roster-page.ui</file>
    <file preprocess="xml-stripblanks">roster/roster-row.ui</file>
    <file preprocess="xml-stripblanks">roster/row-list.ui</file>
    <file preprocess="xml-stripblanks">roster/unit-editor.ui</file>
    <file preprocess="xml-stripblanks">roster/verdict-bar.ui</file>
    <file preprocess="xml-stripblanks">section-heading.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">start/army-card.ui</file>
    <file preprocess="xml-stripblanks">start/recent-card.ui</file>
    <file preprocess="xml-stripblanks">start/share.ui</file>
    <file preprocess="xml-stripblanks">start/start-page.ui</file>
    <file preprocess="xml-stripblanks">unit/figure-line.ui</file>
    <file preprocess="xml-stripblanks">unit/option-chip.ui</file>
    <file preprocess="xml-stripblanks">unit/option-group.ui</file>
    <file preprocess="xml-stripblanks">unit/stat-cell.ui</file>
    <file preprocess="xml-stripblanks">unit/stat-table.ui</file>
    <file preprocess="xml-stripblanks">unit/stat-tile.ui</file>
    <file preprocess="xml-stripblanks">unit/stats-view.ui</file>
    <file preprocess="xml-stripblanks">unit/unit-controls.ui</file>
    <file preprocess="xml-stripblanks">unit/working-view.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
</gresources>
