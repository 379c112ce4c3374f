#include "mallette-people.h"

#include <glib/gi18n-lib.h>

#define SECONDS_A_YEAR 31556952
#define NAME_KEY "name:"
#define NUMBER_KEY "number:"

struct _MallettePeople
{
  GObject parent_instance;

  GPtrArray *all;
  GStrv table; /* ids */
};

G_DEFINE_FINAL_TYPE (MallettePeople, mallette_people, G_TYPE_OBJECT)

static guint changed_signal;

static char *
fold_name (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

gboolean
mallette_is_same_name (const char *one, const char *other)
{
  g_autofree char *first = fold_name (one), *second = fold_name (other);

  return g_str_equal (first, second);
}

const char *
mallette_person_get_name (const MallettePerson *self)
{
  g_autofree char *stand_in = NULL;

  if (*self->name)
    return self->name;

  stand_in = g_strdup_printf (_ ("Joueur %d"), self->number);

  return g_intern_string (stand_in);
}

int
mallette_person_get_age (const MallettePerson *self)
{
  double years = ((double) g_get_real_time () / G_USEC_PER_SEC - self->born) / SECONDS_A_YEAR;

  return self->born && years < MALLETTE_OLDEST_CHILD + 1 ? MAX (years, MALLETTE_YOUNGEST_CHILD) : 0;
}

static void
person_free (gpointer data)
{
  MallettePerson *person = data;

  g_free (person->name);
  g_ptr_array_unref (person->claims);
  g_free (person);
}

static gboolean
is_here (const MallettePerson *person)
{
  return !person->removed && !*person->merged_into;
}

static void
mallette_people_finalize (GObject *object)
{
  g_ptr_array_unref (MALLETTE_PEOPLE (object)->all);
  g_strfreev (MALLETTE_PEOPLE (object)->table);

  G_OBJECT_CLASS (mallette_people_parent_class)->finalize (object);
}

static void
mallette_people_class_init (MallettePeopleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_people_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_people_init (MallettePeople *self)
{
  self->all = g_ptr_array_new_with_free_func (person_free);
  self->table = g_new0 (char *, 1);
}

MallettePeople *
mallette_people_new (void)
{
  return g_object_new (MALLETTE_TYPE_PEOPLE, NULL);
}

/* Before merges. */
static MallettePerson *
find_owner (MallettePeople *self, const char *key)
{
  for (guint i = 0; i < self->all->len; i++) {
    MallettePerson *person = self->all->pdata[i];

    if (g_str_equal (person->id, key) ||
        g_ptr_array_find_with_equal_func (person->claims, key, g_str_equal, NULL))
      return person;
  }

  return NULL;
}

const MallettePerson *
mallette_people_find (MallettePeople *self, const char *key)
{
  const MallettePerson *person = find_owner (self, key);

  while (person && *person->merged_into)
    person = find_owner (self, person->merged_into);

  return person;
}

static void
set_name (MallettePerson *person, const char *name)
{
  char *fitted = g_strstrip (mallette_fit_name (name));

  g_free (person->name);
  person->name = fitted;
}

static MallettePerson *
add (MallettePeople *self, const MallettePerson *draft)
{
  MallettePerson *person = g_memdup2 (draft, sizeof *draft);

  person->name = NULL;
  person->claims = g_ptr_array_new_with_free_func (g_free);
  set_name (person, draft->name);
  g_ptr_array_add (self->all, person);

  return person;
}

static GVariant *
serialize_person (const MallettePerson *person)
{
  g_autoptr (GVariantDict) dict = g_variant_dict_new (NULL);

  g_variant_dict_insert (dict, "id", "s", person->id);
  g_variant_dict_insert (dict, "name", "s", person->name);
  g_variant_dict_insert (dict, "number", "i", person->number);
  g_variant_dict_insert (dict, "colour", "s", mallette_colour_to_word (person->colour));
  g_variant_dict_insert (dict, "portrait", "s", mallette_portrait_to_word (person->portrait));
  if (person->born)
    g_variant_dict_insert (dict, "born", "x", person->born);
  if (person->claims->len > 0)
    g_variant_dict_insert_value (
      dict, "claims",
      g_variant_new_strv ((const char *const *) person->claims->pdata, person->claims->len));
  if (*person->merged_into)
    g_variant_dict_insert (dict, "merged-into", "s", person->merged_into);
  if (person->removed)
    g_variant_dict_insert (dict, "removed", "b", TRUE);

  return g_variant_dict_end (dict);
}

GVariant *
mallette_people_serialize (MallettePeople *self)
{
  GVariantBuilder all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < self->all->len; i++)
    g_variant_builder_add_value (&all, serialize_person (self->all->pdata[i]));

  return g_variant_new ("(aa{sv}^as)", &all, self->table);
}

static gboolean
read_id (GVariant *dict, const char *key, char *id)
{
  const char *text;

  return g_variant_lookup (dict, key, "&s", &text) && *text &&
         strlen (text) < MALLETTE_PERSON_SIZE && g_strlcpy (id, text, MALLETTE_PERSON_SIZE);
}

static void
load_person (MallettePeople *self, GVariant *dict)
{
  MallettePerson draft = mallette_people_draft (self), *person;
  g_autofree const char **claims = NULL;
  const char *word;

  if (!read_id (dict, "id", draft.id) || find_owner (self, draft.id))
    return;

  g_variant_lookup (dict, "name", "&s", &draft.name);
  g_variant_lookup (dict, "number", "i", &draft.number);
  g_variant_lookup (dict, "born", "x", &draft.born);
  g_variant_lookup (dict, "removed", "b", &draft.removed);
  read_id (dict, "merged-into", draft.merged_into);
  if (g_variant_lookup (dict, "colour", "&s", &word))
    draft.colour = mallette_colour_from_word (word, draft.colour) % MALLETTE_WHITE;
  if (g_variant_lookup (dict, "portrait", "&s", &word) && mallette_portrait_from_word (word))
    draft.portrait = mallette_portrait_from_word (word);

  person = add (self, &draft);
  g_variant_lookup (dict, "claims", "^a&s", &claims);
  for (int i = 0; claims && claims[i]; i++)
    g_ptr_array_add (person->claims, g_strdup (claims[i]));
}

/* Undoes the merges that lead to nobody, or round in a circle. */
static void
check_merges (MallettePeople *self)
{
  for (guint i = 0; i < self->all->len; i++) {
    MallettePerson *person = self->all->pdata[i];
    const MallettePerson *end = find_owner (self, person->id);

    for (guint step = 0; step < self->all->len && end && *end->merged_into; step++)
      end = find_owner (self, end->merged_into);
    if (!end || *end->merged_into)
      *person->merged_into = '\0';
  }
}

void
mallette_people_load (MallettePeople *self, GVariant *value)
{
  g_autoptr (GVariantIter) all = NULL;
  GVariant *dict;

  g_ptr_array_set_size (self->all, 0);
  g_strfreev (self->table);
  g_variant_get (value, "(aa{sv}^as)", &all, &self->table);
  while (g_variant_iter_loop (all, "@a{sv}", &dict))
    load_person (self, dict);
  check_merges (self);

  g_signal_emit (self, changed_signal, 0);
}

static GPtrArray *
list (MallettePeople *self, gboolean here)
{
  GPtrArray *people = g_ptr_array_new ();

  for (guint i = 0; i < self->all->len; i++) {
    if (is_here (self->all->pdata[i]) == here)
      g_ptr_array_add (people, self->all->pdata[i]);
  }

  return people;
}

GPtrArray *
mallette_people_list (MallettePeople *self)
{
  return list (self, TRUE);
}

GPtrArray *
mallette_people_list_gone (MallettePeople *self)
{
  return list (self, FALSE);
}

GPtrArray *
mallette_people_list_table (MallettePeople *self)
{
  GPtrArray *people = g_ptr_array_new ();

  for (int i = 0; self->table[i]; i++) {
    const MallettePerson *person = mallette_people_find (self, self->table[i]);

    if (person && is_here (person) && !g_ptr_array_find (people, person, NULL))
      g_ptr_array_add (people, (gpointer) person);
  }

  return people;
}

int
mallette_people_get_youngest (MallettePeople *self)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (self);
  int youngest = 0;

  for (guint i = 0; i < table->len; i++) {
    int age = mallette_person_get_age (table->pdata[i]);

    if (age && (!youngest || age < youngest))
      youngest = age;
  }

  return youngest;
}

void
mallette_people_set_table (MallettePeople *self, const char *const *ids)
{
  if (g_strv_equal (ids, (const char *const *) self->table))
    return;

  g_strfreev (self->table);
  self->table = g_strdupv ((GStrv) ids);
  g_signal_emit (self, changed_signal, 0);
}

static char *
make_key (const char *name, int number)
{
  return *name ? g_strconcat (NAME_KEY, name, NULL) : g_strdup_printf (NUMBER_KEY "%d", number);
}

char *
mallette_seat_dup_key (MalletteMatch *match, int seat)
{
  const MalletteSeat *entry = mallette_match_get_seat (match, seat);

  return *entry->person ? g_strdup (entry->person)
                        : make_key (entry->unnamed ? "" : entry->name,
                                    __builtin_popcount (mallette_match_get_company (match) &
                                                        ((2u << seat) - 1)));
}

static MallettePerson *
find_namesake (MallettePeople *self, const char *name)
{
  for (guint i = 0; i < self->all->len; i++) {
    MallettePerson *person = self->all->pdata[i];

    if (is_here (person) && g_str_equal (mallette_person_get_name (person), name))
      return person;
  }

  return NULL;
}

const MallettePerson *
mallette_people_adopt (MallettePeople *self, const char *key, const char *name)
{
  const MallettePerson *known = mallette_people_find (self, key);
  MallettePerson draft, *person;

  if (known)
    return known;

  draft = mallette_people_draft (self);
  if (g_str_has_prefix (key, NUMBER_KEY))
    draft.number = atoi (key + strlen (NUMBER_KEY));
  else
    draft.name = (char *) name;

  person = find_namesake (self, mallette_person_get_name (&draft));
  if (!person)
    person = add (self, &draft);
  g_ptr_array_add (person->claims, g_strdup (key));
  g_signal_emit (self, changed_signal, 0);

  return person;
}

const MallettePerson *
mallette_people_adopt_name (MallettePeople *self, const char *name, int number)
{
  g_autofree char *fitted = mallette_fit_name (name);
  g_autofree char *key = make_key (fitted, number);

  return mallette_people_adopt (self, key, fitted);
}

static int
find_least (const int *counts, int first, int last)
{
  int least = first;

  for (int i = first; i <= last; i++)
    least = counts[i] < counts[least] ? i : least;

  return least;
}

static gboolean
have_one_name (gconstpointer one, gconstpointer other)
{
  return g_str_equal (mallette_person_get_name (one), mallette_person_get_name (other));
}

MallettePerson
mallette_people_draft (MallettePeople *self)
{
  int colours[MALLETTE_N_COLOURS] = { 0 }, portraits[MALLETTE_N_PORTRAITS] = { 0 };
  g_autoptr (GPtrArray) here = mallette_people_list (self);
  MallettePerson draft = { .name = (char *) "", .number = here->len + 1 };

  for (guint i = 0; i < here->len; i++) {
    const MallettePerson *person = here->pdata[i];

    colours[person->colour]++;
    portraits[person->portrait]++;
  }

  do
    g_snprintf (draft.id, sizeof draft.id, "%08x%08x", g_random_int (), g_random_int ());
  while (find_owner (self, draft.id));
  draft.colour = find_least (colours, 0, MALLETTE_WHITE - 1);
  draft.portrait = find_least (portraits, 1, MALLETTE_N_FACES);
  while (g_ptr_array_find_with_equal_func (self->all, &draft, have_one_name, NULL))
    draft.number++;

  return draft;
}

const MallettePerson *
mallette_people_put (MallettePeople *self, const MallettePerson *draft, int age)
{
  MallettePerson *person = find_owner (self, draft->id);

  if (!person)
    person = add (self, draft);

  set_name (person, draft->name);
  person->colour = draft->colour;
  person->portrait = draft->portrait;
  if (age != mallette_person_get_age (person))
    person->born = age ? g_get_real_time () / G_USEC_PER_SEC - (gint64) age * SECONDS_A_YEAR : 0;
  g_signal_emit (self, changed_signal, 0);

  return person;
}

static void
mark (MallettePeople *self, const char *id, gboolean removed, const char *into)
{
  MallettePerson *person = find_owner (self, id);

  if (!person)
    return;

  person->removed = removed;
  g_strlcpy (person->merged_into, into, sizeof person->merged_into);
  g_signal_emit (self, changed_signal, 0);
}

void
mallette_people_remove (MallettePeople *self, const char *id)
{
  mark (self, id, TRUE, "");
}

void
mallette_people_merge (MallettePeople *self, const char *id, const char *into)
{
  const MallettePerson *kept = mallette_people_find (self, into);

  if (kept && kept != mallette_people_find (self, id))
    mark (self, id, FALSE, kept->id);
}

void
mallette_people_bring_back (MallettePeople *self, const char *id)
{
  mark (self, id, FALSE, "");
}

static void
dress_person (MallettePeople *self, MalletteMatch *match, int seat)
{
  MalletteSeat *entry = mallette_match_get_seat (match, seat);
  g_autofree char *key = mallette_seat_dup_key (match, seat);
  const MallettePerson *person = mallette_people_find (self, key);

  if (!person)
    return;

  entry->portrait = person->portrait;
  entry->is_child = mallette_person_get_age (person) > 0;
  /* A stand-in that is right stays one, and follows the language in the history too. */
  if (!g_str_equal (entry->name, mallette_person_get_name (person))) {
    g_strlcpy (entry->person, person->id, sizeof entry->person);
    mallette_match_set_seat (match, seat, mallette_person_get_name (person), entry->level);
  }
}

void
mallette_people_dress (MallettePeople *self, MalletteMatch *match)
{
  int n_seats = mallette_match_get_setup (match)->n_seats;
  guint64 taken = 0;

  if (mallette_match_get_facts (match)->imported)
    return;

  for (int seat = 0; seat < n_seats; seat++)
    taken |= G_GUINT64_CONSTANT (1) << mallette_match_get_seat (match, seat)->portrait;

  for (int seat = 0; seat < n_seats; seat++) {
    MalletteSeat *entry = mallette_match_get_seat (match, seat);

    if (mallette_match_get_company (match) >> seat & 1) {
      dress_person (self, match, seat);
    } else if (!entry->portrait) {
      entry->portrait = mallette_portrait_cast (entry->level, taken);
      taken |= G_GUINT64_CONSTANT (1) << entry->portrait;
    }
  }
}
