<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="successors" name="Macedonian Successor States" rules="legio-quaternarius" number="5" dates="300–100 BC" core="true">
  <notes>The troops that every Successor army has. Each kingdom adds its own.</notes>
  <troop id="phalanx" name="Phalanx" count="5" code="HI*PK,Sh">
    <printed cost="15" subtotal="75"/>
  </troop>
  <troop id="hypaspists" name="Hypaspists" count="2" code="LHI*LS,Sh*Elite">
    <printed cost="14" subtotal="28"/>
  </troop>
  <troop id="successor-heavy-cavalry" name="Successor Heavy Cavalry" count="2" code="HC*SS,Sh">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="successor-light-cavalry" name="Successor Light Cavalry" count="2" code="LC*J,Sh">
    <printed cost="9" subtotal="18"/>
  </troop>
  <troop id="african-elephant" name="African Elephant" count="1" code="El*J">
    <printed cost="16" subtotal="16"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="15" total="217"/>
  <variant id="antigonid" name="Antigonid Successors">
    <notes>The Thracian Lances are printed as light infantry, but priced as the light cavalry that they are here.</notes>
    <troop id="thracian-peltasts" name="Thracian Peltasts" count="1" code="LMI*2H,J,Sh">
      <printed cost="8.5" subtotal="17"/>
    </troop>
    <troop id="thracian-archers" name="Thracian Archers" count="2" code="LI*B">
      <printed cost="2.5" subtotal="5"/>
    </troop>
    <troop id="thracian-lances" name="Thracian Lances" count="1" code="LC*LS,noSh">
      <printed code="LI*LS,No Sh" cost="8" subtotal="8"/>
    </troop>
    <troop id="javelinmen" name="Javelinmen" count="2" code="LI*J,Sh">
      <printed cost="4" subtotal="8"/>
    </troop>
    <troop id="slingers" name="Slingers" count="2" code="LI*Sl,Sh">
      <printed cost="2.5" subtotal="5"/>
    </troop>
    <troop id="staff-slingers" name="Staff Slingers" count="1" code="LI*StSl">
      <printed cost="2.5" subtotal="2.5"/>
    </troop>
    <troop id="scythians" name="Scythians" count="1" code="LC*B">
      <printed cost="7" subtotal="7"/>
    </troop>
    <printed units="25" total="277"/>
  </variant>
  <variant id="ptolemaic" name="Ptolemaic Successors">
    <troop id="camel-archers" name="Camel Archers" count="1" code="LCam*B">
      <printed cost="8" subtotal="8"/>
    </troop>
    <troop id="chariots" name="Chariots" count="1" code="LCh*B">
      <printed cost="12" subtotal="12"/>
    </troop>
    <troop id="additional-successor-heavy-cavalry" name="Additional Successor Heavy Cavalry" count="1" code="HC*SS,Sh">
      <printed cost="15" subtotal="15"/>
    </troop>
    <troop id="peltasts" name="Peltasts" count="2" code="LMI*LS,J,Sh">
      <printed cost="8" subtotal="16"/>
    </troop>
    <troop id="egyptian-archers" name="Egyptian Archers" count="4" code="LI*B">
      <printed cost="2.5" subtotal="10"/>
    </troop>
    <printed units="24" total="278"/>
  </variant>
  <variant id="seleucid" name="Seleucid Successors">
    <troop id="cataphracts" name="Cataphracts" count="1" code="EHC*LS,noSh">
      <printed cost="16" subtotal="16"/>
    </troop>
    <troop id="camel-archers" name="Camel Archers" count="1" code="LCam*B">
      <printed cost="8" subtotal="8"/>
    </troop>
    <troop id="seleucid-archers" name="Seleucid Archers" count="5" code="LI*B">
      <printed cost="2.5" subtotal="12.5"/>
    </troop>
    <troop id="peltasts" name="Peltasts" count="3" code="LMI*LS,J,Sh">
      <printed cost="8" subtotal="24"/>
    </troop>
    <printed units="25" total="277.5"/>
  </variant>
</list>
