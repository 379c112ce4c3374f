games = ['enclosure']
more_files = {'enclosure': ['words.c', 'tiles.c']}
