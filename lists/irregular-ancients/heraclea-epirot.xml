<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="heraclea-epirot" name="Heraclea: Epirot" rules="irregular-ancients" number="2">
  <notes>As replayed, with its opening orders. Pyrrhus is not in the replay’s list, and fights in it as the Agema do.</notes>
  <troop id="hypaspists" name="Hypaspists" count="1" code="Battle*strips=5,Reg,B*Pike,Limbs,Sh*Quick,Attack"/>
  <troop id="pikemen-and-hoplites" name="Pikemen and Hoplites" count="1" code="Battle*strips=8,Reg,C*Pike,Limbs,Sh*Quick,Attack"/>
  <troop id="light-infantry" name="Light Infantry" count="1" code="Aux*strips=2,Irr,C*Jav,Sh*Slow,Lure"/>
  <troop id="archers" name="Archers" count="1" code="Sk*Irr,C*Bow*Quick,Lure"/>
  <troop id="slingers" name="Slingers" count="1" code="Sk*Irr,C*Sling*Quick,Lure"/>
  <troop id="agema" name="Agema" count="1" code="Aux*Horse,strips=2,Reg,A*Spear,Sh*Quick,Attack"/>
  <troop id="light-cavalry" name="Light Cavalry" count="1" code="Sk*Horse,C*Jav,Sh*Slow,Lure"/>
  <troop id="elephant" name="Elephant" count="1" code="El*Irr,C*Quick,Attack"/>
  <troop id="pyrrhus" name="Pyrrhus" count="1" code="General*Horse,Reg,A*Spear,Sh"/>
</list>
