<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="indian" name="Indian" rules="simple-2d6" number="4">
  <notes>The source gives no quantities. A two-horse chariot carries either javelins or a bow, and both ranges are shown.</notes>
  <troop id="archers" name="Archers" code="Inf*Medium,Longbow"/>
  <troop id="javelinmen" name="Javelinmen" code="Inf*Medium,Javelin"/>
  <troop id="skirmishers" name="Skirmishers" code="Inf*Light,Javelin"/>
  <troop id="indian-cavalry" name="Indian Cavalry" code="Cav*Medium,Javelin"/>
  <troop id="four-horse-chariots" name="Four-horse Chariots" code="Ch*Heavy,Bow,Javelin"/>
  <troop id="two-horse-chariots" name="Two-horse Chariots" code="Ch*Medium,Bow,Javelin"/>
  <troop id="elephants" name="Elephants" code="El*Bow,Javelin"/>
</list>
