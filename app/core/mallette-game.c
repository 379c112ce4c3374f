#include "mallette-game.h"

#include <glib/gi18n-lib.h>

#include "mallette-error.h"

const char *
mallette_game_translate (const MalletteGame *self, const char *text)
{
  return text && *text ? g_dgettext (self->domain, text) : text;
}

gboolean
mallette_game_allows_seats (const MalletteGame *self, int n_seats)
{
  return n_seats >= 1 && n_seats <= MALLETTE_MAX_SEATS && (self->seats >> n_seats & 1);
}

gboolean
mallette_game_check_seats (const MalletteGame *self, int n_seats, GError **error)
{
  g_autofree char *allowed = NULL;

  if (mallette_game_allows_seats (self, n_seats))
    return TRUE;

  allowed = mallette_game_describe_seats (self);

  /* Translators: a game's id, its seat counts ("2 to 4 players"), the count that was asked for. */
  return mallette_fail (error, MALLETTE_ERROR_BAD_SETUP, _ ("« %s » se joue à %s, pas à %d."),
                        self->id, allowed, n_seats);
}

char *
mallette_game_describe_seats (const MalletteGame *self)
{
  int fewest = __builtin_ctz (self->seats);
  int most = 31 - __builtin_clz (self->seats);
  g_autoptr (GString) list = NULL;

  if (fewest == most)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d joueur", "%d joueurs", most), most);

  if (self->seats == MALLETTE_SEATS (fewest, most) && most > fewest + 1)
    /* Translators: the fewest and the most. */
    return g_strdup_printf (_ ("%d à %d joueurs"), fewest, most);

  list = g_string_new (NULL);
  MALLETTE_FOR_EACH_BIT (count, self->seats & ~(1u << most))
    g_string_append_printf (list, "%s%d", list->len ? ", " : "", count);

  /* Translators: a list of numbers such as "2, 3", then the last one. */
  return g_strdup_printf (_ ("%s ou %d joueurs"), list->str, most);
}

MalletteSetup
mallette_game_default_setup (const MalletteGame *self)
{
  return (MalletteSetup){ self->usual_seats ? self->usual_seats : g_bit_nth_lsf (self->seats, -1) };
}

MalletteSetup
mallette_game_usual_setup (const MalletteGame *self)
{
  MalletteSetup setup = mallette_game_default_setup (self);

  mallette_game_set_options (self, &setup, self->usual_options, NULL);

  return setup;
}

const MalletteSide *
mallette_game_get_sides (const MalletteGame *self, const MalletteSetup *setup)
{
  return self->get_sides ? self->get_sides (setup) : self->sides;
}

MalletteUnit
mallette_game_get_unit (const MalletteGame *self, const MalletteSetup *setup)
{
  return self->get_unit ? self->get_unit (setup) : self->unit;
}

int
mallette_game_count_options (const MalletteGame *self)
{
  int count = 0;

  while (self->options && self->options[count].name)
    count++;

  return count;
}

int
mallette_game_find_option (const MalletteGame *self, const char *name)
{
  for (int i = 0; i < mallette_game_count_options (self); i++) {
    if (g_str_equal (self->options[i].name, name))
      return i;
  }

  return -1;
}

const char *
mallette_game_get_option_label (const MalletteGame *self, int option)
{
  const char *label = self->options[option].label;

  return label ? mallette_game_translate (self, label) : _ ("Règles");
}

const char *
mallette_game_get_value_label (const MalletteGame *self, int option, int value)
{
  const MalletteOptionValue *entry = &self->options[option].values[value];

  if (entry->label)
    return mallette_game_translate (self, entry->label);
  if (g_str_equal (entry->word, "booklet"))
    return _ ("Règles du livret");
  if (g_str_equal (entry->word, "standard"))
    return _ ("Règles habituelles");

  return entry->word;
}

gboolean
mallette_game_set_option (const MalletteGame *self,
                          MalletteSetup *setup,
                          const char *name,
                          const char *word,
                          GError **error)
{
  int option = mallette_game_find_option (self, name);
  g_autoptr (GString) known = NULL;

  if (option < 0)
    /* Translators: a game's id, then an option's name. */
    return mallette_fail (error, MALLETTE_ERROR_BAD_SETUP, _ ("« %s » n’a pas d’option « %s »."),
                          self->id, name);

  known = g_string_new (NULL);
  for (int i = 0; self->options[option].values[i].word; i++) {
    if (g_str_equal (self->options[option].values[i].word, word)) {
      setup->options[option] = i;
      return TRUE;
    }
    g_string_append_printf (known, "%s%s", i ? ", " : "", self->options[option].values[i].word);
  }

  return mallette_fail (
    error, MALLETTE_ERROR_BAD_SETUP,
    /* Translators: an option's name, the value given, the list of valid ones. */
    _ ("L’option « %s » ne peut pas valoir « %s ». Valeurs possibles : %s."), name, word,
    known->str);
}

gboolean
mallette_game_set_options (const MalletteGame *self,
                           MalletteSetup *setup,
                           const char *assignments,
                           GError **error)
{
  g_auto (GStrv) words = g_strsplit (assignments ? assignments : "", " ", -1);

  for (int i = 0; words[i]; i++) {
    g_auto (GStrv) parts = g_strsplit (words[i], "=", 2);

    if (g_strv_length (parts) != 2)
      return mallette_fail (error, MALLETTE_ERROR_BAD_SETUP,
                            /* Translators: %s is what was typed. */
                            _ ("Une option s’écrit NOM=VALEUR, pas « %s »."), words[i]);
    if (!mallette_game_set_option (self, setup, parts[0], parts[1], error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
condition_holds (const MalletteGame *self,
                 int rules_version,
                 const MalletteSetup *setup,
                 const char *condition)
{
  g_autofree char *name = g_strndup (condition, strcspn (condition, "!="));
  g_autofree char *version = g_strdup_printf ("%d", rules_version);
  const char *equals = strchr (condition, '=');
  int option = mallette_game_find_option (self, name);
  g_auto (GStrv) words = NULL;

  g_return_val_if_fail ((option >= 0 || g_str_equal (name, "version")) && equals != NULL, FALSE);

  words = g_strsplit (equals + 1, "|", -1);

  return g_strv_contains ((const char *const *) words,
                          option < 0 ? version
                                     : self->options[option].values[setup->options[option]].word) !=
         (equals[-1] == '!');
}

gboolean
mallette_game_shows_block (const MalletteGame *self,
                           const MalletteSetup *setup,
                           const MalletteHelpBlock *block)
{
  return mallette_game_shows_block_for_version (self, self->rules_version, setup, block);
}

gboolean
mallette_game_shows_block_for_version (const MalletteGame *self,
                                       int rules_version,
                                       const MalletteSetup *setup,
                                       const MalletteHelpBlock *block)
{
  g_auto (GStrv) conditions = g_strsplit (block->when ? block->when : "", " ", -1);

  for (int i = 0; conditions[i]; i++) {
    if (!condition_holds (self, rules_version, setup, conditions[i]))
      return FALSE;
  }

  return TRUE;
}

const char *
mallette_game_get_block_text (const MalletteGame *self, const MalletteHelpBlock *block)
{
  if (block->section != MALLETTE_SECTION_OWN)
    return mallette_section_get_title (block->section);

  return mallette_game_translate (self, block->text);
}

gboolean
mallette_game_is_luck (const MalletteGame *self, const MalletteSetup *setup)
{
  return self->kind == MALLETTE_KIND_LUCK || (self->lacks_choices && self->lacks_choices (setup));
}

gboolean
mallette_game_offers_level (const MalletteGame *self, MalletteLevel level)
{
  if (self->kind == MALLETTE_KIND_LUCK)
    return level == MALLETTE_LEVEL_EXPERT;

  switch (level) {
  case MALLETTE_LEVEL_BEGINNER:
  case MALLETTE_LEVEL_EXPERT:
  case MALLETTE_LEVEL_ADAPTIVE:
    return TRUE;
  case MALLETTE_LEVEL_CASUAL:
    return self->n_levels != 2;
  case MALLETTE_LEVEL_STRONG:
    return self->n_levels == 0;
  default:
    return FALSE;
  }
}
