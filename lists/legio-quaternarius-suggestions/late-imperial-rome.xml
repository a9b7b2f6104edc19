<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="late-imperial-rome" name="Late Imperial Rome" rules="legio-quaternarius" number="7" dates="AD 300–450" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. A field army of small legions and palace auxiliaries, with more horse than of old. Their enemy is the Goths, as at Adrianople, who also served them as allies.</notes>
  <troop id="legionaries" name="Legionaries" count="5" code="HI*LS,Sh">
    <choice option="Elite" max="2"/>
    <choice option="J" max="4"/>
  </troop>
  <troop id="auxilia-palatina" name="Auxilia Palatina" count="3" code="LHI*J,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="limitanei" name="Limitanei" count="3" code="MI*SS,Sh">
    <choice option="Levy"/>
  </troop>
  <troop id="archers" name="Archers" count="4" code="LMI*B"/>
  <troop id="scholae" name="Scholae" count="1" code="HC*J,Sh*Elite"/>
  <troop id="equites" name="Equites" count="2" code="HC*J,Sh"/>
  <troop id="cataphracts" name="Cataphracts" count="1" code="SHC*LS"/>
  <troop id="illyrians" name="Illyrian Horse" count="2" code="LC*J,Sh"/>
  <troop id="horse-archers" name="Horse Archers" count="1" code="LC*B"/>
  <troop id="ballistae" name="Ballistae" count="1" code="ENG"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="legionaries auxilia-palatina" min="5" max="14"/>
  <quota troops="scholae cataphracts" max="3"/>
  <quota troops="ballistae" max="1" per="4" of="legionaries"/>
  <quota any="horse" min-share="15" max-share="45"/>
  <ally list="goths" max-share="25"/>
</list>
