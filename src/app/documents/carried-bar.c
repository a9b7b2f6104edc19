/* SPDX-License-Identifier: MIT */

#include "app/documents/carried-bar.h"

#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/documents/keeping.h"
#include "app/widgets/actions.h"
#include "files/document/carried-report.h"

#include <glib/gi18n.h>

/* The bar must leave room for the page. "What’s Different" has the rest. */
#define MAX_MATCHES 2
#define MAX_EFFECT_LINES 3

struct _LegioCarriedBar {
  GtkBox parent_instance;

  LegioJob *job;
  GMenu *versions; /* an item for each that differs */

  LegioPage *page; /* weak */
  char *text;      /* NULL while there is nothing to say */
  char *effects;   /* NULL unless the player has other versions */
  gboolean wants_outline;
  gboolean can_keep;
  LegioCarriedUse use;
};

G_DEFINE_FINAL_TYPE (LegioCarriedBar, legio_carried_bar, GTK_TYPE_BOX)

enum {
  PROP_TEXT = 1,
  PROP_EFFECTS,
  PROP_DIFFERS,
  PROP_CAN_KEEP,
  PROP_USE_LABEL,
  PROP_KEEP_LABEL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct {
  LegioWorkspace *workspace; /* owns the document's catalog */
  LegioDocument *document;
  gboolean outline;
} Input;

static void
input_free (gpointer data)
{
  Input *input = data;

  legio_document_free (input->document);
  g_object_unref (input->workspace);
  g_free (input);
}

static gpointer
make_report (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;

  return input->outline ? legio_carried_report_new_outline (input->document)
                        : legio_carried_report_new (input->document, progress);
}

/* The effects can take a second, so a hidden bar first gets an outline to show. */
static void
start_report (LegioCarriedBar *self)
{
  static const LegioWork work = { make_report, input_free,
                                  (GDestroyNotify) legio_carried_report_free };
  LegioOpenDocument *open_document = legio_page_get_open_document (self->page);
  const Input input = { g_object_ref (legio_page_get_workspace (self->page)),
                        legio_document_copy (legio_open_document_get_current (open_document)),
                        self->text == NULL || self->wants_outline };

  legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
}

static char *
describe_effects (const LegioCarriedReport *report)
{
  g_auto (GStrv) lines = legio_carried_report_describe_effects (report, MAX_EFFECT_LINES);

  return g_strjoinv ("\n", lines);
}

static char *
describe (const LegioCarriedReport *report)
{
  const guint n_others = report->differing->len - MIN (report->differing->len, MAX_MATCHES);
  g_autofree char *fresh = legio_carried_report_describe_fresh (report);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->differing->len - n_others; i++)
    {
      g_autofree char *match =
          legio_carried_report_describe_match (report, report->differing->pdata[i]);

      g_string_append_printf (text, "%s\n", match);
    }
  if (n_others > 0)
    g_string_append_printf (text,
                            ngettext ("%u more rule set or list differs.\n",
                                      "%u more rule sets or lists differ.\n", n_others),
                            n_others);
  g_string_append (text, fresh);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
list_versions (GMenu *menu, const LegioCarriedReport *report)
{
  g_menu_remove_all (menu);
  LEGIO_FOREACH (const LegioMatch, match, report->differing)
    legio_menu_append_value (menu, match->carried->name, "win.compare-carried",
                             g_variant_new ("(ss)", match->carried->kind, match->carried->id));
}

static void
show_report (LegioCarriedBar *self, const LegioCarriedReport *report)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->effects, g_free);
  if (report != NULL && !legio_carried_report_is_empty (report))
    {
      self->text = describe (report);
      if (report->effects == NULL)
        self->effects = g_strdup (_ ("Working out what differs for these units…"));
      else if (report->differing->len > 0)
        self->effects = describe_effects (report);
      self->use = report->use;
      list_versions (self->versions, report);
      self->can_keep = report->fresh->len > 0;
      LEGIO_FOREACH (const LegioMatch, match, report->differing)
        self->can_keep |= match->own_path != NULL;
    }
  legio_notify_all (self, properties, N_PROPS);
  gtk_widget_set_visible (GTK_WIDGET (self), self->text != NULL);
}

static void
on_report (LegioCarriedBar *self, const LegioCarriedReport *report)
{
  self->wants_outline = FALSE;
  show_report (self, report);
  if (self->page != NULL && report->effects == NULL)
    start_report (self);
}

/* What the bar says of a page stays until the next report, so that an edit does not move the page.
 */
void
legio_carried_bar_show_page (AdwBin *holder, LegioPage *page)
{
  LegioOpenDocument *open_document = page != NULL ? legio_page_get_open_document (page) : NULL;
  const LegioDocument *document =
      open_document != NULL ? legio_open_document_get_current (open_document) : NULL;
  const gboolean carries = document != NULL &&
                           legio_catalog_get_carried (document->catalog)->len > 0 &&
                           !legio_open_document_get_carried_dismissed (open_document);
  LegioCarriedBar *self;

  if (carries && adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, g_object_new (LEGIO_TYPE_CARRIED_BAR, NULL));
  self = LEGIO_CARRIED_BAR (adw_bin_get_child (holder));
  if (self == NULL)
    return;

  if (g_set_weak_pointer (&self->page, page) || !carries)
    {
      legio_job_cancel (self->job);
      show_report (self, NULL);
    }
  if (carries)
    start_report (self);
}

/* The bar must say at once which version is used, so it starts again from an outline. */
static void
on_use (LegioCarriedBar *self)
{
  self->wants_outline = TRUE;
  legio_open_document_set_use (legio_page_get_open_document (self->page),
                               self->use == LEGIO_CARRIED_USE_OWN ? LEGIO_CARRIED_USE_CARRIED
                                                                  : LEGIO_CARRIED_USE_OWN);
}

static void
on_keep (LegioCarriedBar *self)
{
  legio_keep_carried (self->page);
}

static void
on_close (LegioCarriedBar *self)
{
  legio_open_document_dismiss_carried (legio_page_get_open_document (self->page));
}

static void
legio_carried_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioCarriedBar *self = LEGIO_CARRIED_BAR (object);

  switch (id)
    {
    case PROP_TEXT:
      g_value_set_string (value, self->text);
      break;
    case PROP_EFFECTS:
      g_value_set_string (value, self->effects);
      break;
    case PROP_DIFFERS:
      g_value_set_boolean (value, self->effects != NULL);
      break;
    case PROP_CAN_KEEP:
      g_value_set_boolean (value, self->can_keep);
      break;
    case PROP_USE_LABEL:
      g_value_set_string (value, self->use == LEGIO_CARRIED_USE_OWN ? _ ("Use the Carried")
                                                                    : _ ("Use Mine"));
      break;
    case PROP_KEEP_LABEL:
      g_value_set_string (value, self->effects != NULL ? _ ("Keep…") : _ ("Keep the Rules"));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_carried_bar_finalize (GObject *object)
{
  LegioCarriedBar *self = LEGIO_CARRIED_BAR (object);

  g_clear_weak_pointer (&self->page);
  g_free (self->text);
  g_free (self->effects);
  G_OBJECT_CLASS (legio_carried_bar_parent_class)->finalize (object);
}

static void
legio_carried_bar_class_init (LegioCarriedBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_carried_bar_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_carried_bar_finalize;
  properties[PROP_TEXT] = legio_derived_string ("text");
  properties[PROP_EFFECTS] = legio_derived_string ("effects");
  properties[PROP_DIFFERS] = legio_derived_boolean ("differs");
  properties[PROP_CAN_KEEP] = legio_derived_boolean ("can-keep");
  properties[PROP_USE_LABEL] = legio_derived_string ("use-label");
  properties[PROP_KEEP_LABEL] = legio_derived_string ("keep-label");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_JOB);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("documents/carried-bar.ui"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, LegioCarriedBar, job);
  gtk_widget_class_bind_template_child (widget_class, LegioCarriedBar, versions);
  gtk_widget_class_bind_template_callback (widget_class, on_report);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
}

static void
legio_carried_bar_init (LegioCarriedBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
