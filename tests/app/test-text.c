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
    { BYTES ("a\xe9\n\xef\xbb\xbf\xc5\x93") },
    { BYTES ("\xff\xfe"
             "a\0\xe9\0\r\0\n\0\x53\x01") },
    { BYTES ("\xfe\xff\0a\0\xe9\0\n\x01\x53") },
    { BYTES ("a\0\xe9\0\n\0\x53\x01") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = mallette_text_decode (cases[i].data, cases[i].length, NULL);

    g_assert_cmpstr (text, ==, "a\xc3\xa9\n\xc5\x93");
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
  g_test_add_func ("/text/binary-is-refused", test_binary_is_refused);
  g_test_add_func ("/text/endless-file-is-refused", test_endless_file_is_refused);
  g_test_add_func ("/text/folding", test_folding);

  return g_test_run ();
}
