#include "mallette-artist.h"

#include <malloc.h>

#define PATIENCE_MS 700

typedef struct
{
  GTask *task; /* NULL tells the thread to end */
  void (*func) (GTask *task);
} Work;

static GThread *thread;
static GAsyncQueue *queue; /* of that thread alone, since the last may not have ended yet */
static guint patience;

static gpointer
work_in_thread (gpointer data)
{
  g_autoptr (GAsyncQueue) own = data;

  for (;;) {
    g_autofree Work *work = g_async_queue_pop (own);

    if (!work->task)
      return NULL;
    work->func (work->task);
    g_object_unref (work->task);
  }
}

/* A thread's caches are only freed once its function has returned. */
static gpointer
sweep_in_thread (gpointer artist)
{
  g_thread_join (artist);
#ifdef __GLIBC__
  malloc_trim (0);
#endif

  return NULL;
}

static void
dismiss_cb (gpointer data)
{
  patience = 0;
  g_async_queue_push (queue, g_new0 (Work, 1));
  g_clear_pointer (&queue, g_async_queue_unref);
  g_thread_unref (g_thread_new ("sweeper", sweep_in_thread, g_steal_pointer (&thread)));
}

void
mallette_artist_run (GTask *task, void (*func) (GTask *task))
{
  g_clear_handle_id (&patience, g_source_remove);
  if (!thread) {
    queue = g_async_queue_new ();
    thread = g_thread_new ("artist", work_in_thread, g_async_queue_ref (queue));
  }

  g_async_queue_push (queue, g_memdup2 (&(Work){ g_object_ref (task), func }, sizeof (Work)));
}

void
mallette_artist_rest (void)
{
  if (thread && !patience)
    patience = g_timeout_add_once (PATIENCE_MS, dismiss_cb, NULL);
}
