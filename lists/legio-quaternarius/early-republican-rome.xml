<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="early-republican-rome" name="Early Republican Rome" rules="legio-quaternarius" number="6" dates="300–100 BC">
  <troop id="hastati" name="Hastati" count="4" code="HI*Pi,Sh">
    <printed cost="14" subtotal="56"/>
  </troop>
  <troop id="principes" name="Principes" count="4" code="HI*LS,Sh">
    <printed cost="14" subtotal="56"/>
  </troop>
  <troop id="triarii" name="Triarii" count="2" code="HI*LS,Sh*Elite">
    <printed cost="16" subtotal="32"/>
  </troop>
  <troop id="velites" name="Velites" count="3" code="LI*J,Sh">
    <printed cost="4" subtotal="12"/>
  </troop>
  <troop id="spanish-scutarii" name="Spanish Scutarii" count="2" code="LMI*Pi,Sh">
    <printed cost="7" subtotal="14"/>
  </troop>
  <troop id="cretan-archers" name="Cretan Archers" count="1" code="LI*B">
    <printed cost="2.5" subtotal="2.5"/>
  </troop>
  <troop id="balearic-slingers" name="Balearic Slingers" count="1" code="LI*Sl,Sh">
    <printed cost="2.5" subtotal="2.5"/>
  </troop>
  <troop id="roman-knights" name="Roman Knights" count="2" code="HC*J,Sh">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="italian-auxiliary-cavalry" name="Italian Auxiliary Cavalry" count="3" code="LC*J,Sh">
    <printed cost="9" subtotal="27"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="35"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="25" total="278"/>
  <variant id="alternative" name="Early Republican Rome (alternative)">
    <notes>The author’s footnote: lighter hastati, principes with the pilum, and more light troops with the points saved.</notes>
    <troop id="hastati" name="Hastati" count="4" code="MI*Pi,Sh">
      <printed cost="8"/>
    </troop>
    <troop id="principes" name="Principes" count="4" code="HI*Pi,Sh">
      <printed cost="14"/>
    </troop>
    <troop id="velites" name="Velites" count="5" code="LI*J,Sh"/>
    <troop id="spanish-scutarii" name="Spanish Scutarii" count="3" code="LMI*Pi,Sh"/>
    <troop id="italian-auxiliary-cavalry" name="Italian Auxiliary Cavalry" count="4" code="LC*J,Sh"/>
  </variant>
</list>
