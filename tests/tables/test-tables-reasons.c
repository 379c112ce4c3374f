/* Every reason that a hint gives, held against the position. */

#include "reasons.h"
#include "tables/common/rules/tables.h"

static const guint8 *
get_men (const Hint *hint, gconstpointer state)
{
  return ((const Tables *) state)->men[hint->seat];
}

/* Whether an opposing man has still to pass @point. */
static gboolean
hinders (const Hint *hint, int point)
{
  const Tables *state = hint->before;

  for (int place = (state->laws.same_course ? point : 25 - point) + 1; place < TABLES_N_PLACES;
       place++) {
    if (state->men[!hint->seat][place])
      return TRUE;
  }

  return FALSE;
}

static int
count_way_to_go (const Tables *state, int seat)
{
  int pips = 0;

  for (int place = 1; place <= TABLES_N_POINTS; place++)
    pips += place * state->men[seat][place];

  return pips;
}

static gboolean
bears_off (const Hint *hint)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  hint->rules->write_move (hint->before, hint->move, word);

  return strstr (word, "/off") != NULL;
}

static gboolean
has_no_contact (const Hint *hint)
{
  const Tables *state = hint->before;

  for (int place = 1; place < TABLES_N_PLACES; place++) {
    if (state->men[hint->seat][place] && (place > TABLES_N_POINTS || hinders (hint, place)))
      return FALSE;
  }

  return !state->laws.same_course && !hint_is_in (hint, "tric-trac");
}

static gboolean
hits (const Hint *hint)
{
  const Tables *before = hint->before, *after = hint->after;

  return after->men[!hint->seat][before->laws.refuge] ==
         before->men[!hint->seat][before->laws.refuge] + 1;
}

static gboolean
makes_a_point (const Hint *hint)
{
  return get_men (hint, hint->after)[TABLES_TO (hint->move)] == 2 &&
         hinders (hint, TABLES_TO (hint->move));
}

static gboolean
lengthens_a_prime (const Hint *hint)
{
  const guint8 *men = get_men (hint, hint->after);

  for (int low = MAX (TABLES_TO (hint->move) - 2, 1); low <= MIN (TABLES_TO (hint->move), 22);
       low++) {
    if (men[low] > 1 && men[low + 1] > 1 && men[low + 2] > 1)
      return makes_a_point (hint);
  }

  return FALSE;
}

static gboolean
enters (const Hint *hint)
{
  return hint_move_is (hint, "bar/") || hint_move_is (hint, "new/") ||
         (hint_is_in (hint, "tric-trac") && hint_move_is (hint, "24/"));
}

static gboolean
shelters_a_blot (const Hint *hint)
{
  const guint8 *men = get_men (hint, hint->after);

  return men[TABLES_FROM (hint->move)] == 0 && men[TABLES_TO (hint->move)] > 1;
}

static gboolean
can_be_covered (const Hint *hint)
{
  MalletteMove moves[TABLES_MAX_STEPS];

  for (int i = hint_list_moves (hint, hint->after, moves) - 1; i >= 0; i--) {
    Tables next;

    hint_play (hint, hint->after, moves[i], &next);
    if (get_men (hint, &next)[TABLES_TO (hint->move)] == 2)
      return hint->rules->continues_turn (hint->after);
  }

  return FALSE;
}

static gboolean
moves_a_back_man (const Hint *hint)
{
  for (int place = TABLES_FROM (hint->move) + 1; place < TABLES_N_PLACES; place++) {
    if (get_men (hint, hint->before)[place])
      return FALSE;
  }

  return TABLES_FROM (hint->move) > 18;
}

static gboolean
moves_a_spare_man (const Hint *hint)
{
  return get_men (hint, hint->after)[TABLES_FROM (hint->move)] > 1;
}

static gboolean
must_pass (const Hint *hint)
{
  return hint->n_moves == 1 && hint_move_is (hint, "pass");
}

static gboolean
keeps_the_cube (const Hint *hint)
{
  return ((const Tables *) hint->after)->cube_owner == hint->seat;
}

static gboolean
offers_the_cube (const Hint *hint)
{
  Tables taken;

  hint_play (hint, hint->after, TABLES_TAKE, &taken);

  return hint->rules->actor (hint->after) == !hint->seat && hint_number (hint, 0) == taken.cube;
}

static gboolean
takes_the_cube (const Hint *hint)
{
  return keeps_the_cube (hint) && hint_number (hint, 0) == ((const Tables *) hint->after)->cube;
}

static gboolean
drops_the_cube (const Hint *hint)
{
  Tables taken;

  hint_play (hint, hint->before, TABLES_TAKE, &taken);

  return hint_number (hint, 1) == taken.cube &&
         hint_number (hint, 0) == hint->rules->score (hint->after, !hint->seat) -
                                    hint->rules->score (hint->before, !hint->seat);
}

static gboolean
takes_the_corner (const Hint *hint)
{
  return get_men (hint, hint->before)[13] == 0 && get_men (hint, hint->after)[13] == 2;
}

static gboolean
is_ahead (const Hint *hint)
{
  return count_way_to_go (hint->before, hint->seat) < count_way_to_go (hint->before, !hint->seat);
}

static gboolean
is_behind (const Hint *hint)
{
  return count_way_to_go (hint->before, hint->seat) > count_way_to_go (hint->before, !hint->seat);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Chaque pion sorti vous rapproche de la victoire.", bears_off },
  { "Plus personne ne peut être frappé : préparez la sortie sans gaspiller de pas.", has_no_contact },
  { "Ce coup frappe un pion adverse, qui devra tout recommencer.", hits },
  { "À deux sur cette flèche, vos pions sont à l’abri et barrent la route.", makes_a_point },
  { "Cette flèche allonge votre mur, que l’adversaire aura du mal à franchir.", lengthens_a_prime },
  { "Ce coup fait entrer un pion en jeu.", enters },
  { "Ce coup met un pion isolé à l’abri.", shelters_a_blot },
  { "Le dé suivant peut amener un second pion sur cette flèche.", can_be_covered },
  { "Ce coup fait avancer un de vos pions de l’arrière.", moves_a_back_man },
  { "Ce pion est en surnombre : la flèche qu’il quitte reste tenue.", moves_a_spare_man },
  { "Il ne vous reste aucun coup permis avec ces dés.", must_pass },
  { "Vous gardez le videau : l’adversaire ne peut pas doubler.", keeps_the_cube },
  { "L’adversaire devra accepter le videau à #, ou céder la partie.", offers_the_cube },
  { "Le videau passe à #, et il sera à vous.", takes_the_cube },
  { "En refusant, vous perdez la partie à #, au lieu de la jouer à #.", drops_the_cube },
  { "Le coin est la première pierre du mur, et nul ne peut vous l’enlever.", takes_the_corner },
  { "Vos pions sont plus avancés que ceux d’en face.", is_ahead },
  { "Vos pions sont moins avancés que ceux d’en face.", is_behind },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "tables", 6, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
