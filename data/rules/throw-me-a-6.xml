<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<!-- The figures are the author's. Where the text is silent, docs/rule-sets.md gives our reading. -->
<rules format="1" id="throw-me-a-6" name="Throw Me a 6!" limit="8" measure="units">
  <credit>From the design notes and battle reports for “Throw me a ‘6’!” on its author’s blog, with changes suggested by Austin. The text names neither the author nor the blog.</credit>
  <notes>Covers the dice pool as the author last revised it, and the two armies of his Macedonian battle. The rules themselves are not in the source, so there are no moves, ranges or points, and armies are counted in units.</notes>

  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="elephant" name="Elephants" icon="elephant"/>

  <tag id="wing" name="Deploys on a wing"/>
  <tag id="skirmisher" name="Skirmishes"/>
  <tag id="training" name="Does not show on the figures"/>
  <tag id="unlisted" name="Lists leave it to the player"/>

  <tag id="attacking" name="Charging" situation="true"/>
  <tag id="wild-charge" name="Charging with a bonus" situation="true"/>
  <tag id="later-round" name="After the first round" situation="true"/>
  <tag id="stand-lost" name="A stand lost" situation="true"/>
  <tag id="flank" name="On the foe’s flank" situation="true"/>
  <tag id="rear" name="In the foe’s rear" situation="true"/>
  <tag id="won" name="Won its last melee" situation="true"/>
  <tag id="rampaging" name="Rampaging" situation="true"/>

  <type id="Legion" name="Legionaries" tags="foot">
    <alias>Legionary</alias>
  </type>
  <type id="Pike" name="Phalangites" tags="foot">
    <alias>Phalanx</alias>
    <alias>Pikes</alias>
  </type>
  <type id="Inf" name="Other Infantry" tags="foot">
    <alias>Infantry</alias>
    <alias>Thureophoroi</alias>
  </type>
  <type id="Warband" name="Warband" tags="foot"/>
  <type id="Sk" name="Skirmishers" tags="foot skirmisher">
    <alias>Skirmisher</alias>
    <alias>Light Infantry</alias>
  </type>
  <type id="Cav" name="Cavalry" tags="horse wing"/>
  <type id="El" name="Elephants" tags="elephant">
    <alias>Elephant</alias>
  </type>

  <group id="protection" name="Armour">
    <only none="elephant" reason="Elephants always count as the better armoured."/>
    <default option="Unarmoured" all="Sk"/>
    <option id="Unarmoured" name="no armour" tags="unlisted"/>
    <option id="Half" name="half armour" tags="unlisted"/>
    <option id="Full" name="full armour" tags="unlisted"/>
  </group>

  <group id="grade" name="Skill" separator="*">
    <default option="Average"/>
    <option id="Superior" name="Superior" tags="training unlisted"/>
    <option id="Average" name="Average" tags="training unlisted" quiet="true"/>
    <option id="Inferior" name="Inferior" tags="training unlisted"/>
  </group>

  <table id="cost" name="Cost">
    <row label="Any unit" value="1"/>
  </table>

  <table id="hits" name="Stands" show="line" note="Each 6 removes one.">
    <row label="Elephants" all="elephant" value="1"/>
    <row label="Other units" value="4"/>
  </table>

  <table id="breaks" name="Hits to break" show="detail" note="A unit is finished once it has lost three quarters of its stands.">
    <row label="Elephants" all="elephant" value="1"/>
    <row label="Other units" value="3"/>
  </table>

  <table id="armour" name="Armour rank" note="Only which is the higher matters.">
    <row label="Elephants" all="elephant" value="3"/>
    <row label="Full armour" all="Full" value="2"/>
    <row label="Half armour" all="Half" value="1"/>
    <row label="No armour" all="Unarmoured" value="0"/>
    <row label="Armour not chosen" value="unknown"/>
  </table>

  <table id="skill" name="Skill rank" note="Only which is the higher matters.">
    <row label="Superior" all="Superior" value="2"/>
    <row label="Average" all="Average" value="1"/>
    <row label="Inferior" value="0"/>
  </table>

  <table id="melee" name="Melee dice" show="line" min="0" note="Each 6 is a hit.">
    <counts-as label="Elephants and charging warbands ignore armour." tag="attacking" as="wild-charge" all="Warband"/>
    <row label="Elephants" all="elephant" value="3"/>
    <row label="Other units" value="2"/>
    <modifier label="Pikes with a full second rank" all="Pike" value="1"/>
    <modifier label="Pikes that have lost a stand" all="Pike stand-lost" value="-1"/>
    <modifier label="Legionaries after the first round" all="Legion later-round" value="1"/>
    <modifier label="Warband charging" all="Warband wild-charge" value="2"/>
    <modifier label="Warband that won its last melee" all="Warband won" none="later-round" value="1"/>
    <modifier label="Cavalry against cavalry" all="horse" foe-all="horse" value="1"/>
    <modifier label="Elephants against cavalry" all="elephant" foe-all="horse" value="1"/>
    <modifier label="Elephants rampaging" all="elephant rampaging" value="1"/>
    <modifier label="Flank attack" all="flank" value="1"/>
    <modifier label="Rear attack" all="rear" value="2"/>
    <modifier label="Higher skill than the foe" compare="skill" is="greater" value="1"/>
    <modifier label="Foe has better armour" none="elephant wild-charge" foe-none="elephant" compare="armour" is="less" value="-1"/>
    <modifier label="Foe is an elephant, and so better armoured" none="elephant wild-charge" foe-all="elephant" value="-1"/>
    <modifier label="Its armour is not given, so none is compared" none="protection elephant" foe-none="elephant" effect="remark"/>
    <modifier label="Any charge bonus for cavalry is not in the source" all="horse attacking" effect="remark"/>
  </table>

  <table id="shooting" name="Shooting dice" show="line" min="0" note="Each 6 is a hit, and the target does not retreat.">
    <row label="Skirmishers" all="Sk" value="2"/>
    <row label="Legionaries’ pila, before contact" all="Legion" value="unknown"/>
    <modifier label="Target has better armour, or is an elephant" compare="armour" is="less" value="-1"/>
  </table>

  <table id="first-strike" name="First strike" note="In the first round. The figure is the dice that each hit takes from the reply.">
    <row label="Charging a flank or rear" any="flank rear" value="1"/>
    <row label="Pikes, to their front, against other troops" all="Pike" foe-none="Pike flank rear" value="1"/>
  </table>

  <table id="move" name="Move" show="detail">
    <row label="Any unit" value="unknown"/>
  </table>

  <topic name="A turn">Both sides roll for the initiative, and then move, shoot and fight. The source gives no more of the order than its battle reports show.</topic>
  <topic name="Moving">A unit goes straight ahead, with one manoeuvre a turn. Pivoting, or moving in another direction, costs half a move. Some units veer up to 45° for nothing.</topic>
  <topic name="Contact">A move into contact must be forward, and may include the turn’s one manoeuvre. A unit pivots about its centre, and may then go on straight ahead.</topic>
  <topic name="Shooting">Bows reach further than javelins. Legionaries throw their pila just before contact, but not at an enemy that runs into them after a melee.</topic>
  <topic name="Melee">Both units roll their dice together, unless one has a first strike. The one that loses more stands has lost the melee. On a tie it goes on next turn.</topic>
  <topic name="Losing a melee">The loser retreats 1D6 inches, and the winner follows up half a move. Grade and the army commander change the roll, by amounts that are not in the source.</topic>
  <topic name="Following up">The winner must follow. If it catches a unit that has turned its back, it strikes the rear. If it meets another enemy, it is in contact with that.</topic>
  <topic name="Elephants">Roll for one whenever it is hit. A rampaging elephant fights whatever it runs into, friend or foe, and leaves the table if nothing is in its way.</topic>
  <topic name="Victory">The source gives no rule. One battle in it ended once an army of eight units had lost over half.</topic>

  <dice procedure="dice-pool">
    <situation name="Approach" otherwise="To the foe’s front" tags="flank rear" side="attacker" in="duel"/>
    <situation tags="won" all="Warband" in="duel"/>
    <situation tags="rampaging" all="elephant" side="attacker" in="duel"/>

    <scale id="retreat" name="Retreat" die="6" note="In inches.">
      <rung from="1" value="0" label="Facing the enemy"/>
      <rung from="4" value="0" label="With its back to the enemy"/>
    </scale>
    <scale id="elephant-hit" name="An elephant is hit" die="6">
      <rung from="1" value="0" label="It dies"/>
      <rung from="3" value="0" label="It rampages in a random direction"/>
    </scale>
  </dice>
</rules>
