#include "trip-slip.h"

#include "trip.h"

static MalletteRect
get_box (MalletteRect body, int face)
{
  return mallette_dice_square (mallette_rect_cell (body, 1, MALLETTE_DICE_TRIP_TOP, 0, face - 1),
                               body.width < body.height / 4 ? 0.74 : 0.9);
}

/* The way goes down the left of the boxes, and back up their right. */
static MallettePoint
get_milestone (MalletteRect body, int place)
{
  MalletteRect box = get_box (body, mallette_dice_trip_number (place, MALLETTE_DICE_TRIP_TOP));
  double offset = MIN (0.25 * (body.width + box.width), 0.5 * box.width + 16);

  return MALLETTE_POINT (box.x + box.width / 2 +
                           (place < MALLETTE_DICE_TRIP_TOP ? -offset : offset),
                         box.y + box.height / 2);
}

void
mallette_dice_trip_print (MalletteDiceTable *table, int seat, MalletteRect body)
{
  double width = body.width < 80 ? 1.5 : 3;

  mallette_dice_draw_lines (table->cr, body, 1, MALLETTE_DICE_TRIP_TOP);
  mallette_draw_arrow (table->cr, get_milestone (body, 0),
                       get_milestone (body, MALLETTE_DICE_TRIP_TOP - 1), width, MALLETTE_PENCIL,
                       0.25);
  mallette_draw_arrow (table->cr, get_milestone (body, MALLETTE_DICE_TRIP_TOP),
                       get_milestone (body, MALLETTE_DICE_TRIP_LENGTH - 1), width, MALLETTE_CRIMSON,
                       0.25);
}

void
mallette_dice_trip_draw (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int was = mallette_dice_score (table->before, seat),
      done = mallette_dice_score (table->state, seat);
  int next = table->t < 1 ? was : done;

  for (int face = next + 2; face <= MALLETTE_DICE_TRIP_TOP; face++) {
    MalletteRect box = get_box (body, face);

    mallette_draw_pips (table->cr, face, mallette_rect_centre (box), 0.7 * box.width, 0xd5cfbf);
  }

  if (next < MALLETTE_DICE_TRIP_LENGTH) {
    int face = mallette_dice_trip_number (next, MALLETTE_DICE_TRIP_TOP);
    MalletteRect box = get_box (body, face);

    mallette_dice_draw_box (table->cr, box, 0xd99a12);
    if (next < MALLETTE_DICE_TRIP_TOP)
      mallette_draw_pips (table->cr, face, mallette_rect_centre (box), 0.8 * box.width, 0xd9a53c);
  }

  for (int place = 0; place < MALLETTE_DICE_TRIP_LENGTH; place++) {
    int face = mallette_dice_trip_number (place, MALLETTE_DICE_TRIP_TOP);
    double t = mallette_dice_table_fresh (table, place < was, place < done);

    if (place < MALLETTE_DICE_TRIP_TOP)
      mallette_dice_pen_write (&table->pen, mallette_rect_inset (get_box (body, face), -3),
                               MALLETTE_PENCIL, t, "%d", face);
    else
      mallette_dice_pen_strike (&table->pen, get_box (body, face), t);
  }

  if (done < MALLETTE_DICE_TRIP_LENGTH) {
    MallettePiece marker = { mallette_paint_badge, table->scene->seats[seat].colour, 1 + seat,
                             get_milestone (body, done), CLAMP (0.15 * body.width, 9, 20) };

    mallette_dice_table_schedule (table, &marker, 1, 2);
    mallette_scene_piece (table->scene, &marker);
  }
}

void
mallette_dice_trip_write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;
  int needed = mallette_dice_trip_number (dice->previous, MALLETTE_DICE_TRIP_TOP);

  g_string_append_printf (text, "%d %s %d\n", dice->faces[0], dice->faces[0] == needed ? "=" : "≠",
                          needed);
  if (dice->faces[0] == needed)
    g_string_append (text, _ ("Le bon chiffre !"));
  else
    g_string_append_printf (text,
                            /* Translators: %d is a face of a die. */
                            _ ("Il fallait un %d"), needed);
}

/* Most throws miss, and must not hold the game up. */
int
mallette_dice_trip_time_step (MalletteDiceTable *table)
{
  return memcmp (((const MalletteDice *) table->before)->scores,
                 ((const MalletteDice *) table->state)->scores,
                 sizeof (int[MALLETTE_DICE_MAX_SEATS]))
           ? 700
           : 120;
}
