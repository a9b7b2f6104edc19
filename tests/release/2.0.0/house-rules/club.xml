<?xml version="1.0" encoding="UTF-8"?>
<rules format="2" id="club" name="Club Rules" author="The Tuesday Club" version="2" based-on="legio-quaternarius" limit="275">
  <credit>Legio Quaternarius is by Peter, who published it on 13 January 2013 in the blog post “Of Dice and (Tin) Men: Legio Quaternarius”.</credit>
  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="camel" name="Camels" icon="camel"/>
  <tag id="chariot" name="Chariots" icon="chariot"/>
  <tag id="elephant" name="Elephants" icon="elephant"/>
  <tag id="engine" name="Engines" icon="engine"/>
  <tag id="commander" name="Command" icon="commander"/>
  <tag id="mounted" name="Riders"/>
  <tag id="crewed" name="Crewed"/>
  <tag id="skirmisher" name="May skirmish"/>
  <tag id="wing" name="Deploys on a wing"/>
  <tag id="hand-weapon" name="Hand weapon"/>
  <tag id="missile" name="Missile weapon"/>
  <tag id="training" name="Does not show on the figures"/>
  <tag id="attacking" name="Attacking" situation="true"/>
  <tag id="in-melee" name="In melee" situation="true"/>
  <tag id="firing" name="Shooting" situation="true"/>
  <tag id="later-round" name="After the first round" short-name="Rd 2+" situation="true"/>
  <tag id="left-flank" name="On the foe’s left flank" situation="true"/>
  <tag id="right-flank" name="On the foe’s right flank" situation="true"/>
  <tag id="rear" name="In the foe’s rear" situation="true"/>
  <tag id="uphill" name="Uphill of the foe" situation="true"/>
  <tag id="walls" name="Behind walls" situation="true"/>
  <tag id="cover" name="In cover" situation="true"/>
  <tag id="general" name="General with the unit" situation="true"/>
  <tag id="skirmishing" name="In skirmish order" situation="true"/>
  <tag id="long-range" name="Over half range" situation="true"/>
  <tag id="stand-lost" name="A stand lost" situation="true"/>
  <tag id="near-beasts" name="Other elephants or camels near" situation="true"/>
  <tag id="disordered" name="One degree of other disorder" situation="true"/>
  <tag id="disordered-twice" name="Two degrees of other disorder" situation="true"/>
  <tag id="road" name="On a road" situation="true"/>
  <tag id="river" name="In a river" situation="true"/>
  <tag id="woods" name="In woods" situation="true"/>
  <tag id="marsh" name="In marsh" situation="true"/>
  <tag id="sand" name="On sand" situation="true"/>
  <tag id="hill" name="On a gentle hill" situation="true"/>
  <tag id="steep-hill" name="On a steep hill" situation="true"/>
  <tag id="hexes" name="On a table of hexes" situation="true"/>
  <tag id="friendly" name="To its own side" situation="true"/>
  <type id="HI" name="Heavy Infantry" tags="foot">
    <special-rule>
      <text>Steady: +5 morale.</text>
      <modifier table="morale" label="Steady" value="5"/>
    </special-rule>
  </type>
  <type id="LHI" name="Light Heavy Infantry" tags="foot skirmisher"/>
  <type id="MI" name="Medium Infantry" tags="foot"/>
  <type id="LMI" name="Light Medium Infantry" tags="foot skirmisher"/>
  <type id="LI" name="Light Infantry" tags="foot skirmisher"/>
  <type id="SHC" name="Super Heavy Cavalry" tags="horse mounted wing"/>
  <type id="EHC" name="Extra Heavy Cavalry" tags="horse mounted wing"/>
  <type id="HC" name="Heavy Cavalry" tags="horse mounted wing"/>
  <type id="MC" name="Medium Cavalry" tags="horse mounted wing"/>
  <type id="LC" name="Light Cavalry" tags="horse mounted wing skirmisher"/>
  <type id="EHCam" name="Extra Heavy Camelry" tags="camel mounted wing" counts-as="EHC">
    <alias>Extra Heavy Camels</alias>
  </type>
  <type id="HCam" name="Heavy Camelry" tags="camel mounted wing" counts-as="HC">
    <alias>Heavy Camels</alias>
  </type>
  <type id="MCam" name="Medium Camelry" tags="camel mounted wing" counts-as="MC">
    <alias>Medium Camels</alias>
  </type>
  <type id="LCam" name="Light Camelry" tags="camel mounted wing skirmisher" counts-as="LC">
    <alias>Light Camels</alias>
  </type>
  <type id="HCh" name="Heavy Chariots" tags="chariot crewed wing">
    <alias>Heavy Chariot</alias>
    <alias>H Chariot</alias>
    <alias>Hvy Chariot</alias>
  </type>
  <type id="LCh" name="Light Chariots" tags="chariot crewed wing skirmisher">
    <alias>Light Chariot</alias>
    <alias>L Chariot</alias>
    <alias>Lt Chariot</alias>
  </type>
  <type id="El" name="Elephants" tags="elephant crewed">
    <alias>Elephant</alias>
  </type>
  <type id="ENG" name="Engine" tags="engine">
    <alias>Engines</alias>
  </type>
  <type id="General" name="General" tags="commander"/>
  <group id="weapon" name="Weapons" choose="several">
    <only none="engine commander" reason="Engines and Generals carry no weapons."/>
    <required any="foot mounted" reason="Foot and riders carry at least one weapon."/>
    <option id="PK" name="pike" phrase="pikes" tags="hand-weapon">
      <alias>Pikes</alias>
      <only any="HI MI" reason="Only heavy and medium infantry carry pikes."/>
    </option>
    <option id="2H" name="two-handed" phrase="two-handed weapons" tags="hand-weapon">
      <alias>Two-handed weapon</alias>
      <alias>Two-handed weapons</alias>
      <alias>2-Handed</alias>
      <alias>2H Mace</alias>
      <only all="foot" reason="Only foot carry two-handed weapons."/>
    </option>
    <option id="LS" name="long spear" phrase="a long spear or lance" tags="hand-weapon">
      <alias>Long spears</alias>
      <alias>Lances</alias>
      <called name="lance" all="mounted"/>
      <only none="crewed" reason="Crews carry only javelins, bows or crossbows."/>
    </option>
    <option id="Pi" name="pilum" phrase="the pilum" tags="hand-weapon">
      <alias>Pila</alias>
      <only all="foot" reason="Only foot carry the pilum."/>
    </option>
    <option id="J" name="javelin" phrase="javelins" tags="hand-weapon">
      <alias>Javelins</alias>
      <alias>Dart</alias>
      <alias>Darts</alias>
    </option>
    <option id="SS" name="short spear" phrase="a short spear" tags="hand-weapon">
      <alias>Short spears</alias>
      <only none="crewed" reason="Crews carry only javelins, bows or crossbows."/>
    </option>
    <option id="B" name="bow" phrase="a bow" tags="missile">
      <alias>Bows</alias>
    </option>
    <option id="CXB" name="crossbow" phrase="a crossbow" tags="missile">
      <alias>Crossbows</alias>
    </option>
    <option id="StSl" name="staff sling" phrase="a staff sling" tags="missile">
      <alias>Staff slings</alias>
      <only all="foot" reason="Only foot carry staff slings."/>
    </option>
    <option id="Sl" name="sling" phrase="a sling" tags="missile">
      <alias>Slings</alias>
      <only all="foot" reason="Only foot carry slings."/>
    </option>
    <option id="Flamethrower" name="flamethrower" phrase="a flamethrower" alone="true">
      <only all="LHI" reason="Only light heavy infantry carry a flamethrower."/>
    </option>
  </group>
  <group id="shield" name="Shield">
    <only any="foot mounted" reason="Only foot and riders have a choice of shield."/>
    <default option="noSh" any="primary:B primary:CXB primary:StSl SHC"/>
    <default option="Sh"/>
    <option id="Sh" name="shield" phrase="a shield">
      <alias>Shields</alias>
      <alias>Mantlet</alias>
    </option>
    <option id="noSh" name="no shield" quiet="true">
      <alias>No shields</alias>
      <alias>Shieldless</alias>
    </option>
  </group>
  <group id="grade" name="Grade" separator="*">
    <only none="commander" reason="A General has no grade."/>
    <option id="Elite" name="Elite" tags="training" phrase="the Elite grade">
      <alias>Elitre</alias>
    </option>
    <option id="Levy" name="Levy" tags="training" phrase="the Levy grade">
      <only all="MI" any="primary:SS primary:missile" reason="Levy are medium infantry whose primary weapon is a short spear or a missile weapon."/>
    </option>
  </group>
  <quota all="commander" min="1" max="1" reason="An army has exactly one General."/>
  <table id="cost" name="Cost">
    <row label="Flamethrower" all="Flamethrower" value="2"/>
    <row label="Levy, missile weapon" all="Levy primary:missile" value="3"/>
    <row label="Levy, short spear" all="Levy" value="4"/>
    <row label="Heavy Infantry, pike or two-handed" all="HI" any="primary:PK primary:2H" value="15"/>
    <row label="Heavy Infantry, short spear" all="HI primary:SS" value="13"/>
    <row label="Heavy Infantry, missile weapon" all="HI primary:missile" value="7"/>
    <row label="Heavy Infantry" all="HI" value="15"/>
    <row label="Light Heavy Infantry, two-handed" all="LHI primary:2H" value="13"/>
    <row label="Light Heavy Infantry, short spear" all="LHI primary:SS" value="11"/>
    <row label="Light Heavy Infantry, missile weapon" all="LHI primary:missile" value="7"/>
    <row label="Light Heavy Infantry" all="LHI" value="12"/>
    <row label="Medium Infantry, pike or two-handed" all="MI" any="primary:PK primary:2H" value="8.5"/>
    <row label="Medium Infantry, short spear" all="MI primary:SS" value="7.5"/>
    <row label="Medium Infantry, missile weapon" all="MI primary:missile" value="5"/>
    <row label="Medium Infantry" all="MI" value="8"/>
    <row label="Light Medium Infantry, two-handed" all="LMI primary:2H" value="7.5"/>
    <row label="Light Medium Infantry, short spear" all="LMI primary:SS" value="6.5"/>
    <row label="Light Medium Infantry, missile weapon" all="LMI primary:missile" value="4"/>
    <row label="Light Medium Infantry" all="LMI" value="7"/>
    <row label="Light Infantry, two-handed" all="LI primary:2H" value="4.5"/>
    <row label="Light Infantry, missile weapon" all="LI primary:missile" value="2.5"/>
    <row label="Light Infantry" all="LI" value="4"/>
    <row label="Super Heavy Cavalry" all="SHC" value="21"/>
    <row label="Extra Heavy Cavalry" all="EHC" value="18"/>
    <row label="Heavy Cavalry, missile weapon" all="HC primary:missile" value="10"/>
    <row label="Heavy Cavalry" all="HC" value="15"/>
    <row label="Medium Cavalry" all="MC" value="10"/>
    <row label="Light Cavalry, missile weapon" all="LC primary:missile" value="7"/>
    <row label="Light Cavalry" all="LC" value="9"/>
    <row label="Heavy Chariots" all="HCh" value="15"/>
    <row label="Light Chariots" all="LCh" value="12"/>
    <row label="Elephants" all="El" value="16"/>
    <row label="Engine" all="ENG" value="12.5"/>
    <row label="General" all="General" value="25"/>
    <modifier label="The table has no row of its own for this type with a short spear" all="LI primary:SS" effect="remark"/>
    <modifier label="The table has no row of its own for this type with a missile weapon" all="primary:missile" any="MC EHC SHC" effect="remark"/>
    <modifier label="Shield with a bow, crossbow or staff sling" all="Sh" any="primary:B primary:CXB primary:StSl" none="SHC" value="0.5">
      <band from="10" value="1"/>
    </modifier>
    <modifier label="No shield with a pike or two-handed weapon" all="noSh" any="primary:PK primary:2H" value="-0.5">
      <band from="10" value="-1"/>
    </modifier>
    <modifier label="No shield" all="noSh" none="primary:PK primary:2H primary:B primary:CXB primary:StSl SHC" value="-0.5">
      <band from="4" value="-1"/>
      <band from="10" value="-2"/>
    </modifier>
    <modifier label="Extra weapon" per-tag="weapon" free="1" value="1">
      <band from="15" value="2"/>
    </modifier>
    <modifier label="Elite" all="Elite" value="1">
      <band from="10" value="2"/>
      <band from="18" value="3"/>
    </modifier>
    <modifier label="Camels" all="camel" value="1"/>
  </table>
  <table id="hits" name="Hits" show="line" note="Shared equally between the unit’s stands.">
    <row label="Engines and flamethrowers" any="ENG Flamethrower" value="2"/>
    <row label="Heavy and medium infantry" any="HI MI" value="8"/>
    <row label="Light heavy and light medium infantry" any="LHI LMI" value="6"/>
    <row label="Light infantry and light cavalry" any="LI LC" value="4"/>
    <row label="Other cavalry" all="mounted" value="6"/>
    <row label="Chariots and elephants" all="crewed" value="4"/>
  </table>
  <table id="stands" name="Stands" show="detail" note="Each stand that survives rolls its own dice.">
    <row label="Engines and flamethrowers" any="ENG Flamethrower" value="1"/>
    <row label="Other units" none="commander" value="2"/>
  </table>
  <table id="bases" name="Bases" note="The stands that are really put on the table.">
    <row label="Heavy chariots, engines, flamethrowers and Generals" any="HCh ENG Flamethrower General" value="1"/>
    <row label="Other units" value="2"/>
  </table>
  <table id="figures" name="Figures" show="detail" note="A chariot, an elephant or an engine counts as one figure.">
    <row label="Flamethrowers" all="Flamethrower" value="2"/>
    <row label="Heavy and medium infantry" any="HI MI" value="8"/>
    <row label="Light heavy and light medium infantry" any="LHI LMI" value="6"/>
    <row label="Light infantry and light cavalry" any="LI LC" value="4"/>
    <row label="Other cavalry" all="mounted" value="6"/>
    <row label="One four-horse chariot" all="HCh" value="1"/>
    <row label="Two two-horse chariots" all="LCh" value="2"/>
    <row label="Two elephants" all="El" value="2"/>
    <row label="An engine and two crew" all="ENG" value="3"/>
    <row label="The General" all="General" value="1"/>
  </table>
  <table id="move" name="Move" show="line" note="In squares or hexes. A unit falls back at half speed, rounded up.">
    <counts-as label="Marsh counts as woods." tag="marsh" as="woods"/>
    <counts-as label="Sand counts as woods, but is open ground to camels." tag="sand" as="woods" none="camel"/>
    <column label="Open" none="river woods hill steep-hill"/>
    <column label="River" all="river"/>
    <column label="Woods" all="woods"/>
    <column label="Hill" all="hill"/>
    <column label="Steep" all="steep-hill"/>
    <row label="Phalanx" all="PK" value="3 1 impassable 1 impassable"/>
    <row label="HI, MI" any="HI MI" value="3 2 2 2 1"/>
    <row label="LI, LMI, LHI" any="LI LMI LHI" value="4 3 4 3 2"/>
    <row label="SHC" all="SHC" value="4 2 impassable 2 impassable"/>
    <row label="EHC, HC, MC, General" any="EHC HC MC General" value="6 3 impassable 3 impassable"/>
    <row label="LC" all="LC" value="8 4 4 6 4"/>
    <row label="Light chariots" all="LCh" value="7 impassable impassable 3 impassable"/>
    <row label="Heavy chariots" all="HCh" value="5 impassable impassable impassable impassable"/>
    <row label="Elephants" all="El" value="4 2 impassable 2 impassable"/>
    <row label="Engines" all="ENG" value="2 impassable impassable 1 impassable"/>
    <modifier label="Whole move on a road" all="road" none="chariot" value="1"/>
    <modifier label="Chariots, whole move on a road" all="road chariot" value="2"/>
  </table>
  <table id="terrain-disorder" name="Disorder from terrain" show="detail" note="In degrees, while in it or attacking into it.">
    <counts-as tag="attacking" as="river" foe-all="river"/>
    <counts-as tag="attacking" as="woods" foe-all="woods"/>
    <counts-as tag="attacking" as="marsh" foe-all="marsh"/>
    <counts-as tag="attacking" as="sand" foe-all="sand"/>
    <counts-as tag="attacking" as="hill" foe-all="hill"/>
    <counts-as tag="attacking" as="steep-hill" foe-all="steep-hill"/>
    <counts-as tag="marsh" as="woods"/>
    <counts-as tag="sand" as="woods" none="camel"/>
    <counts-as tag="river" as="woods" all="LC woods"/>
    <column label="Open" none="river woods hill steep-hill"/>
    <column label="River" all="river" none="steep-hill"/>
    <column label="Woods" all="woods" none="steep-hill"/>
    <column label="Hill" all="hill" none="steep-hill"/>
    <column label="Steep" all="steep-hill"/>
    <row label="Phalanx" all="PK" value="0 2 impassable 2 impassable"/>
    <row label="HI, MI" any="HI MI" value="0 2 2 1 2"/>
    <row label="LI, LMI, LHI" any="LI LMI LHI" value="0 1 0 0 1"/>
    <row label="SHC" all="SHC" value="0 2 impassable 2 impassable"/>
    <row label="EHC, HC, MC, General" any="EHC HC MC General" value="0 1 impassable 1 impassable"/>
    <row label="LC" all="LC" value="0 0 1 0 1"/>
    <row label="Light chariots" all="LCh" value="0 impassable impassable 2 impassable"/>
    <row label="Heavy chariots" all="HCh" value="0 impassable impassable impassable impassable"/>
    <row label="Elephants" all="El" value="0 1 impassable 1 impassable"/>
    <row label="Engines" all="ENG" value="0 impassable impassable 0 impassable"/>
  </table>
  <table id="disorder" name="Disorder" min="0" max="4" note="In degrees, each lasting as long as its cause.">
    <counts-as tag="long-range" as="firing" none="missile"/>
    <counts-as side="foe" tag="long-range" as="firing" foe-none="missile"/>
    <row label="In good order" value="0"/>
    <modifier label="Each degree from terrain" per-table="terrain-disorder" value="1"/>
    <modifier label="Horse or chariots facing elephants or camels" any="horse chariot" none="long-range" foe-any="elephant camel" foe-none="long-range" value="1"/>
    <modifier label="Camels facing elephants" all="camel" none="long-range" foe-all="elephant" foe-none="long-range" value="1"/>
    <modifier label="Or else within 4 of enemy elephants or camels, or 1 of their own" all="near-beasts" any="horse chariot" foe-none="elephant camel" value="1"/>
    <modifier label="Elephants within 2 of a flamethrower" all="elephant" none="firing" foe-all="Flamethrower" value="1"/>
    <modifier label="Foot or riders who fought elephants or chariots last round" all="later-round" any="foot mounted" foe-all="crewed" value="1"/>
    <modifier label="Attacked in the flank or rear (not pikes, chariots or elephants)" none="PK crewed" foe-all="in-melee" foe-any="left-flank right-flank rear" value="2"/>
    <modifier label="Pikes attacked in the flank or rear" all="PK" foe-all="in-melee" foe-any="left-flank right-flank rear" value="4"/>
    <modifier label="Chariots attacked in the rear" all="chariot" foe-all="in-melee rear" value="2"/>
    <modifier label="One degree from another cause" all="disordered" quiet="true" value="1"/>
    <modifier label="Two degrees from other causes" all="disordered-twice" quiet="true" value="2"/>
  </table>
  <table id="morale" name="Morale" show="line" note="Check once for each hit. A percentage roll over this fails.">
    <row label="Levy" all="Levy" value="50"/>
    <row label="SHC, HI" any="SHC HI" value="90"/>
    <row label="EHC, HC" any="EHC HC" value="85"/>
    <row label="LHI" all="LHI" value="80"/>
    <row label="MC, MI, heavy chariots" any="MC MI HCh" value="75"/>
    <row label="LMI" all="LMI" value="70"/>
    <row label="LI, LC, light chariots, elephants" any="LI LC LCh El" value="65"/>
    <row label="Engines" all="ENG" value="55"/>
    <modifier label="Elite" all="Elite" value="5"/>
    <modifier label="No shield" all="noSh" none="SHC" value="-5"/>
    <modifier label="Primary weapon is a missile weapon" all="primary:missile" any="foot mounted" value="-5"/>
    <modifier label="Each degree of disorder" per-table="disorder" value="-10"/>
    <modifier label="A stand lost" all="stand-lost" value="-5"/>
    <modifier label="General with the unit" all="general" value="5"/>
    <modifier label="Uphill or in cover" any="uphill cover walls woods" value="5"/>
    <modifier label="Elephants or chariots charging or in melee" all="crewed in-melee" value="10"/>
    <modifier label="Foot or engines hit by a flamethrower" none="mounted crewed" foe-all="Flamethrower firing" value="-10"/>
    <modifier label="Riders, chariots or elephants hit by a flamethrower" any="mounted crewed" foe-all="Flamethrower firing" value="-20"/>
  </table>
  <table id="range" name="Range" show="line" each="weapon" keep="each" note="In squares or hexes.">
    <row label="Javelin from a chariot or elephant" all="using:J crewed" value="4"/>
    <row label="Javelin" all="using:J" value="3"/>
    <row label="Bow on foot" all="using:B foot" value="10"/>
    <row label="Bow from the saddle" all="using:B mounted" value="7"/>
    <row label="Bow from a chariot or elephant" all="using:B" value="8"/>
    <row label="Crossbow on foot" all="using:CXB foot" value="12"/>
    <row label="Crossbow, not on foot" all="using:CXB" value="8"/>
    <row label="Staff sling" all="using:StSl" value="10"/>
    <row label="Sling" all="using:Sl" value="8"/>
    <row label="Flamethrower" all="using:Flamethrower" value="2"/>
    <row label="Engine" all="ENG" value="14"/>
  </table>
  <table id="arc" name="Arc of fire" show="detail" note="Measured from straight ahead. On hexes, read 60° for 45° and 120° for 135°.">
    <row label="Elephants" all="elephant" any="J missile" text="all round"/>
    <row label="Chariots" all="chariot" any="J missile" text="135° to each side"/>
    <row label="Light riders" all="mounted skirmisher" any="J missile" text="135° left and 45° right, or 90° right when skirmishing"/>
    <row label="Other riders" all="mounted" any="J missile" text="135° left and 45° right"/>
    <row label="Light foot" all="skirmisher" any="J missile Flamethrower" text="45° to each side, or 90° when skirmishing"/>
    <row label="Other foot, and engines" any="J missile ENG" text="45° to each side"/>
  </table>
  <table id="melee" name="Melee" show="detail" each="weapon" min="5" note="The percentage chance that each stand hits, with its best weapon. Over 100 is one hit and a chance of another.">
    <counts-as label="After the first round, a lance counts as a short spear." tag="using:LS" as="using:SS" all="later-round mounted"/>
    <counts-as label="After the first round, a pike counts as a long spear." tag="using:PK" as="using:LS" all="later-round"/>
    <counts-as label="SHC are never shieldless." side="foe" tag="noSh" as="Sh" foe-all="SHC"/>
    <counts-as label="EHC are an HC target after the first round, and from the flank or rear." side="foe" tag="EHC" as="HC" any="later-round left-flank right-flank rear"/>
    <counts-as label="Otherwise EHC are an SHC target." side="foe" tag="EHC" as="SHC"/>
    <column label="SHC" foe-all="SHC"/>
    <column label="HC" foe-all="HC"/>
    <column label="MC" foe-all="MC"/>
    <column label="LC" foe-all="LC"/>
    <column label="HI, LHI" foe-any="HI LHI"/>
    <column label="MI, LMI" foe-any="MI LMI"/>
    <column label="LI" foe-all="LI"/>
    <column label="El" foe-all="elephant"/>
    <column label="Ch" foe-all="chariot"/>
    <column label="ENG" foe-all="engine"/>
    <row label="Riders, lance" all="mounted using:LS" value="40 60 90 90 40 60 60 20 40 60"/>
    <row label="Riders, short spear" all="mounted using:SS" value="20 40 70 90 30 50 80 30 40 80"/>
    <row label="Riders, javelin" all="mounted using:J" value="20 30 60 80 20 40 80 30 50 80"/>
    <row label="Riders, sword" all="mounted" none="hand-weapon" value="10 20 40 50 20 30 70 20 30 70"/>
    <row label="Foot, pike" all="foot using:PK" value="40 80 120 50 120 150 150 50 80 150"/>
    <row label="Foot, long spear" all="foot using:LS" value="30 60 80 80 60 80 90 30 40 90"/>
    <row label="Foot, short spear" all="foot using:SS" value="20 40 60 70 50 70 100 30 40 100"/>
    <row label="Foot, pilum" all="foot using:Pi" value="20 30 40 50 40 60 80 20 40 80"/>
    <row label="Foot, javelin" all="foot using:J" value="10 30 40 50 40 60 80 20 40 80"/>
    <row label="Foot, two-handed" all="foot using:2H" value="60 80 90 90 80 100 90 30 40 90"/>
    <row label="Flamethrower" all="Flamethrower" text="none: it is destroyed if forced into melee"/>
    <row label="Foot and engine crews, sword" any="foot engine" none="hand-weapon" value="10 10 20 20 30 40 60 10 20 60"/>
    <row label="Elephants" all="El" value="30 70 70 70 70 90 30 70 90 30"/>
    <row label="Light chariots" all="LCh" value="10 20 30 30 20 30 40 10 70 40"/>
    <row label="Heavy chariots" all="HCh" value="30 40 50 50 40 50 60 30 90 60"/>
    <modifier label="Foe behind walls" foe-all="walls" value="-20"/>
    <modifier label="Each degree of disorder" per-table="disorder" value="-10"/>
    <modifier label="Foe uphill" foe-all="uphill" value="-10"/>
    <modifier label="Levy" all="Levy" value="-10"/>
    <modifier label="Into the right flank or rear of a foe who is not shieldless" any="right-flank rear" foe-none="noSh PK 2H" value="10"/>
    <modifier label="Elephants or chariots attacking foot" all="crewed attacking" foe-all="foot" value="10"/>
    <modifier label="Elite" all="Elite" value="10"/>
    <modifier label="General with the unit" all="general" value="10"/>
    <modifier label="Foe is shieldless, or carries pikes or two-handed weapons" foe-any="noSh PK 2H" value="20"/>
  </table>
  <table id="shooting" name="Shooting" show="detail" each="weapon" keep="each" min="5" note="The percentage chance that each stand hits.">
    <counts-as label="SHC are never shieldless." side="foe" tag="noSh" as="Sh" foe-all="SHC"/>
    <counts-as tag="using:J" as="using:missile" all="long-range missile"/>
    <counts-as label="EHC are an HC target from the flank or rear." side="foe" tag="EHC" as="HC" any="left-flank right-flank rear"/>
    <counts-as label="EHC are an SHC target from the front." side="foe" tag="EHC" as="SHC"/>
    <column label="SHC" foe-all="SHC"/>
    <column label="HC" foe-all="HC"/>
    <column label="MC" foe-all="MC"/>
    <column label="LC" foe-all="LC"/>
    <column label="HI" foe-all="HI"/>
    <column label="LHI" foe-all="LHI"/>
    <column label="MI" foe-all="MI"/>
    <column label="LI, LMI" foe-any="LI LMI"/>
    <column label="El" foe-all="elephant"/>
    <column label="Ch" foe-all="chariot"/>
    <column label="ENG" foe-all="engine"/>
    <row label="Javelin, sling or bow" any="using:J using:Sl using:B" value="10 20 30 20 20 15 30 20 20 20 10"/>
    <row label="Crossbow or staff sling" any="using:CXB using:StSl" value="15 25 25 10 25 10 25 10 15 10 10"/>
    <row label="Flamethrower" all="using:Flamethrower" value="80 80 80 80 80 80 80 80 80 80 80"/>
    <row label="Engine" all="ENG" text="no odds: it shoots a real toy catapult"/>
    <modifier label="Target in cover" foe-any="cover walls woods" value="-10"/>
    <modifier label="Target in skirmish order" foe-all="skirmishing" value="-5"/>
    <modifier label="Shooting uphill" foe-all="uphill" value="-5"/>
    <modifier label="Sling, bow or crossbow over half range" all="long-range using:missile" value="-5"/>
    <modifier label="Each degree of disorder" per-table="disorder" value="-5"/>
    <modifier label="Target has no shield" foe-all="noSh" value="5"/>
    <modifier label="Into the right flank or rear of shielded troops, but not SHC" any="right-flank rear" foe-all="Sh" foe-none="SHC" value="5"/>
    <modifier label="Elite" all="Elite" value="5"/>
    <modifier label="General with the unit" all="general" value="5"/>
  </table>
  <table id="attack-test" name="Checks before attacking" note="A unit that fails may not move into contact.">
    <row label="Elephants and levy" any="elephant Levy" value="1"/>
  </table>
  <table id="defensive-fire" name="Shots at an attacker" note="A unit with no melee factor takes this shot, and is destroyed if the attacker still comes on.">
    <row label="A flamethrower attacked from the front" all="Flamethrower" foe-none="left-flank right-flank rear" value="1"/>
    <row label="A flamethrower attacked in the flank or rear" all="Flamethrower" value="0"/>
  </table>
  <table id="turning" name="Cost of turning" note="For each point: 45° on squares, 60° on hexes.">
    <column label="Squares" none="hexes"/>
    <column label="Hexes" all="hexes"/>
    <row label="The General" all="commander" value="0 0"/>
    <row label="Other units" value="0.5 1"/>
  </table>
  <table id="backward" name="Moving backward" note="The share of its move that a unit has if it steps backward, rounded up.">
    <row label="All units" value="0.5"/>
  </table>
  <table id="opening" name="Cost of skirmish order" note="To open or to close. Units with no row stay formed.">
    <row label="Skirmishers" all="skirmisher" value="2"/>
  </table>
  <table id="may-attack" name="May attack" note="1 for yes, and 0 for no.">
    <row label="Engines, flamethrowers and Generals" any="engine Flamethrower commander" value="0"/>
    <row label="Other units" value="1"/>
  </table>
  <table id="arc-left" name="Arc to the left" note="In degrees from straight ahead. A game reads this, and not the words of “Arc of fire”.">
    <column label="Squares" none="hexes"/>
    <column label="Hexes" all="hexes"/>
    <row label="Elephants" all="elephant" value="180 180"/>
    <row label="Riders and chariots" any="mounted chariot" value="135 120"/>
    <row label="Foot in skirmish order" all="skirmishing" value="90 90"/>
    <row label="Other foot, and engines" none="commander" value="45 60"/>
  </table>
  <table id="arc-right" name="Arc to the right" note="In degrees from straight ahead. A game reads this, and not the words of “Arc of fire”.">
    <column label="Squares" none="hexes"/>
    <column label="Hexes" all="hexes"/>
    <row label="Elephants" all="elephant" value="180 180"/>
    <row label="Chariots" all="chariot" value="135 120"/>
    <row label="Foot or riders in skirmish order" all="skirmishing" value="90 90"/>
    <row label="Other units" none="commander" value="45 60"/>
  </table>
  <table id="catapult" name="Catapult on the screen" note="Legio’s stand-in for the toy catapult: the percentage chance of a hit. Such units shoot first, and overhead.">
    <row label="Engines" all="engine" value="25"/>
  </table>
  <table id="disorder-range" name="Disorders others within" note="In squares or hexes. Within this distance, “Disorder” reads the unit as a foe.">
    <column label="Enemies" none="friendly"/>
    <column label="Friends" all="friendly"/>
    <row label="Elephants and camels" any="elephant camel" value="4 1"/>
    <row label="Flamethrowers" all="Flamethrower" value="2 2"/>
  </table>
  <table id="fall-back" name="Falling back" note="The share of its move in the open that a unit goes for each move that it falls back or evades, rounded up.">
    <row label="All units" value="0.5"/>
  </table>
  <table id="trample" name="Tramples friends" note="1 for a unit that strikes the friends that it falls back through, when it fails a morale check.">
    <row label="Elephants" all="elephant" value="1"/>
  </table>
  <table id="points-lost" name="Points lost" note="The share of its points that counts as lost, for a unit that is not destroyed.">
    <row label="A stand lost" all="stand-lost" value="0.5"/>
  </table>
  <dice procedure="percentile">
    <situation name="Approach" otherwise="To the foe’s front" tags="left-flank right-flank rear" side="attacker"/>
    <situation name="Ground" otherwise="In the open" tags="river woods marsh sand hill steep-hill"/>
    <situation name="Other disorder" otherwise="No other disorder" tags="disordered disordered-twice"/>
    <situation tags="general"/>
    <situation tags="uphill" one-side="true"/>
    <situation tags="near-beasts" any="horse chariot"/>
    <situation tags="long-range" side="attacker" in="volley"/>
    <situation tags="walls" side="defender"/>
    <situation tags="cover" side="defender"/>
    <situation tags="skirmishing" side="defender" in="volley" all="skirmisher"/>
    <no-odds all="commander" reason="A General neither fights nor is shot at alone. He adds to the unit that he is with."/>
    <no-odds all="engine" side="attacker" in="volley" reason="An engine shoots a real toy catapult, so its odds are as good as your aim."/>
    <no-odds all="Flamethrower" side="attacker" in="duel" reason="A flamethrower cannot attack: it has no melee factor, and is destroyed if forced into melee."/>
    <scale id="victory" name="Victory score" note="Total each side’s factor for its surviving stands, and divide the higher by the lower.">
      <rung from="1" value="50"/>
      <rung from="1" above="true" value="55"/>
      <rung from="1.2" value="60"/>
      <rung from="1.5" value="65"/>
      <rung from="1.8" value="70"/>
      <rung from="2.2" value="75"/>
      <rung from="2.6" value="80"/>
      <rung from="3" value="85"/>
      <rung from="3.4" value="90"/>
      <rung from="4" value="95"/>
      <rung from="5" value="100"/>
    </scale>
    <scale id="deviation" name="Deviation" note="A roll under the score wins for the higher total, and one over it for the lower. The difference falls on the loser.">
      <rung from="0" value="1" label="Both stand, 1 hit each"/>
      <rung from="1" value="1" label="Stand, 1 hit"/>
      <rung from="15" value="2" label="Stand, 2 hits"/>
      <rung from="30" value="3" label="Stand, 3 hits"/>
      <rung from="40" value="3" falls-back="true" label="Back 1, 3 hits"/>
      <rung from="50" value="4" falls-back="true" label="Back 1, facing away, 4 hits"/>
      <rung from="60" value="5" falls-back="true" label="Back 2, facing away, 5 hits"/>
      <rung from="70" value="6" falls-back="true" label="Back 2, facing away, 6 hits"/>
      <rung from="80" value="7" falls-back="true" label="Back 2, facing away, 7 hits"/>
    </scale>
    <scale id="morale-failure" name="Morale failed by" note="Only the worst of a unit’s checks counts.">
      <rung from="1" value="0" label="Back 1 move"/>
      <rung from="11" value="1" label="Back 1 move, facing away, 1 figure lost"/>
      <rung from="31" value="2" label="Back 1 move, facing away, 2 figures lost"/>
    </scale>
    <scale id="deviation-moves" name="Moves back, by deviation" note="For a deviation that makes the loser fall back.">
      <rung from="0" value="1"/>
      <rung from="60" value="2"/>
    </scale>
    <scale id="deviation-facing" name="Faces away, by deviation" note="1 for yes, and 0 for no.">
      <rung from="50" value="1"/>
    </scale>
    <scale id="failure-moves" name="Moves back, by morale failed">
      <rung from="1" value="1"/>
    </scale>
    <scale id="failure-facing" name="Faces away, by morale failed" note="1 for yes, and 0 for no.">
      <rung from="11" value="1"/>
    </scale>
    <scale id="general-risk" name="A General is killed, by roll" note="1 for yes, and 0 for no.">
      <rung from="96" value="1"/>
    </scale>
    <scale id="break-point" name="An army breaks, by percentage lost" note="1 for yes, and 0 for no.">
      <rung from="50" value="1"/>
    </scale>
    <scale id="nightfall" name="Night falls, by turns played" note="1 for yes, and 0 for no.">
      <rung from="12" value="1"/>
    </scale>
    <scale id="night-margin" name="A side wins at night, by percentage lead" note="1 for yes, and 0 for no.">
      <rung from="10" value="1"/>
    </scale>
  </dice>
  <terrain width="72" depth="48" deployment="3" effects="move terrain-disorder">
    <grid shape="square" columns="24" rows="16"/>
    <grid shape="hex" columns="24" rows="18"/>
    <kind id="woods" name="Woods" symbol="W" look="trees" cells="2" tags="woods cover" note="Gives cover."/>
    <kind id="oasis" name="Oasis" symbol="O" look="palms" cells="2" tags="woods cover" note="Plays as woods, and gives cover."/>
    <kind id="marsh" name="Marsh" symbol="M" look="reeds" cells="2" tags="marsh" note="Plays as woods, but gives no cover."/>
    <kind id="sand" name="Sand" symbol="S" look="dunes" cells="3" tags="sand" note="Plays as woods, but gives no cover. Open ground to camels."/>
    <kind id="hill" name="Hill" symbol="h" look="slope" cells="2" tags="hill" note="A gentle hill. Troops uphill of their foe have the advantage."/>
    <kind id="steep-hill" name="Steep hill" symbol="H" look="crag" cells="2" tags="steep-hill" note="Troops uphill of their foe have the advantage."/>
    <kind id="lake" name="Lake" symbol="L" look="water" cells="3" impassable="true" note="No troops can enter it."/>
    <kind id="house" name="Houses" symbol="B" look="roofs" cells="2" tags="woods cover" note="Play as woods, and give cover."/>
    <kind id="works" name="Works" symbol="X" look="rampart" cells="2" tags="walls cover" note="Open ground to move in. They count as walls, and give cover."/>
    <kind id="stream" name="Stream" symbol="~" look="stream" cells="12" min="8" max="24" in-section="6" anchors="lake marsh hill stream" tags="river" note="Plays as a river."/>
    <kind id="road" name="Road" symbol="=" look="road" cells="12" min="8" max="24" in-section="6" anchors="house road" tags="road" note="A whole move on roads gains 1, or 2 for chariots."/>
    <kind id="bridge" name="Bridge" symbol="#" look="bridge" tags="road" note="Plays as road."/>
    <country id="open" name="Open" ground="meadow" pieces="1 1 2 2 2 3 3 3 4 4" kinds="road house stream marsh woods woods woods hill hill hill"/>
    <country id="hills" name="Hills" ground="heath" pieces="2 3 3 3 4 4 4 5 5 6" kinds="road house stream woods woods hill hill hill steep-hill steep-hill"/>
    <country id="desert" name="Desert" ground="dust" pieces="2 3 3 3 4 4 4 5 5 6" kinds="road house sand sand oasis sand sand sand sand hill"/>
    <country id="marsh" name="Marsh" ground="fen" pieces="2 3 3 3 4 4 4 5 5 6" kinds="road stream stream lake lake marsh marsh marsh marsh woods"/>
    <country id="town" name="Town" ground="fields" pieces="2 3 3 3 4 4 4 5 5 6" kinds="road road house house house works works stream woods hill"/>
    <country id="woods" name="Woods" ground="glade" pieces="2 3 3 3 4 4 4 5 5 6" kinds="road house stream lake woods woods woods woods woods hill"/>
  </terrain>
</rules>
