<?xml version="1.0" encoding="UTF-8"?>
<rules format="1" id="toy" name="Toy Soldiers" limit="40">
  <tag id="leader" name="Leaders" icon="commander"/>
  <tag id="close" name="At close quarters" situation="true"/>
  <tag id="wet" name="In water" situation="true"/>
  <tag id="cold" name="In frost" situation="true"/>
  <type id="Knight" name="Knight" tags="leader"/>
  <type id="Mouse" name="Mouse"/>
  <type id="Rat" name="Rat" counts-as="Mouse"/>
  <group id="weapon" name="Weapons" choose="several">
    <option id="Axe" name="axe"/>
    <option id="Dart" name="dart"/>
    <option id="Pea" name="pea"/>
  </group>
  <group id="extra" name="Extras" choose="several">
    <option id="Gilded" name="gilded"/>
    <option id="Banner" name="banner"/>
    <option id="Ranks" name="ranks"><amount min="1" max="4"/></option>
  </group>
  <quota all="leader" min="1" reason="Somebody must lead."/>
  <table id="cost" name="Cost">
    <row label="Knight" all="Knight" value="10"/>
    <row label="Mouse" all="Mouse" value="9"/>
    <modifier label="Gilding" all="Gilded" value="1"><band from="10" value="5"/></modifier>
    <modifier label="Banner" all="Banner" value="1" bands-read="total"><band from="10" value="3"/></modifier>
    <modifier label="Extra weapon" per-tag="weapon" free="1" value="0.25"/>
    <modifier label="Each rank" per-amount="Ranks" value="2"/>
  </table>
  <table id="armour" name="Armour">
    <row label="Plate" all="Knight" value="3"/>
    <row label="Fur" value="1"/>
  </table>
  <table id="misery" name="Misery">
    <row label="Content" value="0"/>
    <modifier label="Wet" all="wet" value="1"/>
    <modifier label="Cold" all="cold" value="1"/>
  </table>
  <table id="move" name="Move" show="line" round="up">
    <column label="Dry" none="wet"/>
    <column label="Wet" all="wet"/>
    <row label="Knight" all="Knight" value="2 impassable"/>
    <row label="Mouse" value="5 unknown"/>
    <modifier label="Frost" all="cold" effect="halve"/>
  </table>
  <table id="range" name="Range" show="line" each="weapon" keep="each">
    <row label="Dart" all="using:Dart" value="2"/>
    <row label="Pea" all="using:Pea" value="6"/>
  </table>
  <table id="fight" name="Fight" each="weapon" min="1">
    <counts-as tag="using:Dart" as="using:Axe" all="close"/>
    <row label="Axe" all="using:Axe" value="7"/>
    <row label="Dart" all="using:Dart" value="4"/>
    <row label="Pea" value="2"/>
    <modifier label="Misery" per-table="misery" value="-2"/>
    <modifier label="Better armour" compare="armour" is="greater" value="1"/>
  </table>
</rules>
