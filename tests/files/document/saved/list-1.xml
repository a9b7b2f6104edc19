<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="pontus" name="Pontus &amp; Πόντος" rules="legio-quaternarius" dates="110–47 BC" number="11" core="true" open="true">
  <notes>Made up for Legio’s tests.
Two armies share a core.</notes>
  <troop id="phalanx" name="Phalanx" code="HI*PK,Sh" count="4" min="2" max="8">
    <printed code="HI*PK" cost="15" subtotal="60"/>
  </troop>
  <troop id="horse" name="Light Horse" code="LC*J,Sh*Elite" count="2"/>
  <troop id="king" name="King" code="General" count="1"/>
  <printed units="7" total="105"/>
  <special-rule>
    <text>Pikemen are steady, and deep ranks tell.</text>
    <modifier table="morale" label="Royal pikes" value="5" effect="add" bands-read="total" all="PK" any="HI MI" none="Elite">
      <band from="200" value="0"/>
    </modifier>
    <modifier table="morale" label="Well armed" value="2" quiet="true" per-tag="weapon" free="1"/>
    <modifier table="melee" label="Deep ranks" value="1" per-table="hits" compare="morale" is="greater" foe-all="foot" foe-any="LI MI" foe-none="PK"/>
  </special-rule>
  <variant id="early" name="Early Pontus"/>
  <variant id="late" name="Late Pontus">
    <notes>After Chaeronea.</notes>
    <troop id="phalanx" name="Imitation Legions" code="HI*Pi,Sh" count="3"/>
    <printed units="6" total="87"/>
  </variant>
</list>
