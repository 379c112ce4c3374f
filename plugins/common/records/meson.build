sources = files('match.c', 'read.c', 'tokens.c')
