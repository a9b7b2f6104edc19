<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="parthia" name="Parthia" rules="legio-quaternarius" number="4" dates="250 BC–AD 225" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Horse archers wear the enemy down until the armoured nobles can charge. Their enemy is Late Republican Rome, as at Carrhae.</notes>
  <troop id="cataphracts" name="Cataphracts" count="5" code="SHC*LS">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="lesser-nobles" name="Lesser Nobles" count="1" code="EHC*LS,B,noSh"/>
  <troop id="horse-archers" name="Horse Archers" count="11" code="LC*B">
    <choice option="Elite" max="3"/>
  </troop>
  <troop id="camel-cataphracts" name="Camel Cataphracts" count="1" code="EHCam*LS,noSh"/>
  <troop id="hillmen" name="Hillmen" count="2" code="LMI*J,Sh"/>
  <troop id="city-militia" name="City Militia" count="4" code="MI*SS,Sh*Levy"/>
  <troop id="archers" name="Archers" count="1" code="LI*B"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="cataphracts lesser-nobles" min="2" max="8"/>
  <quota troops="horse-archers" min="6"/>
  <quota troops="camel-cataphracts" max="1" per="4" of="cataphracts"/>
  <quota any="foot" max-share="25"/>
</list>
