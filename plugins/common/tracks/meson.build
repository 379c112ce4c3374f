sources = files('layout.c', 'race.c', 'track.c')
uses = ['scenery']
