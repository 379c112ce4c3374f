#include "mallette-language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "mallette-paths.h"

#define SOURCE_LANGUAGE "fr"
#define FALLBACK_LANGUAGE "en"

const MalletteLanguage mallette_languages[] = {
  { "de", "Deutsch" },  { "en", "English" },  { "es", "Español" },
  { "fr", "Français" }, { "it", "Italiano" }, { NULL },
};

static const char *system_language = FALLBACK_LANGUAGE;
static const char *current_language = FALLBACK_LANGUAGE;

/* Our language for a locale name such as "fr_CA.UTF-8", or NULL. */
static const char *
find_language (const char *locale)
{
  gsize length = strcspn (locale, "_-.@");

  for (const MalletteLanguage *language = mallette_languages; language->code; language++) {
    if (strlen (language->code) == length && strncmp (language->code, locale, length) == 0)
      return language->code;
  }

  return NULL;
}

/* Reads the variables itself, since setlocale() forgets a locale that is not generated. */
static const char *
read_environment (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_MESSAGES", "LANG" };
  const char *list = g_getenv ("LANGUAGE");
  g_auto (GStrv) wishes = g_strsplit (list ? list : "", ":", -1);
  const char *language = NULL;

  for (int i = 0; wishes[i] && !language; i++)
    language = find_language (wishes[i]);

  for (guint i = 0; i < G_N_ELEMENTS (variables) && !wishes[0]; i++) {
    const char *locale = g_getenv (variables[i]);

    if (locale && *locale) {
      language = find_language (locale);
      break;
    }
  }

  return language ? language : FALLBACK_LANGUAGE;
}

/* One category that is not generated would make LC_ALL fail as a whole. */
static void
set_categories (void)
{
  static const int categories[] = { LC_COLLATE,  LC_CTYPE,   LC_MESSAGES,
                                    LC_MONETARY, LC_NUMERIC, LC_TIME };

  if (!setlocale (LC_ALL, "")) {
    for (guint i = 0; i < G_N_ELEMENTS (categories); i++)
      setlocale (categories[i], "");
  }

  /* GLib prints accents as "?" in the plain C locale. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
}

/* gettext ignores LANGUAGE when the locale of messages is named C, or from glibc 2.39 C.UTF-8. Any
 * other name will do: glibc opens the files of C.UTF-8 for a territory that does not exist, and a
 * system that keeps its locales in one archive has American English. */
static void
make_gettext_listen (void)
{
  const char *name = setlocale (LC_MESSAGES, NULL);

  if ((g_str_equal (name, "C") || g_str_has_prefix (name, "C.")) &&
      !setlocale (LC_MESSAGES, "C_XX.UTF-8"))
    setlocale (LC_MESSAGES, "en_US.UTF-8");
}

void
mallette_language_init (void)
{
  system_language = read_environment ();
  set_categories ();
  make_gettext_listen ();
  mallette_language_bind (GETTEXT_PACKAGE, NULL);
  mallette_language_set (NULL);
}

void
mallette_language_set (const char *code)
{
  const char *language = code ? find_language (code) : NULL;
  g_autofree char *list = NULL;

  current_language = language ? language : system_language;

  /* A message that a language lacks is shown in English. French lacks none, even in a plugin that
   * has no French catalogue. */
  if (g_str_equal (current_language, SOURCE_LANGUAGE))
    list = g_strdup (SOURCE_LANGUAGE);
  else
    list = g_strconcat (current_language, ":" FALLBACK_LANGUAGE, NULL);
  g_setenv ("LANGUAGE", list, TRUE);

  /* Setting the domain again makes gettext drop the strings that it has cached. */
  textdomain (GETTEXT_PACKAGE);
}

const char *
mallette_language_get (void)
{
  return current_language;
}

void
mallette_language_bind (const char *domain, const char *dir)
{
  g_autofree char *own = dir ? NULL : mallette_paths_get_locale_dir ();

  bindtextdomain (domain, dir ? dir : own);
  bind_textdomain_codeset (domain, "UTF-8");
}
