<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="seleucid" name="Seleucid" rules="simple-2d6" number="2">
  <notes>The source gives no quantities.</notes>
  <troop id="phalangites" name="Phalangites" code="Inf*Heavy,Pike"/>
  <troop id="argyraspids" name="Argyraspids" code="Inf*Heavy,Pike*Elite"/>
  <troop id="thureophoroi" name="Thureophoroi" code="Inf*Medium,Spear,Javelin"/>
  <troop id="archers" name="Archers" code="Inf*Light,Bow"/>
  <troop id="galatians" name="Galatians" code="Inf*Medium,Javelin"/>
  <troop id="companions-or-agema" name="Companions or Agema" code="Cav*Heavy,Kontos*Elite"/>
  <troop id="line-cavalry" name="Line Cavalry" code="Cav*Medium,Spear"/>
  <troop id="cataphracts" name="Cataphracts" code="Cav*Heavy,Kontos,Cataphract"/>
  <troop id="skythians" name="Skythians" code="Cav*Light,Bow"/>
  <troop id="elephants" name="Elephants" code="El*Pike,Bow,Javelin"/>
  <troop id="scythed-chariots" name="Scythed Chariots" code="Ch*Heavy,Scythed"/>
</list>
