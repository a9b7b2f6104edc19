<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="teutonic-knights" name="Teutonic Knights" rules="legio-quaternarius" number="10">
  <notes>The author chose these troops to suit the figures that he owned, as much as the history.</notes>
  <troop id="brother-knights" name="Brother Knights" count="2" code="EHC*LS,Sh*Elite">
    <printed cost="21" subtotal="42"/>
  </troop>
  <troop id="allied-knights" name="Allied Knights" count="2" code="EHC*LS,Sh">
    <printed cost="18" subtotal="36"/>
  </troop>
  <troop id="sergeants" name="Sergeants" count="2" code="HC*LS,Sh">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="axe-throwers" name="Axe-Throwers" count="2" code="HI*Pi,Sh">
    <printed cost="14" subtotal="28"/>
  </troop>
  <troop id="spearmen" name="Spearmen" count="4" code="HI*LS,Sh">
    <printed cost="14" subtotal="56"/>
  </troop>
  <troop id="crossbowmen" name="Crossbowmen" count="4" code="HI*CXB">
    <printed cost="7" subtotal="28"/>
  </troop>
  <troop id="archers" name="Archers" count="2" code="LI*B">
    <printed cost="2.5" subtotal="5"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="21" total="275"/>
</list>
