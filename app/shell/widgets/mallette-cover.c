/* A game gives one position for its cover. It is played again with the options in force; where the
 * rules no longer allow its moves, a diagram of the rules page takes its place. */

#include "mallette-cover.h"

#include "shell/mallette-settings.h"
#include "shell/setup/mallette-rulebook.h"

#define OPENING_STEPS 12

/* The options that @example names keep their value, but for the rules. */
static MalletteSetup
blend (const MalletteGame *game, const MalletteExample *example, MalletteSetup setup, int rules)
{
  int option = mallette_rulebook_find_option (game);

  mallette_game_set_options (game, &setup, example->options, NULL);
  if (option >= 0)
    setup.options[option] = rules;

  return setup;
}

static char *
write_options (const MalletteGame *game, const MalletteSetup *setup)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < mallette_game_count_options (game); i++)
    g_string_append_printf (text, "%s%s=%s", i ? " " : "", game->options[i].name,
                            game->options[i].values[setup->options[i]].word);

  return g_string_free (text, FALSE);
}

static gboolean
try_setup (MalletteIllustration *picture,
           const MalletteGame *game,
           MalletteExample example,
           const MalletteSetup *setup)
{
  MalletteSetup own = mallette_game_default_setup (game);
  g_autofree char *options = write_options (game, setup);
  g_autoptr (MalletteMatch) match = NULL;

  mallette_game_set_options (game, &own, example.options, NULL);
  if (memcmp (own.options, setup->options, sizeof own.options) != 0) {
    example.options = options;
    match = mallette_match_new_for_example (game, &example, NULL);
    if (!match || mallette_match_get_actor (match) == MALLETTE_NOBODY)
      return FALSE;
  }

  mallette_illustration_set_example (picture, &example);

  return TRUE;
}

static gboolean
try_example (MalletteIllustration *picture,
             const MalletteGame *game,
             const MalletteExample *example,
             const MalletteSetup *setup)
{
  int rules = mallette_rulebook_of_setup (game, setup);
  MalletteSetup whole = blend (game, example, *setup, rules);
  MalletteSetup rules_alone = blend (game, example, mallette_game_default_setup (game), rules);

  return try_setup (picture, game, *example, &whole) ||
         try_setup (picture, game, *example, &rules_alone);
}

/* Those whose condition holds @word. */
static gboolean
try_diagrams (MalletteIllustration *picture,
              const MalletteGame *game,
              const MalletteSetup *setup,
              const char *word)
{
  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    if (block->kind == MALLETTE_HELP_DIAGRAM && strstr (block->when ? block->when : "", word) &&
        mallette_game_shows_block (game, setup, block) &&
        try_example (picture, game, &block->example, setup))
      return TRUE;
  }

  return FALSE;
}

void
mallette_cover_show (MalletteIllustration *picture,
                     const MalletteGame *game,
                     const MalletteSetup *setup)
{
  if (!try_example (picture, game, &game->thumbnail, setup) &&
      !try_diagrams (picture, game, setup, ""))
    try_example (picture, game, &(MalletteExample){ .random_steps = OPENING_STEPS }, setup);
}

static void
follow_cb (MalletteIllustration *picture)
{
  const MalletteGame *game = mallette_illustration_get_game (picture);
  MalletteSetup setup = mallette_rulebook_get_setup (game);

  mallette_cover_show (picture, game, &setup);
}

GtkWidget *
mallette_cover_new (const MalletteGame *game)
{
  GtkWidget *picture = mallette_illustration_new (game, &game->thumbnail);

  if (game->options) {
    g_signal_connect_object (mallette_settings_get (), "changed::lineups", G_CALLBACK (follow_cb),
                             picture, G_CONNECT_SWAPPED);
    g_signal_connect_object (mallette_settings_get (), "changed::club-rules",
                             G_CALLBACK (follow_cb), picture, G_CONNECT_SWAPPED);
    follow_cb (MALLETTE_ILLUSTRATION (picture));
  }

  return picture;
}

GtkWidget *
mallette_cover_new_for_difference (const MalletteGame *game, const MalletteSetup *setup)
{
  GtkWidget *picture = mallette_illustration_new (game, &game->thumbnail);

  if (!try_diagrams (MALLETTE_ILLUSTRATION (picture), game, setup, "rules="))
    mallette_cover_show (MALLETTE_ILLUSTRATION (picture), game, setup);

  return picture;
}
