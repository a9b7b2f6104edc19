<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="palmyra" name="Palmyra" rules="legio-quaternarius" number="7" dates="AD 200–275">
  <troop id="cataphracts" name="Cataphracts" count="6" code="SHC*LS">
    <printed cost="21" subtotal="126"/>
  </troop>
  <troop id="heavy-camelry" name="Heavy Camelry" count="2" code="HCam*J,B,Sh">
    <printed cost="18" subtotal="36"/>
  </troop>
  <troop id="palmyran-regular-light-cavalry" name="Palmyran Regular Light Cavalry" count="1" code="LC*J,B,Sh">
    <printed cost="10" subtotal="10"/>
  </troop>
  <troop id="palmyran-irregular-light-cavalry" name="Palmyran Irregular Light Cavalry" count="1" code="LC*B">
    <printed cost="7" subtotal="7"/>
  </troop>
  <troop id="spearmen" name="Spearmen" count="3" code="MI*LS,Sh">
    <printed cost="8" subtotal="24"/>
  </troop>
  <troop id="palmyran-archers" name="Palmyran Archers" count="6" code="LI*B">
    <printed cost="2.5" subtotal="15"/>
  </troop>
  <troop id="javelinmen" name="Javelinmen" count="2" code="LI*J,Sh">
    <printed cost="4" subtotal="8"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="24" total="276"/>
</list>
