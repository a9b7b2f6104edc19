<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="own-irregular-ancients" name="Own List" rules="irregular-ancients">
  <troop id="troop-1" name="Troop 1" code="Battle*strips=5,Reg,B*LS,Limbs,Sh" count="2" min="1" max="3">
    <printed cost="1" subtotal="4"/>
  </troop>
  <troop id="troop-2" name="Troop 2" code="Aux*Horse,strips=3,Irr,C*Spear,HalfBarded" count="2" min="1" max="3">
    <printed cost="2" subtotal="4"/>
  </troop>
  <troop id="troop-3" name="Troop 3" code="Aux*Chariot,strips=2,Reg*Bow" count="2" min="1" max="3">
    <printed cost="3" subtotal="4"/>
  </troop>
  <printed units="5" total="12"/>
</list>
