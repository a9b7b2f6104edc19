<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="goths" name="Goths" rules="legio-quaternarius" number="8" dates="AD 250–450" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Tervingi on foot and Greuthungi on horseback, joined by bands of Alans and Huns. Their enemy is Late Imperial Rome, as at Adrianople.</notes>
  <troop id="noble-cavalry" name="Noble Cavalry" count="3" code="HC*J,Sh">
    <choice option="Elite" max="1"/>
    <choice option="LS" max="2"/>
  </troop>
  <troop id="greuthungi" name="Greuthungi Cavalry" count="3" code="MC*J,Sh"/>
  <troop id="alans" name="Alan Horse" count="2" code="LC*J,B,noSh"/>
  <troop id="huns" name="Huns" count="1" code="LC*B*Elite"/>
  <troop id="retainers" name="Retainers" count="2" code="HI*J,Sh">
    <choice option="Elite" max="1"/>
  </troop>
  <troop id="warriors" name="Warriors" count="12" code="MI*J,Sh"/>
  <troop id="archers" name="Archers" count="4" code="LMI*B"/>
  <troop id="youths" name="Youths" count="2" code="LI*J,Sh"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="warriors" min="6" max="20"/>
  <quota troops="retainers" max="1" per="4" of="warriors"/>
  <quota troops="alans huns" max="4"/>
  <quota any="horse" min-share="10" max-share="50"/>
</list>
