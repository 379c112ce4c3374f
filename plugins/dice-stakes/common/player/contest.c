#include "contest.h"

typedef struct
{
  MalletteStakesField field;
  MalletteStakesShares shares;
} Entry;

static guint
hash_field (gconstpointer key)
{
  const MalletteStakesField *field = key;

  return mallette_mix (
    (guint64) field->best << 32 ^
    (guint) (field->rule << 16 ^ (field->prize & 0xff) << 8 ^ field->n_left << 4 ^ field->n_tied));
}

static gboolean
equal_fields (gconstpointer one, gconstpointer other)
{
  return memcmp (one, other, sizeof (MalletteStakesField)) == 0;
}

MalletteStakesField
mallette_stakes_make_field (int rule, int prize, int n_left, const int *ranks, guint done)
{
  guint best = mallette_dice_find_best (ranks, done, FALSE);

  return (MalletteStakesField){ rule, prize, n_left, best ? ranks[__builtin_ctz (best)] : 0,
                                __builtin_popcount (best) };
}

MalletteStakesShares
mallette_stakes_foresee (MalletteStakesContest *contest, MalletteStakesField field)
{
  Entry *entry;

  if (field.n_left == 0)
    return (MalletteStakesShares){ { (double) field.prize / MAX (field.n_tied, 1) } };

  g_rec_mutex_lock (&contest->mutex);
  if (!contest->known)
    contest->known = g_hash_table_new (hash_field, equal_fields);
  entry = g_hash_table_lookup (contest->known, &field);
  if (!entry) {
    entry = g_new (Entry, 1);
    *entry = (Entry){ field, contest->play (field) };
    g_hash_table_add (contest->known, entry);
  }
  g_rec_mutex_unlock (&contest->mutex);

  return entry->shares;
}

MalletteStakesShares
mallette_stakes_finish (MalletteStakesContest *contest, MalletteStakesField field, int rank)
{
  gboolean plays = rank != MALLETTE_STAKES_FORFEIT,
           beats = plays && (field.n_tied == 0 || rank > field.best);
  gboolean leads = beats || (plays && rank == field.best);
  MalletteStakesShares next, shares;

  field.n_left--;
  field.prize -= !plays;
  field.best = leads ? rank : field.best;
  field.n_tied = beats ? 1 : field.n_tied + leads;
  next = mallette_stakes_foresee (contest, field);

  shares = (MalletteStakesShares){ { beats ? 0 : next.of[0], leads ? next.of[0] : 0 } };
  for (int i = 1; i <= field.n_left; i++)
    shares.of[i + 1] = next.of[i];

  return shares;
}

void
mallette_stakes_prefer_parts (MalletteStakesShares *shares, int n_hands)
{
  const MalletteYamHands *hands = mallette_yam_get_hands ();

  for (int i = 1; i < n_hands; i++) {
    for (int k = 0; k < hands->sizes[i] && hands->without[i][k] < MALLETTE_YAM_N_HANDS; k++)
      mallette_stakes_prefer (&shares[i], &shares[hands->without[i][k]]);
  }
}
