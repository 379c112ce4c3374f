sources = files('draft.c', 'match.c', 'prose.c', 'read.c', 'result.c', 'sgf.c', 'tokens.c', 'write.c')
