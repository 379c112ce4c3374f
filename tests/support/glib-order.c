/* Linked into tests under ThreadSanitizer. The system's GLib is not instrumented and locks with
 * futexes, so the sanitizer cannot see the order that it puts threads in. These take the place of
 * the functions that we use, call the real ones, and say what happened before what. */

#include <dlfcn.h>
#include <gio/gio.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define REAL(function) ((__typeof__ (&(function))) dlsym (RTLD_NEXT, #function))

#undef g_once_init_leave
#undef g_once_init_enter

typedef struct
{
  GFunc func;
  gpointer data;
} PoolWork;

static GQuark
thread_func_quark (void)
{
  return g_quark_from_static_string ("testing-thread-func");
}

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 deadline)
{
  gboolean is_signalled;

  __tsan_release (mutex);
  is_signalled = REAL (g_cond_wait_until) (cond, mutex, deadline);
  __tsan_acquire (mutex);

  return is_signalled;
}

gboolean
g_once_init_enter (volatile void *location)
{
  gboolean is_first = REAL (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);

  return is_first;
}

void
g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

void
g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  REAL (g_async_queue_push) (queue, item);
}

gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  gpointer item = REAL (g_async_queue_pop) (queue);

  __tsan_acquire (item);

  return item;
}

static void
run_pool_work (gpointer item, gpointer data)
{
  const PoolWork *work = data;

  __tsan_acquire (item);
  work->func (item, work->data);
}

/* The work is kept for good: a process makes very few pools. */
GThreadPool *
g_thread_pool_new (GFunc func, gpointer data, int max_threads, gboolean exclusive, GError **error)
{
  return REAL (g_thread_pool_new) (run_pool_work,
                                   g_memdup2 (&(PoolWork){ func, data }, sizeof (PoolWork)),
                                   max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);

  return REAL (g_thread_pool_push) (pool, item, error);
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_qdata (G_OBJECT (task), thread_func_quark ());

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_qdata (G_OBJECT (task), thread_func_quark (), func);
  __tsan_release (task);
  REAL (g_task_run_in_thread) (task, run_task);
}

void
g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify destroy)
{
  __tsan_release (task);
  REAL (g_task_return_pointer) (task, result, destroy);
}

gpointer
g_task_get_task_data (GTask *task)
{
  __tsan_acquire (task);

  return REAL (g_task_get_task_data) (task);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  __tsan_acquire (task);

  return REAL (g_task_propagate_pointer) (task, error);
}
