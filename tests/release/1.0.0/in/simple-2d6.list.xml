<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="own-simple-2d6" name="Own List" rules="simple-2d6">
  <troop id="troop-1" name="Troop 1" code="Inf*Heavy,Pila,Shield" count="2" min="1" max="3">
    <printed cost="1" subtotal="4"/>
  </troop>
  <troop id="troop-2" name="Troop 2" code="Inf*Medium,Pike" count="2" min="1" max="3">
    <printed cost="2" subtotal="4"/>
  </troop>
  <troop id="troop-3" name="Troop 3" code="Inf*Light,Sling" count="2" min="1" max="3">
    <printed cost="3" subtotal="4"/>
  </troop>
  <printed units="5" total="12"/>
</list>
