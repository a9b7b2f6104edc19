<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="normans" name="Normans" rules="legio-quaternarius" number="10" dates="AD 1000–1100" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Archers and spearmen prepare the way for mailed knights. Their enemy is the Anglo-Saxons, as at Hastings.</notes>
  <troop id="knights" name="Knights" count="7" code="HC*LS,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="bretons" name="Breton Cavalry" count="3" code="MC*J,Sh"/>
  <troop id="mailed-spearmen" name="Mailed Spearmen" count="3" code="HI*LS,Sh"/>
  <troop id="spearmen" name="Spearmen" count="6" code="MI*LS,Sh"/>
  <troop id="archers" name="Archers" count="3" code="LMI*B"/>
  <troop id="crossbowmen" name="Crossbowmen" count="1" code="LMI*CXB"/>
  <troop id="skirmishers" name="Skirmishers" count="3" code="LI*B"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="knights" min="4" max="12"/>
  <quota troops="bretons" max="1" per="2" of="knights"/>
  <quota troops="mailed-spearmen spearmen" min="3" max="10"/>
  <quota troops="crossbowmen" max="1" per="2" of="archers"/>
  <quota any="horse" min-share="30" max-share="70"/>
</list>
