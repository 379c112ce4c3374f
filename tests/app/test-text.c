#include "core/mallette-text.h"
#include "testing.h"

#define BYTES(literal) literal, sizeof (literal) - 1

static void
test_encodings (void)
{
  static const struct
  {
    const char *data;
    gsize length;
  } cases[] = {
    { BYTES ("a\xc3\xa9\n\xc5\x93") },
    { BYTES ("\xef\xbb\xbf"
             "a\xc3\xa9\r\n\xc5\x93") },
    { BYTES ("a\xe9\r\x9c\x1a") },
    { BYTES ("a\xc3\xa9\n\xef\xbb\xbf\xc5\x93") },
    { BYTES ("\xff\xfe"
             "a\0\xe9\0\r\0\n\0\x53\x01") },
    { BYTES ("\xfe\xff\0a\0\xe9\0\n\x01\x53") },
    { BYTES ("a\0\xe9\0\n\0\x53\x01") },
    { BYTES ("\0a\0\xe9\0\n\x01\x53") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = mallette_text_decode (cases[i].data, cases[i].length, NULL);

    g_assert_cmpstr (text, ==, "a\xc3\xa9\n\xc5\x93");
  }
}

/* Detectors that go by letter frequencies take such a text for Latin-1, or for UTF-16. */
static void
test_lone_accent (void)
{
  static const char *const encodings[] = { "UTF-8", "WINDOWS-1252", "UTF-16", "UTF-16BE" };
  static const char *const moves[] = { "stand ", "3-4 " };

  for (guint i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (moves); i++) {
    g_autoptr (GString) save = g_string_new (NULL);
    g_autofree char *data = NULL, *text = NULL;
    gsize length;

    while (save->len < 10000)
      g_string_append (save, moves[i % 2]);
    g_string_append (save, "Leb\xc5\x93uf");

    data = g_convert (save->str, save->len, encodings[i / 2], "UTF-8", NULL, &length, NULL);
    text = mallette_text_decode (data, length, NULL);
    g_assert_cmpstr (text, ==, save->str);
  }
}

/* It is decoded in pieces and in place, though a piece may end within a character, or grow. */
static void
test_long_text (void)
{
  static const char *const cases[][2] = { { "WINDOWS-1252", "é€a" },
                                          { "UTF-16LE", "a♞♞𝄞" },
                                          { "UTF-16BE", "abc" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) expected = g_string_new (NULL);
    g_autofree char *data = NULL, *text = NULL;
    gsize length;

    while (expected->len < 600000)
      g_string_append (expected, cases[i][1]);

    data = g_convert (expected->str, expected->len, cases[i][0], "UTF-8", NULL, &length, NULL);
    text = mallette_text_decode (data, length, NULL);
    g_assert_true (g_strcmp0 (text, expected->str) == 0);
  }
}

static void
test_binary_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_text_decode (BYTES ("\x7f"
                                              "ELF\0\0\0"),
                                       &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_MALFORMED);
}

static void
test_endless_file_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mallette_text_read_file ("/dev/zero", 1 << 20, &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_TOO_LARGE);
}

static void
test_folding (void)
{
  g_autofree char *folded = mallette_text_fold ("\xc3\x89"
                                                "checs, C\xc5\x92UR");

  g_assert_cmpstr (folded, ==, "echecs  coeur");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/lone-accent", test_lone_accent);
  g_test_add_func ("/text/long-text", test_long_text);
  g_test_add_func ("/text/binary-is-refused", test_binary_is_refused);
  g_test_add_func ("/text/endless-file-is-refused", test_endless_file_is_refused);
  g_test_add_func ("/text/folding", test_folding);

  return g_test_run ();
}
