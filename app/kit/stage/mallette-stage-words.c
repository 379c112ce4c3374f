/* The table in words, for those who listen to it. They are made of the names of its targets, which
 * are also what the keyboard's focus is called, so what is heard can be found. */

#include <glib/gi18n-lib.h>

#include "mallette-stage-hint.h"

static const MalletteSpot *
spot_at (MalletteStage *self, guint index)
{
  return &g_array_index (self->picture->spots, MalletteSpot, index);
}

/* Names have commas of their own. */
static void
add_to_list (GString *list, const char *name)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? "; " : "", name);
}

gboolean
mallette_stage_is_switched_on (MalletteStage *self, const MalletteTarget *target)
{
  return target->mask &&
         (self->scene.marks & target->mask) == (target->value ? target->value : target->mask);
}

char *
mallette_stage_describe_table (MalletteStage *self)
{
  g_autoptr (GString) hand = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->picture->spots->len; i++) {
    if (spot_at (self, i)->in_hand)
      add_to_list (hand, spot_at (self, i)->name);
  }
  if (hand->len > 0)
    /* Translators: %s is a list of cards. */
    mallette_add_sentence (text, _ ("Votre main : %s."), hand->str);

  for (guint i = 0; i < self->picture->spots->len; i++) {
    if (!spot_at (self, i)->in_hand)
      mallette_add_sentence (text, "%s.", spot_at (self, i)->name);
  }

  return g_string_free (text, FALSE);
}

/* The clicks of the hint from the @first on. A later one, such as the piece of a promotion, may
 * have no target yet; it is said when its time comes. */
static char *
describe_hint_from (MalletteStage *self, int first, const char *switches)
{
  g_autofree char *clicks = *switches ? g_strdup (switches) : NULL;

  for (int i = first; i < MALLETTE_MAX_GESTURE_TARGETS; i++) {
    const MalletteSpot *spot = mallette_stage_find_spot (self, self->hint.targets[i]);
    g_autofree char *before = NULL;

    if (!spot)
      break;

    before = g_steal_pointer (&clicks);
    /* Translators: two things to click on, one after the other. */
    clicks = before ? g_strdup_printf (_ ("%s, puis %s"), before, spot->name)
                    : g_strdup (spot->name);
  }

  /* Translators: %s is what to click on. */
  return clicks ? g_strdup_printf (_ ("Coup conseillé : %s."), clicks) : NULL;
}

char *
mallette_stage_describe_hint (MalletteStage *self)
{
  g_autoptr (GString) switches = g_string_new (NULL);
  gboolean is_set = (self->scene.marks & self->hint.mask) == self->hint.marks;

  if (memcmp (self->hint.targets, self->picked, self->scene.n_picked * sizeof (int)) != 0)
    return NULL;

  for (guint i = 0; i < self->picture->spots->len && self->scene.n_picked == 0; i++) {
    const MalletteSpot *spot = spot_at (self, i);

    if (is_set ? (spot->target.mask & self->hint.mask) &&
                   mallette_stage_is_switched_on (self, &spot->target)
               : mallette_stage_wants_switch (self, &spot->target))
      add_to_list (switches, spot->name);
  }

  return describe_hint_from (self, self->scene.n_picked, switches->str);
}

/* Only what is lit, since in some games finding the rest is the game. */
static void
add_sequels (MalletteStage *self, GString *text)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < self->picture->spots->len; i++) {
    const MalletteSpot *spot = spot_at (self, i);

    if (mallette_scene_is_live (&self->scene, spot->target.id) &&
        (spot->is_button || spot->target.glow != MALLETTE_GLOW_NONE))
      add_to_list (list, spot->name);
  }

  if (list->len > 0)
    /* Translators: %s lists where a piece that was picked up can go. */
    mallette_add_sentence (text, _ ("Au choix : %s."), list->str);
}

char *
mallette_stage_describe_click (MalletteStage *self, int id, int held)
{
  const MalletteSpot *spot = mallette_stage_find_spot (self, id);
  const MalletteSpot *put_back = mallette_stage_find_spot (self, held);
  GString *text = g_string_new (NULL);

  if (spot && mallette_stage_is_switched_on (self, &spot->target)) {
    /* Translators: %s is a die, a card or a stake. */
    mallette_add_sentence (text, _ ("Vous sélectionnez : %s."), spot->name);
  } else if (spot && spot->target.mask) {
    /* Translators: %s is a die, a card or a stake. */
    mallette_add_sentence (text, _ ("Vous désélectionnez : %s."), spot->name);
  } else if (spot && mallette_stage_is_picked (self, id)) {
    g_autofree char *hint = mallette_stage_describe_hint (self);

    /* Translators: %s is a piece or a card. */
    mallette_add_sentence (text, _ ("Vous prenez : %s."), spot->name);
    if (hint)
      mallette_add_sentence (text, "%s", hint);
    add_sequels (self, text);
  } else if (put_back) {
    /* Translators: %s is a piece or a card. */
    mallette_add_sentence (text, _ ("Vous reposez : %s."), put_back->name);
  }

  return g_string_free (text, FALSE);
}
