<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="crusaders" name="Crusaders" rules="legio-quaternarius" number="11" dates="AD 1096–1192" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Spearmen and crossbowmen shelter the knights until the moment for one charge. Their enemy is the Ayyubids, as at Hattin and Arsuf.</notes>
  <troop id="military-orders" name="Templars and Hospitallers" count="1" code="EHC*LS,Sh*Elite"/>
  <troop id="knights" name="Knights" count="3" code="EHC*LS,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="sergeants" name="Mounted Sergeants" count="1" code="HC*LS,Sh"/>
  <troop id="turcopoles" name="Turcopoles" count="2" code="LC*J,B,Sh"/>
  <troop id="spearmen" name="Spearmen" count="6" code="HI*LS,Sh"/>
  <troop id="crossbowmen" name="Crossbowmen" count="5" code="HI*CXB">
    <choice option="Sh" max="2"/>
  </troop>
  <troop id="maronites" name="Maronite Archers" count="4" code="LMI*B"/>
  <troop id="pilgrims" name="Pilgrims" count="1" code="MI*SS,Sh*Levy"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="military-orders knights" min="2" max="7"/>
  <quota troops="military-orders" max="1" per="2" of="knights"/>
  <quota troops="spearmen" min="3" max="10"/>
  <quota troops="crossbowmen" max="3" per="2" of="spearmen"/>
  <quota troops="turcopoles" max="4"/>
  <quota any="horse" min-share="25" max-share="60"/>
</list>
