#include "mallette-lesson.h"

static gboolean
holds (const MalletteGame *game, const MalletteSetup *setup, const char *when)
{
  return mallette_game_shows_block (game, setup, &(MalletteHelpBlock){ .when = when });
}

static gboolean
is_condition (const MalletteLessonStop *stop)
{
  return *stop->text == '\0';
}

static const MalletteLesson *
get_lesson (const MalletteGame *game, const MalletteSetup *setup)
{
  return game->standard_lesson && holds (game, setup, "rules=standard") ? game->standard_lesson
                                                                        : game->lesson;
}

static gboolean
names_option (const MalletteLesson *lesson, const char *name)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("(^| )%s!?=", escaped);

  for (const MalletteLessonStop *stop = lesson->stops; stop->text; stop++) {
    if (is_condition (stop) && stop->moves && g_regex_match_simple (pattern, stop->moves, 0, 0))
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_lesson_follows (const MalletteGame *game, int option)
{
  const char *name = game->options[option].name;

  return names_option (game->lesson, name) ||
         (game->standard_lesson &&
          (g_str_equal (name, "rules") || names_option (game->standard_lesson, name)));
}

MalletteMatch *
mallette_lesson_start (const MalletteGame *game, const MalletteSetup *chosen, GError **error)
{
  MalletteExample start = get_lesson (game, chosen)->start;
  g_autoptr (GString) options = g_string_new (start.options);

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    if (mallette_lesson_follows (game, i))
      g_string_append_printf (options, "%s%s=%s", options->len ? " " : "", game->options[i].name,
                              game->options[i].values[chosen->options[i]].word);
  }
  start.options = options->str;

  return mallette_match_new_for_example (game, &start, error);
}

GPtrArray *
mallette_lesson_list_stops (const MalletteGame *game, const MalletteSetup *setup)
{
  GPtrArray *stops = g_ptr_array_new ();
  gboolean is_made = TRUE;

  for (const MalletteLessonStop *stop = get_lesson (game, setup)->stops; stop->text; stop++) {
    if (is_condition (stop))
      is_made = holds (game, setup, stop->moves);
    else if (is_made)
      g_ptr_array_add (stops, (gpointer) stop);
  }

  return stops;
}
