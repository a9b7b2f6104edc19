/* SPDX-License-Identifier: MIT */

/* A club's house rules, list and roster, small enough to work by hand: three Spearmen at `cost`
 * each, whose melee factor is `melee`, and of whom the list allows `most`. */

#pragma once

#define CLUB_RULES(version, cost, melee)                                                           \
  "<rules format='2' id='club' name='Club' author='Secretary' version='" version "' limit='99'>"   \
  "<type id='A' name='Spearmen'/><type id='B' name='Riders'/>"                                     \
  "<table id='cost' name='Cost'><row label='A' all='A' value='" cost "'/>"                         \
  "<row label='B' value='9'/></table>"                                                             \
  "<table id='melee' name='Melee'><row label='All' value='" melee "'/></table></rules>"

#define CLUB_LIST(most)                                                                            \
  "<list format='1' id='host' name='Host' rules='club'>"                                           \
  "<troop id='a' name='Spearmen' code='A' count='1' max='" most "'/></list>"

#define CLUB_ROSTER(carried)                                                                       \
  "<roster format='2' name='Levy' rules='club' list='host' limit='99'>"                            \
  "<unit count='3' type='A'/>" carried "</roster>"

/* Its three units cost 12. */
#define CLUB_SHARED                                                                                \
  CLUB_ROSTER ("<carried>" CLUB_RULES ("1", "4", "2") CLUB_LIST ("5") "</carried>")
