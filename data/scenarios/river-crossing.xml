<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<battle format="2" rules="legio-quaternarius" terrain="empty" seed="1" grid="square" columns="24" rows="16">
  <scenario turn-limit="14">
    <title>The River Crossing</title>
    <credit>A model-written scenario, made for Legio. It is not by the author of the rules.</credit>
    <briefing>A Roman army must cross a cold river, and the Carthaginians are drawn up beyond it. The water can be waded, but slowly, and there is one bridge. The side that breaks the other wins. At nightfall, count the losses as usual.</briefing>
    <south>
      <briefing>Your legions are the better foot, once they are across. Go over on a wide front and all together: a unit that crosses alone will be surrounded. Keep your horse back until the bank is yours.</briefing>
      <zone column="2" row="10" columns="20" rows="4"/>
    </south>
    <north>
      <briefing>Hurry to the bank, but do not cross. Shoot at the Romans while they wade, and strike them before they are clear of the water. You have more horse than they do, so keep it for the ends of their line.</briefing>
      <zone column="2" row="0" columns="20" rows="3"/>
    </north>
  </scenario>
  <section column="0" row="0" columns="12" rows="8">
    <piece kind="stream" drawn="true">
      <cell column="0" row="7"/>
      <cell column="1" row="7"/>
      <cell column="2" row="7"/>
      <cell column="3" row="7"/>
      <cell column="4" row="7"/>
      <cell column="4" row="8"/>
      <cell column="5" row="8"/>
      <cell column="6" row="8"/>
      <cell column="7" row="8"/>
      <cell column="8" row="8"/>
      <cell column="9" row="8"/>
      <cell column="10" row="8"/>
      <cell column="10" row="7"/>
      <cell column="11" row="7"/>
      <cell column="12" row="7"/>
      <cell column="13" row="7"/>
      <cell column="14" row="7"/>
      <cell column="15" row="7"/>
      <cell column="15" row="6"/>
      <cell column="16" row="6"/>
      <cell column="17" row="6"/>
      <cell column="18" row="6"/>
      <cell column="19" row="6"/>
      <cell column="20" row="6"/>
      <cell column="21" row="6"/>
      <cell column="21" row="7"/>
      <cell column="22" row="7"/>
      <cell column="23" row="7"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="1" row="3"/>
      <cell column="2" row="3"/>
      <cell column="1" row="4"/>
      <cell column="3" row="3"/>
      <cell column="2" row="4"/>
      <cell column="3" row="4"/>
      <cell column="2" row="5"/>
    </piece>
  </section>
  <section column="12" row="0" columns="12" rows="8">
    <piece kind="hill" drawn="true">
      <cell column="17" row="2"/>
      <cell column="18" row="2"/>
      <cell column="17" row="3"/>
      <cell column="19" row="2"/>
      <cell column="18" row="3"/>
      <cell column="19" row="3"/>
      <cell column="18" row="4"/>
    </piece>
  </section>
  <section column="0" row="8" columns="12" rows="8">
    <piece kind="marsh" drawn="true">
      <cell column="5" row="9"/>
      <cell column="6" row="9"/>
      <cell column="7" row="9"/>
      <cell column="6" row="10"/>
    </piece>
    <piece kind="hill" drawn="true">
      <cell column="2" row="12"/>
      <cell column="3" row="12"/>
      <cell column="2" row="13"/>
      <cell column="3" row="13"/>
    </piece>
  </section>
  <section column="12" row="8" columns="12" rows="8">
    <piece kind="road" drawn="true">
      <cell column="11" row="15"/>
      <cell column="11" row="14"/>
      <cell column="11" row="13"/>
      <cell column="11" row="12"/>
      <cell column="11" row="11"/>
      <cell column="12" row="11"/>
      <cell column="12" row="10"/>
      <cell column="12" row="9"/>
      <cell column="12" row="8"/>
      <cell column="12" row="7"/>
      <cell column="12" row="6"/>
      <cell column="12" row="5"/>
      <cell column="12" row="4"/>
      <cell column="13" row="4"/>
      <cell column="13" row="3"/>
      <cell column="13" row="2"/>
      <cell column="13" row="1"/>
      <cell column="13" row="0"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="21" row="10"/>
      <cell column="22" row="10"/>
      <cell column="21" row="11"/>
      <cell column="22" row="11"/>
      <cell column="20" row="11"/>
    </piece>
    <piece kind="house" drawn="true">
      <cell column="13" row="9"/>
      <cell column="13" row="10"/>
    </piece>
  </section>
  <bridge column="12" row="7"/>
</battle>
