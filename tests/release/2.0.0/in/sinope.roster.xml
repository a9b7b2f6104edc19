<?xml version="1.0" encoding="UTF-8"?>
<roster format="2" name="Sinope" rules="legio-quaternarius" list="pontus" limit="275" tolerance="0" points="122">
  <unit count="1" name="Mithridates" type="General" cost="25" entry="general"/>
  <unit count="3" name="Phalanx" type="HI" cost="15" entry="phalanx">
    <option group="weapon" id="PK"/>
    <option group="shield" id="Sh"/>
  </unit>
  <unit count="1" name="Brazen Shields" type="HI" cost="17" entry="phalanx">
    <option group="weapon" id="PK"/>
    <option group="shield" id="Sh"/>
    <option group="grade" id="Elite"/>
  </unit>
  <unit count="1" name="Noble Cavalry" type="HC" cost="15" entry="nobles">
    <option group="weapon" id="SS"/>
    <option group="shield" id="Sh"/>
  </unit>
  <unit count="2" name="Numidian Light Cavalry" type="LC" cost="10" entry="numidian-light-cavalry" ally="later-carthage">
    <option group="weapon" id="J"/>
    <option group="shield" id="Sh"/>
    <option group="grade" id="Elite"/>
  </unit>
</roster>
