/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-page.h"

#include "app/editor/chapter-list.h"
#include "app/editor/effect-bar.h"
#include "app/editor/element-form.h"
#include "app/editor/element-list.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "files/editing/element-edits.h"
#include "files/editing/impact.h"
#include "files/editing/reverting.h"

#include <glib/gi18n.h>

/* How many of the things that a removal breaks are named in the question. */
#define NAMED_BREAKAGES 6

struct _LegioEditorPage {
  LegioPage parent_instance;

  LegioChapterList *contents;
  LegioElementList *list;
  LegioEffectBar *effect;
  LegioElementForm *form;

  LegioEditorModel *model;
  guint doomed; /* the element whose removal the player is being asked about */
};

G_DEFINE_FINAL_TYPE (LegioEditorPage, legio_editor_page, LEGIO_TYPE_PAGE)

static const LegioDefinition *
definition_of (LegioEditorPage *self)
{
  return legio_editor_model_get_definition (self->model);
}

static LegioElement *
begin_selected (LegioEditorPage *self)
{
  return legio_editor_model_begin (self->model, legio_editor_model_get_selected (self->model)->key);
}

static void
commit (LegioEditorPage *self, LegioElement *shown)
{
  legio_editor_model_commit (self->model, legio_element_root (shown), shown);
}

static void
commit_new (LegioEditorPage *self, LegioElement *element)
{
  const guint key = element->key;

  commit (self, element);
  legio_element_form_focus (self->form, key);
}

static void
add_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);
  const char *element_name;
  LegioElement *owner;
  guint key;

  g_variant_get (target, "(u&s)", &key, &element_name);
  owner = legio_editor_model_begin (self->model, key);
  commit_new (
      self, legio_element_add (definition_of (self), owner,
                               legio_form_find_family (legio_element_form (owner), element_name)));
}

static void
copy_element (GtkWidget *page, const char *action, GVariant *target)
{
  commit_new (LEGIO_EDITOR_PAGE (page),
              legio_element_add_copy (begin_selected (LEGIO_EDITOR_PAGE (page))));
}

static void
move_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioElement *element = begin_selected (LEGIO_EDITOR_PAGE (page));

  legio_element_move (element, g_str_equal (action, "part.move-up") ? -1 : 1);
  commit (LEGIO_EDITOR_PAGE (page), element);
}

static void
reset_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);

  commit (self, legio_element_reset (definition_of (self), begin_selected (self)));
}

static void
restore_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);
  const LegioElement *original;
  guint position;
  guint key;

  g_variant_get (target, "(uu)", &key, &position);
  original = legio_definition_find_original (definition_of (self),
                                             legio_editor_model_find (self->model, key));
  commit (self,
          legio_element_restore (definition_of (self), legio_editor_model_begin (self->model, key),
                                 original->children->pdata[position]));
}

static void
show_element (GtkWidget *page, const char *action, GVariant *key)
{
  LegioEditorModel *model = LEGIO_EDITOR_PAGE (page)->model;

  legio_editor_model_select (model, legio_editor_model_find (model, g_variant_get_uint32 (key)));
}

/* Returns the root of a copy that lacks the element. */
static LegioElement *
copy_without (LegioEditorPage *self, guint key)
{
  LegioElement *element = legio_editor_model_begin (self->model, key);
  LegioElement *root = legio_element_root (element);

  legio_element_delete (element);
  return root;
}

static void
remove_now (LegioEditorPage *self, guint key)
{
  const LegioElement *element = legio_editor_model_find (self->model, key);
  const LegioElement *heir = legio_element_neighbour (element, 1);
  g_autofree char *title = g_strdup (legio_element_title (element));
  LegioElement *root = copy_without (self, key);

  if (heir == NULL)
    heir = legio_element_neighbour (element, -1);
  legio_editor_model_commit (self->model, root,
                             heir != NULL ? legio_element_find (root, heir->key) : NULL);
  legio_toast_undo (self, _ ("Removed “%s”"), title);
}

static void
on_remove_confirmed (LegioEditorPage *self)
{
  if (legio_editor_model_find (self->model, self->doomed) != NULL)
    remove_now (self, self->doomed);
}

static char *
describe_breakages (const GPtrArray *breakages)
{
  GString *text = g_string_new (NULL);
  const guint unnamed = breakages->len - MIN (breakages->len, NAMED_BREAKAGES);

  for (guint i = 0; i < breakages->len - unnamed; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) breakages->pdata[i]);
  if (unnamed > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("And %u more.", "And %u more.", unnamed), unnamed);
    }
  return g_string_free (text, FALSE);
}

static void
remove_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);
  const LegioElement *element =
      target != NULL ? legio_editor_model_find (self->model, g_variant_get_uint32 (target))
                     : legio_editor_model_get_selected (self->model);
  g_autoptr (LegioElement) trial = copy_without (self, element->key);
  g_autoptr (GPtrArray) breakages = legio_impact_list_new_breakages (definition_of (self), trial);
  g_autofree char *text = describe_breakages (breakages);

  self->doomed = element->key;
  if (breakages->len == 0)
    remove_now (self, element->key);
  else
    legio_connect (legio_ask (page, LEGIO_UI ("editor/remove-dialog.ui"),
                              _ ("Without “%s”, this would break:\n\n%s"),
                              legio_element_title (element), text),
                   "response::remove", on_remove_confirmed, self);
}

/* The document stays open, so that saving it brings the file back. */
static void
delete_file (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  if (!legio_open_document_delete_file (legio_page_get_open_document (LEGIO_PAGE (page)), &error))
    {
      legio_show_error (page, _ ("Could Not Delete the File"), error);
      return;
    }
  legio_app_reload_catalog ();
  legio_toast (page, _ ("Deleted. Save to bring it back"));
}

static void
ask_to_delete (GtkWidget *page, const char *action, GVariant *target)
{
  const LegioDefinition *definition = definition_of (LEGIO_EDITOR_PAGE (page));
  g_autoptr (GPtrArray) orphans = legio_impact_list_dependants (definition);
  g_autofree char *names = describe_breakages (orphans);
  const char *title = legio_element_title (definition->root);
  const char *dialog = LEGIO_UI ("editor/remove-dialog.ui");

  legio_connect (orphans->len > 0
                     ? legio_ask (page, dialog,
                                  _ ("Rosters that use “%s” will miss it, and these lists cannot "
                                     "be used without it:\n\n%s"),
                                  title, names)
                     : legio_ask (page, dialog, _ ("Rosters that use “%s” will miss it."), title),
                 "response::remove", delete_file, page);
}

static void
update (LegioEditorPage *self)
{
  const LegioDefinition *definition = definition_of (self);
  const LegioElement *element = legio_editor_model_get_selected (self->model);
  const LegioFamily *family = legio_element_family (element);
  GtkWidget *page = GTK_WIDGET (self);

  legio_page_set_title (LEGIO_PAGE (self), legio_element_title (definition->root),
                        legio_element_is (definition->root, "list") ? _ ("List")
                                                                    : _ ("House Rules"));
  gtk_widget_action_set_enabled (page, "part.move-up",
                                 legio_element_neighbour (element, -1) != NULL);
  gtk_widget_action_set_enabled (page, "part.move-down",
                                 legio_element_neighbour (element, 1) != NULL);
  gtk_widget_action_set_enabled (page, "part.copy",
                                 family != NULL && legio_element_can_add (element->parent, family));
  gtk_widget_action_set_enabled (page, "part.remove", legio_element_can_remove (element));
  gtk_widget_action_set_enabled (page, "part.reset",
                                 legio_definition_find_original (definition, element) != NULL &&
                                     legio_definition_is_changed (definition, element));
}

LegioPage *
legio_editor_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioEditorPage *self = g_object_new (LEGIO_TYPE_EDITOR_PAGE, "workspace", workspace,
                                        "open-document", open_document, NULL);

  self->model = legio_editor_model_new (open_document);
  legio_chapter_list_set_model (self->contents, self->model);
  legio_element_list_set_model (self->list, self->model);
  legio_effect_bar_set_model (self->effect, self->model);
  legio_element_form_set_model (self->form, self->model);
  legio_editor_model_watch (self->model, self, G_CALLBACK (update));
  return LEGIO_PAGE (self);
}

static gboolean
legio_editor_page_grab_focus (GtkWidget *widget)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (widget);

  legio_element_form_focus (self->form, legio_editor_model_get_selected (self->model)->key);
  return TRUE;
}

static void
legio_editor_page_finalize (GObject *object)
{
  g_object_unref (LEGIO_EDITOR_PAGE (object)->model);
  G_OBJECT_CLASS (legio_editor_page_parent_class)->finalize (object);
}

static void
legio_editor_page_class_init (LegioEditorPageClass *klass)
{
  static const LegioKey keys[] = {
    { GDK_KEY_d, GDK_CONTROL_MASK, "part.copy" },
    { GDK_KEY_Up, GDK_ALT_MASK, "part.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "part.move-down" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_editor_page_finalize;
  widget_class->grab_focus = legio_editor_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "part.add", "(us)", add_element);
  gtk_widget_class_install_action (widget_class, "part.copy", NULL, copy_element);
  gtk_widget_class_install_action (widget_class, "part.move-up", NULL, move_element);
  gtk_widget_class_install_action (widget_class, "part.move-down", NULL, move_element);
  gtk_widget_class_install_action (widget_class, "part.reset", NULL, reset_element);
  gtk_widget_class_install_action (widget_class, "part.restore", "(uu)", restore_element);
  gtk_widget_class_install_action (widget_class, "part.show", "u", show_element);
  gtk_widget_class_install_action (widget_class, "part.remove", NULL, remove_element);
  gtk_widget_class_install_action (widget_class, "part.remove-one", "u", remove_element);
  gtk_widget_class_install_action (widget_class, "source.delete", NULL, ask_to_delete);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  g_type_ensure (LEGIO_TYPE_CHAPTER_LIST);
  g_type_ensure (LEGIO_TYPE_EFFECT_BAR);
  g_type_ensure (LEGIO_TYPE_ELEMENT_FORM);
  g_type_ensure (LEGIO_TYPE_ELEMENT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/editor-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, contents);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, list);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, effect);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, form);
}

static void
legio_editor_page_init (LegioEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
