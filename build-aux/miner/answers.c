/* The tree of answers of a challenge, as its file holds it. */

#include <math.h>

#include "miner.h"

void
answers_free (Answers *self)
{
  json_object_unref (self->node);
  g_free (self->line);
  g_free (self);
}

static JsonObject *
get_table (JsonObject *node, const char *name)
{
  if (!json_object_has_member (node, name))
    json_object_set_object_member (node, name, json_object_new ());

  return json_object_get_object_member (node, name);
}

void
answers_add_to_group (JsonObject *table, const char *key, const char *turn)
{
  const char *group = json_object_get_string_member_with_default (table, key, NULL);
  g_autofree char *joined = g_strjoin (",", turn, group, NULL);

  json_object_set_string_member (table, key, joined);
}

/* The largest group of wrong turns need not be spelt out. */
static void
shorten_groups (JsonObject *table)
{
  g_autoptr (GList) keys = json_object_get_members (table);
  const char *longest = keys->data;

  for (GList *key = keys; key; key = key->next) {
    if (strlen (json_object_get_string_member (table, key->data)) >
        strlen (json_object_get_string_member (table, longest)))
      longest = key->data;
  }

  json_node_set_string (json_object_get_member (table, longest), "*");
}

static void
add_wrong (Answers *self, Site *site, gconstpointer after, const char *turn, int left, Mark mark)
{
  const Vein *vein = site->vein;

  self->has_trap = TRUE;
  self->gap = MIN (self->gap, mark.cost);

  if (vein->decimals) {
    g_autofree char *format = g_strdup_printf ("%%.%df", vein->decimals);
    char cost[G_ASCII_DTOSTR_BUF_SIZE];

    answers_add_to_group (get_table (self->node, "costs"),
                          g_ascii_formatd (cost, sizeof cost, format, mark.cost), turn);
  }

  if (vein->method->refute && !site->is_draft) {
    MalletteCandidate reply = { 0 };
    g_autofree char *words = NULL;

    vein->method->refute (site, after, left, &reply);
    words = mallette_turn_write_words (site->rules, after, &reply);
    answers_add_to_group (get_table (self->node, "wrong"), words, turn);
  }
}

static gboolean
add_right (Answers *self, Site *site, gconstpointer after, const char *turn, int left)
{
  const Method *method = site->vein->method;
  MalletteCandidate reply = { 0 };
  gboolean is_reached = !method->defend || method->defend (site, after, left, &reply);
  g_autofree char *words = mallette_turn_write_words (site->rules, after, &reply);
  g_autoptr (GString) line = g_string_new (words);
  g_autoptr (Answers) rest = NULL;
  JsonObject *child;
  MalletteState next;

  if (!is_reached) {
    mallette_turn_play (site->rules, after, &reply, &next);
    rest = left > 0 ? answers_new (site, &next, left) : NULL;
    if (!rest)
      return FALSE;

    mallette_add_sentence (line, "%s", rest->line);
    /* Cards that can no longer be misplayed play themselves. */
    if (site->rules->observe && !rest->has_trap) {
      g_clear_pointer (&rest, answers_free);
      g_free (words);
      words = g_strdup (line->str);
    }
  }

  child = rest ? json_object_ref (rest->node) : json_object_new ();
  if (*words)
    json_object_set_string_member (child, "reply", words);
  json_object_set_object_member (get_table (self->node, "right"), turn, child);

  if (!self->line)
    self->line = g_strchomp (g_strjoin (" ", turn, line->str, NULL));
  self->n_turns = MAX (self->n_turns, 1 + (rest ? rest->n_turns : 0));
  self->luck += (rest ? rest->luck : 1) / self->n_choices;
  self->has_trap |= rest && rest->has_trap;

  return TRUE;
}

/* Whether the turns that tempt most are all right. */
static gboolean
is_obvious (const Site *site, gconstpointer state, GArray *turns, const Mark *marks)
{
  double best[2] = { -INFINITY, -INFINITY };

  for (guint i = 0; i < turns->len && site->recipe->appeal; i++) {
    MalletteState after;
    double appeal;

    mallette_turn_play (site->rules, state, TURN (turns, i), &after);
    appeal = site->recipe->appeal (site, state, TURN (turns, i), &after);
    best[marks[i].is_right] = MAX (best[marks[i].is_right], appeal);
  }

  return best[TRUE] > best[FALSE];
}

Answers *
answers_new (Site *site, gconstpointer state, int left)
{
  g_autoptr (GArray) turns = site_list_turns (site, state);
  g_autofree Mark *marks = g_new0 (Mark, turns->len);
  g_autoptr (Answers) self = g_new (Answers, 1);

  *self = (Answers){ json_object_new (), .n_choices = turns->len, .gap = INFINITY };
  if (!site->vein->method->mark (site, state, turns, left, marks))
    return NULL;

  for (int is_right = TRUE; is_right >= FALSE; is_right--) {
    for (guint i = 0; i < turns->len; i++) {
      g_autofree char *turn = NULL;
      MalletteState after;

      if (marks[i].is_right != is_right)
        continue;

      turn = mallette_turn_write_words (site->rules, state, TURN (turns, i));
      mallette_turn_play (site->rules, state, TURN (turns, i), &after);
      if (!is_right)
        add_wrong (self, site, &after, turn, left - 1, marks[i]);
      else if (!add_right (self, site, &after, turn, left - 1))
        return NULL;
      else if (self->n_right++ == 0)
        self->key = *TURN (turns, i);
    }
    if (self->n_right == 0)
      return NULL;
  }

  if (json_object_has_member (self->node, "wrong"))
    shorten_groups (get_table (self->node, "wrong"));
  self->is_obvious = is_obvious (site, state, turns, marks);

  return g_steal_pointer (&self);
}
