<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="gauls" name="Gauls" rules="legio-quaternarius" number="6" dates="400 BC–AD 70" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Massed warbands led by mounted nobles. Chariots and Gaesatae belong to the earlier wars, and the armoured crupellarii to the rising of AD 21. Their enemy is Early Imperial Rome, as at Augustodunum.</notes>
  <troop id="noble-cavalry" name="Noble Cavalry" count="2" code="HC*J,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="cavalry" name="Gallic Cavalry" count="4" code="MC*J,Sh"/>
  <troop id="chariots" name="Chariots" count="1" code="LCh*J"/>
  <troop id="soldurii" name="Soldurii" count="1" code="HI*J,Sh*Elite"/>
  <troop id="warriors" name="Warriors" count="14" code="MI*J,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="gaesatae" name="Gaesatae" count="2" code="LMI*J,Sh*Elite"/>
  <troop id="crupellarii" name="Crupellarii" count="0" code="HI*SS,Sh"/>
  <troop id="youths" name="Youths" count="3" code="LI*J,Sh"/>
  <troop id="slingers" name="Slingers" count="3" code="LI*Sl,Sh"/>
  <troop id="archers" name="Archers" count="1" code="LI*B"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="warriors" min="8" max="24"/>
  <quota troops="soldurii crupellarii" max="1" per="6" of="warriors"/>
  <quota troops="gaesatae" max="4"/>
  <quota any="horse chariot" min-share="10" max-share="40"/>
</list>
