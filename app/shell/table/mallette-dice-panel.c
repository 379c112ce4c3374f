#include "mallette-dice-panel.h"

#include "core/mallette-throws.h"
#include "kit/mallette-kit.h"
#include "shell/widgets/mallette-rows.h"

#define CHART_HEIGHT 116
#define DIE_SIZE 20
/* Below five expected throws of each face, the test of evenness says nothing. */
#define ENOUGH_THROWS 30

typedef struct
{
  guint counts[6];
  guint total;
  guint32 colour;
} Chart;

static void
draw_chart (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  const Chart *chart = data;
  MalletteRect area = { 10, 22, width - 20, height - DIE_SIZE - 34 };
  guint most = 1;
  double expected;

  for (int face = 0; face < 6; face++)
    most = MAX (most, chart->counts[face]);

  mallette_draw_felt (cr, MALLETTE_RECT (0, 0, width, height), 12, 0x40454d);
  for (int face = 0; face < 6; face++) {
    MalletteRect cell = mallette_rect_cell (area, 6, 1, face, 0);
    MallettePoint top = mallette_rect_at (cell, 0.5, 1 - (double) chart->counts[face] / most);
    double foot = cell.y + cell.height;

    mallette_rounded (cr, MALLETTE_RECT (top.x - DIE_SIZE / 2.0, top.y, DIE_SIZE, foot - top.y), 3);
    mallette_fill (cr, chart->colour, 1);
    mallette_draw_text (cr, MALLETTE_POINT (top.x, top.y - 10),
                        MALLETTE_STYLE (12, MALLETTE_CHALK, .bold = TRUE), "%u",
                        chart->counts[face]);

    cairo_save (cr);
    cairo_translate (cr, top.x, foot + 5 + DIE_SIZE / 2.0);
    cairo_scale (cr, DIE_SIZE, DIE_SIZE);
    mallette_paint_die (cr, face + 1);
    cairo_restore (cr);
  }

  expected = 1 - chart->total / 6.0 / most;
  cairo_set_dash (cr, (const double[]){ 4, 5 }, 2, 0);
  mallette_line (cr, mallette_rect_at (area, 0, expected), mallette_rect_at (area, 1, expected));
  mallette_stroke (cr, 0xffffff, 0.75, 1.2);
}

static void
add_chart (GtkWidget *page, const char *name, const guint *counts, guint32 colour)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  Chart chart = { .colour = colour };
  GtkWidget *area;

  for (int face = 0; face < 6; face++) {
    chart.counts[face] = counts[face];
    chart.total += counts[face];
    /* Translators: read aloud; a face of the die, then how often it came. */
    mallette_add_sentence (spoken, _ ("Face %d : %u."), face + 1, counts[face]);
  }

  if (chart.total == 0)
    return;

  mallette_add_sentence (
    text, g_dngettext (GETTEXT_PACKAGE, "%u dé lancé.", "%u dés lancés.", chart.total),
    chart.total);
  if (chart.total >= ENOUGH_THROWS)
    /* Translators: %.0f is a percentage. */
    mallette_add_sentence (text,
                           _ ("Des dés honnêtes font au moins aussi inégal dans %.0f %% des cas."),
                           100 * mallette_throws_get_likelihood (counts));

  area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_chart,
                                  g_memdup2 (&chart, sizeof chart), g_free);
  adw_preferences_group_add (mallette_rows_add_group (page, name, text->str), area);
}

GtkWidget *
mallette_dice_panel_new (MalletteMatch *match, int viewer)
{
  GtkWidget *page = mallette_rows_new ();
  MalletteThrows throws;

  mallette_match_count_throws (match, viewer, &throws);
  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    const MalletteSeat *entry = mallette_match_get_seat (match, seat);

    add_chart (page, entry->name, throws.counts[seat],
               mallette_shade (mallette_colour_get_rgb (entry->colour), 0.15));
  }
  add_chart (page, _ ("Autres lancers"), throws.counts[MALLETTE_MAX_SEATS], MALLETTE_GOLD);

  mallette_rows_add_group (
    page, NULL,
    mallette_match_get_facts (match)->real_dice
      ? _ ("Le pointillé marque ce que le hasard prévoit.")
      : _ ("Le pointillé marque ce que le hasard prévoit. La suite des dés est fixée dès le début "
           "de la partie, quel que soit le niveau de l’ordinateur, qui ne la connaît pas."));

  return page;
}
