sources = files('layout.c', 'race.c', 'scenery.c', 'track.c')
