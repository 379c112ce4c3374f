#include "mallette-search-filter.h"

#include "core/mallette-text.h"

#define WORDS_KEY "mallette-search-words"

struct _MalletteSearchFilter
{
  GtkFilter parent_instance;

  MalletteDescribeFunc describe;
  gpointer data;
  char *text;
  GStrv wanted;
};

G_DEFINE_FINAL_TYPE (MalletteSearchFilter, mallette_search_filter, GTK_TYPE_FILTER)

static const char *
get_words (MalletteSearchFilter *self, GObject *item)
{
  if (!g_object_get_data (item, WORDS_KEY)) {
    g_autofree char *text = self->describe (item, self->data);

    g_object_set_data_full (item, WORDS_KEY, mallette_text_fold (text), g_free);
  }

  return g_object_get_data (item, WORDS_KEY);
}

static gboolean
mallette_search_filter_match (GtkFilter *filter, gpointer item)
{
  MalletteSearchFilter *self = MALLETTE_SEARCH_FILTER (filter);

  for (int i = 0; self->wanted[i]; i++) {
    if (!strstr (get_words (self, item), self->wanted[i]))
      return FALSE;
  }

  return TRUE;
}

static GtkFilterMatch
mallette_search_filter_get_strictness (GtkFilter *filter)
{
  return MALLETTE_SEARCH_FILTER (filter)->wanted[0] ? GTK_FILTER_MATCH_SOME : GTK_FILTER_MATCH_ALL;
}

static void
mallette_search_filter_finalize (GObject *object)
{
  MalletteSearchFilter *self = MALLETTE_SEARCH_FILTER (object);

  g_free (self->text);
  g_strfreev (self->wanted);

  G_OBJECT_CLASS (mallette_search_filter_parent_class)->finalize (object);
}

static void
mallette_search_filter_class_init (MalletteSearchFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_search_filter_finalize;
  GTK_FILTER_CLASS (klass)->match = mallette_search_filter_match;
  GTK_FILTER_CLASS (klass)->get_strictness = mallette_search_filter_get_strictness;
}

static void
mallette_search_filter_init (MalletteSearchFilter *self)
{
  self->text = g_strdup ("");
  self->wanted = g_new0 (char *, 1);
}

MalletteSearchFilter *
mallette_search_filter_new (MalletteDescribeFunc describe, gpointer data)
{
  MalletteSearchFilter *self = g_object_new (MALLETTE_TYPE_SEARCH_FILTER, NULL);

  self->describe = describe;
  self->data = data;

  return self;
}

void
mallette_search_filter_read (MalletteSearchFilter *self, GtkEditable *entry)
{
  g_autofree char *previous = self->text;

  self->text = mallette_search_fold (gtk_editable_get_text (entry));
  g_strfreev (self->wanted);
  self->wanted = g_strsplit (self->text, " ", -1);

  if (!g_str_equal (previous, self->text))
    gtk_filter_changed (GTK_FILTER (self), GTK_FILTER_CHANGE_DIFFERENT);
}

const char *
mallette_search_filter_get_text (MalletteSearchFilter *self)
{
  return self->text;
}

char *
mallette_search_fold (const char *text)
{
  g_autofree char *folded = mallette_text_fold (text);
  g_auto (GStrv) words = g_str_tokenize_and_fold (folded, NULL, NULL);

  return g_strjoinv (" ", words);
}
