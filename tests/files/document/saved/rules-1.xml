<?xml version="1.0" encoding="UTF-8"?>
<rules format="1" id="border-wars" name="Border Wars &amp; Raids" based-on="throw-me-a-6" limit="120.5" measure="points">
  <credit>Made up for Legio’s tests.</credit>
  <notes>Raids across a river.
Nobody holds the field for long.</notes>
  <tag id="commander" name="Leaders" icon="commander"/>
  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="missile" name="Missile weapon" short-name="Missile"/>
  <tag id="round-1" name="First round" situation="true"/>
  <tag id="round-2" name="Second round" situation="true"/>
  <tag id="flank" name="On the flank" situation="true"/>
  <tag id="rear" name="In the rear" situation="true"/>
  <tag id="uphill" name="Uphill" situation="true"/>
  <tag id="wet" name="In water" situation="true"/>
  <type id="Chief" name="Chief" tags="commander"/>
  <type id="Levy" name="Levy" tags="foot">
    <alias>Fyrd</alias>
  </type>
  <type id="Guard" name="Guard" tags="foot" counts-as="Levy"/>
  <type id="Rider" name="Riders" tags="horse"/>
  <group id="weapon" name="Weapons" choose="several" separator="*">
    <only none="commander" reason="A chief has no choice of weapon."/>
    <required all="Guard" reason="Guards are armed."/>
    <option id="Spear" name="spear" phrase="a spear">
      <alias>Gar</alias>
      <called name="lance" all="horse"/>
    </option>
    <option id="Pike" name="pike" counts-as="Spear">
      <only all="foot" reason="Only foot have pikes."/>
    </option>
    <option id="Bow" name="bow" tags="missile"/>
  </group>
  <group id="size" name="Size" choose="one" separator=",">
    <default option="ranks" none="commander"/>
    <option id="ranks" name="ranks" quiet="true">
      <amount min="2" max="6" all="foot"/>
      <amount min="1" max="1"/>
    </option>
    <option id="Dummy" name="dummy" alone="true"/>
  </group>
  <quota reason="An army has one chief." min="1" max="1" all="commander"/>
  <table id="cost" name="Cost">
    <row label="Chief" all="Chief" value="20"/>
    <row label="Guard" all="Guard" value="8"/>
    <row label="Others" value="4"/>
    <modifier label="Each rank after the first" value="1.5" per-amount="ranks" free="1"/>
    <modifier label="Each weapon" value="1" per-tag="weapon"/>
    <modifier label="Bow" all="Bow" value="1" effect="add" bands-read="total">
      <band from="12" value="3"/>
    </modifier>
    <modifier label="Horses" all="horse" value="6" quiet="true"/>
  </table>
  <table id="hits" name="Hits" show="line">
    <row label="Base" none="commander" value="0"/>
    <modifier label="Each rank" value="1" per-amount="ranks"/>
  </table>
  <table id="die" name="Die" show="line" write="die">
    <row label="Guards" all="Guard" value="10"/>
    <row label="Others" none="commander" value="6"/>
  </table>
  <table id="move" name="Move" note="In paces." show="line" round="up">
    <column label="Dry" none="wet"/>
    <column label="Wet" all="wet"/>
    <row label="Horse" all="horse" value="9 impassable"/>
    <row label="Chief" all="Chief" text="With his unit"/>
    <row label="Guard" all="Guard">
      <cell value="5"/>
      <cell text="By boat"/>
    </row>
    <row label="Others" value="5 unknown"/>
    <modifier label="Pikes" all="Pike" effect="halve"/>
  </table>
  <table id="melee" name="Melee" show="detail" write="signed" each="weapon" keep="best" min="1" max="12">
    <counts-as tag="horse" as="foot" side="foe" label="Horse in water fight as foot" foe-all="wet"/>
    <row label="Spear" all="using:Spear" value="3"/>
    <row label="Others" none="commander" value="1"/>
    <modifier label="Each rank left" value="1" per-table="hits"/>
    <modifier label="Better men" value="1" compare="die" is="greater"/>
    <modifier label="Spears against horse" value="2" all="using:Spear" foe-any="horse" foe-none="Bow"/>
    <modifier label="From the side" value="4" any="flank rear"/>
    <modifier label="Mind the ditch" effect="remark" all="uphill"/>
  </table>
  <table id="shooting" name="Shooting" each="weapon" keep="each">
    <row label="Bow" all="using:missile" value="2"/>
  </table>
  <topic name="Night">Nobody fights after dusk.</topic>
  <dice procedure="class-die">
    <situation tags="flank rear" name="Approach" otherwise="To the front" side="attacker" in="duel"/>
    <situation tags="uphill" one-side="true" none="commander"/>
    <no-odds reason="A chief does not fight alone." side="either" in="either" all="commander"/>
    <scale id="temper" name="Temper" note="Rolled before the raid." die="6" all="Chief">
      <rung from="1" value="0" falls-back="true" label="Timid"/>
      <rung from="2" above="true" value="1" label="Bold"/>
    </scale>
  </dice>
  <terrain width="48" depth="36" deployment="2" effects="move">
    <grid shape="square" columns="16" rows="12"/>
    <grid shape="hex" columns="16" rows="14"/>
    <kind id="copse" name="Copse" symbol="C" look="trees" cells="2" note="Hides a unit."/>
    <kind id="mere" name="Mere" symbol="M" look="water" cells="3" impassable="true"/>
    <kind id="beck" name="Beck" symbol="~" look="stream" cells="8" min="5" max="16" in-section="4" anchors="mere beck" tags="wet"/>
    <kind id="track" name="Track" symbol="=" look="road" cells="8" min="5" max="16" in-section="4" anchors="track"/>
    <kind id="ford" name="Ford" symbol="#" look="bridge"/>
    <country id="march" name="The March" ground="heath" pieces="1 1 1 1 2 2 2 2 3 3" kinds="track beck mere mere copse copse copse copse copse copse"/>
  </terrain>
</rules>
