#include "sights.h"

#include "referee/mallette-outline.h"
#include "referee/mallette-referee.h"

#define N_DEEDS 150
#define HINT_NODES 40

typedef struct
{
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *places[2];
  GChecksum *shown;
  MalletteRandom random;
} Table;

static void
note_text (Table *table, const char *text)
{
  g_checksum_update (table->shown, (const guchar *) (text ? text : ""),
                     text ? strlen (text) + 1 : 1);
}

static void
note_sentences (Table *table, GListModel *sentences)
{
  for (guint i = 0; i < g_list_model_get_n_items (sentences); i++) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (sentences, i);

    note_text (table, sentence->text);
    g_checksum_update (table->shown, (const guchar *) &sentence->seat, sizeof sentence->seat);
  }
}

static void
note_outline (Table *table)
{
  g_autoptr (MalletteOutline) outline = mallette_outline_new (table->places[0]);
  GListModel *passages = mallette_outline_get_passages (outline);

  mallette_outline_update (outline, FALSE);
  for (guint i = 0; i < g_list_model_get_n_items (passages); i++) {
    g_autoptr (MallettePassage) passage = g_list_model_get_item (passages, i);

    note_text (table, passage->text);
    for (guint j = 0; j < passage->entries->len; j++)
      note_text (table, g_array_index (passage->entries, MalletteEntry, j).text);
  }
}

static void
sight_cb (Table *table, const MalletteSight *sight)
{
  g_checksum_update (table->shown, (const guchar *) sight,
                     G_STRUCT_OFFSET (MalletteSight, n_news) + sizeof sight->n_news);
  note_sentences (table, sight->log);
  note_text (table, sight->headline);
  note_text (table, sight->explanation);
}

/* Plays the next step of the line, as whichever place is asked for it. */
static void
play_on (Table *table)
{
  MalletteMove move =
    mallette_match_get_step (table->match, mallette_match_get_n_steps (table->match)).move;

  for (int i = 0; i < 2; i++) {
    MallettePlace *place = table->places[i];

    if (mallette_place_lift_curtain (place) || mallette_place_play (place, &move, 1) ||
        (mallette_place_get_sight (place)->phase != MALLETTE_PHASE_RACE &&
         mallette_place_go_on (place)))
      break;
  }

  mallette_referee_run (table->referee);
  for (int i = 0; i < 2; i++)
    mallette_place_shown (table->places[i]);
}

static void
resign_and_think_again (Table *table)
{
  int seat = mallette_random_below (&table->random,
                                    mallette_match_get_setup (table->match)->n_seats);

  if (mallette_referee_can_leave (table->referee, seat) &&
      !mallette_match_get_game (table->match)->rules->concede) {
    mallette_referee_resign (table->referee, seat);
    mallette_referee_undo (table->referee);
  }
}

static void
do_something (Table *table)
{
  guint length = mallette_match_get_length (table->match);
  gboolean at_end = mallette_match_get_n_steps (table->match) == length;
  int deed = mallette_random_below (&table->random, 30);

  /* Past the end of the line, chance would set the twins apart. */
  if (deed == 0 || at_end)
    mallette_referee_seek (table->referee, mallette_random_below (&table->random, length + 1));
  else if (deed == 1 && mallette_referee_can_undo (table->referee))
    mallette_referee_undo (table->referee);
  else if (deed == 2)
    mallette_referee_redo (table->referee);
  else if (deed == 3)
    mallette_place_ask_hint (table->places[0]);
  else if (deed == 4)
    resign_and_think_again (table);
  else
    play_on (table);
}

static char *
watch (MalletteMatch *source, guint n_steps, guint seats, guint64 seed)
{
  g_autoptr (MalletteMatch) match = mallette_match_new (
    mallette_match_get_game (source), mallette_match_get_setup (source), NULL, NULL);
  g_autoptr (GChecksum) shown = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (MalletteReferee) referee = NULL;
  Table table = { match, .shown = shown, .random = mallette_random_new (seed, 1) };

  for (guint i = 0; i < n_steps; i++)
    mallette_match_play (match, mallette_match_get_step (source, i).move);

  table.referee = referee = mallette_referee_new_by_hand (match, mallette_random_new (seed, 0));
  mallette_referee_set_manners (referee, &(MalletteManners){ .max_nodes = HINT_NODES });
  for (int i = 0; i < 2; i++) {
    table.places[i] = mallette_referee_add_place (referee, i ? ~seats : seats);
    mallette_place_set_flags (table.places[i], MALLETTE_PLACE_ANIMATES | MALLETTE_PLACE_SPELLS_OUT);
  }
  g_signal_connect_swapped (table.places[0], "sight", G_CALLBACK (sight_cb), &table);
  g_signal_connect_swapped (table.places[0], "notice", G_CALLBACK (note_text), &table);

  mallette_referee_start (referee);
  for (int i = 0; i < N_DEEDS; i++)
    do_something (&table);
  note_outline (&table);

  return g_strdup (g_checksum_get_string (shown));
}

gboolean
sights_are_alike (MalletteMatch *const *twins, guint n_steps, guint seats, guint64 seed)
{
  g_autofree char *one = watch (twins[0], n_steps, seats, seed);
  g_autofree char *other = watch (twins[1], n_steps, seats, seed);

  return g_str_equal (one, other);
}
