<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: MIT -->
<battle format="2" rules="legio-quaternarius" terrain="empty" seed="1" grid="square" columns="16" rows="12">
  <table unit="in" width="48" depth="36" cell="3"/>
  <scenario turn-limit="12">
    <title>Hold the Ridge</title>
    <credit>A model-written scenario, made for Legio. It is not by the author of the rules.</credit>
    <briefing>The Assyrians have come to take an Egyptian frontier town. A low ridge covers it, with a wall on either side of the road and open ground on both flanks. This battle fits a table of 4 × 3 feet.</briefing>
    <south>
      <briefing>Do not throw your foot at the wall. Hold the defenders there with arrows, beat their chariots on one flank, and climb the ridge from the side.</briefing>
    </south>
    <north>
      <briefing>Your foot is more lightly armed than theirs, and needs the ridge and the wall. Let them come. Your chariots must keep the flanks clear.</briefing>
      <zone column="1" row="0" columns="14" rows="5"/>
    </north>
  </scenario>
  <section column="0" row="0" columns="16" rows="6">
    <piece kind="house" drawn="true">
      <cell column="6" row="1"/>
      <cell column="7" row="1"/>
      <cell column="6" row="2"/>
      <cell column="7" row="2"/>
    </piece>
    <piece kind="house" drawn="true">
      <cell column="9" row="1"/>
      <cell column="10" row="1"/>
      <cell column="9" row="2"/>
      <cell column="10" row="2"/>
    </piece>
    <piece kind="hill" drawn="true">
      <cell column="5" row="3"/>
      <cell column="6" row="3"/>
      <cell column="5" row="4"/>
      <cell column="7" row="3"/>
    </piece>
    <piece kind="works" drawn="true">
      <cell column="6" row="4"/>
      <cell column="7" row="4"/>
    </piece>
    <piece kind="hill" drawn="true">
      <cell column="9" row="3"/>
      <cell column="10" row="3"/>
      <cell column="11" row="3"/>
      <cell column="11" row="4"/>
    </piece>
    <piece kind="works" drawn="true">
      <cell column="9" row="4"/>
      <cell column="10" row="4"/>
    </piece>
    <piece kind="oasis" drawn="true">
      <cell column="1" row="5"/>
      <cell column="2" row="5"/>
      <cell column="1" row="6"/>
    </piece>
    <piece kind="sand" drawn="true">
      <cell column="14" row="5"/>
      <cell column="15" row="5"/>
      <cell column="14" row="6"/>
      <cell column="15" row="6"/>
    </piece>
  </section>
  <section column="0" row="6" columns="16" rows="6">
    <piece kind="road" drawn="true">
      <cell column="7" row="11"/>
      <cell column="7" row="10"/>
      <cell column="7" row="9"/>
      <cell column="7" row="8"/>
      <cell column="8" row="8"/>
      <cell column="8" row="7"/>
      <cell column="8" row="6"/>
      <cell column="8" row="5"/>
      <cell column="8" row="4"/>
      <cell column="8" row="3"/>
      <cell column="8" row="2"/>
      <cell column="8" row="1"/>
      <cell column="8" row="0"/>
    </piece>
  </section>
</battle>
