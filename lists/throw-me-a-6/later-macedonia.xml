<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="later-macedonia" name="Later Macedonia" rules="throw-me-a-6" number="2">
  <notes>The source gives no armour for the heavy infantry or the cavalry, so none is chosen.</notes>
  <troop id="phalangites" name="Phalangites" count="4" code="Pike"/>
  <troop id="archers" name="Archers" count="2" code="Sk*Unarmoured"/>
  <troop id="companions" name="Companions" count="1" code="Cav"/>
  <troop id="macedonian-cavalry" name="Macedonian Cavalry" count="1" code="Cav"/>
</list>
