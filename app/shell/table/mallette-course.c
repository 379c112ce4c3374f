#include "mallette-course.h"

#include "core/mallette-line.h"
#include "referee/mallette-lesson.h"
#include "shell/setup/mallette-rules-page.h"

#define LEARNER 0
#define LEAP "... "

/* Whether the table waits for the learner to make @move. */
static gboolean
is_asked (MalletteMatch *match, MalletteMove move)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  gconstpointer state = mallette_match_get_state (match);
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (mallette_match_get_actor (match) == MALLETTE_OPEN)
    return rules->claim (state, move).seat == LEARNER;
  if (mallette_match_get_actor (match) == LEARNER && rules->is_pass && rules->is_pass (state, move))
    return rules->list_moves (state, moves) > 1;

  return mallette_match_get_active (match) == LEARNER;
}

/* Plays the steps of @page. Its text holds up to the learner's last, with the rest of that throw.
 */
static void
rehearse (MalletteCoursePage *page, MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_auto (GStrv) words = g_strsplit (page->moves, " ", -1);
  gboolean is_throwing = FALSE;
  MalletteMove move;

  page->first_step = mallette_match_get_n_steps (match);
  page->stale_step = page->first_step + 1;

  for (int i = 0;
       words[i] && mallette_match_get_actor (match) != MALLETTE_NOBODY &&
       mallette_rules_read_move (rules, mallette_match_get_state (match), words[i], &move);
       i++) {
    gboolean asked = page->kind != MALLETTE_COURSE_LEAP && is_asked (match, move);

    is_throwing = mallette_match_get_actor (match) == MALLETTE_CHANCE &&
                  (asked || (is_throwing && mallette_match_get_active (match) < 0));
    mallette_match_play (match, move);

    if (asked && i == 0)
      page->kind = MALLETTE_COURSE_ACT;
    if (asked || is_throwing)
      page->stale_step = mallette_match_get_n_steps (match) + 1;
  }
}

static void
add_page (GArray *pages, MalletteMatch *match, const char *text, int target, const char *moves)
{
  MalletteCoursePage page = { text, target, moves ? moves : "" };

  if (g_str_has_prefix (page.moves, LEAP)) {
    page.kind = MALLETTE_COURSE_LEAP;
    page.moves += strlen (LEAP);
  }
  rehearse (&page, match);
  g_array_append_val (pages, page);
}

GArray *
mallette_course_new (const MalletteGame *game, const MalletteSetup *chosen)
{
  g_autoptr (MalletteMatch) match = mallette_lesson_start (game, chosen, NULL);
  const MalletteSetup *setup = mallette_match_get_setup (match);
  g_autoptr (GPtrArray) stops = mallette_lesson_list_stops (game, setup);
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (MalletteCoursePage));

  add_page (pages, match, mallette_rules_page_get_goal (game, setup), 0, NULL);
  for (guint i = 0; i < stops->len; i++) {
    const MalletteLessonStop *stop = stops->pdata[i];

    add_page (pages, match, mallette_game_translate (game, stop->text), stop->target, stop->moves);
  }

  return pages;
}
