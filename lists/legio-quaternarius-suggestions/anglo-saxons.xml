<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="anglo-saxons" name="Anglo-Saxons" rules="legio-quaternarius" number="9" dates="AD 1016–1071" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. A shield wall of thegns and fyrd, stiffened by huscarls with long axes. They ride to battle, and fight on foot. Their enemy is the Normans, as at Hastings.</notes>
  <troop id="huscarls" name="Huscarls" count="4" code="HI*2H,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="thegns" name="Thegns" count="5" code="HI*LS,Sh">
    <choice option="J" max="2"/>
  </troop>
  <troop id="select-fyrd" name="Select Fyrd" count="9" code="MI*LS,Sh"/>
  <troop id="great-fyrd" name="Great Fyrd" count="6" code="MI*SS,Sh*Levy"/>
  <troop id="javelinmen" name="Javelinmen" count="3" code="LI*J,Sh"/>
  <troop id="archers" name="Archers" count="2" code="LI*B"/>
  <troop id="slingers" name="Slingers" count="2" code="LI*Sl,Sh"/>
  <troop id="mounted-thegns" name="Mounted Thegns" count="0" code="HC*J,Sh"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="huscarls thegns" min="4" max="12"/>
  <quota troops="huscarls" max="1" per="2" of="select-fyrd"/>
  <quota troops="select-fyrd great-fyrd" min="8"/>
  <quota troops="archers slingers" max="4"/>
  <quota any="horse" max-share="10"/>
</list>
