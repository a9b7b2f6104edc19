<?xml version="1.0" encoding="UTF-8"?>
<battle format="2" rules="marches-5e1f0a7c" terrain="open" seed="3" grid="square" columns="24" rows="16">
  <section column="0" row="0" columns="12" rows="8" roll="2">
    <piece kind="road" roll="1">
      <cell column="4" row="0"/>
      <cell column="4" row="1"/>
      <cell column="4" row="2"/>
      <cell column="5" row="2"/>
      <cell column="5" row="3"/>
      <cell column="6" row="3"/>
      <cell column="7" row="3"/>
      <cell column="7" row="2"/>
      <cell column="8" row="2"/>
      <cell column="8" row="1"/>
      <cell column="9" row="1"/>
      <cell column="9" row="0"/>
    </piece>
  </section>
  <section column="12" row="0" columns="12" rows="8" roll="1">
    <piece kind="house" roll="2">
      <cell column="22" row="7"/>
      <cell column="23" row="7"/>
    </piece>
  </section>
  <section column="0" row="8" columns="12" rows="8" roll="7">
    <piece kind="marsh" roll="4">
      <cell column="8" row="12"/>
      <cell column="8" row="11"/>
    </piece>
    <piece kind="hill" roll="10">
      <cell column="2" row="10"/>
      <cell column="2" row="11"/>
    </piece>
    <piece kind="woods" roll="7">
      <cell column="1" row="13"/>
      <cell column="1" row="14"/>
    </piece>
  </section>
  <section column="12" row="8" columns="12" rows="8" roll="1">
    <piece kind="marsh" roll="4">
      <cell column="13" row="13"/>
      <cell column="14" row="13"/>
    </piece>
  </section>
  <army edge="south">
    <roster format="2" name="Night Ride" rules="marches-5e1f0a7c" list="reivers-91c07b3a" limit="60" tolerance="0" points="56.5">
      <unit count="1" name="Headman" type="Chief" cost="20" entry="chief"/>
      <unit count="2" name="Footloons" type="Levy" cost="4" entry="levy"/>
      <unit count="1" name="Old Hands" type="Levy" cost="6" entry="levy">
        <option group="grade" id="Veteran"/>
      </unit>
      <unit count="2" name="Ponies" type="Rider" cost="6.5" entry="ponies" ally="hillmen"/>
      <unit count="1" name="Free Lances" type="Rider" cost="9.5">
        <option group="grade" id="Veteran"/>
      </unit>
    </roster>
    <counter unit="1" column="11" row="15"/>
    <counter unit="2" column="9" row="14"/>
    <counter unit="3" column="10" row="14"/>
    <counter unit="4" column="11" row="14"/>
    <counter unit="5" column="12" row="14"/>
    <counter unit="6" column="13" row="14"/>
    <counter unit="7" column="14" row="14"/>
  </army>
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
    <list format="2" id="reivers-91c07b3a" name="Reivers" author="The Tuesday Club" version="2" rules="marches-5e1f0a7c" closed="true">
      <troop id="chief" name="Headman" code="Chief" count="1"/>
      <troop id="levy" name="Footloons" code="Levy" count="3">
        <choice option="Veteran" max="1"/>
      </troop>
      <quota troops="levy" min="2" max="4"/>
      <ally list="hillmen" max-share="25"/>
    </list>
    <list format="1" id="hirelings" name="Hirelings" rules="marches-5e1f0a7c" open="true">
      <troop id="lances" name="Free Lances" code="Rider,Veteran"/>
    </list>
    <list format="1" id="hillmen" name="Hillmen" rules="frontier-0b44d2e9">
      <troop id="ponies" name="Ponies" code="Rider" count="2"/>
      <special-rule>
        <text>Ponies are cheap.</text>
        <modifier table="cost" label="Ponies" all="Rider" value="-1"/>
      </special-rule>
    </list>
  </carried>
</battle>
