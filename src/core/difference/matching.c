/* SPDX-License-Identifier: MIT */

#include "core/difference/matching.h"

#define UNMATCHED G_MAXUINT

typedef struct {
  const GPtrArray *items[LEGIO_N_VERSIONS];
  guint *partners[LEGIO_N_VERSIONS]; /* for each item, its match's index in the other version */
  LegioMatchKeyFunc key_of;
  gpointer data;
} Matcher;

static char *
key_at (const Matcher *matcher, LegioVersion version, guint index, guint pass)
{
  if (matcher->partners[version][index] != UNMATCHED)
    return NULL;
  return matcher->key_of (matcher->items[version]->pdata[index], pass, matcher->data);
}

static void
pair (Matcher *matcher, guint before, guint after)
{
  matcher->partners[LEGIO_BEFORE][before] = after;
  matcher->partners[LEGIO_AFTER][after] = before;
}

static gboolean
pair_if_same (Matcher *matcher, guint before, guint after)
{
  g_autofree char *old_key = key_at (matcher, LEGIO_BEFORE, before, 0);
  g_autofree char *new_key = key_at (matcher, LEGIO_AFTER, after, 0);

  if (old_key == NULL || g_strcmp0 (old_key, new_key) != 0)
    return FALSE;
  pair (matcher, before, after);
  return TRUE;
}

/* Without this, an item could be matched with a copy of itself that was put somewhere else. */
static void
match_ends (Matcher *matcher)
{
  const guint n_before = matcher->items[LEGIO_BEFORE]->len;
  const guint n_after = matcher->items[LEGIO_AFTER]->len;
  guint first = 0;
  guint last = 1;

  while (first < MIN (n_before, n_after) && pair_if_same (matcher, first, first))
    first++;
  while (last <= MIN (n_before, n_after) && pair_if_same (matcher, n_before - last, n_after - last))
    last++;
}

static void
match_by_key (Matcher *matcher, guint pass)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < matcher->items[LEGIO_BEFORE]->len; i++)
    {
      g_autofree char *key = key_at (matcher, LEGIO_BEFORE, i, pass);

      if (key != NULL && !g_hash_table_contains (waiting, key))
        g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
      if (key != NULL)
        g_queue_push_tail (g_hash_table_lookup (waiting, key), GUINT_TO_POINTER (i));
    }

  for (guint i = 0; i < matcher->items[LEGIO_AFTER]->len; i++)
    {
      g_autofree char *key = key_at (matcher, LEGIO_AFTER, i, pass);
      GQueue *queue = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;

      if (queue != NULL && !g_queue_is_empty (queue))
        pair (matcher, GPOINTER_TO_UINT (g_queue_pop_head (queue)), i);
    }
}

/* The items that stayed in place are a longest increasing subsequence of the old indexes. Returns
 * whether each of the `n` new items is among them. */
static gboolean *
find_unmoved (const guint *partners, guint n)
{
  g_autofree guint *ends = g_new0 (guint, n + 1); /* the last item of the best run of each length */
  g_autofree guint *previous = g_new0 (guint, n + 1);
  gboolean *unmoved = g_new0 (gboolean, n + 1);
  guint longest = 0;

  for (guint i = 0; i < n; i++)
    {
      guint low = 0;
      guint high = longest;

      if (partners[i] == UNMATCHED)
        continue;
      while (low < high)
        if (partners[ends[(low + high) / 2]] < partners[i])
          low = (low + high) / 2 + 1;
        else
          high = (low + high) / 2;
      previous[i] = low > 0 ? ends[low - 1] : UNMATCHED;
      ends[low] = i;
      longest = MAX (longest, low + 1);
    }

  for (guint i = longest > 0 ? ends[longest - 1] : UNMATCHED; i != UNMATCHED; i = previous[i])
    unmoved[i] = TRUE;
  return unmoved;
}

static void
append_removed (GArray *matches, const Matcher *matcher, guint from)
{
  const GPtrArray *before = matcher->items[LEGIO_BEFORE];

  for (guint i = from; i < before->len && matcher->partners[LEGIO_BEFORE][i] == UNMATCHED; i++)
    g_array_append_vals (matches, &(LegioCounterparts){ { before->pdata[i], NULL }, { i, 0 } }, 1);
}

static guint *
new_partners (const GPtrArray *items)
{
  guint *partners = g_new0 (guint, items->len + 1);

  for (guint i = 0; i < items->len; i++)
    partners[i] = UNMATCHED;
  return partners;
}

GArray *
legio_match_items (const GPtrArray *before, const GPtrArray *after, guint n_passes,
                   LegioMatchKeyFunc key_of, gpointer data)
{
  g_autofree guint *old_partners = new_partners (before);
  g_autofree guint *partners = new_partners (after);
  g_autofree gboolean *unmoved = NULL;
  Matcher matcher = { { before, after }, { old_partners, partners }, key_of, data };
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (LegioCounterparts));

  match_ends (&matcher);
  for (guint pass = 0; pass < n_passes; pass++)
    match_by_key (&matcher, pass);
  unmoved = find_unmoved (partners, after->len);

  append_removed (matches, &matcher, 0);
  for (guint i = 0; i < after->len; i++)
    if (partners[i] == UNMATCHED)
      g_array_append_vals (matches, &(LegioCounterparts){ { NULL, after->pdata[i] }, { 0, i } }, 1);
    else
      {
        const LegioCounterparts match = { { before->pdata[partners[i]], after->pdata[i] },
                                          { partners[i], i },
                                          !unmoved[i] };

        g_array_append_val (matches, match);
        append_removed (matches, &matcher, partners[i] + 1);
      }
  return matches;
}
