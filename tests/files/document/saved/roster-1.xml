<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="Hannibal &amp; Ἑταῖροι" rules="legio-quaternarius" list="later-carthage" limit="200" tolerance="2.5" points="69">
  <notes>Hold the centre.
Turn the flanks.</notes>
  <unit count="2" name="Numidians" type="LC" cost="10" locked="true">
    <option group="weapon" id="J"/>
    <option group="shield" id="Sh"/>
    <option group="grade" id="Elite"/>
    <notes>Lent by Syphax</notes>
  </unit>
  <unit count="3" name="Libyans" type="MI" cost="8">
    <option group="weapon" id="LS"/>
    <option group="shield" id="Sh"/>
  </unit>
  <unit count="1" name="Hannibal" type="General" cost="25"/>
</roster>
