<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="legio-quaternarius" terrain="town" seed="5" grid="square" columns="24" rows="16">
  <section column="0" row="0" columns="12" rows="8" roll="6">
    <piece kind="house" roll="4">
      <cell column="9" row="1"/>
      <cell column="8" row="1"/>
    </piece>
    <piece kind="house" roll="4">
      <cell column="3" row="0"/>
      <cell column="4" row="0"/>
    </piece>
    <piece kind="road" roll="1">
      <cell column="6" row="8"/>
      <cell column="6" row="7"/>
      <cell column="6" row="6"/>
      <cell column="6" row="5"/>
      <cell column="6" row="4"/>
      <cell column="6" row="3"/>
      <cell column="7" row="3"/>
      <cell column="8" row="3"/>
      <cell column="8" row="2"/>
      <cell column="9" row="2"/>
      <cell column="10" row="2"/>
      <cell column="11" row="2"/>
    </piece>
    <piece kind="hill" roll="10">
      <cell column="7" row="5"/>
      <cell column="7" row="4"/>
    </piece>
  </section>
  <section column="12" row="0" columns="12" rows="8" roll="3">
    <piece kind="road" roll="1">
      <cell column="12" row="2"/>
      <cell column="13" row="2"/>
      <cell column="14" row="2"/>
      <cell column="14" row="3"/>
      <cell column="15" row="3"/>
      <cell column="15" row="4"/>
      <cell column="15" row="5"/>
      <cell column="15" row="6"/>
      <cell column="14" row="6"/>
      <cell column="14" row="7"/>
      <cell column="13" row="7"/>
      <cell column="12" row="7"/>
    </piece>
    <piece kind="house" roll="5">
      <cell column="20" row="1"/>
      <cell column="19" row="1"/>
    </piece>
    <piece kind="hill" roll="10">
      <cell column="18" row="0"/>
      <cell column="17" row="0"/>
    </piece>
  </section>
  <section column="0" row="8" columns="12" rows="8" roll="5">
    <piece kind="road" roll="1">
      <cell column="12" row="8"/>
      <cell column="11" row="8"/>
      <cell column="11" row="9"/>
      <cell column="10" row="9"/>
      <cell column="9" row="9"/>
      <cell column="9" row="8"/>
      <cell column="8" row="8"/>
      <cell column="7" row="8"/>
    </piece>
    <piece kind="works" roll="6">
      <cell column="7" row="9"/>
      <cell column="8" row="9"/>
    </piece>
    <piece kind="works" roll="6">
      <cell column="7" row="11"/>
      <cell column="7" row="10"/>
    </piece>
    <piece kind="road" roll="2">
      <cell column="12" row="10"/>
      <cell column="11" row="10"/>
      <cell column="10" row="10"/>
      <cell column="9" row="10"/>
      <cell column="8" row="10"/>
      <cell column="8" row="11"/>
      <cell column="8" row="12"/>
      <cell column="7" row="12"/>
      <cell column="6" row="12"/>
      <cell column="6" row="11"/>
      <cell column="6" row="10"/>
      <cell column="6" row="9"/>
    </piece>
  </section>
  <section column="12" row="8" columns="12" rows="8" roll="6">
    <piece kind="house" roll="4">
      <cell column="17" row="8"/>
      <cell column="18" row="8"/>
    </piece>
    <piece kind="road" roll="1">
      <cell column="15" row="7"/>
      <cell column="15" row="8"/>
      <cell column="16" row="8"/>
      <cell column="16" row="9"/>
      <cell column="17" row="9"/>
      <cell column="18" row="9"/>
      <cell column="19" row="9"/>
      <cell column="20" row="9"/>
      <cell column="21" row="9"/>
      <cell column="22" row="9"/>
      <cell column="23" row="9"/>
    </piece>
    <piece kind="house" roll="5">
      <cell column="13" row="9"/>
      <cell column="13" row="10"/>
    </piece>
    <piece kind="road" roll="2">
      <cell column="14" row="15"/>
      <cell column="14" row="14"/>
      <cell column="14" row="13"/>
      <cell column="14" row="12"/>
      <cell column="14" row="11"/>
      <cell column="14" row="10"/>
      <cell column="14" row="9"/>
      <cell column="14" row="8"/>
    </piece>
  </section>
  <army edge="south">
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
    <counter unit="1" column="8" row="13"/>
    <counter unit="2" column="14" row="13"/>
    <counter unit="3" column="10" row="14"/>
    <counter unit="4" column="11" row="14"/>
    <counter unit="5" column="12" row="14"/>
    <counter unit="6" column="11" row="15"/>
  </army>
</battle>
