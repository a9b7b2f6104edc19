<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="sassanid-persia" name="Sassanid Persia" rules="legio-quaternarius" number="8" dates="AD 250–650">
  <troop id="clibanarii" name="Clibanarii" count="5" code="EHC*LS,B,Sh">
    <printed cost="20" subtotal="100"/>
  </troop>
  <troop id="cataphractarii" name="Cataphractarii" count="2" code="SHC*LS,Sh*Elite">
    <printed cost="24" subtotal="48"/>
  </troop>
  <troop id="sassanid-light-cavalry" name="Sassanid Light Cavalry" count="2" code="LC*J,B,Sh">
    <printed cost="10" subtotal="20"/>
  </troop>
  <troop id="elephant" name="Elephant" count="1" code="El*B">
    <printed cost="16" subtotal="16"/>
  </troop>
  <troop id="archers" name="Archers" count="2" code="LI*B">
    <printed cost="2.5" subtotal="5"/>
  </troop>
  <troop id="slingers" name="Slingers" count="2" code="LI*Sl,Sh">
    <printed cost="2.5" subtotal="5"/>
  </troop>
  <troop id="javelinmen" name="Javelinmen" count="2" code="LI*J,Sh">
    <printed cost="4" subtotal="8"/>
  </troop>
  <troop id="levy-spearmen" name="Levy Spearmen" count="6" code="MI*SS,Sh*Levy">
    <printed cost="4" subtotal="24"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="25" total="276"/>
</list>
