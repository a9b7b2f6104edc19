<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="classical-greeks" name="Classical Greeks" rules="legio-quaternarius" number="1" dates="500–350 BC" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. The citizen hoplites of the city states, with few horse and a screen of light troops. Their enemy is Achaemenid Persia, as at Marathon and Plataea.</notes>
  <troop id="spartans" name="Spartan Hoplites" count="2" code="HI*LS,Sh*Elite"/>
  <troop id="hoplites" name="Citizen Hoplites" count="8" code="HI*LS,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="unarmoured-hoplites" name="Unarmoured Hoplites" count="3" code="MI*LS,Sh"/>
  <troop id="peltasts" name="Peltasts" count="3" code="LMI*J,Sh"/>
  <troop id="psiloi" name="Psiloi" count="4" code="LI*J,noSh">
    <choice option="Sh"/>
  </troop>
  <troop id="cretan-archers" name="Cretan Archers" count="2" code="LI*B">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="slingers" name="Slingers" count="8" code="LI*Sl,Sh"/>
  <troop id="cavalry" name="Citizen Cavalry" count="2" code="MC*J,noSh"/>
  <troop id="thessalians" name="Thessalian Horse" count="1" code="LC*J,noSh"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="spartans hoplites unarmoured-hoplites" min="8" max="18"/>
  <quota troops="spartans" max="1" per="2" of="hoplites"/>
  <quota troops="cretan-archers" max="2"/>
  <quota any="horse" max-share="20"/>
</list>
