<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="wardens" name="Wardens" rules="border-wars">
  <troop id="guard" name="Hearth Guard" code="Guard*Spear,ranks=4" count="2"/>
  <special-rule>
    <text>Ranks are cheap.</text>
    <modifier table="cost" label="Each rank" value="-0.5" per-amount="ranks"/>
  </special-rule>
</list>
