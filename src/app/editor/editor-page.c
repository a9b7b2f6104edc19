/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-page.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/editor/card-head.h"
#include "app/editor/chapter-list.h"
#include "app/editor/element-form.h"
#include "app/editor/element-list.h"
#include "app/editor/impact-bar.h"
#include "app/editor/removal-check.h"
#include "app/editor/repair-bar.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/toast.h"
#include "files/editing/card-edits.h"
#include "files/editing/element-edits.h"
#include "files/editing/impact.h"
#include "files/editing/reverting.h"

#include <glib/gi18n.h>

/* How many of the things that a removal would break are listed in its dialog. */
#define MAX_DIALOG_LINES 6

struct _LegioEditorPage {
  LegioPage parent_instance;

  LegioSidePanes *panes;
  GtkWidget *card_head;
  GtkWidget *build_progress;
  GtkWidget *repair_bar;
  LegioElementList *list;
  LegioElementForm *form;
  LegioJob *removal_check;

  LegioEditorModel *model;
  guint pending_removal; /* the key of the element whose removal awaits its check or confirmation */
};

G_DEFINE_FINAL_TYPE (LegioEditorPage, legio_editor_page, LEGIO_TYPE_PAGE)

enum { PROP_MODEL = 1, N_PROPS };

static GParamSpec *properties[N_PROPS];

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
commit (LegioEditorPage *self, LegioElement *selected)
{
  legio_editor_model_commit (self->model, legio_element_root (selected), selected);
}

static void
commit_new (LegioEditorPage *self, LegioElement *element)
{
  const guint key = element->key;

  commit (self, element);
  legio_side_panes_reveal (self->panes, GTK_PACK_START, FALSE);
  legio_side_panes_reveal (self->panes, GTK_PACK_END, TRUE);
  legio_element_form_focus (self->form, key);
}

static void
show_card (LegioEditorPage *self, guint key)
{
  legio_editor_model_open_card (self->model, legio_editor_model_find (self->model, key));
  legio_side_panes_reveal (self->panes, GTK_PACK_START, FALSE);
  legio_side_panes_reveal (self->panes, GTK_PACK_END, FALSE);
  gtk_widget_grab_focus (self->card_head);
}

/* A type or option that starts like another opens as its card. */
static void
commit_copy (LegioEditorPage *self, LegioElement *copy)
{
  const guint key = copy->key;

  if (!legio_element_has_card (copy))
    {
      commit_new (self, copy);
      return;
    }
  commit (self, copy);
  show_card (self, key);
}

static void
open_card (GtkWidget *page, const char *action, GVariant *key)
{
  show_card (LEGIO_EDITOR_PAGE (page), g_variant_get_uint32 (key));
}

static void
close_card (GtkWidget *page, const char *action, GVariant *target)
{
  legio_editor_model_close_card (LEGIO_EDITOR_PAGE (page)->model);
}

static void
add_like (GtkWidget *page, const char *action, GVariant *key)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);

  commit_copy (self, legio_element_add_copy (
                         legio_editor_model_begin (self->model, g_variant_get_uint32 (key))));
}

/* It is the default only of a type that no roster has yet, whose units would change with it. */
static void
add_own_option (GtkWidget *page, const char *action, GVariant *key)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);
  const LegioElement *type = legio_editor_model_get_selected (self->model);

  commit_copy (self, legio_type_add_own_option (
                         type, legio_editor_model_begin (self->model, g_variant_get_uint32 (key)),
                         legio_editor_model_is_new (self->model, type)));
}

static void
add_figure (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorModel *model = LEGIO_EDITOR_PAGE (page)->model;
  const LegioFigureCard *card = legio_editor_model_get_card (model);
  LegioElement *table;
  guint addition;
  guint key;

  if (card == NULL)
    return;

  g_variant_get (target, "(uu)", &key, &addition);
  table = legio_editor_model_begin (model, key);
  legio_element_list_focus_soon (LEGIO_EDITOR_PAGE (page)->list,
                                 legio_figure_card_add_figure (card, table, addition)->key);
  legio_editor_model_commit (model, legio_element_root (table), NULL);
}

static void
hide_chapters (GtkWidget *page, const char *action, GVariant *target)
{
  legio_side_panes_reveal (LEGIO_EDITOR_PAGE (page)->panes, GTK_PACK_START, FALSE);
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
  commit_copy (LEGIO_EDITOR_PAGE (page),
               legio_element_add_copy (begin_selected (LEGIO_EDITOR_PAGE (page))));
}

static void
move_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioElement *element = begin_selected (LEGIO_EDITOR_PAGE (page));

  legio_element_move (element, g_str_equal (action, "element.move-up") ? -1 : 1);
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
  const LegioElement *next = legio_element_neighbour (element, 1);
  g_autofree char *title = g_strdup (legio_element_title (element));
  LegioElement *root = copy_without (self, key);

  if (next == NULL)
    next = legio_element_neighbour (element, -1);
  legio_editor_model_commit (self->model, root,
                             next != NULL ? legio_element_find (root, next->key) : NULL);
  legio_toast_undo (self, _ ("Removed “%s”"), title);
}

static void
on_remove_confirmed (LegioEditorPage *self)
{
  if (legio_editor_model_find (self->model, self->pending_removal) != NULL)
    remove_now (self, self->pending_removal);
}

static char *
join_first_lines (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);
  const guint unnamed = lines->len - MIN (lines->len, MAX_DIALOG_LINES);

  for (guint i = 0; i < lines->len - unnamed; i++)
    legio_text_add_line (text, "%s", (char *) lines->pdata[i]);
  if (unnamed > 0)
    legio_text_add_line (text, ngettext ("And %u more.", "And %u more.", unnamed), unnamed);
  return g_string_free (text, FALSE);
}

/* Any edit cancels the check, so the element is still there. */
static void
on_removal_checked (LegioEditorPage *self, const GPtrArray *breakages)
{
  const LegioElement *element = legio_editor_model_find (self->model, self->pending_removal);
  g_autofree char *text = join_first_lines (breakages);

  if (breakages->len == 0)
    remove_now (self, element->key);
  else
    legio_connect (legio_ask (GTK_WIDGET (self), LEGIO_UI ("editor/remove-dialog.ui"),
                              _ ("Without “%s”, this would break:\n\n%s"),
                              legio_element_title (element), text),
                   "response::remove", on_remove_confirmed, self);
}

static void
check_removal (LegioEditorPage *self, guint key)
{
  g_autoptr (LegioElement) trial = copy_without (self, key);
  g_autoptr (LegioSnapshot) before = legio_editor_model_ref_snapshot (self->model);
  g_autoptr (LegioSnapshot) after =
      legio_snapshot_new (trial, before->definition->catalog, before->workspace);

  self->pending_removal = key;
  legio_removal_check_start (self->removal_check, before, after);
}

static void
remove_element (GtkWidget *page, const char *action, GVariant *target)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (page);
  const guint key = target != NULL ? g_variant_get_uint32 (target)
                                   : legio_editor_model_get_selected (self->model)->key;

  if (legio_element_is (definition_of (self)->root, "rules") && definition_of (self)->fault == NULL)
    check_removal (self, key);
  else
    remove_now (self, key);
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
  legio_workspace_reload (legio_page_get_workspace (LEGIO_PAGE (page)));
  legio_toast (page, _ ("Deleted. Save to bring it back"));
}

static void
ask_to_delete (GtkWidget *page, const char *action, GVariant *target)
{
  const LegioDefinition *definition = definition_of (LEGIO_EDITOR_PAGE (page));
  g_autoptr (GPtrArray) dependants = legio_impact_list_dependants (definition);
  g_autofree char *names = join_first_lines (dependants);
  const char *title = legio_element_title (definition->root);
  const char *dialog = LEGIO_UI ("editor/remove-dialog.ui");

  legio_connect (dependants->len > 0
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
  gtk_widget_action_set_enabled (page, "card.close", legio_editor_model_shows_card (self->model));
  gtk_widget_action_set_enabled (page, "element.move-up",
                                 legio_element_neighbour (element, -1) != NULL);
  gtk_widget_action_set_enabled (page, "element.move-down",
                                 legio_element_neighbour (element, 1) != NULL);
  gtk_widget_action_set_enabled (page, "element.copy",
                                 family != NULL && legio_element_can_add (element->parent, family));
  gtk_widget_action_set_enabled (page, "element.remove", legio_element_can_remove (element));
  gtk_widget_action_set_enabled (page, "element.reset",
                                 legio_definition_find_original (definition, element) != NULL &&
                                     legio_definition_is_changed (definition, element));
}

LegioPage *
legio_editor_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  return g_object_new (LEGIO_TYPE_EDITOR_PAGE, "workspace", workspace, "open-document",
                       open_document, NULL);
}

static void
legio_editor_page_constructed (GObject *object)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (object);

  G_OBJECT_CLASS (legio_editor_page_parent_class)->constructed (object);
  self->model = legio_editor_model_new (legio_page_get_workspace (LEGIO_PAGE (self)),
                                        legio_page_get_open_document (LEGIO_PAGE (self)));
  g_object_set (self->build_progress, "job", legio_editor_model_get_build_job (self->model), NULL);
  g_object_bind_property (self->repair_bar, "busy", self, "busy", G_BINDING_DEFAULT);
  legio_connect (self->model, "changed", update, self);
  legio_connect (self->model, "edited", legio_job_cancel, self->removal_check);
  update (self);
  g_object_notify_by_pspec (object, properties[PROP_MODEL]);
}

static void
legio_editor_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LEGIO_EDITOR_PAGE (object)->model);
}

static gboolean
legio_editor_page_grab_focus (GtkWidget *widget)
{
  LegioEditorPage *self = LEGIO_EDITOR_PAGE (widget);

  if (legio_editor_model_shows_card (self->model))
    return gtk_widget_grab_focus (self->card_head);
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
    { GDK_KEY_d, GDK_CONTROL_MASK, "element.copy" },
    { GDK_KEY_Left, GDK_ALT_MASK, "card.close" },
    { GDK_KEY_Up, GDK_ALT_MASK, "element.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "element.move-down" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = legio_editor_page_constructed;
  G_OBJECT_CLASS (klass)->get_property = legio_editor_page_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_editor_page_finalize;
  widget_class->grab_focus = legio_editor_page_grab_focus;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, LEGIO_TYPE_EDITOR_MODEL, LEGIO_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "element.add", "(us)", add_element);
  gtk_widget_class_install_action (widget_class, "element.copy", NULL, copy_element);
  gtk_widget_class_install_action (widget_class, "element.move-up", NULL, move_element);
  gtk_widget_class_install_action (widget_class, "element.move-down", NULL, move_element);
  gtk_widget_class_install_action (widget_class, "element.reset", NULL, reset_element);
  gtk_widget_class_install_action (widget_class, "element.restore", "(uu)", restore_element);
  gtk_widget_class_install_action (widget_class, "element.show", "u", show_element);
  gtk_widget_class_install_action (widget_class, "element.remove", NULL, remove_element);
  gtk_widget_class_install_action (widget_class, "element.remove-one", "u", remove_element);
  gtk_widget_class_install_action (widget_class, "definition.delete", NULL, ask_to_delete);
  gtk_widget_class_install_action (widget_class, "card.open", "u", open_card);
  gtk_widget_class_install_action (widget_class, "card.close", NULL, close_card);
  gtk_widget_class_install_action (widget_class, "card.add-like", "u", add_like);
  gtk_widget_class_install_action (widget_class, "card.add-own-option", "u", add_own_option);
  gtk_widget_class_install_action (widget_class, "card.add-figure", "(uu)", add_figure);
  gtk_widget_class_install_action (widget_class, "chapters.hide", NULL, hide_chapters);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  g_type_ensure (LEGIO_TYPE_CARD_HEAD);
  g_type_ensure (LEGIO_TYPE_CHAPTER_LIST);
  g_type_ensure (LEGIO_TYPE_REPAIR_BAR);
  g_type_ensure (LEGIO_TYPE_SIDE_PANES);
  g_type_ensure (LEGIO_TYPE_IMPACT_BAR);
  g_type_ensure (LEGIO_TYPE_ELEMENT_FORM);
  g_type_ensure (LEGIO_TYPE_ELEMENT_LIST);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/editor-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, card_head);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, list);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, form);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, build_progress);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, repair_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioEditorPage, removal_check);
  gtk_widget_class_bind_template_callback (widget_class, on_removal_checked);
}

static void
legio_editor_page_init (LegioEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
