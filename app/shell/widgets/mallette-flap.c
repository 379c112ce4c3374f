#include "mallette-flap.h"

static void
reveal_cb (GtkWidget *flap)
{
  if (adw_swipeable_get_distance (ADW_SWIPEABLE (flap)) > 0 || !gtk_widget_get_mapped (flap))
    return;

  /* Nothing else ends its animation. */
  gtk_widget_unmap (flap);
  gtk_widget_map (flap);
}

void
mallette_flap_steady (AdwFlap *flap)
{
  g_signal_connect (flap, "notify::reveal-flap", G_CALLBACK (reveal_cb), NULL);
}
