<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="Pyrrhus" rules="irregular-ancients" list="heraclea-epirot" limit="none" tolerance="0" points="19">
  <unit count="2" name="Phalanx" type="Battle" cost="7" entry="pikemen-and-hoplites">
    <option group="size" id="strips" amount="7"/>
    <option group="drill" id="Reg"/>
    <option group="class" id="B"/>
    <option group="weapon" id="Pike"/>
    <option group="speed" id="Slow"/>
    <option group="mode" id="Attack"/>
  </unit>
  <unit count="1" name="Thessalians" type="Aux" cost="3">
    <option group="mount" id="Horse"/>
    <option group="size" id="strips" amount="3"/>
    <option group="drill" id="Irr"/>
    <option group="class" id="C"/>
    <option group="weapon" id="Jav"/>
    <option group="speed" id="Quick"/>
    <option group="mode" id="Attack"/>
  </unit>
  <unit count="1" name="Pyrrhus" type="General" cost="2">
    <option group="mount" id="Horse"/>
    <option group="size" id="strips" amount="2"/>
    <option group="class" id="A"/>
  </unit>
</roster>
