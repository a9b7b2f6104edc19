<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="achaemenid-persia" name="Achaemenid Persia" rules="legio-quaternarius" number="2" dates="550–330 BC" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Archers behind a wall of shields, good horse, and levies from the whole empire. Scythed chariots belong to the later kings. Their enemy is the Classical Greeks, as at Plataea and Cunaxa.</notes>
  <troop id="immortals" name="Immortals" count="2" code="LHI*SS,B,Sh*Elite"/>
  <troop id="sparabara" name="Sparabara" count="6" code="MI*SS,B,Sh"/>
  <troop id="takabara" name="Takabara" count="3" code="LMI*J,Sh"/>
  <troop id="levies" name="Subject Levies" count="8" code="MI*SS,Sh*Levy"/>
  <troop id="archers" name="Archers" count="1" code="LI*B"/>
  <troop id="persian-cavalry" name="Persian Cavalry" count="4" code="HC*J,B,noSh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="bactrians" name="Bactrian Cavalry" count="2" code="MC*J,B,noSh"/>
  <troop id="saka" name="Saka Horse Archers" count="2" code="LC*B"/>
  <troop id="camels" name="Arab Camelry" count="1" code="LCam*B"/>
  <troop id="scythed-chariots" name="Scythed Chariots" count="1" code="HCh"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="sparabara" min="4" max="12"/>
  <quota troops="immortals" max="1" per="3" of="sparabara"/>
  <quota troops="camels scythed-chariots" max="3"/>
  <quota any="horse" min-share="20" max-share="50"/>
  <ally list="classical-greeks" max-share="25"/>
</list>
