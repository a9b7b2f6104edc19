<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="legio">
  <schema id="org.legio.Legio" path="/org/legio/Legio/">
    <key name="animate-games" type="b">
      <default>true</default>
      <summary>Animate games</summary>
      <description>Whether moves slide and hits flash on the map of a game.</description>
    </key>
    <key name="armies-order" type="s">
      <choices>
        <choice value="name"/>
        <choice value="list"/>
        <choice value="points"/>
        <choice value="date"/>
      </choices>
      <default>"date"</default>
      <summary>Order of my armies</summary>
      <description>What My Armies is sorted by.</description>
    </key>
    <key name="collection" type="s">
      <default>""</default>
      <summary>My collection</summary>
      <description>The URI of the roster that lists the figures that the player owns. Empty for none.</description>
    </key>
    <key name="last-folder" type="s">
      <default>""</default>
      <summary>Last folder</summary>
      <description>The URI of the folder in which file dialogs start. Empty for none.</description>
    </key>
    <key name="paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>"locale"</default>
      <summary>Paper</summary>
      <description>The paper for printing and exporting.</description>
    </key>
    <key name="base-width" type="d">
      <range min="20" max="180"/>
      <default>60</default>
      <summary>Width of a base</summary>
      <description>The width of printed labels, in millimetres.</description>
    </key>
    <key name="measure" type="s">
      <choices>
        <choice value="cells"/>
        <choice value="in"/>
        <choice value="cm"/>
      </choices>
      <default>"cells"</default>
      <summary>Distances</summary>
      <description>What a roster’s printouts give moves and ranges in.</description>
    </key>
    <key name="cell-inches" type="d">
      <range min="0.25" max="100"/>
      <default>3</default>
      <summary>A cell in inches</summary>
      <description>The length of a square or hex, where distances are in inches.</description>
    </key>
    <key name="cell-centimetres" type="d">
      <range min="0.25" max="100"/>
      <default>7.5</default>
      <summary>A cell in centimetres</summary>
      <description>The length of a square or hex, where distances are in centimetres.</description>
    </key>
    <key name="playtest-battles" type="u">
      <range min="1" max="1000000"/>
      <default>1200</default>
      <summary>Battles of a playtest</summary>
      <description>About how many battles a playtest starts with, shared among its opponents.</description>
    </key>
    <key name="worth-battles" type="u">
      <range min="1" max="1000000"/>
      <default>1000</default>
      <summary>Battles that test a price</summary>
      <description>How many battles are played at a troop’s price, and again at other prices.</description>
    </key>
    <key name="table" type="(ssb)">
      <default>("", "", false)</default>
      <summary>My table</summary>
      <description>The table that new battles are laid out on: its size, such as 120x90cm, the size of a cell, and whether it has no grid. An empty size is the rule set’s own.</description>
    </key>
    <key name="rules" type="s">
      <default>"legio-quaternarius"</default>
      <summary>Rule set</summary>
      <description>The id of the rule set that new rosters, lists and battles start with.</description>
    </key>
  </schema>
</schemalist>
