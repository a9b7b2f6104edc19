<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="later-carthage" name="Later Carthage" rules="legio-quaternarius" number="4" dates="300–200 BC">
  <troop id="liby-phoenician-cavalry" name="Liby-Phoenician Cavalry" count="2" code="HC*J,Sh">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="noble-cavalry" name="Noble Cavalry" count="1" code="HC*SS,Sh*Elite">
    <printed cost="17" subtotal="17"/>
  </troop>
  <troop id="gaulish-cavalry" name="Gaulish Cavalry" count="1" code="MC*J,Sh">
    <printed cost="10" subtotal="10"/>
  </troop>
  <troop id="spanish-medium-cavalry" name="Spanish Medium Cavalry" count="1" code="MC*LS,Sh">
    <printed cost="10" subtotal="10"/>
  </troop>
  <troop id="spanish-light-cavalry" name="Spanish Light Cavalry" count="1" code="LC*J,Sh">
    <printed cost="9" subtotal="9"/>
  </troop>
  <troop id="numidian-light-cavalry" name="Numidian Light Cavalry" count="2" code="LC*J,Sh*Elite">
    <printed cost="10" subtotal="20"/>
  </troop>
  <troop id="african-elephants" name="African Elephants" count="2" code="El*J">
    <printed cost="16" subtotal="32"/>
  </troop>
  <troop id="libyan-infantry" name="Libyan Infantry" count="3" code="MI*LS,Sh">
    <printed cost="8" subtotal="24"/>
  </troop>
  <troop id="sacred-band-infantry" name="Sacred Band Infantry" count="1" code="HI*LS,Sh*Elite">
    <printed cost="16" subtotal="16"/>
  </troop>
  <troop id="spanish-scutarii" name="Spanish Scutarii" count="3" code="LMI*Pi,Sh">
    <printed cost="7" subtotal="21"/>
  </troop>
  <troop id="gaulish-warriors" name="Gaulish Warriors" count="3" code="LMI*J,Sh">
    <printed cost="7" subtotal="21"/>
  </troop>
  <troop id="balearic-slingers" name="Balearic Slingers" count="2" code="LI*Sl,Sh">
    <printed cost="2.5" subtotal="5"/>
  </troop>
  <troop id="spanish-numidians" name="Spanish/Numidians" count="4" code="LI*J,Sh">
    <printed cost="4" subtotal="8"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="29" total="281"/>
</list>
