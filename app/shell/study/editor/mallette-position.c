#include "mallette-position.h"

#include "core/files/mallette-import.h"
#include "core/mallette-line.h"

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer found)
{
  *(MalletteMatch **) found = match ? mallette_match_ref (match) : NULL;

  return FALSE;
}

/* With @setup, or else with one of its options changed, such as the size of the board. */
static MalletteMatch *
try_options (const MalletteGame *game, const MalletteSetup *setup, const char *text, GError **error)
{
  MalletteMatch *match = mallette_match_new (game, setup, text, error);

  for (int option = 0; option < mallette_game_count_options (game); option++) {
    for (int value = 0; !match && game->options[option].values[value].word; value++) {
      MalletteSetup other = *setup;

      other.options[option] = value;
      match = mallette_match_new (game, &other, text, NULL);
    }
  }

  return match;
}

static MalletteMatch *
try_game (MalletteRegistry *registry,
          const MalletteGame *game,
          const MalletteSetup *setup,
          const char *text,
          GError **error)
{
  g_autoptr (MalletteMatch) match = try_options (game, setup, text, error), record = NULL;

  /* An id that says more than the board also says which options it needs. */
  if (match && game->position_formats &&
      mallette_import_text (registry, text, &(MalletteReading){ record_cb, &record }, NULL) &&
      record && mallette_match_get_game (record) == game)
    return mallette_match_new (game, mallette_match_get_setup (record), text, NULL);

  return g_steal_pointer (&match);
}

MalletteMatch *
mallette_position_read (MalletteRegistry *registry,
                        const char *text,
                        MalletteMatch *likely,
                        GError **error)
{
  const MalletteGame *first = likely ? mallette_match_get_game (likely) : NULL;
  GPtrArray *games = mallette_registry_get_games (registry);
  MalletteMatch *match = NULL;

  if (first && first->rules->read_position)
    match = try_game (registry, first, mallette_match_get_setup (likely), text, error);

  for (int wants_kin = 1; wants_kin >= 0; wants_kin--) {
    for (guint i = 0; i < games->len && !match; i++) {
      const MalletteGame *game = games->pdata[i];
      gboolean is_kin = first && g_str_equal (game->family->id, first->family->id);

      if (game->rules->read_position && is_kin == wants_kin) {
        MalletteLineup lineup = mallette_lineup_recall (game);

        match = try_game (registry, game, &lineup.setup, text, NULL);
      }
    }
  }

  if (match)
    g_clear_error (error);

  return match;
}

MalletteLineup
mallette_position_get_lineup (MalletteMatch *board, MalletteMatch *left)
{
  const MalletteSetup *setup = mallette_match_get_setup (board);
  MalletteLineup lineup = mallette_lineup_recall (mallette_match_get_game (board));

  if (left && !mallette_match_get_facts (left)->imported &&
      mallette_match_get_setup (left)->n_seats == setup->n_seats) {
    MalletteLineup same = mallette_lineup_for_rematch (left);

    if (same.game == lineup.game)
      lineup = same;
    lineup.company = same.company;
    lineup.first = 0;
  }
  lineup.setup = *setup;

  return lineup;
}

void
mallette_position_seat (MalletteMatch *match, const MalletteLineup *lineup)
{
  int n_seats = lineup->setup.n_seats, mover = MAX (mallette_match_get_active (match), 0);
  int n_people = 0, person = 0;
  MalletteLineup turned = *lineup;

  for (int i = 0; i < n_seats; i++) {
    if (lineup->company.players[i].level == MALLETTE_LEVEL_HUMAN) {
      n_people++;
      person = i;
    }
  }
  if (n_people == 1)
    turned.first = (person + n_seats - mover) % n_seats;

  turned.return_game = FALSE;
  mallette_lineup_seat (&turned, match);
  /* A win from a chosen position says nothing of anybody's strength. */
  mallette_match_get_facts (match)->assisted = TRUE;
}

void
mallette_position_open_for_study (MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteSide *sides = mallette_game_get_sides (game, mallette_match_get_setup (match));

  mallette_match_get_facts (match)->imported = TRUE;
  for (int seat = 0; sides && seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, mallette_game_translate (game, sides[seat].label),
                             MALLETTE_LEVEL_HUMAN);
}
