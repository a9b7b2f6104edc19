<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/legio/Legio">
    <file>rules/legio-quaternarius.xml</file>
    <file>sheet.css</file>
    <file>schemas/battle.xsd</file>
    <file>schemas/list.xsd</file>
    <file>schemas/roster.xsd</file>
    <file>schemas/rules.xsd</file>
    <file>lists/legio-quaternarius/early-republican-rome.xml</file>
    <file>lists/legio-quaternarius/later-assyria.xml</file>
    <file>lists/legio-quaternarius/later-carthage.xml</file>
    <file>lists/legio-quaternarius/mauryan-india.xml</file>
    <file>lists/legio-quaternarius/new-kingdom-egypt.xml</file>
    <file>lists/legio-quaternarius/palmyra.xml</file>
    <file>lists/legio-quaternarius/sassanid-persia.xml</file>
    <file>lists/legio-quaternarius/successors.xml</file>
    <file>lists/legio-quaternarius/tagmatic-byzantine.xml</file>
    <file>lists/legio-quaternarius/teutonic-knights.xml</file>
  </gresource>
</gresources>
