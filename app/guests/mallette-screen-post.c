/* Sending. A screen has one painting under way at most, and what changes meanwhile goes in the
 * next, so nothing piles up. */

#include "mallette-film.h"
#include "mallette-screen-private.h"

#define MAX_PAINTERS 4
/* Finer than this, a phone shows little more, for far more bytes. */
#define MAX_RATIO 2.0
#define MAX_PIXELS 2200000.0
/* A page says what it has at every so many pictures, and is sent no more while it is far behind. */
#define MAX_UNSEEN 24

typedef struct
{
  gboolean is_urgent;
  guint order;

  const MalletteGame *game; /* for the rules page; NULL for a table */
  int rules_version;
  MalletteSetup setup;

  MalletteStage *stage;
  MalletteAtlas *atlas;
  int width, height, ms;
  JsonBuilder *words;

  /* Sent in this order. */
  GByteArray *bytes;
  char *film;
  char *text;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->stage, mallette_stage_free);
  g_clear_pointer (&job->atlas, mallette_atlas_unref);
  g_clear_object (&job->words);
  g_byte_array_unref (job->bytes);
  g_free (job->film);
  g_free (job->text);
  g_free (job);
}

static void
paint_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  Job *job = g_task_get_task_data (task);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (job->stage)
    job->film = mallette_film_shoot (job->stage, job->atlas, job->width, job->height, job->ms,
                                     job->bytes);
  job->text = job->game
                ? mallette_write_rules (job->game, job->rules_version, &job->setup, job->bytes)
                : mallette_json_to_text (job->words, FALSE);
  g_task_return_boolean (task, TRUE);
}

/* Whoever has just touched their screen is served first. */
static int
compare_jobs (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Job *one = g_task_get_task_data ((GTask *) a), *other = g_task_get_task_data ((GTask *) b);

  return one->is_urgent != other->is_urgent ? other->is_urgent - one->is_urgent
                                            : (int) (one->order - other->order);
}

/* Threads of their own, which keep their fonts and drawings from one step to the next. */
GThreadPool *
mallette_painters_new (void)
{
  GThreadPool *pool = g_thread_pool_new (paint_in_thread, NULL,
                                         MIN (g_get_num_processors (), MAX_PAINTERS), TRUE, NULL);

  g_thread_pool_set_sort_function (pool, compare_jobs, NULL);

  return pool;
}

static void
painted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GBytes) bytes = NULL;
  MalletteScreen *self = data;
  MalletteLink *link;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  link = self->line->link;
  bytes = g_bytes_new_static (job->bytes->data, job->bytes->len);
  link->send_bytes (link, bytes);
  if (job->film)
    link->send_text (link, job->film);
  link->send_text (link, job->text);
  if (job->game)
    return;

  /* Once for a touch, and once to say that it has it. */
  link->expect_answer (link);
  link->expect_answer (link);
  self->is_painting = FALSE;
  if (self->flying_ms >= 0)
    mallette_screen_run_beat (self, self->flying_ms);
  if (self->owes_words)
    mallette_screen_post (self);
}

static void
start_job (MalletteScreen *self, Job *job)
{
  static guint n_jobs;
  GTask *task = g_task_new (NULL, self->cancellable, painted_cb, self);

  job->order = n_jobs++;
  job->bytes = g_byte_array_new ();
  g_task_set_task_data (task, job, job_free);
  g_thread_pool_push (self->house->painters, task, NULL);
}

static void
add_film (MalletteScreen *self, Job *job)
{
  if (self->atlas && mallette_atlas_is_full (self->atlas))
    g_clear_pointer (&self->atlas, mallette_atlas_unref);
  if (!self->atlas)
    self->atlas = mallette_atlas_new ();

  job->stage = mallette_stage_copy (self->stage);
  job->atlas = mallette_atlas_ref (self->atlas);
  job->width = self->width;
  job->height = self->height;
  job->ms = self->film_ms;
}

static void
send_table (MalletteScreen *self)
{
  Job *job = g_new0 (Job, 1);

  job->is_urgent = self->is_urgent;
  job->words = mallette_screen_write_table (self, ++self->line->n_pictures);
  if (self->owes_film && self->line->viewport.density > 0)
    add_film (self, job);
  start_job (self, job);

  self->is_painting = TRUE;
  self->flying_ms = self->held_ms;
  self->held_ms = -1;
  self->owes_words = self->owes_film = self->is_urgent = FALSE;
  g_clear_pointer (&self->notice, g_free);
}

static gboolean
post_cb (gpointer data)
{
  MalletteScreen *self = data;
  MalletteLine *line = self->line;

  self->idle = 0;
  if (self->is_painting)
    return G_SOURCE_REMOVE;

  if (line && line->viewport.width > 0 && line->n_pictures - line->n_seen < MAX_UNSEEN)
    send_table (self);
  else if (self->held_ms >= 0)
    mallette_screen_run_beat (self, self->held_ms);

  /* The page plays the movement. Here the next one starts from its end. */
  mallette_stage_finish (self->stage);
  self->film_ms = 0;
  self->sounds = 0;

  return G_SOURCE_REMOVE;
}

void
mallette_screen_post (MalletteScreen *self)
{
  self->owes_words = TRUE;
  if (!self->idle)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, post_cb, self, NULL);
}

void
mallette_screen_refresh (MalletteScreen *self)
{
  if (self->owes_words)
    mallette_screen_post (self);
}

void
mallette_screen_restyle (MalletteScreen *self)
{
  const MalletteViewport *page = self->line ? &self->line->viewport : NULL;

  if (page && page->width > 0) {
    double ratio = MIN (MIN (page->density ? page->density / 100.0 : 1, MAX_RATIO),
                        sqrt (MAX_PIXELS / page->width / page->height));

    self->width = ceil (page->width * ratio);
    self->height = ceil (page->height * ratio);
    mallette_stage_resize (self->stage, page->room_width * ratio, page->room_height * ratio);
    self->stage->offset.x += round (page->room_x * ratio);
    self->stage->offset.y += round (page->room_y * ratio);
  }

  g_clear_pointer (&self->atlas, mallette_atlas_unref);
  self->owes_film = TRUE;
  mallette_screen_post (self);
}

void
mallette_screen_post_clocks (MalletteScreen *self)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);
  g_autoptr (JsonBuilder) builder = NULL;
  g_autofree char *text = NULL;
  int seconds = 0;

  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    seconds += (sight->seats[seat].clock_ms + 999) / 1000;
  if (!self->line || self->is_painting || seconds == self->clock_seconds)
    return;

  self->clock_seconds = seconds;
  builder = json_builder_begin_object (json_builder_new ());
  mallette_json_add_string (builder, "type", "clocks");
  mallette_screen_write_clocks (self, builder);
  text = mallette_json_to_text (json_builder_end_object (builder), FALSE);
  self->line->link->send_text (self->line->link, text);
}

void
mallette_screen_post_rules (MalletteScreen *self)
{
  Job *job;

  if (self->has_sent_rules)
    return;

  self->has_sent_rules = TRUE;
  job = g_new0 (Job, 1);
  job->game = self->stage->game;
  job->rules_version = self->house->rules_version;
  job->setup = self->stage->setup;
  start_job (self, job);
}
