games = ['mau-mau']
common = files('common/cloth.c', 'common/table.c', 'common/words.c')
