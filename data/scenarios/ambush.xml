<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<battle format="2" rules="legio-quaternarius" terrain="empty" seed="1" grid="hex" columns="24" rows="18">
  <scenario turn-limit="10" break-point="40">
    <title>Ambush in the Pass</title>
    <credit>A model-written scenario, made for Legio. It is not by the author of the rules.</credit>
    <briefing>A Persian army is marching north through the mountains, still in column, when Palmyrene riders appear on the slopes to both sides. Neither army expected a long fight, and each breaks early.</briefing>
    <south>
      <briefing>You are crowded, but you are together, and the enemy is in two parts. Choose one of them and ride it down before the other can close in behind you.</briefing>
      <zone column="10" row="9" columns="4" rows="9"/>
    </south>
    <north>
      <briefing>Your army is in two parts, and neither can stand alone. Give way wherever the Persians turn, and shoot. Charge only when you have their flank or their rear.</briefing>
      <zone column="5" row="3" columns="4" rows="6"/>
      <zone column="15" row="3" columns="4" rows="6"/>
    </north>
  </scenario>
  <section column="0" row="0" columns="12" rows="9">
    <piece kind="hill" drawn="true">
      <cell column="3" row="5"/>
      <cell column="4" row="5"/>
      <cell column="4" row="6"/>
      <cell column="3" row="6"/>
      <cell column="5" row="5"/>
      <cell column="5" row="6"/>
      <cell column="4" row="7"/>
      <cell column="6" row="5"/>
      <cell column="6" row="6"/>
      <cell column="5" row="7"/>
      <cell column="5" row="8"/>
      <cell column="4" row="8"/>
      <cell column="6" row="7"/>
      <cell column="6" row="8"/>
      <cell column="5" row="9"/>
      <cell column="6" row="9"/>
      <cell column="6" row="10"/>
      <cell column="5" row="10"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="2" row="2"/>
      <cell column="3" row="2"/>
      <cell column="2" row="3"/>
      <cell column="3" row="3"/>
    </piece>
  </section>
  <section column="12" row="0" columns="12" rows="9">
    <piece kind="hill" drawn="true">
      <cell column="17" row="4"/>
      <cell column="18" row="4"/>
      <cell column="17" row="5"/>
      <cell column="19" row="4"/>
      <cell column="18" row="5"/>
      <cell column="18" row="6"/>
      <cell column="17" row="6"/>
      <cell column="20" row="4"/>
      <cell column="19" row="5"/>
      <cell column="19" row="6"/>
      <cell column="18" row="7"/>
      <cell column="17" row="7"/>
      <cell column="20" row="5"/>
      <cell column="19" row="7"/>
      <cell column="18" row="8"/>
      <cell column="17" row="8"/>
      <cell column="18" row="9"/>
      <cell column="17" row="9"/>
    </piece>
  </section>
  <section column="0" row="9" columns="12" rows="9">
    <piece kind="road" drawn="true">
      <cell column="11" row="17"/>
      <cell column="11" row="16"/>
      <cell column="11" row="15"/>
      <cell column="11" row="14"/>
      <cell column="11" row="13"/>
      <cell column="11" row="12"/>
      <cell column="11" row="11"/>
      <cell column="11" row="10"/>
      <cell column="11" row="9"/>
      <cell column="12" row="8"/>
      <cell column="11" row="7"/>
      <cell column="11" row="6"/>
      <cell column="11" row="5"/>
      <cell column="11" row="4"/>
      <cell column="11" row="3"/>
      <cell column="11" row="2"/>
      <cell column="11" row="1"/>
      <cell column="12" row="0"/>
    </piece>
    <piece kind="steep-hill" drawn="true">
      <cell column="0" row="5"/>
      <cell column="1" row="5"/>
      <cell column="1" row="6"/>
      <cell column="0" row="6"/>
      <cell column="2" row="5"/>
      <cell column="2" row="6"/>
      <cell column="1" row="7"/>
      <cell column="0" row="7"/>
      <cell column="2" row="7"/>
      <cell column="2" row="8"/>
      <cell column="1" row="8"/>
      <cell column="0" row="8"/>
      <cell column="3" row="7"/>
      <cell column="3" row="8"/>
      <cell column="2" row="9"/>
      <cell column="1" row="9"/>
      <cell column="0" row="9"/>
      <cell column="3" row="9"/>
      <cell column="3" row="10"/>
      <cell column="2" row="10"/>
      <cell column="1" row="10"/>
      <cell column="0" row="10"/>
      <cell column="4" row="9"/>
      <cell column="4" row="10"/>
      <cell column="3" row="11"/>
      <cell column="2" row="11"/>
      <cell column="1" row="11"/>
      <cell column="0" row="11"/>
      <cell column="3" row="12"/>
      <cell column="2" row="12"/>
      <cell column="1" row="12"/>
      <cell column="0" row="12"/>
      <cell column="2" row="13"/>
      <cell column="1" row="13"/>
      <cell column="0" row="13"/>
      <cell column="2" row="14"/>
      <cell column="1" row="14"/>
      <cell column="0" row="14"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="3" row="13"/>
      <cell column="4" row="13"/>
      <cell column="4" row="14"/>
      <cell column="3" row="14"/>
    </piece>
  </section>
  <section column="12" row="9" columns="12" rows="9">
    <piece kind="steep-hill" drawn="true">
      <cell column="21" row="4"/>
      <cell column="22" row="4"/>
      <cell column="21" row="5"/>
      <cell column="23" row="4"/>
      <cell column="22" row="5"/>
      <cell column="22" row="6"/>
      <cell column="21" row="6"/>
      <cell column="23" row="5"/>
      <cell column="23" row="6"/>
      <cell column="22" row="7"/>
      <cell column="21" row="7"/>
      <cell column="20" row="7"/>
      <cell column="20" row="6"/>
      <cell column="23" row="7"/>
      <cell column="23" row="8"/>
      <cell column="22" row="8"/>
      <cell column="21" row="8"/>
      <cell column="20" row="8"/>
      <cell column="23" row="9"/>
      <cell column="22" row="9"/>
      <cell column="21" row="9"/>
      <cell column="20" row="9"/>
      <cell column="19" row="9"/>
      <cell column="19" row="8"/>
      <cell column="23" row="10"/>
      <cell column="22" row="10"/>
      <cell column="21" row="10"/>
      <cell column="20" row="10"/>
      <cell column="23" row="11"/>
      <cell column="22" row="11"/>
      <cell column="21" row="11"/>
      <cell column="20" row="11"/>
      <cell column="23" row="12"/>
      <cell column="22" row="12"/>
      <cell column="21" row="12"/>
      <cell column="23" row="13"/>
      <cell column="22" row="13"/>
      <cell column="21" row="13"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="19" row="12"/>
      <cell column="20" row="12"/>
      <cell column="19" row="13"/>
      <cell column="20" row="13"/>
    </piece>
  </section>
</battle>
