#include "mallette-qr-code.h"

#include <math.h>

#define SQUARE_SIZE 6
#define MARGIN 4 /* in squares, as the standard asks */

struct _MalletteQrCode
{
  GtkWidget parent_instance;

  GBytes *squares;
  int side;
};

G_DEFINE_FINAL_TYPE (MalletteQrCode, mallette_qr_code, GTK_TYPE_WIDGET)

static void
mallette_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteQrCode *self = MALLETTE_QR_CODE (widget);

  for (int i = 0; i < self->side * self->side; i++) {
    if (((const guint8 *) g_bytes_get_data (self->squares, NULL))[i] & 1)
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 1 },
                                 &GRAPHENE_RECT_INIT ((MARGIN + i % self->side) * SQUARE_SIZE,
                                                      (MARGIN + i / self->side) * SQUARE_SIZE,
                                                      SQUARE_SIZE, SQUARE_SIZE));
  }
}

static void
mallette_qr_code_finalize (GObject *object)
{
  g_bytes_unref (MALLETTE_QR_CODE (object)->squares);

  G_OBJECT_CLASS (mallette_qr_code_parent_class)->finalize (object);
}

static void
mallette_qr_code_class_init (MalletteQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_qr_code_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mallette_qr_code_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-qr-code");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mallette_qr_code_init (MalletteQrCode *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
mallette_qr_code_set_squares (MalletteQrCode *self, GBytes *squares)
{
  int size;

  g_bytes_unref (self->squares);
  self->squares = g_bytes_ref (squares);
  self->side = lround (sqrt (g_bytes_get_size (squares)));

  size = (self->side + 2 * MARGIN) * SQUARE_SIZE;
  gtk_widget_set_size_request (GTK_WIDGET (self), size, size);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
