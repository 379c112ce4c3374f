#include "mallette-rulebook.h"

#include "core/mallette-match.h"
#include "mallette-lineup.h"
#include "shell/mallette-settings.h"

int
mallette_rulebook_find_option (const MalletteGame *game)
{
  int option = mallette_game_find_option (game, "rules");
  const MalletteOptionValue *values = option >= 0 ? game->options[option].values : NULL;

  return values && g_strcmp0 (values[0].word, "booklet") == 0 &&
             g_strcmp0 (values[1].word, "standard") == 0 && !values[2].word
           ? option
           : -1;
}

MalletteRulebook
mallette_rulebook_of_setup (const MalletteGame *game, const MalletteSetup *setup)
{
  int option = mallette_rulebook_find_option (game);

  return option >= 0 ? setup->options[option] : MALLETTE_RULEBOOK_BOOKLET;
}

gboolean
mallette_rulebook_is_settled (const MalletteGame *game)
{
  return mallette_rulebook_find_option (game) < 0 || mallette_lineup_knows_rules (game);
}

void
mallette_rulebook_settle (MalletteRulebook rulebook)
{
  g_settings_set_boolean (mallette_settings_get (), "club-rules",
                          rulebook == MALLETTE_RULEBOOK_USUAL);
}

MalletteSetup
mallette_rulebook_get_setup (const MalletteGame *game)
{
  MalletteSetup setup = mallette_lineup_recall_setup (game);

  if (!mallette_rulebook_is_settled (game))
    setup.options[mallette_rulebook_find_option (game)] = MALLETTE_RULEBOOK_USUAL;

  return setup;
}

char *
mallette_rulebook_describe (const MalletteGame *game, MalletteRulebook rulebook)
{
  int option = mallette_rulebook_find_option (game);
  const char *text = option >= 0 ? mallette_game_translate (game, game->options[option].description)
                                 : NULL;
  const char *end = text ? strchr (text, '\n') : NULL;

  if (!end)
    return NULL;

  return rulebook == MALLETTE_RULEBOOK_BOOKLET ? g_strndup (text, end - text) : g_strdup (end + 1);
}

char *
mallette_rulebook_summarize (const MalletteGame *game, const MalletteSetup *setup)
{
  MalletteSetup in_force = setup ? *setup : mallette_rulebook_get_setup (game);
  g_autofree char *difference = mallette_rulebook_describe (
    game, mallette_rulebook_of_setup (game, &in_force));

  return g_strjoin (" ", game->summary ? mallette_game_translate (game, game->summary) : "",
                    difference, NULL);
}

/* The rules know the options only through the state that they start from. */
static gboolean
makes_a_difference (const MalletteGame *game, MalletteSetup setup, int option)
{
  g_autoptr (MalletteMatch) chosen = mallette_match_new (game, &setup, NULL, NULL);

  for (int value = 0; game->options[option].values[value].word; value++) {
    g_autoptr (MalletteMatch) other = NULL;

    setup.options[option] = value;
    other = mallette_match_new (game, &setup, NULL, NULL);
    if (memcmp (mallette_match_get_state (chosen), mallette_match_get_state (other),
                game->rules->state_size) != 0)
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_rulebook_overrides (const MalletteGame *game, const MalletteSetup *setup, int option)
{
  int rules = mallette_rulebook_find_option (game);
  MalletteSetup other = *setup;

  if (rules < 0)
    return FALSE;

  other.options[rules] = !setup->options[rules];

  return !makes_a_difference (game, *setup, option) && makes_a_difference (game, other, option);
}
