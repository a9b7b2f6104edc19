<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="late-republican-rome" name="Late Republican Rome" rules="legio-quaternarius" number="3" dates="105–27 BC" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. The cohorts of Marius, Crassus and Caesar, who hired their horse and light troops abroad. Their enemy is Parthia, as at Carrhae.</notes>
  <troop id="legionaries" name="Legionaries" count="9" code="HI*Pi,Sh">
    <choice option="Elite" max="4"/>
  </troop>
  <troop id="recruits" name="Raw Legionaries" count="3" code="MI*Pi,Sh"/>
  <troop id="antesignani" name="Antesignani" count="1" code="LHI*J,Sh"/>
  <troop id="javelinmen" name="Javelinmen" count="2" code="LI*J,Sh"/>
  <troop id="cretan-archers" name="Cretan Archers" count="4" code="LI*B">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="slingers" name="Balearic Slingers" count="7" code="LI*Sl,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="gallic-cavalry" name="Gallic Cavalry" count="3" code="MC*J,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="numidians" name="Numidian Horse" count="1" code="LC*J,Sh"/>
  <troop id="scorpions" name="Scorpions" count="1" code="ENG"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="legionaries recruits" min="8" max="16"/>
  <quota troops="antesignani" max="1" per="4" of="legionaries"/>
  <quota troops="scorpions" max="1" per="6" of="legionaries recruits"/>
  <quota any="horse" max-share="25"/>
  <ally list="gauls" max-share="20"/>
</list>
