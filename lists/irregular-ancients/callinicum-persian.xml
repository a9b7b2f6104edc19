<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="callinicum-persian" name="Callinicum: Persian" rules="irregular-ancients" number="3">
  <notes>As replayed, with its opening orders. The two units of heavy cavalry differ only in those.</notes>
  <troop id="heavy-cavalry" name="Heavy Cavalry" count="1" code="Aux*Horse,strips=3,Irr,B*Bow,Body,Limbs,Sh,HalfBarded*Slow,Attack"/>
  <troop id="reserve-heavy-cavalry" name="Reserve Heavy Cavalry" count="1" code="Aux*Horse,strips=3,Irr,B*Bow,Body,Limbs,Sh,HalfBarded*Quick,Attack"/>
  <troop id="elite-heavy-cavalry" name="Elite Heavy Cavalry" count="1" code="Aux*Horse,strips=3,Irr,A*Bow,Body,Limbs,Sh,HalfBarded*Quick,Attack"/>
  <troop id="lakhmid-light-cavalry" name="Lakhmid Light Cavalry" count="3" code="Sk*Horse,Irr,C*Jav,Sh*Quick,Attack"/>
  <troop id="general" name="General" count="1" code="General*Horse,A*Bow,Sh,HalfBarded"/>
</list>
