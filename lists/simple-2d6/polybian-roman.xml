<?xml version="1.0" encoding="UTF-8"?>
<list format="1" id="polybian-roman" name="Polybian Roman" rules="simple-2d6" number="1">
  <notes>The source gives no quantities. It counts troops with pila as elite.</notes>
  <troop id="hastati" name="Hastati" code="Inf*Medium,Pila*Elite"/>
  <troop id="principes" name="Principes" code="Inf*Heavy,Pila*Elite"/>
  <troop id="triarii" name="Triarii" code="Inf*Heavy,Spear*Elite"/>
  <troop id="leves" name="Leves" code="Inf*Light,Javelin"/>
  <troop id="velites" name="Velites" code="Inf*Light,Javelin,Shield"/>
  <troop id="roman-cavalry" name="Roman Cavalry" code="Cav*Medium,Javelin"/>
  <troop id="light-horse" name="Light Horse" code="Cav*Light,Javelin"/>
</list>
