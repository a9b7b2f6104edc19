<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="tagmatic-byzantine" name="Tagmatic Byzantine" rules="legio-quaternarius" number="9" dates="AD 800–1100">
  <notes>Also called Basilian Byzantine.</notes>
  <troop id="klibanophori" name="Klibanophori" count="2" code="SHC*LS,Sh*Elite">
    <printed cost="24" subtotal="46"/>
  </troop>
  <troop id="kataphractoi" name="Kataphractoi" count="2" code="EHC*LS,Sh">
    <printed cost="18" subtotal="36"/>
  </troop>
  <troop id="horse-archers" name="Horse Archers" count="2" code="HC*B,Sh">
    <printed cost="11" subtotal="22"/>
  </troop>
  <troop id="trapezitoi" name="Trapezitoi" count="1" code="LC*LS,B,Sh">
    <printed cost="10" subtotal="10"/>
  </troop>
  <troop id="asiatic-mercenary-light-cavalry" name="Asiatic Mercenary Light Cavalry" count="1" code="LC*J,B,Sh">
    <printed cost="10" subtotal="10"/>
  </troop>
  <troop id="scutatoi" name="Scutatoi" count="4" code="HI*LS,Sh">
    <printed cost="14" subtotal="56"/>
  </troop>
  <troop id="varangian-guard" name="Varangian Guard" count="1" code="HI*2H,Sh*Elite">
    <printed cost="17" subtotal="17"/>
  </troop>
  <troop id="support-archers" name="Support Archers" count="2" code="LHI*B">
    <printed cost="7" subtotal="14"/>
  </troop>
  <troop id="psiloi-javelinmen" name="Psiloi Javelinmen" count="2" code="LI*J,Sh">
    <printed cost="4" subtotal="8"/>
  </troop>
  <troop id="psiloi-crossbows" name="Psiloi Crossbows" count="2" code="LI*CXB">
    <printed cost="2.5" subtotal="5"/>
  </troop>
  <troop id="flamethrower" name="Flamethrower" count="1" code="LHI*Flamethrower">
    <printed cost="2" subtotal="2"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="23" total="278"/>
  <!-- The flamethrower's figures are in the rule set, so that any list may use it. -->
  <special-rule>
    <text>The flamethrower is one stand with 2 hits. It shoots 2 squares with a factor of 80 against any target, which then checks morale at −10, or at −20 if it is cavalry, camels, chariots or elephants.</text>
  </special-rule>
  <special-rule>
    <text>The flamethrower cannot fight, and melee destroys it, but it may retreat as skirmishers do. A unit that attacks it from the front takes a flame attack on coming within 2 squares.</text>
  </special-rule>
  <special-rule>
    <text>Elephants within 2 squares of the flamethrower have one degree of disorder.</text>
  </special-rule>
</list>
