/* A line of the log. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_SENTENCE (mallette_sentence_get_type ())

G_DECLARE_FINAL_TYPE (MalletteSentence, mallette_sentence, MALLETTE, SENTENCE, GObject)

struct _MalletteSentence
{
  GObject parent_instance;

  char *text;
  int seat;      /* that it is about, or negative */
  guint n_steps; /* those played once what it tells is */
};

/* Takes @text. */
MalletteSentence *mallette_sentence_new (char *text, int seat, guint n_steps);

G_END_DECLS
