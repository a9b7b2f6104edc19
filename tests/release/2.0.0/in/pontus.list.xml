<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="pontus" name="Pontus" rules="legio-quaternarius" dates="110–47 BC" closed="true">
  <notes>The armies of Mithridates VI.</notes>
  <troop id="general" name="Mithridates" count="1" code="General"/>
  <troop id="phalanx" name="Phalanx" count="4" code="HI*PK,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="legions" name="Imitation Legions" count="2" max="4" code="HI*LS,Sh">
    <choice option="Pi"/>
  </troop>
  <troop id="nobles" name="Noble Cavalry" count="2" min="1" code="HC*SS,Sh"/>
  <troop id="scythes" name="Scythed Chariots" count="1" code="HCh*J">
    <special-rule>
      <text>Reckless: +10 morale.</text>
      <modifier table="morale" label="Reckless" value="10"/>
    </special-rule>
  </troop>
  <troop id="archers" name="Archers" count="4" code="LI*B"/>
  <quota troops="phalanx legions" min="4" max="10"/>
  <quota any="horse chariot" min-share="10" max-share="40"/>
  <quota troops="scythes" max="1" per="4" of="phalanx"/>
  <ally list="later-carthage" max-share="25"/>
  <special-rule>
    <text>Pikemen have +5 morale.</text>
    <modifier table="morale" label="Royal pikes" all="PK" value="5"/>
  </special-rule>
  <variant id="late" name="Late Pontus" closed="false" scales="true">
    <quota troops="legions" min="2" reason="Mithridates rebuilt his army on Roman lines."/>
    <ally list="mauryan-india"/>
  </variant>
</list>
