<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="rome" name="Rome" rules="throw-me-a-6" number="1">
  <notes>The source gives no armour for the heavy infantry or the cavalry, so none is chosen.</notes>
  <troop id="legionaries" name="Legionaries" count="4" code="Legion"/>
  <troop id="velites" name="Velites" count="2" code="Sk*Unarmoured"/>
  <troop id="roman-cavalry" name="Roman Cavalry" count="2" code="Cav"/>
</list>
