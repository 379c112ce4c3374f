games = ['morris']
more_files = {'morris': ['endgame.c', 'words.c']}
