<?xml version="1.0" encoding="UTF-8"?>
<roster format="1" name="=1+1 *bold* [b] &lt;i&gt;" rules="legio-quaternarius" limit="100" tolerance="0">
  <unit count="2" name="=SUM(A1), &quot;x&quot;" type="LI">
    <option group="weapon" id="B"/>
    <notes>-one
_two_ | three</notes>
  </unit>
  <unit count="1" name="@home" type="General">
  </unit>
</roster>
