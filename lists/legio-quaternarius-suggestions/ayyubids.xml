<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="ayyubids" name="Ayyubids" rules="legio-quaternarius" number="12" dates="AD 1171–1250" closed="true" scales="true" suggestion="true">
  <notes>A suggestion written by a language model, and not by the author of the rules. Saladin’s armoured horse archers, with Turkoman and Bedouin riders around them and volunteers on foot. Their enemy is the Crusaders, as at Hattin and Arsuf.</notes>
  <troop id="mamluks" name="Mamluk Guard" count="1" code="EHC*LS,B,Sh*Elite"/>
  <troop id="askaris" name="Askari Cavalry" count="6" code="HC*B,Sh">
    <choice option="Elite" max="2"/>
  </troop>
  <troop id="kurds" name="Kurdish Lancers" count="3" code="HC*LS,Sh"/>
  <troop id="turkomans" name="Turkomans" count="6" code="LC*B">
    <choice option="Sh"/>
  </troop>
  <troop id="bedouin" name="Bedouin" count="3" code="LC*LS,Sh"/>
  <troop id="volunteers" name="Volunteers" count="4" code="LMI*J,Sh"/>
  <troop id="archers" name="Archers" count="3" code="MI*B"/>
  <troop id="naphtha-throwers" name="Naphtha Throwers" count="1" code="LHI*Flamethrower"/>
  <troop id="general" name="General" count="1" code="General"/>
  <quota troops="askaris" min="4" max="12"/>
  <quota troops="mamluks" max="1" per="4" of="askaris"/>
  <quota troops="turkomans bedouin" min="3" max="12"/>
  <quota troops="naphtha-throwers" max="1"/>
  <quota any="foot" max-share="30"/>
</list>
