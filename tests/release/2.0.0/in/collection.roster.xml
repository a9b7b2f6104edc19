<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="My Collection" rules="legio-quaternarius" limit="none" tolerance="0">
  <unit count="6" name="Spearmen" type="MI">
    <option group="weapon" id="LS"/>
    <option group="shield" id="Sh"/>
  </unit>
  <unit count="3" name="Light Horse" type="LC">
    <option group="weapon" id="J"/>
    <option group="shield" id="Sh"/>
  </unit>
  <unit count="1" name="General" type="General">
  </unit>
</roster>
