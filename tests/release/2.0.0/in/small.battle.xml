<?xml version="1.0" encoding="UTF-8"?>
<battle format="2" rules="legio-quaternarius" terrain="hills" seed="4" grid="square" columns="8" rows="8">
  <table unit="in" width="24" depth="24" cell="3" rolled="785347f74d413812"/>
  <section column="0" row="0" columns="8" rows="8" roll="10">
    <piece kind="hill" roll="8">
      <cell column="2" row="0"/>
      <cell column="3" row="0"/>
    </piece>
    <piece kind="house" roll="2">
      <cell column="7" row="6"/>
      <cell column="6" row="6"/>
    </piece>
    <piece kind="woods" roll="4">
      <cell column="3" row="1"/>
      <cell column="2" row="1"/>
    </piece>
    <piece kind="woods" roll="4">
      <cell column="6" row="1"/>
      <cell column="6" row="0"/>
    </piece>
  </section>
  <army edge="south">
    <roster format="1" name="Red" rules="legio-quaternarius" limit="275" tolerance="0" points="67">
      <unit count="2" type="HI" cost="14">
        <option group="weapon" id="Pi"/>
        <option group="shield" id="Sh"/>
      </unit>
      <unit count="1" type="LI" cost="4">
        <option group="weapon" id="J"/>
        <option group="shield" id="Sh"/>
      </unit>
      <unit count="1" type="MC" cost="10">
        <option group="weapon" id="J"/>
        <option group="shield" id="Sh"/>
      </unit>
      <unit count="1" type="General" cost="25"/>
    </roster>
    <counter unit="1" column="3" row="6"/>
    <counter unit="2" column="4" row="6"/>
    <counter unit="3" column="3" row="5"/>
    <counter unit="4" column="1" row="6"/>
    <counter unit="5" column="3" row="7"/>
  </army>
  <army edge="north">
    <roster format="1" name="Blue" rules="legio-quaternarius" limit="275" tolerance="0" points="69">
      <unit count="2" type="MI" cost="8">
        <option group="weapon" id="LS"/>
        <option group="shield" id="Sh"/>
      </unit>
      <unit count="1" type="MI" cost="5">
        <option group="weapon" id="B"/>
        <option group="shield" id="noSh"/>
      </unit>
      <unit count="1" type="LC" cost="7">
        <option group="weapon" id="B"/>
        <option group="shield" id="noSh"/>
      </unit>
      <unit count="1" type="El" cost="16">
        <option group="weapon" id="J"/>
      </unit>
      <unit count="1" type="General" cost="25"/>
    </roster>
    <counter unit="1" column="5" row="1"/>
    <counter unit="2" column="4" row="1"/>
    <counter unit="3" column="3" row="1"/>
    <counter unit="4" column="7" row="2"/>
    <counter unit="5" column="1" row="1"/>
    <counter unit="6" column="4" row="0"/>
  </army>
</battle>
