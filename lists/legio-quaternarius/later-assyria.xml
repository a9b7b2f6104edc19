<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="later-assyria" name="Later Assyria" rules="legio-quaternarius" number="2" dates="c. 750–600 BC">
  <troop id="quradu" name="Quradu (Royal Guard)" count="1" code="HI*SS,Sh*Elite">
    <printed cost="15" subtotal="15"/>
  </troop>
  <troop id="heavy-spearmen" name="Heavy Spearmen" count="5" code="HI*SS,Sh">
    <printed cost="13" subtotal="65"/>
  </troop>
  <troop id="heavy-archers" name="Heavy Archers" count="3" code="LHI*B,Sh">
    <printed cost="7.5" subtotal="21.5"/>
  </troop>
  <troop id="heavy-slingers" name="Heavy Slingers" count="1" code="LHI*Sl,noSh">
    <printed cost="6" subtotal="6"/>
  </troop>
  <troop id="pioneers" name="Pioneers" count="1" code="LHI*2H,noSh">
    <printed cost="12" subtotal="12"/>
  </troop>
  <troop id="light-spearmen" name="Light Spearmen" count="3" code="LMI*SS,Sh">
    <printed cost="6.5" subtotal="19.5"/>
  </troop>
  <troop id="heavy-cavalry" name="Heavy Cavalry" count="2" code="HC*SS,B,noSh">
    <printed cost="14" subtotal="28"/>
  </troop>
  <troop id="light-cavalry" name="Light Cavalry" count="1" code="LC*B">
    <printed cost="7" subtotal="7"/>
  </troop>
  <troop id="heavy-chariots" name="Heavy Chariots" count="2" code="HCh*B*Elite">
    <printed cost="17" subtotal="34"/>
  </troop>
  <troop id="light-chariots" name="Light Chariots" count="1" code="LCh*B">
    <printed cost="12" subtotal="12"/>
  </troop>
  <troop id="light-archers" name="Light Archers" count="2" code="LI*B">
    <printed cost="2.5" subtotal="6"/>
  </troop>
  <troop id="light-slingers" name="Light Slingers" count="1" code="LI*Sl,noSh">
    <printed cost="2" subtotal="2"/>
  </troop>
  <troop id="light-javelinmen" name="Light Javelinmen" count="1" code="LI*J,Sh">
    <printed cost="4" subtotal="4"/>
  </troop>
  <troop id="light-stone-throwers" name="Light Stone Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="27" total="281"/>
</list>
