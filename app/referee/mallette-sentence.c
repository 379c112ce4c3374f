#include "mallette-sentence.h"

G_DEFINE_FINAL_TYPE (MalletteSentence, mallette_sentence, G_TYPE_OBJECT)

static void
mallette_sentence_finalize (GObject *object)
{
  g_free (MALLETTE_SENTENCE (object)->text);

  G_OBJECT_CLASS (mallette_sentence_parent_class)->finalize (object);
}

static void
mallette_sentence_class_init (MalletteSentenceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_sentence_finalize;
}

static void
mallette_sentence_init (MalletteSentence *self)
{
}

MalletteSentence *
mallette_sentence_new (char *text, int seat, guint n_steps)
{
  MalletteSentence *self = g_object_new (MALLETTE_TYPE_SENTENCE, NULL);

  self->text = text;
  self->seat = seat;
  self->n_steps = n_steps;

  return self;
}
