/* A game that is over before it starts, with the one oddity that the build defines. */

#include "core/mallette-plugin.h"

static void
setup (gpointer state, const MalletteSetup *options)
{
#ifdef UNRESOLVED
  extern void mallette_function_of_the_future (void);

  mallette_function_of_the_future ();
#endif
}

static int
actor (gconstpointer state)
{
  return MALLETTE_NOBODY;
}

/* The other hooks are never called. */
static void
unused (void)
{
  g_assert_not_reached ();
}

static const MalletteRules rules = {
  .state_size = 1,
  .setup = setup,
  .actor = actor,
  .list_moves = (gpointer) unused,
  .apply = (gpointer) unused,
  .score = (gpointer) unused,
  .write_move = (gpointer) unused,
  .describe = (gpointer) unused,
  .perft = (gpointer) unused,
#ifdef SECRETS /* a bit for each hook */
  .observe = SECRETS & 1 ? (gpointer) unused : NULL,
  .observe_move = SECRETS & 2 ? (gpointer) unused : NULL,
  .imagine = SECRETS & 4 ? (gpointer) unused : NULL,
#endif
};

static const MalletteGame sound_game = {
  MALLETTE_GAME_HEADER,
  .id = "odd",
  .name = "Odd",
  .family = &(const MalletteFamily){ "odd", "Odd", G_MAXINT16 },
  .seats = MALLETTE_SEATS (2, 2),
  .rules = &rules,
  .get_view_type = (gpointer) unused,
  .help = (const MalletteHelpBlock[]){ { 0 } },
  .race_ms = 1,
};

#ifdef NO_SYMBOL
#define mallette_plugin_describe mallette_plugin_misspelt
const MalletteGame *mallette_plugin_describe (void);
#endif

const MalletteGame *
mallette_plugin_describe (void)
{
  static MalletteGame game;

  game = sound_game;
#if defined(TOO_NEW)
  game.interface_version = MALLETTE_INTERFACE_VERSION + 1;
#elif defined(TAKEN_ID)
  game.id = "morris";
#elif defined(NO_RULES)
  game.rules = NULL;
#elif defined(REVISED)
  game.id = "revised";
  game.rules_version = 2;
#elif defined(OLDER)
  game.rules_version = 2;
  game.size = G_STRUCT_OFFSET (MalletteGame, race_ms);
  game.rules_size = G_STRUCT_OFFSET (MalletteRules, perft);
#endif

  return &game;
}
