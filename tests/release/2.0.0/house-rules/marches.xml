<?xml version="1.0" encoding="UTF-8"?>
<rules format="2" id="marches-5e1f0a7c" name="Marches &amp; Fords" author="The Tuesday Club" version="3" based-on="frontier-0b44d2e9" limit="60">
  <tag id="commander" name="Leaders" icon="commander"/>
  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <type id="Chief" name="Chief" tags="commander"/>
  <type id="Levy" name="Levy" tags="foot"/>
  <type id="Rider" name="Riders" tags="horse"/>
  <group id="grade" name="Grade" choose="one">
    <option id="Veteran" name="veteran"/>
  </group>
  <table id="cost" name="Cost">
    <row label="Chief" all="Chief" value="20"/>
    <row label="Levy" all="Levy" value="4"/>
    <row label="Riders" all="Rider" value="7.5"/>
    <modifier label="Veteran" all="Veteran" value="2"/>
  </table>
  <table id="melee" name="Melee" show="line">
    <row label="Troops" none="commander" value="2"/>
    <modifier label="Horse against foot" all="horse" foe-all="foot" value="1"/>
  </table>
</rules>
