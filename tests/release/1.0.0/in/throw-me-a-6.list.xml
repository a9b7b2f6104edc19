<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="own-throw-me-a-6" name="Own List" rules="throw-me-a-6">
  <troop id="troop-1" name="Troop 1" code="Legion*Half" count="2" min="1" max="3">
    <printed cost="1" subtotal="4"/>
  </troop>
  <troop id="troop-2" name="Troop 2" code="Pike*Full*Superior" count="2" min="1" max="3">
    <printed cost="2" subtotal="4"/>
  </troop>
  <troop id="troop-3" name="Troop 3" code="Inf*Half" count="2" min="1" max="3">
    <printed cost="3" subtotal="4"/>
  </troop>
  <printed units="5" total="12"/>
</list>
