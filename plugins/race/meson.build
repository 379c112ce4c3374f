games = ['goose', 'ladders', 'horse-race']
common = files('common/race.c', 'common/scenery.c', 'common/table.c', 'common/track.c')
more_files = {'goose': ['pictures.c'], 'horse-race': ['pictures.c']}
