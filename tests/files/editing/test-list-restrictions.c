/* SPDX-License-Identifier: MIT */

/* Editing a list's quotas, upgrades and allies, and the warnings about them. */

#include "files/editing/definition-xml.h"
#include "files/editing/element-edits.h"
#include "files/editing/warnings.h"
#include "tests/support/support.h"

#define GENERAL "<troop id='general' name='General' code='General' count='1'/>"
#define PIKES(attributes, body)                                                                    \
  "<troop id='pikes' name='Pikes' code='HI*PK' " attributes ">" body "</troop>"
#define BOWS "<troop id='bows' name='Bows' code='LI*B'/>"

static LegioElement *
read_list (const char *attributes, const char *body)
{
  g_autofree char *xml =
      g_strdup_printf ("<list format='2' id='a' name='A' %s>%s</list>", attributes, body);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "a.xml", NULL);

  return legio_element_read_own (reader);
}

static LegioDefinition *
define (const LegioElement *root)
{
  LegioDefinition *definition = legio_definition_new (root, legio_test_catalog ());

  if (definition->fault != NULL)
    fail_msg ("%s", definition->fault);
  return definition;
}

/* `expected` has "element: warning" for each. */
static void
assert_warns (const char *attributes, const char *body, const char *expected)
{
  g_autoptr (LegioElement) root = read_list (attributes, body);
  g_autoptr (LegioDefinition) definition = define (root);
  g_autoptr (GPtrArray) warnings = legio_definition_list_warnings (definition, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioElementWarning, warning, warnings)
    g_string_append_printf (text, "%s: %s", warning->element->element_name, warning->text);
  assert_string_equal (text->str, expected);
}

static void
a_restriction_that_cannot_be_met_is_marked (void **state)
{
  assert_warns ("", PIKES ("max='3'", "") "<quota troops='pikes' min='4'/>",
                "quota: This quota asks for at least 4, but “A” allows only 3 of those troops.");
  assert_warns (
      "",
      PIKES ("min='3'", "") "<variant id='v' name='V'><quota any='foot' max-share='15'/></variant>",
      "quota: This quota cannot be met in “V”: the troops’ own minimums come to more than it "
      "allows.");
  assert_warns ("", BOWS "<quota any='horse' min-share='5'/>",
                "quota: This quota cannot be met in “A”, which has no troops that it counts.");
  assert_warns (
      "", PIKES ("max='1'", "<choice option='Elite' min='2'/>"),
      "troop: The upgrade “Elite” is required for 2, but the list allows only 1 of these troops.");
  assert_warns ("closed='true'", BOWS,
                "list: “A” allows no other troops, and has none that meet this rule: An army has "
                "exactly one General.");
}

static void
restrictions_are_tried_together (void **state)
{
  const char *const none =
      "list: No army of 275 points from the troops of “A” meets all its restrictions together.";

  /* With the General, 16 units of pikes cost 265, and 17 cost 280. */
  assert_warns ("", GENERAL PIKES ("min='16'", ""), "");
  assert_warns ("", GENERAL PIKES ("min='17'", ""), none);
  assert_warns ("",
                GENERAL PIKES ("max='8'", "") BOWS
                "<quota troops='bows' min='2'/><quota troops='bows' max='1' per='4' of='pikes'/>",
                "");
  assert_warns ("",
                GENERAL PIKES ("max='7'", "") BOWS
                "<quota troops='bows' min='2'/><quota troops='bows' max='1' per='4' of='pikes'/>",
                none);
  /* An ally's horse will do. */
  assert_warns (
      "", GENERAL BOWS "<quota any='horse' min-share='20'/><ally list='palmyra' max-share='30'/>",
      "");
  assert_warns (
      "", GENERAL BOWS "<quota any='horse' min-share='20'/><ally list='palmyra' max-share='19'/>",
      none);
}

static void
a_restriction_that_does_nothing_is_marked (void **state)
{
  assert_warns ("", "<quota any='foot'/>",
                "quota: This quota has no least or most, so it restricts nothing.");
  assert_warns ("", "<ally list='atlantis'/>",
                "ally: This rule set has no list “atlantis”, so the ally offers no troops.");
  assert_warns ("", PIKES ("", "<choice option='PK'/>"),
                "troop: These troops have “pike” already, so it is no upgrade.");
}

static void
add_twice (LegioElement *root, LegioElement *owner, const char *element_name)
{
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (LegioDefinition) before = define (root);

      legio_element_add (before, owner,
                         legio_form_find_family (legio_element_form (owner), element_name));
    }
}

static char *
write_list (const LegioElement *root)
{
  g_autoptr (GBytes) bytes = legio_element_write_own (root);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
new_restrictions_make_no_fault (void **state)
{
  g_autoptr (LegioElement) root = read_list ("", PIKES ("", ""));
  g_autofree char *plain = write_list (root);
  g_autofree char *restricted = NULL;
  g_autoptr (LegioDefinition) definition = NULL;

  add_twice (root, legio_element_child (root, "troop"), "choice");
  add_twice (root, root, "ally");
  add_twice (root, root, "quota");
  definition = define (root);
  restricted = write_list (root);

  assert_int_equal (definition->list->base->allies->len, 2);
  assert_lacks (restricted, "option=\"PK\"");
  assert_contains (plain, "format=\"1\"");
  assert_contains (restricted, "format=\"2\"");
}

static void
quotas_follow_their_troops (void **state)
{
  g_autoptr (LegioElement) root = read_list (
      "", PIKES ("", "") BOWS
      "<quota troops='pikes bows' max='9'/><quota troops='bows' max='1' of='pikes'/>"
      "<variant id='v' name='V'>" PIKES ("", "") "<quota troops='pikes' max='2'/></variant>");
  LegioElement *pikes = legio_element_child (root, "troop");
  g_autofree char *renamed = NULL;
  g_autofree char *deleted = NULL;

  assert_true (legio_element_edit (pikes, legio_form_find_field (legio_element_form (pikes), "id"),
                                   0, "phalanx", FALSE, NULL));
  renamed = write_list (root);
  assert_contains (renamed, "troops=\"phalanx bows\"");
  assert_contains (renamed, "of=\"phalanx\"");
  /* The variant's quota is for its own troop. */
  assert_contains (renamed, "troops=\"pikes\" max=\"2\"");

  legio_element_delete (pikes);
  deleted = write_list (root);
  assert_contains (deleted, "troops=\"bows\" max=\"9\"");
  assert_lacks (deleted, "max=\"1\"");
  legio_definition_free (define (root));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_restriction_that_cannot_be_met_is_marked),
    cmocka_unit_test (restrictions_are_tried_together),
    cmocka_unit_test (a_restriction_that_does_nothing_is_marked),
    cmocka_unit_test (new_restrictions_make_no_fault),
    cmocka_unit_test (quotas_follow_their_troops),
  };

  return legio_test_run (tests);
}
