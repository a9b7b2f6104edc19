<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="new-kingdom-egypt" name="New Kingdom Egypt" rules="legio-quaternarius" number="1">
  <troop id="light-chariots" name="Light Chariots" count="8" code="LCh*B*Elite">
    <printed cost="14" subtotal="104"/>
  </troop>
  <troop id="spearmen" name="Spearmen" count="6" code="MI*SS,Sh">
    <printed cost="7.5" subtotal="45"/>
  </troop>
  <troop id="archers" name="Archers" count="8" code="MI*B">
    <printed cost="5" subtotal="40"/>
  </troop>
  <troop id="macemen" name="Macemen" count="2" code="HI*2H,noSh">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="light-archers" name="Light Archers" count="4" code="LI*B">
    <printed cost="2.5" subtotal="10"/>
  </troop>
  <troop id="stone-throwers" name="Stone Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="33" total="279"/>
</list>
