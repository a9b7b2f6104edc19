<?xml version="1.0" encoding="UTF-8"?>
<list format="2" id="reivers-91c07b3a" name="Reivers" author="The Tuesday Club" version="2" rules="marches-5e1f0a7c" closed="true">
  <troop id="chief" name="Headman" code="Chief" count="1"/>
  <troop id="levy" name="Footloons" code="Levy" count="3">
    <choice option="Veteran" max="1"/>
  </troop>
  <quota troops="levy" min="2" max="4"/>
  <ally list="hillmen" max-share="25"/>
  <carried>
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
    <rules format="2" id="frontier-0b44d2e9" name="Frontier" author="The Tuesday Club" version="1" based-on="outpost" limit="60">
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
        <row label="Riders" all="Rider" value="7"/>
        <modifier label="Veteran" all="Veteran" value="2"/>
      </table>
      <table id="melee" name="Melee" show="line">
        <row label="Troops" none="commander" value="2"/>
        <modifier label="Horse against foot" all="horse" foe-all="foot" value="1"/>
      </table>
    </rules>
    <rules format="1" id="outpost" name="Outpost" limit="10">
      <type id="Levy" name="Levy"/>
      <table id="cost" name="Cost">
        <row label="All" value="1"/>
      </table>
    </rules>
    <list format="1" id="hillmen" name="Hillmen" rules="frontier-0b44d2e9">
      <troop id="ponies" name="Ponies" code="Rider" count="2"/>
      <special-rule>
        <text>Ponies are cheap.</text>
        <modifier table="cost" label="Ponies" all="Rider" value="-1"/>
      </special-rule>
    </list>
    <list format="1" id="hirelings" name="Hirelings" rules="marches-5e1f0a7c" open="true">
      <troop id="lances" name="Free Lances" code="Rider,Veteran"/>
    </list>
  </carried>
</list>
