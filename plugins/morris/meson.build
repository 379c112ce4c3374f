games = ['morris']
more_files = {'morris': ['words.c']}
