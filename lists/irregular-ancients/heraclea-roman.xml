<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="heraclea-roman" name="Heraclea: Roman" rules="irregular-ancients" number="1">
  <notes>As replayed, with its opening orders. The Leves are four units. The general takes part in the replay but is not in its list, and is given the class of the other generals.</notes>
  <troop id="leves" name="Leves" count="4" code="Sk*Reg,C*Jav*Quick,Lure"/>
  <troop id="hastati-and-principes" name="Hastati and Principes" count="1" code="Battle*strips=8,Reg,C*Pila,Limbs,Sh*Quick,Attack"/>
  <troop id="triarii" name="Triarii" count="1" code="Battle*strips=5,Reg,B*LS,Limbs,Sh*Quick,Attack"/>
  <troop id="light-infantry" name="Light Infantry" count="1" code="Aux*strips=2,Irr,C*Jav,Sh*Slow,Lure"/>
  <troop id="heavy-cavalry" name="Heavy Cavalry" count="1" code="Aux*Horse,strips=4,Reg,B*Spear,Sh*Slow,Attack"/>
  <troop id="light-cavalry" name="Light Cavalry" count="1" code="Sk*Horse,C*Jav,Sh*Slow,Lure"/>
  <troop id="general" name="General" count="1" code="General*Horse,A"/>
</list>
