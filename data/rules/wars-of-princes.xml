<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<!-- The figures are the author's. Where the text is silent, docs/rule-sets.md gives our reading. -->
<rules format="1" id="wars-of-princes" name="Wars of Princes" limit="12" measure="units">
  <credit>From a partial summary of “Wars of Princes Ancients”, headed Miniaturewargaming.com. The text does not name the author.</credit>
  <notes>Covers generals, morale grades, moves, terrain, ranges, and the firing and weapon factors. The source ends before the dice are thrown, so Legio totals the factors and gives no odds. It has no lists, points or army size, so armies are counted in units, and the limit of 12 is only a place to start.</notes>

  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="camel" name="Camels" icon="camel"/>
  <tag id="chariot" name="Chariots" icon="chariot"/>
  <tag id="elephant" name="Elephants" icon="elephant"/>
  <tag id="engine" name="Engines and train" icon="engine"/>
  <tag id="commander" name="Command" icon="commander"/>

  <tag id="mounted" name="Riders"/>
  <tag id="artillery" name="Shooting engines"/>
  <tag id="train" name="Baggage and siege train"/>
  <tag id="skirmisher" name="Light troops"/>
  <tag id="wing" name="Deploys on a wing"/>
  <tag id="hurled" name="Hand-hurled weapon"/>
  <tag id="missile" name="Sling or bow"/>
  <tag id="training" name="Does not show on the figures"/>

  <tag id="attacking" name="Charging" situation="true"/>
  <tag id="standing" name="Not charging" situation="true"/>
  <tag id="first-charge" name="First charge of the game" situation="true"/>
  <tag id="flank" name="On the foe’s flank" situation="true"/>
  <tag id="rear" name="In the foe’s rear" situation="true"/>
  <tag id="uphill" name="Uphill of the foe" situation="true"/>
  <tag id="disordered" name="Disordered" situation="true"/>
  <tag id="general" name="Regular general with the unit" situation="true"/>
  <tag id="barbarian-general" name="Barbarian general with the unit" situation="true"/>
  <tag id="three-ranks" name="Three ranks deep" situation="true"/>
  <tag id="four-ranks" name="Four ranks deep" situation="true"/>
  <tag id="long-range" name="Over half range" situation="true"/>
  <tag id="indirect" name="Shooting indirectly" situation="true"/>
  <tag id="dispersed" name="Dispersed, in open order" situation="true"/>
  <tag id="dense" name="Dense, in two ranks or more" situation="true"/>
  <tag id="cover" name="Protected" situation="true"/>
  <tag id="walls" name="Behind an obstacle" situation="true"/>
  <tag id="woods" name="In woods" situation="true"/>
  <tag id="hill" name="On a hill" situation="true"/>
  <tag id="steep-hill" name="On a steep hill" situation="true"/>
  <tag id="rough" name="On rough ground" situation="true"/>
  <tag id="marsh" name="In marsh" situation="true"/>
  <tag id="sand" name="On sand" situation="true"/>
  <tag id="river" name="In a river" situation="true"/>

  <type id="HI" name="Heavy Infantry" tags="foot"/>
  <type id="LHI" name="Light Heavy Infantry" tags="foot"/>
  <type id="MI" name="Medium Infantry" tags="foot"/>
  <type id="LMI" name="Light Medium Infantry" tags="foot"/>
  <type id="LI" name="Light Infantry" tags="foot skirmisher"/>
  <type id="SHC" name="Super Heavy Cavalry" tags="horse mounted wing"/>
  <type id="EHC" name="Extra Heavy Cavalry" tags="horse mounted wing"/>
  <type id="HC" name="Heavy Cavalry" tags="horse mounted wing"/>
  <type id="MC" name="Medium Cavalry" tags="horse mounted wing"/>
  <type id="LC" name="Light Cavalry" tags="horse mounted wing skirmisher"/>
  <type id="LCam" name="Light Camelry" tags="camel mounted wing skirmisher"/>
  <type id="MCam" name="Medium Camelry" tags="camel mounted wing"/>
  <type id="Cam" name="Other Camelry" tags="camel mounted wing"/>
  <type id="HCh" name="Heavy Chariots" tags="chariot wing"/>
  <type id="LCh" name="Light Chariots" tags="chariot wing"/>
  <type id="El" name="Elephants" tags="elephant">
    <alias>Ele</alias>
    <alias>Elephant</alias>
  </type>
  <type id="LBolt" name="Light Bolt Thrower" tags="engine artillery"/>
  <type id="Bolt" name="Bolt Thrower" tags="engine artillery"/>
  <type id="Cat" name="Catapult" tags="engine artillery"/>
  <type id="Pack" name="Pack Animals" tags="engine train"/>
  <type id="Wagon" name="Wagon" tags="engine train"/>
  <type id="Tower" name="Siege Tower or Penthouse" tags="engine train"/>
  <type id="General" name="General" tags="commander"/>

  <group id="weapon" name="Weapons" choose="several">
    <only none="engine commander" reason="Engines, the train and generals have no choice of weapon."/>
    <required any="foot mounted" reason="Foot and riders carry at least one weapon."/>
    <option id="SS" name="short spear">
      <only any="foot mounted" reason="Crews carry only missile weapons."/>
    </option>
    <option id="LS" name="long spear">
      <only all="foot" reason="Only foot carry long spears."/>
    </option>
    <option id="PK" name="pike">
      <only all="foot" reason="Only foot carry pikes."/>
    </option>
    <option id="Lance" name="lance">
      <alias>Kontos</alias>
      <only all="mounted" reason="Only riders carry a lance or kontos."/>
    </option>
    <option id="2H" name="two-handed">
      <alias>Axe</alias>
      <alias>Rhomphaia</alias>
      <only all="foot" reason="Only foot carry two-handed weapons."/>
    </option>
    <option id="Pi" name="pilum" tags="hurled">
      <alias>Angon</alias>
      <alias>Francisca</alias>
      <only all="foot" reason="Only foot carry the pilum, angon or francisca."/>
    </option>
    <option id="J" name="javelin" tags="hurled">
      <alias>Darts</alias>
    </option>
    <option id="Bow" name="bow" tags="missile"/>
    <option id="CXB" name="crossbow" tags="missile"/>
    <option id="Sl" name="sling" tags="missile">
      <only all="foot" reason="Only foot carry slings."/>
    </option>
    <option id="StSl" name="staff sling" tags="missile">
      <only all="foot" reason="Only foot carry staff slings."/>
    </option>
  </group>

  <group id="shield" name="Shield">
    <only any="foot mounted" reason="Only foot and riders have a choice of shield."/>
    <default option="Sh"/>
    <option id="Sh" name="shield"/>
    <option id="noSh" name="no shield">
      <alias>Shieldless</alias>
    </option>
  </group>

  <group id="formation" name="Formation">
    <only any="foot artillery" reason="Only foot and shooting engines have a choice of formation."/>
    <option id="Phalanx" name="phalanx">
      <only any="HI MI" reason="Only heavy and medium infantry form a phalanx."/>
    </option>
    <option id="Maniples" name="maniples">
      <only all="foot" reason="Only foot form a manipular legion."/>
    </option>
    <option id="Mtd" name="mounted">
      <only all="foot" reason="Only foot can be mounted infantry."/>
    </option>
    <option id="Dismtd" name="dismounted">
      <only all="foot" reason="Dismounted cavalry are entered as the infantry that they match."/>
    </option>
    <option id="Draft" name="in draft">
      <only all="artillery" reason="Only engines are drawn by teams."/>
    </option>
  </group>

  <group id="grade" name="Morale grade" separator="*">
    <only none="commander" reason="A general has no morale grade."/>
    <default option="D" any="elephant chariot Barbarian"/>
    <default option="C"/>
    <option id="A" name="Elite (A)" tags="training">
      <alias>Elite</alias>
    </option>
    <option id="B" name="Veteran (B)" tags="training">
      <alias>Veteran</alias>
    </option>
    <option id="C" name="Average (C)" tags="training">
      <alias>Average</alias>
    </option>
    <option id="D" name="Raw (D)" tags="training">
      <alias>Raw</alias>
    </option>
    <option id="E" name="Levy (E)" tags="training">
      <alias>Levy</alias>
    </option>
  </group>

  <group id="drill" name="Drill">
    <default option="Regular"/>
    <option id="Regular" name="regular" tags="training" quiet="true"/>
    <option id="Barbarian" name="barbarian" tags="training"/>
  </group>

  <group id="army" name="Army type">
    <only all="commander" none="Barbarian" reason="Only a regular general’s quality depends on his army."/>
    <option id="Spartan" name="Spartan"/>
    <option id="Successor" name="Successor"/>
    <option id="Persian" name="Persian"/>
    <option id="Carthaginian" name="Carthaginian"/>
  </group>

  <table id="cost" name="Cost">
    <row label="Any unit or general" value="1"/>
  </table>

  <table id="morale" name="Morale" show="line">
    <row label="Elite: guards and sacred bands" all="A" text="A"/>
    <row label="Veteran: Spartans, most legionaries, barbarian nobles" all="B" text="B"/>
    <row label="Average: most trained regulars" all="C" text="C"/>
    <row label="Raw: mercenaries, recruits, elephants, most chariots and barbarians" all="D" text="D"/>
    <row label="Levy: subject allies, unpaid mercenaries" all="E" text="E"/>
  </table>

  <table id="move" name="Move" show="line" min="0" note="In inches. Only LI and LC swim a river, drifting 1 downstream for each 1 across.">
    <counts-as tag="steep-hill" as="hill"/>
    <counts-as tag="marsh" as="rough"/>
    <counts-as tag="sand" as="rough"/>
    <column label="Open" none="woods hill rough river walls"/>
    <column label="Wood" all="woods"/>
    <column label="Hill" all="hill"/>
    <column label="Rough" all="rough"/>
    <column label="River" all="river"/>
    <column label="Wall" all="walls"/>
    <row label="Mounted infantry, pack animals" any="Mtd Pack" value="4 2 3 4 impassable 3"/>
    <row label="Phalanx" all="Phalanx" value="2 impassable 1 2 impassable 1"/>
    <row label="LI" all="LI" value="4 4 4 4 1 4"/>
    <row label="LMI" all="LMI" value="4 4 4 4 impassable 4"/>
    <row label="MI, LHI" any="MI LHI" value="3 1.5 2 3 impassable 2"/>
    <row label="HI" all="HI" value="2.5 1.25 1.5 2.5 impassable 1.5"/>
    <row label="LC" all="LC" value="8 4 8 8 1 7"/>
    <row label="MC, light camelry" any="MC LCam" value="6 3 5 6 impassable 5"/>
    <row label="HC, medium camelry" any="HC MCam" value="5 2.5 4 5 impassable 4"/>
    <row label="EHC, SHC, other camelry" any="EHC SHC Cam" value="4 2 3 4 impassable 3"/>
    <row label="Light chariots" all="LCh" value="6 impassable impassable 5 impassable 5"/>
    <row label="Heavy chariots" all="HCh" value="5 impassable impassable 4 impassable 4"/>
    <row label="Elephants" all="El" value="4 impassable 3 4 impassable 3"/>
    <row label="Engines in draft, wagons" any="Draft Wagon" value="3 1.5 2 3 impassable 2"/>
    <row label="Light engines, manhandled" all="LBolt" value="2 1 1 2 impassable 1"/>
    <row label="Siege towers, penthouses" all="Tower" value="1 0.5 0 1 impassable 0"/>
    <row label="Generals, other engines" value="unknown"/>
    <modifier label="Dismounted cavalry" all="Dismtd" value="-1"/>
    <modifier label="That loss is halved with the move" all="Dismtd woods" none="LI LMI" quiet="true" value="0.5"/>
    <modifier label="Swimming is no slower" all="Dismtd river" quiet="true" value="1"/>
  </table>

  <table id="charge" name="Charge" show="line" note="In inches, the normal move included.">
    <row label="Mounted infantry, engines, the train, generals" any="Mtd engine General" value="unknown"/>
    <row label="Phalanx" all="Phalanx" value="2.5"/>
    <row label="HI" all="HI" value="3.5"/>
    <row label="MI, LHI" any="MI LHI" value="4"/>
    <row label="LI, LMI, EHC, SHC, elephants, other camelry" any="LI LMI EHC SHC El Cam" value="5"/>
    <row label="HC, heavy chariots, medium camelry" any="HC HCh MCam" value="6"/>
    <row label="MC, light chariots, light camelry" any="MC LCh LCam" value="7"/>
    <row label="LC" all="LC" value="9"/>
    <modifier label="Dismounted cavalry" all="Dismtd" value="-1"/>
  </table>

  <table id="rout" name="Rout" show="line" note="In inches. Pursuers move as far.">
    <row label="Mounted infantry, engines, the train, generals" any="Mtd engine General" value="unknown"/>
    <row label="Phalanx" all="Phalanx" value="4"/>
    <row label="Other foot" all="foot" value="5"/>
    <row label="EHC, SHC, elephants, other camelry" any="EHC SHC El Cam" value="6"/>
    <row label="HC, heavy chariots, medium camelry" any="HC HCh MCam" value="7"/>
    <row label="MC, light chariots, light camelry" any="MC LCh LCam" value="8"/>
    <row label="LC" all="LC" value="10"/>
    <modifier label="Dismounted cavalry" all="Dismtd" value="-1"/>
  </table>

  <table id="terrain-disorder" name="Disorder" show="detail" note="From terrain: 1 is disordered, and 0 is not.">
    <counts-as tag="steep-hill" as="hill"/>
    <counts-as tag="marsh" as="rough"/>
    <counts-as tag="sand" as="rough"/>
    <column label="Open" none="woods hill rough river walls"/>
    <column label="Wood" all="woods"/>
    <column label="Hill" all="hill"/>
    <column label="Rough" all="rough"/>
    <column label="River" all="river"/>
    <column label="Wall" all="walls"/>
    <row label="LI" all="LI" none="Mtd" value="0 0 0 0 0 0"/>
    <row label="LMI" all="LMI" none="Mtd" value="0 0 0 0 impassable 0"/>
    <row label="LC" all="LC" value="0 1 0 0 0 1"/>
    <row label="Chariots" all="chariot" value="0 impassable impassable 1 impassable 1"/>
    <row label="Elephants, phalanx" any="El Phalanx" value="0 impassable 1 1 impassable 1"/>
    <row label="Other troops" none="General" value="0 1 1 1 impassable 1"/>
  </table>

  <table id="range" name="Range" show="line" each="weapon" keep="each" note="In inches. Shooting takes 1 from the move, but nothing from chariots or elephants. Engines, crossbows and staff slings cannot both move and shoot.">
    <row label="Hand-hurled" all="using:hurled" value="2"/>
    <row label="Bow on foot" all="using:Bow foot" value="8"/>
    <row label="Staff sling" all="using:StSl" value="8"/>
    <row label="Mounted bow, sling" any="using:Bow using:Sl" value="6"/>
    <row label="Crossbow" all="using:CXB" value="12"/>
    <row label="Bolt thrower" any="LBolt Bolt" value="18"/>
    <row label="Catapult" all="Cat" text="6–16"/>
  </table>

  <table id="arc" name="Arc of fire" show="detail">
    <row label="LC, elephants, chariots" all="weapon" any="LC El chariot" text="360°"/>
    <row label="LI, light bolt throwers" any="LI LBolt" text="45°"/>
    <row label="Other shooters" any="hurled missile artillery" text="22½°"/>
  </table>

  <table id="firing-unit" name="Firing unit" show="detail" note="How many figures or models shoot as one.">
    <row label="Infantry" all="foot" any="hurled missile" value="4"/>
    <row label="Cavalry" all="mounted" any="hurled missile" value="3"/>
    <row label="Chariots" all="chariot weapon" value="2"/>
    <row label="Elephants" all="El weapon" value="1"/>
  </table>

  <table id="ranks" name="Ranks that fight" show="detail">
    <row label="Pikes, and maniples whose ranks touch" any="PK Maniples" value="2"/>
    <row label="Regular infantry with long spears" all="LS Regular" value="2"/>
    <row label="Other troops" none="General train" value="1"/>
  </table>

  <table id="melee" name="Weapon factor" show="detail" each="weapon" note="With the unit’s best weapon.">
    <counts-as tag="attacking" as="standing" all="standing"/>
    <column label="SHC" foe-all="SHC"/>
    <column label="HC" foe-all="HC"/>
    <column label="MC" foe-any="MC MCam"/>
    <column label="LC" foe-any="LC LCam"/>
    <column label="HI, LHI" foe-any="HI LHI"/>
    <column label="MI, LMI" foe-any="MI LMI"/>
    <column label="LI" foe-all="LI"/>
    <column label="El" foe-all="El"/>
    <column label="Ch" foe-all="chariot"/>
    <column label="Other" foe-any="EHC Cam engine"/>
    <row label="Riders, lance or kontos" all="mounted using:Lance" value="2 3 4 3 4 5 3 0 1 unknown"/>
    <row label="Riders, short spear or javelin" all="mounted" any="using:SS using:J" value="0 2 5 4 3 4 5 1 2 unknown"/>
    <row label="Riders, bow and sword" all="mounted" none="Lance SS J" value="0 1 2 3 1 2 4 1 1 unknown"/>
    <row label="Foot, pike" all="foot using:PK" value="1 2 3 0 2 3 1 1 2 unknown"/>
    <row label="Foot, long or short spear" all="foot" any="using:LS using:SS" value="0 3 4 1 3 4 2 0 1 unknown"/>
    <row label="Foot, pilum, angon or francisca" all="foot using:Pi" value="1 2 2 2 4 5 4 1 2 unknown"/>
    <row label="Foot, darts or javelin" all="foot using:J" value="0 1 1 3 3 4 5 1 2 unknown"/>
    <row label="Foot, two-handed" all="foot using:2H" value="4 5 5 1 5 5 2 1 1 unknown"/>
    <row label="Slingers, archers and artillerists" any="foot artillery" none="PK LS SS Pi J 2H" value="0 1 1 1 1 2 3 1 2 unknown"/>
    <row label="Elephants" all="El" value="2 2 3 1 3 4 2 1 3 unknown"/>
    <row label="Chariots" all="chariot" value="3 4 5 1 3 5 2 1 1 unknown"/>
    <modifier label="Grade A or B" any="A B" value="1"/>
    <modifier label="Grade E" all="E" value="-1"/>
    <modifier label="Foe shieldless" foe-all="noSh" value="1"/>
    <modifier label="Foe disordered" foe-all="disordered" value="2"/>
    <modifier label="Third rank of pikes" all="using:PK" any="three-ranks four-ranks" value="1"/>
    <modifier label="Fourth rank of pikes" all="using:PK four-ranks" value="1"/>
    <modifier label="Charging" all="attacking" value="1"/>
    <modifier label="Barbarians’ first charge of the game" all="Barbarian attacking first-charge" value="1"/>
    <modifier label="Foe behind an obstacle" foe-all="walls" value="-2"/>
    <modifier label="Regular general with the unit" all="general" value="1"/>
    <modifier label="Barbarian general with the unit" all="barbarian-general" value="2"/>
    <modifier label="Flank or rear attack" any="flank rear" value="1"/>
    <modifier label="Foe uphill" foe-all="uphill" value="-1"/>
  </table>

  <table id="shooting" name="Firing factor" show="detail" each="weapon" keep="each" note="For each firing unit.">
    <counts-as tag="using:hurled" as="using:missile" all="long-range missile"/>
    <column label="SHC" foe-all="SHC"/>
    <column label="EHC" foe-all="EHC"/>
    <column label="HC" foe-all="HC"/>
    <column label="MC" foe-any="MC MCam"/>
    <column label="LC" foe-any="LC LCam"/>
    <column label="HI, LHI" foe-any="HI LHI"/>
    <column label="MI, LMI" foe-any="MI LMI"/>
    <column label="LI" foe-all="LI"/>
    <column label="Ch" foe-all="chariot"/>
    <column label="El" foe-all="El"/>
    <column label="Other" foe-any="Cam engine"/>
    <row label="Hand-hurled weapons and slings" any="using:hurled using:Sl using:StSl" value="1 2 3 4 2 2 3 2 2 2 unknown"/>
    <row label="Bows" all="using:Bow" value="1 2 2 3 1 2 3 2 2 1 unknown"/>
    <row label="Engines" all="artillery" value="2 2 2 1 1 2 2 1 1 2 unknown"/>
    <row label="Crossbows" all="using:CXB" value="unknown"/>
    <modifier label="Slings and bows over half range" all="long-range using:missile" value="-1"/>
    <modifier label="Target dispersed" foe-all="dispersed" value="-1"/>
    <modifier label="Indirect fire" all="indirect" value="-1"/>
    <modifier label="Target dense" foe-all="dense" value="1"/>
    <modifier label="Target shieldless" foe-all="noSh" value="1"/>
    <modifier label="Target protected" foe-all="cover" effect="halve"/>
    <modifier label="Shooter disordered" all="disordered" effect="halve"/>
  </table>

  <topic name="Before the battle">Roll a D6 for each general’s quality, and another for the radius that he controls. Sub-commanders are generals too. In a campaign, roll for quality only at its start.</topic>
  <topic name="Moving">Troops that cannot swim a river need a bridge or boats. Those that turn for nothing measure their move by the stand that goes furthest.</topic>
  <topic name="Turning">Each 45° costs 1 inch, except for LI, LMI, light camelry, light chariots and elephants. Turning about is free. A phalanx that does not go straight ahead is disordered.</topic>
  <topic name="Targets">LI, LC and chariots in open order are dispersed. Light troops in two lines are a normal target, as are other troops in one. Other troops in two ranks or more are dense.</topic>
  <topic name="Shooting and melee">Find the factor for the weapon and the target, and add every modifier. In melee that gives the number to be thrown, and there the source breaks off: it has no dice, losses, morale tests, turn or victory.</topic>
  <topic name="Generals">An incapacitated general has no control for a turn. One who is over 5 inches from any friendly unit may be shot at, as a dispersed target.</topic>
  <topic name="Risk to a general">Roll for him whenever the unit that he is with takes casualties, and for each hit on him alone.</topic>

  <dice procedure="factors">
    <situation name="Approach" otherwise="To the foe’s front" tags="flank rear" side="attacker" in="duel"/>
    <situation name="General" otherwise="No general" tags="general barbarian-general" in="duel"/>
    <situation name="Ranks" otherwise="One or two ranks deep" tags="three-ranks four-ranks" in="duel" all="PK"/>
    <situation name="Target" otherwise="A normal target" tags="dispersed dense" side="defender" in="volley"/>
    <situation tags="standing" side="attacker" in="duel"/>
    <situation tags="first-charge" side="attacker" in="duel" all="Barbarian"/>
    <situation tags="disordered"/>
    <situation tags="uphill" one-side="true" in="duel"/>
    <situation tags="walls" side="defender" in="duel"/>
    <situation tags="long-range" side="attacker" in="volley" all="missile"/>
    <situation tags="indirect" side="attacker" in="volley"/>
    <situation tags="cover" side="defender" in="volley"/>

    <no-odds all="commander" reason="A general has no factors of his own. He adds to the unit that he is with."/>
    <no-odds all="train" reason="The source gives the baggage and siege train no factors."/>

    <scale id="quality-steady" name="Quality" die="6" note="Spartan, Successor and Persian generals." all="General" any="Spartan Successor Persian">
      <rung from="1" value="0" label="Cautious"/>
      <rung from="4" value="0" label="Bold"/>
      <rung from="6" value="0" label="Rash"/>
    </scale>
    <scale id="quality-fiery" name="Quality" die="6" note="Barbarian and Carthaginian generals." all="General" any="Barbarian Carthaginian">
      <rung from="1" value="0" label="Cautious"/>
      <rung from="2" value="0" label="Bold"/>
      <rung from="4" value="0" label="Rash"/>
    </scale>
    <scale id="quality" name="Quality" die="6" note="Generals of all other armies." all="General" none="army Barbarian">
      <rung from="1" value="0" label="Cautious"/>
      <rung from="3" value="0" label="Bold"/>
      <rung from="5" value="0" label="Rash"/>
    </scale>
    <scale id="control" name="Control radius" die="6" note="Regular generals." all="General Regular">
      <rung from="1" value="2" label="2″"/>
      <rung from="2" value="3" label="3″"/>
      <rung from="3" value="4" label="4″"/>
      <rung from="5" value="5" label="5″"/>
      <rung from="6" value="6" label="6″"/>
    </scale>
    <scale id="control-barbarian" name="Control radius" die="6" note="Barbarian generals." all="General Barbarian">
      <rung from="1" value="1" label="1″"/>
      <rung from="2" value="2" label="2″"/>
      <rung from="3" value="3" label="3″"/>
      <rung from="5" value="4" label="4″"/>
      <rung from="6" value="5" label="5″"/>
    </scale>
    <scale id="risk-shooting" name="General at risk from shooting" die="6" note="When his unit takes casualties.">
      <rung from="1" value="0" label="Killed"/>
      <rung from="2" value="0" label="Incapacitated"/>
      <rung from="4" value="0" label="Unharmed"/>
    </scale>
    <scale id="risk-melee" name="General at risk in melee" die="6" note="When his unit takes casualties.">
      <rung from="1" value="0" label="Captured"/>
      <rung from="2" value="0" label="Incapacitated"/>
      <rung from="4" value="0" label="Unharmed"/>
      <rung from="6" value="0" label="Killed"/>
    </scale>
  </dice>
</rules>
