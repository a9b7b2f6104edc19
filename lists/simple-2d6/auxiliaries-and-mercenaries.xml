<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="auxiliaries-and-mercenaries" name="Auxiliaries and Mercenaries" rules="simple-2d6" number="3" open="true">
  <notes>Any army may field these. The source gives no quantities.</notes>
  <troop id="spanish-scutarii" name="Spanish Scutarii" code="Inf*Medium,Pila*Elite"/>
  <troop id="gallic-warriors" name="Gallic Warriors" code="Inf*Medium,Javelin"/>
  <troop id="cretan-archers" name="Cretan Archers" code="Inf*Light,Bow*Elite"/>
  <troop id="thracian-peltasts" name="Thracian Peltasts" code="Inf*Medium,Javelin"/>
  <troop id="thracians" name="Thracians" code="Inf*Medium,Rhomphaia*Elite"/>
  <troop id="slingers" name="Slingers" code="Inf*Light,Sling"/>
  <troop id="numidian-horse" name="Numidian Horse" code="Cav*Light,Javelin"/>
</list>
