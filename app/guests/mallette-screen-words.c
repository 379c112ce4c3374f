/* What a page is told beside its pictures. It all comes from the sight and the stage. */

#include <glib/gi18n-lib.h>

#include "kit/mallette-labels.h"
#include "mallette-page-files.h"
#include "mallette-screen-private.h"

#define MAX_SENTENCES 200
#define DIAGRAM_WIDTH 720
#define DIAGRAM_HEIGHT 504

static void
add_flag (JsonBuilder *builder, const char *name, gboolean value)
{
  if (value)
    mallette_json_add_boolean (builder, name, TRUE);
}

/* The next target to touch, to follow a hint; or 0. A hint for a whole turn is drawn as arrows. */
static int
find_advised (MalletteStage *stage, const MalletteSight *sight)
{
  const MalletteGesture *gesture = &stage->hint;

  if (sight->has_advice && !gesture->targets[0])
    gesture = mallette_stage_find_gesture (stage, sight->advice);

  return gesture && stage->scene.n_picked < MALLETTE_MAX_GESTURE_TARGETS
           ? gesture->targets[stage->scene.n_picked]
           : 0;
}

/* In the picture's pixels, then thousandths of a radian. */
static void
write_box (JsonBuilder *builder, MalletteStage *stage, const MalletteTarget *target)
{
  const double measures[] = {
    stage->offset.x + target->rect.x * stage->scale,
    stage->offset.y + target->rect.y * stage->scale,
    target->rect.width * stage->scale,
    target->rect.height * stage->scale,
    1000 * target->angle,
  };

  mallette_json_begin_array (builder, "box");
  for (guint i = 0; i < G_N_ELEMENTS (measures); i++)
    json_builder_add_int_value (builder, lround (measures[i]));
  json_builder_end_array (builder);
}

static void
write_targets (JsonBuilder *builder, MalletteStage *stage, int advised)
{
  mallette_json_begin_array (builder, "targets");
  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    json_builder_begin_object (builder);
    mallette_json_add_integer (builder, "id", spot->target.id);
    mallette_json_add_string (builder, "name", spot->name);
    if (!spot->is_button)
      write_box (builder, stage, &spot->target);
    add_flag (builder, "enabled", mallette_stage_is_enabled (stage, spot));
    add_flag (builder, "pressed",
              spot->target.mask ? mallette_stage_is_switched_on (stage, &spot->target)
                                : mallette_stage_is_picked (stage, spot->target.id));
    add_flag (builder, "advised", spot->target.id == advised);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);

  add_flag (builder, "picking", stage->scene.n_picked > 0);
  add_flag (builder, "dragging", stage->dragged);
}

static void
write_seats (JsonBuilder *builder, const MalletteSight *sight)
{
  gboolean is_over = sight->phase == MALLETTE_PHASE_OVER;

  mallette_json_begin_array (builder, "seats");
  for (int seat = 0; seat < sight->setup.n_seats; seat++) {
    json_builder_begin_object (builder);
    mallette_json_add_string (builder, "name", sight->seats[seat].name);
    mallette_json_add_face (builder, MALLETTE_LIKENESS (sight->seats[seat].colour,
                                                        sight->seats[seat].portrait,
                                                        sight->seats[seat].n_stars));
    add_flag (builder, "lit", is_over ? sight->result.winners >> seat & 1 : sight->active == seat);
    add_flag (builder, "own", seat == sight->viewer);
    if (is_over && !(sight->game->flags & MALLETTE_GAME_CLOCKS))
      mallette_json_add_integer (builder, "score", sight->result.scores[seat]);

    /* The standings would tell a throw before it has fallen. */
    if (sight->phase != MALLETTE_PHASE_SHOWING) {
      g_autofree char *standing = mallette_describe_standing (sight->game->rules, &sight->state,
                                                              seat);

      mallette_json_add_string (builder, "standing", standing ? standing : "");
    }
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

void
mallette_screen_write_clocks (MalletteScreen *self, JsonBuilder *builder)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);

  mallette_json_begin_array (builder, "clocks");
  for (int seat = 0; sight->has_clocks && seat < sight->setup.n_seats; seat++)
    json_builder_add_int_value (builder, (sight->seats[seat].clock_ms + 999) / 1000);
  json_builder_end_array (builder);
}

/* The sentences that the page lacks, the latest first, and how many it should then have. */
static void
write_log (MalletteScreen *self, JsonBuilder *builder, const MalletteSight *sight)
{
  guint length = MIN (g_list_model_get_n_items (sight->log), MAX_SENTENCES);

  mallette_json_add_integer (builder, "logLength", length);
  mallette_json_begin_array (builder, "log");
  for (guint i = 0; i < length; i++) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (sight->log, i);

    if (sentence == self->latest_told)
      break;

    json_builder_begin_object (builder);
    mallette_json_add_string (builder, "text", sentence->text);
    mallette_json_add_integer (builder, "seat", MAX (sentence->seat, -1));
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);

  g_clear_object (&self->latest_told);
  self->latest_told = g_list_model_get_item (sight->log, 0);
}

static char *
make_prompt (MalletteScreen *self, const MalletteSight *sight)
{
  if (self->beat == MALLETTE_BEAT_WAITING)
    return g_strdup ("");
  if (mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_BROWSING)
    return g_strdup (_ ("L’hôte revoit la partie."));

  return mallette_sight_describe (sight, self->stage->picture->prompt);
}

JsonBuilder *
mallette_screen_write_table (MalletteScreen *self, int number)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);
  JsonBuilder *builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *prompt = make_prompt (self, sight);
  gboolean has_hints = self->house->allows_hints && self->seats &&
                       !mallette_game_is_luck (sight->game, &sight->setup);

  mallette_json_add_string (builder, "type", "table");
  mallette_json_add_integer (builder, "picture", number);
  mallette_json_add_integer (builder, "offer", self->first_valid);
  mallette_json_add_string (builder, "game",
                            mallette_game_translate (sight->game, sight->game->name));
  mallette_json_add_string (builder, "prompt", prompt);
  mallette_json_add_integer (builder, "sounds", self->sounds);
  add_flag (builder, "asks", mallette_sight_asks (sight) || self->beat == MALLETTE_BEAT_WAITING);
  add_flag (builder, "covered", sight->hides_race);
  add_flag (builder, "lent", self->is_lent);
  add_flag (builder, "drawsSeats", self->stage->info.draws_seats);
  if (has_hints)
    mallette_json_add_boolean (builder, "hint", sight->phase == MALLETTE_PHASE_MOVE);
  if (mallette_referee_can_leave (self->referee, mallette_place_get_person (self->place)))
    mallette_json_add_string (builder, "resigning",
                              sight->setup.n_seats > 2
                                ? _ ("L’ordinateur finira la partie à votre place.")
                                : _ ("La partie sera perdue."));
  if (self->notice)
    mallette_json_add_string (builder, "notice", self->notice);

  if (sight->phase == MALLETTE_PHASE_OVER)
    mallette_json_add_string (builder, "result", sight->explanation ? sight->explanation : "");

  write_targets (builder, self->stage, find_advised (self->stage, sight));
  write_seats (builder, sight);
  mallette_screen_write_clocks (self, builder);
  write_log (self, builder, sight);

  return json_builder_end_object (builder);
}

static gsize
append_diagram (const MalletteGame *game, const MalletteExample *example, GByteArray *bytes)
{
  g_autoptr (MalletteStage) stage = mallette_stage_new_for_example (game, example, NULL);
  cairo_surface_t *image = stage ? mallette_stage_render (stage, DIAGRAM_WIDTH, DIAGRAM_HEIGHT)
                                 : NULL;
  gsize size = image ? mallette_append_jpeg (bytes, image) : 0;

  cairo_surface_destroy (image);
  mallette_sprites_forget ();

  return size;
}

char *
mallette_write_rules (const MalletteGame *game,
                      int rules_version,
                      const MalletteSetup *setup,
                      GByteArray *bytes)
{
  static const char *const kinds[] = {
    [MALLETTE_HELP_HEADING] = "heading",
    [MALLETTE_HELP_PARAGRAPH] = "paragraph",
    [MALLETTE_HELP_ITEM] = "item",
    [MALLETTE_HELP_DIAGRAM] = "diagram",
  };
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  mallette_json_add_string (builder, "type", "rules");
  mallette_json_begin_array (builder, "blocks");
  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    const char *text = mallette_game_get_block_text (game, block);

    if (!mallette_game_shows_block_for_version (game, rules_version, setup, block))
      continue;

    json_builder_begin_object (builder);
    mallette_json_add_string (
      builder, "kind", block->kind < G_N_ELEMENTS (kinds) ? kinds[block->kind] : "paragraph");
    mallette_json_add_string (builder, "text", text ? text : "");
    if (block->kind == MALLETTE_HELP_DIAGRAM)
      mallette_json_add_integer (builder, "file", append_diagram (game, &block->example, bytes));
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);

  return mallette_json_to_text (json_builder_end_object (builder), FALSE);
}
