sources = files('match.c', 'prose.c', 'read.c', 'result.c', 'tokens.c', 'write.c')
