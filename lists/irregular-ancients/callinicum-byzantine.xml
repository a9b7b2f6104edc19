<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="callinicum-byzantine" name="Callinicum: Byzantine" rules="irregular-ancients" number="4">
  <notes>As replayed, with its opening orders. The replay’s list calls the light cavalry Lakhmids, and its account Ghassanids.</notes>
  <troop id="skutatoi" name="Skutatoi" count="1" code="Battle*strips=6,Reg,C*LS,Bow,Limbs,Sh*Slow,Attack"/>
  <troop id="heavy-cavalry" name="Heavy Cavalry" count="2" code="Aux*Horse,strips=2,Reg,B*Bow,Body,Limbs,Sh*Slow,Attack"/>
  <troop id="elite-heavy-cavalry" name="Elite Heavy Cavalry" count="1" code="Aux*Horse,strips=2,Reg,A*Bow,Body,Limbs,Sh*Slow,Attack"/>
  <troop id="isaurian-light-infantry" name="Isaurian Light Infantry" count="1" code="Aux*strips=2,Reg,C*Jav,Sh*Slow,Lure"/>
  <troop id="ghassanid-light-cavalry" name="Ghassanid Light Cavalry" count="3" code="Sk*Horse,Irr,D*Jav,Sh*Slow,Lure"/>
  <troop id="general" name="General" count="1" code="General*Horse,A*Bow,Sh,HalfBarded"/>
</list>
