/* A line-up is stored as a dictionary of words, so that it survives changes to a game's options:
 * whatever no longer makes sense falls back on its default. */

#include "mallette-lineup.h"

#include "referee/mallette-clocks.h"
#include "shell/mallette-settings.h"

#define KEY "lineups"
#define RULES_KEY "option.rules"

static int
recall_number (GVariantDict *dict, const char *key, int least, int most, int fallback)
{
  int value;

  return g_variant_dict_lookup (dict, key, "i", &value) && value >= least && value <= most
           ? value
           : fallback;
}

/* The nearest level below that @game offers. */
static MalletteLevel
fit_level (const MalletteGame *game, MalletteLevel level)
{
  for (MalletteLevel lower = level; lower >= MALLETTE_LEVEL_BEGINNER; lower--) {
    if (mallette_game_offers_level (game, lower))
      return lower;
  }

  return level == MALLETTE_LEVEL_HUMAN ? level : MALLETTE_LEVEL_EXPERT;
}

/* A game of luck has one level, but any character may play it. */
static MalletteLevel
fit_character (const MalletteGame *game, MalletteLevel level)
{
  level = MAX (level, MALLETTE_LEVEL_BEGINNER);

  return game->kind == MALLETTE_KIND_LUCK ? level : fit_level (game, level);
}

/* A person is stored by their id, with their name for a line-up that has no ids. */
static gboolean
recall_player (MalletteLineup *self, GVariantDict *dict, MallettePeople *people, int index)
{
  MalletteContender *player = &self->company.players[index];
  g_autofree char *key = g_strdup_printf ("player.%d", index + 1);
  g_autofree char *person_key = g_strdup_printf ("person.%d", index + 1);
  g_autofree char *character_key = g_strdup_printf ("character.%d", index + 1);
  g_autofree char *fitted = NULL;
  const char *name, *level, *id, *character;

  if (!g_variant_dict_lookup (dict, key, "(&s&su)", &name, &level, NULL) ||
      !mallette_level_from_word (level, &player->level, NULL))
    return FALSE;

  if (player->level != MALLETTE_LEVEL_HUMAN) {
    fitted = mallette_fit_name (name);
    g_strlcpy (player->name, fitted, sizeof player->name);
    player->level = self->company.usual_level = fit_character (self->game, player->level);
    if (g_variant_dict_lookup (dict, character_key, "&s", &character))
      player->portrait = mallette_portrait_from_word (character);
    return TRUE;
  }

  if (!g_variant_dict_lookup (dict, person_key, "&s", &id))
    id =
      mallette_people_adopt_name (people, name, mallette_company_count_people (&self->company))->id;
  g_strlcpy (player->person, id, sizeof player->person);

  return TRUE;
}

/* For a game that has not been set up before. */
static MalletteLevel
propose_level (const MalletteGame *game, MallettePeople *people)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (people);

  if (table->len <= 1 && mallette_game_offers_level (game, MALLETTE_LEVEL_ADAPTIVE))
    return MALLETTE_LEVEL_ADAPTIVE;

  return mallette_people_get_youngest (people) ? MALLETTE_LEVEL_BEGINNER : MALLETTE_LEVEL_CASUAL;
}

static void
recall_company (MalletteLineup *self, GVariantDict *dict)
{
  MallettePeople *people = mallette_settings_get_people ();
  g_autoptr (GPtrArray) everybody = mallette_people_list (people);
  MalletteCompany *company = &self->company;
  gboolean is_known = FALSE, had_people;

  company->counts = self->game->seats;
  company->usual_level = fit_character (self->game, propose_level (self->game, people));
  mallette_company_resize (company, self->setup.n_seats);
  for (int i = 0; i < company->n_players; i++)
    is_known |= recall_player (self, dict, people, i);

  had_people = mallette_company_count_people (company) > 0;
  mallette_company_follow_table (company, people);
  mallette_company_dress (company, people);
  if (mallette_company_count_people (company) == 0 && (had_people || !is_known)) {
    /* The cast is chosen again, since one of them gives up a seat. */
    for (int i = 0; i < company->n_players; i++)
      company->players[i].portrait = 0;
    mallette_company_seat (company, everybody->pdata[0]);
    mallette_company_dress (company, people);
  }
  self->setup.n_seats = company->n_players;
}

static GVariantDict *
open_lineup (const MalletteGame *game)
{
  g_autoptr (GVariant) all = g_settings_get_value (mallette_settings_get (), KEY);
  g_autoptr (GVariant) stored = g_variant_lookup_value (all, game->id, G_VARIANT_TYPE_VARDICT);

  return g_variant_dict_new (stored);
}

/* The word for the rules that the box was told to play by, or NULL if it has not asked. */
static const char *
get_preferred_rules (void)
{
  g_autoptr (GVariant) answer = g_settings_get_user_value (mallette_settings_get (), "club-rules");

  if (g_settings_get_boolean (mallette_settings_get (), "club-rules"))
    return "standard";

  return answer ? "booklet" : NULL;
}

gboolean
mallette_lineup_knows_rules (const MalletteGame *game)
{
  g_autoptr (GVariantDict) dict = open_lineup (game);

  return get_preferred_rules () || g_variant_dict_contains (dict, RULES_KEY);
}

MalletteSetup
mallette_lineup_recall_setup (const MalletteGame *game)
{
  g_autoptr (GVariantDict) dict = open_lineup (game);
  MalletteSetup setup = mallette_game_usual_setup (game);
  int n_seats = recall_number (dict, "seats", 1, MALLETTE_MAX_SEATS, 0);
  const char *rules = get_preferred_rules ();

  if (mallette_game_allows_seats (game, n_seats))
    setup.n_seats = n_seats;
  if (rules)
    mallette_game_set_option (game, &setup, "rules", rules, NULL);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_autofree char *key = g_strconcat ("option.", game->options[i].name, NULL);
    const char *word;

    if (g_variant_dict_lookup (dict, key, "&s", &word))
      mallette_game_set_option (game, &setup, game->options[i].name, word, NULL);
  }

  return setup;
}

MalletteLineup
mallette_lineup_recall (const MalletteGame *game)
{
  g_autoptr (GVariantDict) dict = open_lineup (game);
  MalletteLineup self = { game, mallette_lineup_recall_setup (game) };

  recall_company (&self, dict);
  self.first = recall_number (dict, "first", -1, self.setup.n_seats - 1, 0);
  self.aid = recall_number (dict, "aid", 0, 1, 0);
  self.real_dice = recall_number (dict, "real-dice", 0, 1, 0);
  self.return_game = game->flags & MALLETTE_GAME_LOPSIDED &&
                     recall_number (dict, "return-game", 0, 1, 1);
  self.minutes = recall_number (dict, "minutes", 0, MALLETTE_MAX_MINUTES, 0);
  self.seconds = recall_number (dict, "seconds", 0, 59, 0);
  self.increment = recall_number (dict, "increment", 0, MALLETTE_MAX_INCREMENT, 0);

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
  if (game->flags & MALLETTE_GAME_LOPSIDED)
    g_variant_dict_insert (dict, "return-game", "i", self->return_game);
  g_variant_dict_insert (dict, "minutes", "i", self->minutes);
  g_variant_dict_insert (dict, "seconds", "i", self->seconds);
  g_variant_dict_insert (dict, "increment", "i", self->increment);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    g_autofree char *key = g_strconcat ("option.", game->options[i].name, NULL);

    g_variant_dict_insert (dict, key, "s", game->options[i].values[self->setup.options[i]].word);
  }

  for (int i = 0; i < self->company.n_players; i++) {
    const MalletteContender *player = &self->company.players[i];
    g_autofree char *key = g_strdup_printf ("player.%d", i + 1);
    g_autofree char *person_key = g_strdup_printf ("person.%d", i + 1);
    g_autofree char *character_key = g_strdup_printf ("character.%d", i + 1);

    g_variant_dict_insert (dict, key, "(ssu)", player->name, mallette_level_to_word (player->level),
                           player->colour);
    if (*player->person)
      g_variant_dict_insert (dict, person_key, "s", player->person);
    if (player->level != MALLETTE_LEVEL_HUMAN)
      g_variant_dict_insert (dict, character_key, "s",
                             mallette_portrait_to_word (player->portrait));
  }

  rewrite (game->id, g_variant_dict_end (dict), NULL);
  mallette_company_set_table (&self->company, mallette_settings_get_people ());
}

void
mallette_lineup_forget_rules (void)
{
  rewrite (NULL, NULL, RULES_KEY);
}

/* "Player 1" is somebody too, who must not become "Player 2" when the seats turn. */
static const char *
get_person (MalletteMatch *match, int index)
{
  const MalletteSeat *seat = mallette_match_get_seat (match, index);
  g_autofree char *key = NULL;

  if (*seat->person || !seat->unnamed || !(mallette_match_get_company (match) >> index & 1))
    return seat->person;

  key = mallette_seat_dup_key (match, index);

  return mallette_people_adopt (mallette_settings_get_people (), key, seat->name)->id;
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
    .return_game = facts->leg != MALLETTE_LEG_NONE,
    .minutes = facts->clock_ms / 60000,
    .seconds = facts->clock_ms / 1000 % 60,
    .increment = facts->increment_ms / 1000,
  };

  self.company.n_players = self.setup.n_seats;
  self.first = 1 % self.setup.n_seats;
  for (int i = 0; i < self.setup.n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);
    MalletteContender *player = &self.company.players[i];

    *player = (MalletteContender){ .level = seat->left ? MALLETTE_LEVEL_HUMAN : seat->level,
                                   .colour = seat->colour,
                                   .portrait = seat->portrait };
    g_strlcpy (player->name, seat->unnamed ? "" : seat->name, sizeof player->name);
    g_strlcpy (player->person, get_person (match, i), sizeof player->person);
  }

  return self;
}

MalletteLineup
mallette_lineup_for_evening (const MalletteEvening *evening, const MalletteGame *game, int index)
{
  MalletteLineup self = mallette_lineup_recall (game);

  self.company = mallette_evening_get_company (evening, mallette_settings_get_people ());
  self.setup.n_seats = self.company.n_players;
  self.first = index % self.company.n_players;
  self.minutes = self.seconds = 0;
  self.return_game = FALSE;

  return self;
}

static void
take_seat (MalletteMatch *match, int index, const MalletteContender *player)
{
  const MalletteGame *game = mallette_match_get_game (match);
  MalletteSeat *seat = mallette_match_get_seat (match, index);
  /* A person's name comes with their id, as a stand-in where that is right. */
  gboolean is_unnamed = player->level == MALLETTE_LEVEL_HUMAN ? *player->person || !*player->name
                                                              : !player->portrait;

  mallette_match_set_seat (match, index, is_unnamed ? NULL : mallette_contender_get_name (player),
                           fit_level (game, player->level));
  g_strlcpy (seat->person, player->person, sizeof seat->person);
  seat->portrait = player->portrait;
  seat->clock_ms = mallette_match_get_facts (match)->clock_ms;
  if (!game->sides)
    seat->colour = player->colour;
}

void
mallette_lineup_seat (const MalletteLineup *self, MalletteMatch *match)
{
  MalletteMatchFacts *facts = mallette_match_get_facts (match);
  int n_seats = self->setup.n_seats;
  int first = self->first >= 0 ? self->first : g_random_int_range (0, n_seats);

  facts->aid = self->aid;
  facts->real_dice = self->real_dice;
  facts->leg = self->return_game ? MALLETTE_LEG_FIRST : MALLETTE_LEG_NONE;
  facts->started = g_get_real_time () / G_USEC_PER_SEC;
  if (mallette_game_has_clocks (self->game)) {
    facts->clock_ms = (self->minutes * 60 + self->seconds) * 1000;
    facts->increment_ms = self->increment * 1000;
  }

  for (int seat = 0; seat < n_seats; seat++)
    take_seat (match, seat, &self->company.players[(first + seat) % n_seats]);
  mallette_people_dress (mallette_settings_get_people (), match);
}

MalletteMatch *
mallette_lineup_start (const MalletteLineup *self)
{
  MalletteMatch *match = mallette_match_new (self->game, &self->setup, NULL, NULL);

  mallette_lineup_seat (self, match);

  return match;
}

void
mallette_lineup_seat_learner (MalletteMatch *match)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  g_autoptr (GPtrArray) everybody = mallette_people_list (mallette_settings_get_people ());
  const MallettePerson *learner = (table->len > 0 ? table : everybody)->pdata[0];

  g_strlcpy (mallette_match_get_seat (match, 0)->person, learner->id, MALLETTE_PERSON_SIZE);
}
