games = ['enclosure']
more_files = {'enclosure': ['board.c', 'tiles.c', 'words.c']}
