<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<!-- The figures are those that the review and the replays show. docs/rule-sets.md gives our
     reading where they are silent or disagree. -->
<rules format="1" id="irregular-ancients" name="Irregular Ancients" limit="26" measure="strips">
  <credit>Irregular Miniatures’ Fast Play Ancient rules are by Ian Kay. These figures come from a blogger’s review of them and replays of Heraclea and Callinicum. The text does not name the blogger.</credit>
  <notes>Covers what a review and two replays show: units, orders, strip losses, panic and charge tests, and the factors in their worked sums. The points system, most moves and ranges, and some melee factors are not in the source. Armies are counted in strips, and the limit of 26 is the largest army replayed.</notes>

  <!-- A unit's arm is the first of these that it has, so a mounted general is in command. -->
  <tag id="commander" name="Command" icon="commander"/>
  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="chariot" name="Chariots" icon="chariot"/>
  <tag id="elephant" name="Elephants" icon="elephant"/>
  <tag id="engine" name="Artillery" icon="engine"/>

  <tag id="wing" name="Deploys on a wing"/>
  <tag id="skirmisher" name="Skirmishes"/>
  <tag id="missile" name="Missile weapon"/>
  <tag id="piercing" name="Ignores armour"/>
  <tag id="training" name="Does not show on the figures"/>
  <tag id="unlisted" name="Lists leave it to the player"/>

  <tag id="round-1" name="First round" situation="true"/>
  <tag id="round-2" name="Second round" situation="true"/>
  <tag id="round-3" name="Third round" situation="true"/>
  <tag id="attacking" name="Charging" situation="true"/>
  <tag id="counter-charging" name="Counter-charging" situation="true"/>
  <tag id="initiative" name="Has the initiative" situation="true"/>
  <tag id="flank" name="On the foe’s flank" situation="true"/>
  <tag id="rear" name="In the foe’s rear" situation="true"/>
  <tag id="supported" name="Supported from the rear" situation="true"/>
  <tag id="general" name="General with the unit" situation="true"/>
  <tag id="sub-commander" name="Sub-commander with the unit" situation="true"/>
  <tag id="medium-range" name="At medium range" situation="true"/>
  <tag id="short-range" name="At short range" situation="true"/>
  <tag id="moving" name="Shooting on the move" situation="true"/>
  <tag id="moved-fast" name="Moved 110 mm or more" situation="true"/>
  <tag id="cover" name="In cover" situation="true"/>

  <type id="Battle" name="Battle Troops" tags="foot"/>
  <type id="Aux" name="Auxiliaries">
    <alias>Auxiliary</alias>
  </type>
  <type id="Sk" name="Skirmishers" tags="skirmisher">
    <alias>Skirmisher</alias>
  </type>
  <type id="El" name="Elephants" tags="elephant">
    <alias>Elephant</alias>
  </type>
  <type id="Scythed" name="Scythed Chariots" tags="chariot wing">
    <alias>Scythed Chariot</alias>
  </type>
  <type id="Art" name="Artillery" tags="engine"/>
  <type id="General" name="General" tags="commander"/>

  <group id="mount" name="Mount">
    <only any="Aux Sk General" reason="Only auxiliaries, skirmishers and generals have a choice of mount."/>
    <default option="Horse" all="General"/>
    <default option="Foot"/>
    <option id="Foot" name="on foot" tags="foot" quiet="true">
      <alias>Infantry</alias>
    </option>
    <option id="Horse" name="cavalry" tags="horse wing"/>
    <option id="Chariot" name="chariots" tags="chariot wing"/>
  </group>

  <group id="size" name="Size">
    <default option="strips"/>
    <option id="strips" name="strips" tags="unlisted" quiet="true">
      <called name="strip" any="Sk El Scythed Art Sub"/>
      <amount all="Battle" min="5" max="8"/>
      <amount all="Aux" min="2" max="4"/>
      <amount all="General" none="Sub" min="2" max="2"/>
      <amount min="1" max="1"/>
    </option>
  </group>

  <group id="drill" name="Drill">
    <required any="Battle Aux" reason="Battle troops and auxiliaries are regular or irregular."/>
    <option id="Reg" name="regular" tags="training"/>
    <option id="Irr" name="irregular" tags="training"/>
  </group>

  <group id="class" name="Class">
    <default option="A" all="General"/>
    <default option="C"/>
    <option id="A" name="class A" tags="training"/>
    <option id="B" name="class B" tags="training"/>
    <option id="C" name="class C" tags="training"/>
    <option id="D" name="class D" tags="training"/>
  </group>

  <group id="weapon" name="Weapons" choose="several" separator="*">
    <only none="Art Scythed" reason="Artillery and scythed chariots have no choice of weapon."/>
    <option id="Pike" name="pike">
      <alias>Pikes</alias>
    </option>
    <option id="LS" name="long spear"/>
    <option id="Spear" name="spear"/>
    <option id="Lance" name="lance"/>
    <option id="2H" name="two-handed"/>
    <option id="Pila" name="pila" tags="missile">
      <alias>Pilum</alias>
    </option>
    <option id="Jav" name="javelin" tags="missile">
      <alias>Javelins</alias>
      <alias>Darts</alias>
    </option>
    <option id="Bow" name="bow" tags="missile"/>
    <option id="Longbow" name="longbow" tags="missile"/>
    <option id="Crossbow" name="crossbow" tags="missile piercing"/>
    <option id="Sling" name="sling" tags="missile piercing"/>
    <option id="Handgun" name="handgun" tags="missile piercing"/>
  </group>

  <group id="armour" name="Armour" choose="several">
    <option id="Body" name="body armour"/>
    <option id="Limbs" name="limb armour">
      <alias>Arm and leg armour</alias>
    </option>
    <option id="Sh" name="shield"/>
  </group>

  <group id="barding" name="Horse armour">
    <only all="horse" reason="Only cavalry have horse armour."/>
    <option id="HalfBarded" name="half barding">
      <alias>Half-armoured horse</alias>
    </option>
    <option id="Barded" name="full barding">
      <alias>Armoured horse</alias>
    </option>
  </group>

  <group id="speed" name="Orders: speed" separator="*">
    <only none="General" reason="A general gives orders, and has none."/>
    <default option="Quick"/>
    <option id="Quick" name="Quick" tags="training unlisted"/>
    <option id="Slow" name="Slow" tags="training unlisted"/>
  </group>

  <group id="mode" name="Orders: mode">
    <only none="General" reason="A general gives orders, and has none."/>
    <default option="Attack"/>
    <option id="Attack" name="Attack" tags="training unlisted"/>
    <option id="Hold" name="Hold" tags="training unlisted"/>
    <option id="Lure" name="Lure" tags="training unlisted"/>
  </group>

  <group id="rank" name="Rank">
    <only all="General" reason="Only a general has a rank."/>
    <option id="Sub" name="sub-commander"/>
  </group>

  <table id="cost" name="Cost">
    <row label="Base" value="0"/>
    <modifier label="Each strip" per-amount="strips" value="1"/>
  </table>

  <table id="die" name="Die" show="line" write="die" note="A unit loses a strip for each whole die’s worth of the score against it, and one more on a roll of the remainder or less.">
    <row label="Class A, elite" all="A" value="12"/>
    <row label="Class B, veteran" all="B" value="10"/>
    <row label="Class C, average" all="C" value="8"/>
    <row label="Class D, raw" all="D" value="6"/>
  </table>

  <table id="hits" name="Strips" show="line" note="Battle troops have 5 to 8, auxiliaries 2 to 4, a general 2, and the rest 1.">
    <row label="Base" value="0"/>
    <modifier label="Each strip" per-amount="strips" value="1"/>
  </table>

  <table id="orders" name="Orders" show="line" note="Only a general who joins the unit can change them. A luring unit may stand against skirmishers and auxiliaries.">
    <row label="Half a move or more; always charges" all="Quick Attack" text="Quick Attack"/>
    <row label="Half a move or more; keeps a position" all="Quick Hold" text="Quick Hold"/>
    <row label="Half a move or more; evades" all="Quick Lure" text="Quick Lure"/>
    <row label="Up to half a move; always charges" all="Slow Attack" text="Slow Attack"/>
    <row label="Up to half a move; keeps a position" all="Slow Hold" text="Slow Hold"/>
    <row label="Up to half a move; evades" all="Slow Lure" text="Slow Lure"/>
  </table>

  <table id="move" name="Move" show="line" note="In millimetres. Pikes are slower than other battle troops.">
    <column label="Normal"/>
    <column label="Charge"/>
    <column label="Rout"/>
    <row label="Battle troops without pikes" all="Battle" none="Pike" value="80 120 120"/>
    <row label="Foot skirmishers" all="Sk foot" value="100 unknown unknown"/>
    <row label="Cavalry skirmishers" all="Sk horse" value="160 unknown unknown"/>
    <row label="Auxiliary cavalry, no barding" all="Aux horse" none="barding" value="unknown 160 unknown"/>
    <row label="Other troops" value="unknown unknown unknown"/>
  </table>

  <table id="range" name="Range" show="line" each="weapon" keep="each" note="In millimetres. Short range is the first third of it, and medium the second.">
    <row label="Javelin" all="using:Jav" value="45"/>
    <row label="Bow on foot" all="using:Bow foot" value="240"/>
    <row label="Artillery" all="Art" value="480"/>
    <row label="Other missiles" all="using:missile" value="unknown"/>
  </table>

  <table id="melee" name="Melee score" show="detail" min="0" note="At full strength: take off 1 for each strip lost. The bonuses for lances, two-handed weapons, chariots, a wedge and a shieldless foe are not in the source.">
    <column label="Rd 1" all="round-1"/>
    <column label="Rd 2" all="round-2"/>
    <column label="Rd 3" all="round-3"/>
    <row label="Elephants" all="El" value="12 12 12"/>
    <row label="Scythed chariots, artillery" any="Scythed Art" value="unknown"/>
    <row label="Base" value="0 0 0"/>
    <modifier label="Each strip left" per-table="hits" value="1"/>
    <modifier label="Charging or counter-charging, round 1" all="round-1" any="attacking counter-charging" value="1"/>
    <modifier label="Cavalry, round 1" all="horse round-1" value="2"/>
    <modifier label="Cavalry against cavalry, later rounds" all="horse" none="round-1" foe-all="horse" value="2"/>
    <modifier label="Body armour" all="Body" value="1"/>
    <modifier label="Arm and leg armour" all="Limbs" value="1"/>
    <modifier label="Half barding, round 1" all="HalfBarded round-1" value="2"/>
    <modifier label="Full barding" all="Barded" value="2"/>
    <modifier label="Long spears or pikes, round 1" all="round-1" any="LS Pike" value="2"/>
    <modifier label="Irregulars charging with the initiative, round 1" all="Irr attacking initiative round-1" value="2"/>
    <modifier label="Flank or rear attack, round 1" all="round-1" any="flank rear" value="4"/>
    <modifier label="Regulars, round 2" all="Reg round-2" value="1"/>
    <modifier label="Regulars, round 3" all="Reg round-3" value="2"/>
    <modifier label="Supported, round 2" all="supported round-2" value="1"/>
    <modifier label="Supported, round 3" all="supported round-3" value="2"/>
    <modifier label="The bonus for a shieldless foe is not in the source" foe-any="foot horse" foe-none="Sh" effect="remark"/>
    <modifier label="The bonus for a lance or two-handed weapon is not in the source" any="Lance 2H" effect="remark"/>
    <modifier label="Any bonus for chariots is not in the source" all="Chariot" effect="remark"/>
  </table>

  <table id="shooting" name="Shooting score" show="detail" each="weapon" round="up" min="0" note="At full strength and long range. A target that rolls 1 over the score halts for a move.">
    <row label="Base" any="using:missile Art" value="0"/>
    <modifier label="Each strip left" per-table="hits" value="0.5"/>
    <modifier label="Medium range" all="medium-range" value="1"/>
    <modifier label="Short range" all="short-range" value="2"/>
    <modifier label="Target unarmoured" foe-none="Body Limbs" value="1"/>
    <modifier label="Unarmoured riders on unarmoured horses" foe-all="horse" foe-none="Body Limbs barding" value="1"/>
    <modifier label="Sling, crossbow or handgun at armour" all="using:piercing" foe-any="Body Limbs" value="1"/>
    <modifier label="Sling, crossbow or handgun at armoured cavalry" all="using:piercing" foe-all="horse" foe-any="Body Limbs barding" value="1"/>
    <modifier label="Other missiles at arm and leg armour" none="using:piercing" foe-all="Limbs" value="-1"/>
    <modifier label="Other missiles at barded horses" none="using:piercing" foe-all="barding" value="-1"/>
    <modifier label="Shooting on the move" all="moving" value="-1"/>
    <modifier label="Target moved 110 mm or more" foe-all="moved-fast" value="-1"/>
    <modifier label="Target in cover" foe-all="cover" value="-2"/>
  </table>

  <table id="command" name="Help from a commander" note="Added to the roll in a panic or charge test.">
    <row label="General with the unit" all="general" value="2"/>
    <row label="Sub-commander with the unit" all="sub-commander" value="1"/>
  </table>

  <topic name="Setting up">Each army has a camp at its rear. The sides take turns to place a unit. With one side outscouted the ratio is 1 to 2, or 1 to 3 if it is completely so. Hidden units stay off the table. The source does not say how scouting is scored, or how a game ends.</topic>
  <topic name="A turn">Add up unengaged units for the initiative, with a d10 if you choose. Routs and charges come first, then other moves, with the winner leading in each. Shooting and then melee are simultaneous.</topic>
  <topic name="Initiative">There is a bonus for holding villages, woods and hills, which the source does not give. The d10 may be added or taken off. The higher score wins. Strips are recovered at the end of the turn.</topic>
  <topic name="Moving">A unit may veer by 10%. To wheel 90°, turn about, mount, dismount or change formation takes regulars half their move. It takes irregulars all of it, or half and a strip. Only skirmishers pass through friends.</topic>
  <topic name="Formations">A line is at least two strips wide. A march column is faster, and fights badly. Pikes may form a phalanx one strip wide; Germans, Romans and Vikings a wedge; and skirmishers a circle, in which all shoot.</topic>
  <topic name="Panic test">Roll over the strips lost so far, on the unit’s die. A failure costs a strip, and routs a unit in melee. Test on losing a round, on losing a strip in melee below half strength, when a friend routs nearby, and to rally.</topic>
  <topic name="Charging">Declare it without measuring. If either unit can shoot, stop 10 mm apart until the shooting is done: a charger only with javelins, pila or throwing axes, and a standing target with anything. The reviewer lets only the side without the initiative counter-charge, on the spot, if its orders allow.</topic>
  <topic name="Charge test">To charge a unit with more strips, roll over the difference. A failure costs a strip and halts the unit. Each 20 mm beyond the charge move costs a strip too.</topic>
  <topic name="Evading">Skirmishers and auxiliaries evade by their move and 1D6 cm, and then take a panic test to rally. The reviewer stops the charger where they stood, unless another enemy is within 30 mm.</topic>
  <topic name="Shooting">Add up the strips of all who shoot at one target before you round. The score takes strips by the target’s die. The review says that it causes no panic test.</topic>
  <topic name="Melee">Up to three rounds are fought at once. If nobody has routed by then, the lower class retires 40 mm.</topic>
  <topic name="A round of melee">Each side’s score takes strips by its foe’s die. The side that lost more takes a panic test; on a tie or a pass, fight on. The reviewer adds up the scores of two units against one, and splits its reply. Between equal classes he retires the unit with fewer strips, or else the attacker.</topic>
  <topic name="Rout and pursuit">A unit routs in the next turn, and then takes a panic test. If it passes, it spends a turn rallying, and may only face about. Friends within 10 mm test too, but not for a unit that is wiped out. A winner that fails a panic test pursues by its move and 1D6, or charges an enemy within 30 mm of its path. A lost camp in sight makes every test harder.</topic>
  <topic name="Elephants">Within 60 mm of an enemy they move at random, mostly forward by 80 to 100 mm. The source does not give the table.</topic>
  <topic name="Generals">One who joins a unit can change its orders, and helps its tests. The reviewer counts him as support in melee, and as a unit when he is alone, and allows no d10 for the initiative once he is lost.</topic>
  <topic name="Rough ground">Crossing it costs battle troops and formed cavalry a strip, and pikes two. A turn at rest brings them back.</topic>

  <dice procedure="class-die">
    <situation name="Approach" otherwise="To the foe’s front" tags="flank rear" side="attacker" in="duel"/>
    <situation name="Commander" otherwise="No commander" tags="general sub-commander" in="duel" none="General"/>
    <situation name="Range" otherwise="At long range" tags="medium-range short-range" side="attacker" in="volley"/>
    <situation tags="counter-charging" side="defender" in="duel"/>
    <situation tags="initiative" side="attacker" in="duel"/>
    <situation tags="supported" in="duel"/>
    <situation tags="moving" side="attacker" in="volley"/>
    <situation tags="moved-fast" side="defender" in="volley"/>
    <situation tags="cover" side="defender" in="volley"/>
  </dice>
</rules>
