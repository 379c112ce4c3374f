games = []
common = files('common/records-match.c', 'common/records-read.c', 'common/records-words.c')
