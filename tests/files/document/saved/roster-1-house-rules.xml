<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="Raiders" rules="border-wars" limit="120.5" tolerance="0" points="88">
  <unit count="2" name="Hearth Guard" type="Guard" cost="17.5">
    <option group="weapon" id="Pike"/>
    <option group="weapon" id="Bow"/>
    <option group="size" id="ranks" amount="4"/>
  </unit>
  <unit count="3" name="Scouts" type="Rider" cost="11">
    <option group="weapon" id="Spear"/>
    <option group="size" id="ranks" amount="1"/>
  </unit>
  <unit count="1" name="The Warden" type="Chief" cost="20"/>
</roster>
