/* A line-up is stored as a dictionary of words, so that it survives changes to a game's options:
 * whatever no longer makes sense falls back on its default. */

#include "mallette-lineup.h"

#include "shell/mallette-settings.h"

#define KEY "lineups"
#define RULES_KEY "option.rules"
#define MAX_MINUTES 600

static int
recall_number (GVariantDict *dict, const char *key, int least, int most, int fallback)
{
  int value;

  return g_variant_dict_lookup (dict, key, "i", &value) && value >= least && value <= most
           ? value
           : fallback;
}

static void
recall_player (MalletteLineup *self, GVariantDict *dict, int index)
{
  MalletteContender *player = &self->players[index];
  g_autofree char *key = g_strdup_printf ("player.%d", index + 1);
  const char *name, *level;
  guint colour;

  player->level = index == 0 ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_CASUAL;
  player->colour = index;

  if (g_variant_dict_lookup (dict, key, "(&s&su)", &name, &level, &colour)) {
    player->name = *name ? mallette_fit_name (name) : NULL;
    player->colour = colour < MALLETTE_WHITE ? colour : player->colour;
    mallette_level_from_word (level, &player->level, NULL);
  } else if (index == 0) {
    g_autofree char *own = g_settings_get_string (mallette_settings_get (), "own-name");

    player->name = *own ? mallette_fit_name (own) : NULL;
  }

  if (player->level != MALLETTE_LEVEL_HUMAN &&
      !mallette_game_offers_level (self->game, player->level))
    player->level = mallette_game_offers_level (self->game, MALLETTE_LEVEL_BEGINNER)
                      ? MALLETTE_LEVEL_BEGINNER
                      : MALLETTE_LEVEL_EXPERT;
}

MalletteLineup
mallette_lineup_recall (const MalletteGame *game)
{
  g_autoptr (GVariant) all = g_settings_get_value (mallette_settings_get (), KEY);
  g_autoptr (GVariant) stored = g_variant_lookup_value (all, game->id, G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariantDict) dict = g_variant_dict_new (stored);
  MalletteLineup self = { game, mallette_game_usual_setup (game) };
  int n_seats = recall_number (dict, "seats", 1, MALLETTE_MAX_SEATS, 0);

  if (mallette_game_allows_seats (game, n_seats))
    self.setup.n_seats = n_seats;
  if (g_settings_get_boolean (mallette_settings_get (), "club-rules"))
    mallette_game_set_option (game, &self.setup, "rules", "standard", NULL);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_autofree char *key = g_strconcat ("option.", game->options[i].name, NULL);
    const char *word;

    if (g_variant_dict_lookup (dict, key, "&s", &word))
      mallette_game_set_option (game, &self.setup, game->options[i].name, word, NULL);
  }

  for (int i = 0; i < MALLETTE_MAX_SEATS; i++)
    recall_player (&self, dict, i);

  self.first = recall_number (dict, "first", -1, self.setup.n_seats - 1, 0);
  self.aid = recall_number (dict, "aid", 0, 1, 0);
  self.real_dice = recall_number (dict, "real-dice", 0, 1, 0);
  self.minutes = recall_number (dict, "minutes", 0, MAX_MINUTES, 0);
  self.increment = recall_number (dict, "increment", 0, MAX_MINUTES, 0);

  return self;
}

/* Rewrites the key, with @lineup in place of that of @id if there is one. */
static void
rewrite (const char *id, GVariant *lineup, const char *forgotten)
{
  g_autoptr (GVariant) all = g_settings_get_value (mallette_settings_get (), KEY);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  GVariant *stored;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{sa{sv}}"));
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_loop (&iter, "{&s@a{sv}}", &other, &stored)) {
    g_autoptr (GVariantDict) dict = g_variant_dict_new (stored);

    if (forgotten)
      g_variant_dict_remove (dict, forgotten);
    if (g_strcmp0 (other, id) != 0)
      g_variant_builder_add (&builder, "{s@a{sv}}", other, g_variant_dict_end (dict));
  }

  if (id)
    g_variant_builder_add (&builder, "{s@a{sv}}", id, lineup);
  g_settings_set_value (mallette_settings_get (), KEY, g_variant_builder_end (&builder));
}

void
mallette_lineup_remember (const MalletteLineup *self)
{
  g_autoptr (GVariantDict) dict = g_variant_dict_new (NULL);
  const MalletteGame *game = self->game;

  g_variant_dict_insert (dict, "seats", "i", self->setup.n_seats);
  g_variant_dict_insert (dict, "first", "i", self->first);
  g_variant_dict_insert (dict, "aid", "i", self->aid);
  g_variant_dict_insert (dict, "real-dice", "i", self->real_dice);
  g_variant_dict_insert (dict, "minutes", "i", self->minutes);
  g_variant_dict_insert (dict, "increment", "i", self->increment);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_autofree char *key = g_strconcat ("option.", game->options[i].name, NULL);

    g_variant_dict_insert (dict, key, "s", game->options[i].values[self->setup.options[i]].word);
  }

  for (int i = 0; i <= g_bit_nth_msf (game->seats, -1) - 1; i++) {
    const MalletteContender *player = &self->players[i];
    g_autofree char *key = g_strdup_printf ("player.%d", i + 1);

    g_variant_dict_insert (dict, key, "(ssu)", player->name ? player->name : "",
                           mallette_level_to_word (player->level), player->colour);
  }

  rewrite (game->id, g_variant_dict_end (dict), NULL);
  if (self->players[0].level == MALLETTE_LEVEL_HUMAN && self->players[0].name)
    g_settings_set_string (mallette_settings_get (), "own-name", self->players[0].name);
}

void
mallette_lineup_forget_rules (void)
{
  rewrite (NULL, NULL, RULES_KEY);
}

void
mallette_lineup_clear (MalletteLineup *self)
{
  for (int i = 0; i < MALLETTE_MAX_SEATS; i++)
    g_clear_pointer (&self->players[i].name, g_free);
}

MalletteLineup
mallette_lineup_for_rematch (MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  MalletteLineup self = {
    .game = mallette_match_get_game (match),
    .setup = *mallette_match_get_setup (match),
    .aid = facts->aid,
    .real_dice = facts->real_dice,
    .minutes = facts->clock_ms / 60000,
    .increment = facts->increment_ms / 1000,
  };

  self.first = 1 % self.setup.n_seats;
  for (int i = 0; i < self.setup.n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);

    self.players[i] = (MalletteContender){ seat->unnamed ? NULL : g_strdup (seat->name),
                                           seat->level, seat->colour };
  }

  return self;
}

MalletteLineup
mallette_lineup_for_evening (const MalletteEvening *evening, const MalletteGame *game, int index)
{
  MalletteLineup self = mallette_lineup_recall (game);
  int n_people = g_strv_length (evening->people);

  mallette_lineup_clear (&self);
  self.setup.n_seats = n_people;
  self.first = index % n_people;
  self.minutes = 0;
  for (int i = 0; i < n_people; i++)
    self.players[i] = (MalletteContender){ g_strdup (evening->people[i]), MALLETTE_LEVEL_HUMAN, i };

  return self;
}

MalletteMatch *
mallette_lineup_start (const MalletteLineup *self)
{
  MalletteMatch *match = mallette_match_new (self->game, &self->setup, NULL, NULL);
  MalletteMatchFacts *facts = mallette_match_get_facts (match);
  int n_seats = self->setup.n_seats;
  int first = self->first >= 0 ? self->first : g_random_int_range (0, n_seats);

  facts->aid = self->aid;
  facts->real_dice = self->real_dice;
  facts->started = g_get_real_time () / G_USEC_PER_SEC;
  if (self->game->flags & MALLETTE_GAME_CLOCKS) {
    facts->clock_ms = self->minutes * 60000;
    facts->increment_ms = self->increment * 1000;
  }

  for (int seat = 0; seat < n_seats; seat++) {
    const MalletteContender *player = &self->players[(first + seat) % n_seats];

    mallette_match_set_seat (match, seat, player->name, player->level);
    mallette_match_get_seat (match, seat)->clock_ms = facts->clock_ms;
    if (!self->game->sides)
      mallette_match_get_seat (match, seat)->colour = player->colour;
  }

  return match;
}
