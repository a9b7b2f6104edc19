<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="mauryan-india" name="Mauryan India" rules="legio-quaternarius" number="3" dates="350–200 BC">
  <troop id="indian-elephants" name="Indian Elephants" count="3" code="El*B">
    <printed cost="16" subtotal="48"/>
  </troop>
  <troop id="heavy-chariots" name="Heavy Chariots" count="2" code="HCh*B">
    <printed cost="15" subtotal="30"/>
  </troop>
  <troop id="light-cavalry" name="Light Cavalry" count="2" code="LC*J,Sh">
    <printed cost="9" subtotal="18"/>
  </troop>
  <troop id="medium-cavalry" name="Medium Cavalry" count="2" code="MC*J,Sh">
    <printed cost="10" subtotal="20"/>
  </troop>
  <troop id="indian-archers" name="Indian Archers" count="7" code="MI*2H,B,noSh">
    <printed cost="9" subtotal="63"/>
  </troop>
  <troop id="indian-javelinmen" name="Indian Javelinmen" count="2" code="MI*2H,J,Sh">
    <printed cost="9.5" subtotal="19"/>
  </troop>
  <troop id="indian-spearmen" name="Indian Spearmen" count="2" code="MI*2H,SS,Sh">
    <printed cost="9.5" subtotal="19"/>
  </troop>
  <troop id="skirmishers" name="Skirmishers" count="2" code="LI*2H,B,noSh">
    <printed cost="5" subtotal="10"/>
  </troop>
  <troop id="light-bolt-throwers" name="Light Bolt Throwers" count="2" code="ENG">
    <printed cost="12.5" subtotal="25"/>
  </troop>
  <troop id="general" name="General" count="1" code="General">
    <printed cost="25" subtotal="25"/>
  </troop>
  <printed units="25" total="277"/>
  <special-rule>
    <text>Elephants have +15 morale and +10 in melee.</text>
    <modifier table="morale" label="Indian elephants" all="elephant" value="15"/>
    <modifier table="melee" label="Indian elephants" all="elephant" value="10"/>
  </special-rule>
  <special-rule>
    <text>All foot have −10 morale.</text>
    <modifier table="morale" label="Indian foot" all="foot" value="-10"/>
  </special-rule>
  <special-rule>
    <text>Cavalry and chariots are used to elephants, and are not disordered by them.</text>
    <modifier table="disorder" label="Indian horse or chariots facing elephants" any="horse chariot" foe-all="elephant" value="-1"/>
  </special-rule>
</list>
