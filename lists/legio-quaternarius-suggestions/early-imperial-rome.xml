<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="early-imperial-rome" name="Early Imperial Rome" rules="legio-quaternarius" number="5" dates="27 BC–AD 200" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Legions, with auxiliaries in about equal numbers, and artillery. Their enemy is the Gauls, as in the risings of AD 21 and 70.</notes>
  <troop id="praetorians" name="Praetorians" count="1" code="HI*Pi,Sh*Elite"/>
  <troop id="legionaries" name="Legionaries" count="6" code="HI*Pi,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="auxiliaries" name="Auxiliaries" count="3" code="LHI*J,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="auxiliary-archers" name="Auxiliary Archers" count="3" code="LHI*B"/>
  <troop id="slingers" name="Slingers" count="4" code="LI*Sl,Sh"/>
  <troop id="auxiliary-cavalry" name="Auxiliary Cavalry" count="3" code="HC*J,Sh">
    <choice option="Elite" max="1"/>
    <choice option="LS" max="1"/>
  </troop>
  <troop id="moors" name="Moorish Horse" count="2" code="LC*J,Sh"/>
  <troop id="horse-archers" name="Horse Archers" count="1" code="LC*B"/>
  <troop id="scorpions" name="Scorpions" count="1" code="ENG"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="praetorians legionaries" min="4" max="12"/>
  <quota troops="praetorians" max="1" per="4" of="legionaries"/>
  <quota troops="auxiliaries" min="2" max="8"/>
  <quota troops="scorpions" max="1" per="3" of="legionaries"/>
  <quota any="horse" min-share="10" max-share="30"/>
</list>
