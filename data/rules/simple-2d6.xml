<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<!-- The figures are the author's. Where the text is silent, docs/rule-sets.md gives our reading. -->
<rules format="1" id="simple-2d6" name="Simple 2D6 Ancients" limit="20" measure="units">
  <credit>From the “Ancient War Game Rules” and “Ancient Armies” of a solo wargamer’s blog, which adapt the same author’s Horse and Musket rules. The text names neither the author nor the blog.</credit>
  <notes>Covers moves, ranges, evasion, every combat modifier, rallying, and four troop lists with no quantities. The source has no points and no army size, so armies are counted in units, and the limit of 20 is only a place to start.</notes>

  <tag id="foot" name="Foot" icon="foot"/>
  <tag id="horse" name="Horse" icon="horse"/>
  <tag id="chariot" name="Chariots" icon="chariot"/>
  <tag id="elephant" name="Elephants" icon="elephant"/>
  <tag id="engine" name="Artillery" icon="engine"/>
  <tag id="commander" name="Command" icon="commander"/>

  <tag id="wing" name="Deploys on a wing"/>
  <tag id="skirmisher" name="Light troops"/>
  <tag id="missile" name="Missile weapon"/>
  <tag id="training" name="Does not show on the figures"/>

  <tag id="wavering" name="Wavering" situation="true"/>
  <tag id="flank" name="On the foe’s flank" situation="true"/>
  <tag id="rear" name="In the foe’s rear" situation="true"/>
  <tag id="enfilade" name="Shooting in enfilade" situation="true"/>
  <tag id="uphill" name="Uphill of the foe" situation="true"/>
  <tag id="cover" name="In cover" situation="true"/>
  <tag id="walls" name="In fortifications" situation="true"/>
  <tag id="general" name="General with the unit" situation="true"/>
  <tag id="general-1" name="Exceptional general, +1 to rally" situation="true"/>
  <tag id="general-2" name="Exceptional general, +2 to rally" situation="true"/>
  <tag id="difficult" name="In difficult terrain" situation="true"/>
  <tag id="woods" name="In woods" situation="true"/>
  <tag id="marsh" name="In marsh" situation="true"/>
  <tag id="steep-hill" name="On a steep hill" situation="true"/>

  <type id="Inf" name="Infantry" tags="foot"/>
  <type id="Cav" name="Cavalry" tags="horse wing">
    <alias>Horse</alias>
  </type>
  <type id="Ch" name="Chariots" tags="chariot wing">
    <alias>Chariot</alias>
  </type>
  <type id="El" name="Elephants" tags="elephant">
    <alias>Elephant</alias>
  </type>
  <type id="Art" name="Artillery" tags="engine"/>
  <type id="General" name="General" tags="commander"/>

  <group id="armour" name="Armour">
    <only any="foot horse chariot" reason="Only infantry, cavalry and chariots are light, medium or heavy."/>
    <default option="Heavy" any="Cataphract Scythed"/>
    <default option="Medium"/>
    <option id="Light" name="light" tags="skirmisher"/>
    <option id="Medium" name="medium"/>
    <option id="Heavy" name="heavy"/>
  </group>

  <group id="weapon" name="Weapons" choose="several">
    <only none="engine commander" reason="Artillery and generals have no choice of weapon."/>
    <required any="foot horse" reason="Infantry and cavalry carry at least one weapon."/>
    <option id="Spear" name="spear">
      <alias>Spears</alias>
    </option>
    <option id="Pike" name="pike">
      <alias>Pikes</alias>
    </option>
    <option id="Pila" name="pila">
      <alias>Pilum</alias>
    </option>
    <option id="Kontos" name="kontos"/>
    <option id="Rhomphaia" name="rhomphaia">
      <alias>Rhomphia</alias>
    </option>
    <option id="Bow" name="bow" tags="missile">
      <alias>Bows</alias>
    </option>
    <option id="Longbow" name="longbow" tags="missile"/>
    <option id="Crossbow" name="crossbow" tags="missile"/>
    <option id="Sling" name="sling" tags="missile">
      <alias>Slings</alias>
    </option>
    <option id="Javelin" name="javelin" tags="missile">
      <alias>Javelins</alias>
      <alias>Jav</alias>
    </option>
  </group>

  <group id="equipment" name="Equipment" choose="several">
    <only any="foot horse chariot" reason="Only infantry, cavalry and chariots have other equipment."/>
    <option id="Shield" name="shield">
      <only none="chariot" reason="Only infantry and cavalry carry shields."/>
    </option>
    <option id="Cataphract" name="cataphract">
      <only all="horse Heavy" reason="Only heavy cavalry are cataphracts."/>
    </option>
    <option id="Scythed" name="scythed">
      <only all="chariot" reason="Only chariots have scythes."/>
    </option>
  </group>

  <group id="grade" name="Grade" separator="*">
    <only none="commander" reason="A general has no grade."/>
    <option id="Elite" name="Elite" tags="training"/>
  </group>

  <group id="command" name="General" choose="several">
    <only all="commander" reason="These are for generals alone."/>
    <option id="Foot" name="on foot"/>
    <option id="Exceptional" name="rally bonus" tags="training">
      <amount min="1" max="2"/>
    </option>
  </group>

  <table id="cost" name="Cost">
    <row label="Any unit or general" value="1"/>
  </table>

  <table id="hits" name="Hits" note="The first makes a unit waver, and the second destroys it.">
    <row label="Any unit" none="commander" value="2"/>
  </table>

  <table id="move" name="Move" show="line" note="In inches. A unit may pivot before and after it moves.">
    <counts-as tag="woods" as="difficult"/>
    <counts-as tag="marsh" as="difficult"/>
    <counts-as tag="steep-hill" as="difficult"/>
    <column label="Open" none="difficult"/>
    <column label="Difficult" all="difficult"/>
    <row label="General on foot" all="General Foot" value="6 6"/>
    <row label="General on horse" all="General" value="12 impassable"/>
    <row label="Light horse, light chariots" all="Light" any="horse chariot" value="12 impassable"/>
    <row label="Medium horse" all="Medium horse" value="10 impassable"/>
    <row label="Medium chariots" all="Medium chariot" value="unknown impassable"/>
    <row label="Heavy horse, heavy chariots, elephants" any="horse chariot elephant" value="8 impassable"/>
    <row label="Light infantry" all="Light foot" value="6 6"/>
    <row label="Medium infantry" all="Medium foot" value="5 5"/>
    <row label="Heavy infantry" all="Heavy foot" value="4 2"/>
    <row label="Artillery" all="engine" value="2 impassable"/>
  </table>

  <table id="range" name="Range" show="line" each="weapon" keep="each" note="In inches, within a 45° arc. Crossbows and artillery cannot move and shoot in one turn.">
    <row label="Javelin" all="using:Javelin" value="3"/>
    <row label="Bow, sling" any="using:Bow using:Sling" value="8"/>
    <row label="Crossbow, longbow" any="using:Crossbow using:Longbow" value="10"/>
    <row label="Artillery" all="engine" value="24"/>
  </table>

  <table id="evade" name="Evade" show="line" note="In inches, from heavier troops. Light infantry evade only infantry. A unit that is caught wavers, and must fight.">
    <row label="Light infantry" all="Light foot" text="1D6"/>
    <row label="Light horse, light chariots" all="Light" text="2D6"/>
  </table>

  <table id="target" name="Score needed" show="detail" note="On 2D6, after modifiers. A natural 12 always succeeds, and a natural 2 always fails.">
    <row label="To hit, or to rally" value="9"/>
  </table>

  <table id="melee" name="Melee" show="line" write="signed" note="Added to the 2D6.">
    <row label="Base" none="commander" value="0"/>
    <modifier label="Elite" all="Elite" value="1"/>
    <modifier label="General with the unit" any="general general-1 general-2" value="1"/>
    <modifier label="Horse against foot with no spear or pike" all="horse" foe-all="foot" foe-none="Spear Pike" value="1"/>
    <modifier label="Formed infantry against light infantry" all="foot" none="Light" foe-all="foot Light" value="1"/>
    <modifier label="Heavy infantry against medium infantry" all="foot Heavy" foe-all="foot Medium" value="1"/>
    <modifier label="Heavy horse against medium horse" all="horse Heavy" foe-all="horse Medium" value="1"/>
    <modifier label="Medium horse against light horse" all="horse Medium" foe-all="horse Light" value="1"/>
    <modifier label="Uphill of the foe" all="uphill" value="1"/>
    <modifier label="Flank attack" all="flank" value="2"/>
    <modifier label="Foe wavering" foe-all="wavering" value="2"/>
    <modifier label="Elephants against horse" all="elephant" foe-all="horse" value="2"/>
    <modifier label="Heavy horse against light horse" all="horse Heavy" foe-all="horse Light" value="2"/>
    <modifier label="Rear attack" all="rear" value="3"/>
    <modifier label="Against artillery" foe-all="engine" value="3"/>
    <modifier label="Foe in cover" foe-all="cover" value="-1"/>
    <modifier label="Foe uphill" foe-all="uphill" value="-1"/>
    <modifier label="Against cataphracts" foe-all="Cataphract" value="-1"/>
    <modifier label="Wavering" all="wavering" value="-2"/>
    <modifier label="Elephants against light infantry" all="elephant" foe-all="foot Light" value="-2"/>
    <modifier label="Foe in fortifications" foe-all="walls" value="-2"/>
    <modifier label="Horse or chariots against the front of pikemen" any="horse chariot" none="flank rear" foe-all="foot Pike" value="-2"/>
    <modifier label="Horse or chariots against elephants" any="horse chariot" foe-all="elephant" value="-3"/>
    <modifier label="Artillery in melee" all="engine" value="-3"/>
  </table>

  <table id="shooting" name="Shooting" show="line" write="signed" note="Added to the 2D6.">
    <row label="Base, for missile troops and artillery" any="missile engine" value="0"/>
    <modifier label="Elite" all="Elite" value="1"/>
    <modifier label="General with the unit" any="general general-1 general-2" value="1"/>
    <modifier label="Enfilade" all="enfilade" value="2"/>
    <modifier label="Target wavering" foe-all="wavering" value="2"/>
    <modifier label="Target in cover" foe-all="cover" value="-1"/>
    <modifier label="At cataphracts" foe-all="Cataphract" value="-1"/>
    <modifier label="Wavering" all="wavering" value="-2"/>
    <modifier label="Target in fortifications" foe-all="walls" value="-2"/>
  </table>

  <table id="rally" name="Rally" show="detail" write="signed" note="Added to the 2D6 of a general who has joined a wavering unit.">
    <row label="A general" any="commander general general-1 general-2" value="0"/>
    <modifier label="Each point of an exceptional general’s bonus" per-amount="Exceptional" value="1"/>
    <modifier label="Exceptional general" all="general-1" quiet="true" value="1"/>
    <modifier label="Exceptional general" all="general-2" quiet="true" value="2"/>
  </table>

  <table id="fights" name="Fights before removal" show="detail" note="A unit removed in this way does not count as destroyed.">
    <row label="Scythed chariots" all="Scythed" value="1"/>
  </table>

  <topic name="A turn">Dice for the first turn, and then alternate. Move, rally, and then shoot and fight in any order. Only the player whose turn it is rolls.</topic>
  <topic name="Moving">Units go straight ahead, and may pivot by any angle at the start, the end or both. One that pivots at the end to face a flank cannot reach it until its next turn. Light troops may evade as heavier ones come into contact.</topic>
  <topic name="Contact">A charged unit lines up with the charger, after which others may take it in the flank or rear. Light infantry pass through any friends.</topic>
  <topic name="Combat">To shoot or fight, roll 2D6, add the modifiers and reach the score needed. A success makes a fresh enemy waver, and destroys one that is wavering already.</topic>
  <topic name="Shooting">Moving first costs a shooter nothing, if its weapon allows it at all. The crews of elephants and chariots shoot as well as any other unit.</topic>
  <topic name="Rallying">After moving, a general who has joined a wavering unit rolls 2D6 and adds any bonus of his own. The score needed restores it.</topic>
  <topic name="Generals">When his unit is destroyed, a general is lost on a 2D6 roll of 2.</topic>
  <topic name="Victory">The scenario sets a number of objectives, each a unit destroyed or a place taken. The first side to reach it wins.</topic>
  <topic name="How many to win">Every destroyed unit counts alike. The author’s own battles went to 8 or to 12.</topic>

  <dice procedure="two-dice">
    <situation name="Approach" otherwise="To the foe’s front" tags="flank rear" side="attacker" in="duel"/>
    <situation name="Protection" otherwise="In the open" tags="cover walls" side="defender"/>
    <situation name="General" otherwise="No general" tags="general general-1 general-2"/>
    <situation tags="wavering"/>
    <situation tags="uphill" one-side="true" in="duel"/>
    <situation tags="enfilade" side="attacker" in="volley"/>

    <no-odds all="commander" reason="A general does not fight alone. He adds to the unit that he is with, and rallies it."/>
  </dice>
</rules>
