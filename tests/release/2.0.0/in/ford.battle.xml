<?xml version="1.0" encoding="UTF-8"?>
<battle format="2" rules="legio-quaternarius" terrain="hills" seed="3" grid="square" columns="16" rows="12">
  <table unit="cm" width="120" depth="90" cell="7.5" gridless="true"/>
  <scenario turn-limit="9" break-point="40">
    <title>Ford &amp; Ferry</title>
    <credit>The Tuesday Club</credit>
    <briefing>Cross by noon.
Or &lt;never&gt;.</briefing>
    <south>
      <briefing>Go left.</briefing>
      <zone column="7" row="8" columns="1" rows="1"/>
      <zone column="2" row="9" columns="12" rows="3"/>
    </south>
    <north>
      <briefing>Hold the wood.</briefing>
    </north>
  </scenario>
  <section column="0" row="0" columns="16" rows="6" roll="2">
    <piece kind="road" roll="1">
      <cell column="9" row="4"/>
      <cell column="9" row="3"/>
      <cell column="9" row="2"/>
      <cell column="8" row="2"/>
      <cell column="7" row="2"/>
      <cell column="7" row="3"/>
      <cell column="6" row="3"/>
      <cell column="5" row="3"/>
      <cell column="5" row="2"/>
      <cell column="4" row="2"/>
      <cell column="4" row="1"/>
    </piece>
    <piece kind="house" roll="2">
      <cell column="5" row="1"/>
      <cell column="6" row="1"/>
    </piece>
    <piece kind="hill" roll="7">
      <cell column="8" row="4"/>
      <cell column="8" row="3"/>
    </piece>
    <piece kind="woods" drawn="true">
      <cell column="0" row="0"/>
      <cell column="1" row="0"/>
      <cell column="0" row="1"/>
      <cell column="2" row="0"/>
      <cell column="1" row="1"/>
      <cell column="2" row="1"/>
    </piece>
    <piece kind="stream" drawn="true">
      <cell column="0" row="5"/>
      <cell column="1" row="5"/>
      <cell column="2" row="5"/>
      <cell column="3" row="5"/>
      <cell column="4" row="5"/>
      <cell column="5" row="5"/>
      <cell column="6" row="5"/>
      <cell column="7" row="5"/>
      <cell column="8" row="5"/>
      <cell column="9" row="5"/>
      <cell column="10" row="5"/>
      <cell column="11" row="5"/>
      <cell column="12" row="5"/>
      <cell column="13" row="5"/>
      <cell column="14" row="5"/>
      <cell column="15" row="5"/>
    </piece>
  </section>
  <section column="0" row="6" columns="16" rows="6" roll="4">
    <piece kind="hill" roll="7">
      <cell column="7" row="8"/>
      <cell column="8" row="8"/>
    </piece>
    <piece kind="road" roll="1">
      <cell column="12" row="11"/>
      <cell column="12" row="10"/>
      <cell column="12" row="9"/>
      <cell column="12" row="8"/>
      <cell column="12" row="7"/>
      <cell column="11" row="7"/>
      <cell column="11" row="6"/>
      <cell column="10" row="6"/>
      <cell column="10" row="5"/>
      <cell column="9" row="5"/>
    </piece>
    <piece kind="woods" roll="4">
      <cell column="13" row="9"/>
      <cell column="13" row="10"/>
    </piece>
  </section>
  <bridge column="9" row="5"/>
  <bridge column="10" row="5"/>
  <army edge="south"><?legio-source 0123456789abcdef0123456789abcdef?>
    <roster format="1" name="Hannibal &amp; Ἑταῖροι" rules="legio-quaternarius" list="later-carthage" limit="200" tolerance="2.5" points="69">
      <notes>Hold the centre.
Turn the flanks.</notes>
      <unit count="2" name="Numidians" type="LC" cost="10" locked="true">
        <option group="weapon" id="J"/>
        <option group="shield" id="Sh"/>
        <option group="grade" id="Elite"/>
        <notes>Lent by Syphax</notes>
      </unit>
      <unit count="3" name="Libyans" type="MI" cost="8">
        <option group="weapon" id="LS"/>
        <option group="shield" id="Sh"/>
      </unit>
      <unit count="1" name="Hannibal" type="General" cost="25"/>
    </roster>
    <counter unit="1" column="7" row="8" facing="NE" by-hand="true"/>
    <counter unit="2" column="10" row="9"/>
    <counter unit="3" column="6" row="9"/>
    <counter unit="4" column="7" row="9"/>
    <counter unit="5" column="8" row="9"/>
    <counter unit="6" column="7" row="10"/>
  </army>
</battle>
