games = ['backgammon', 'puff', 'puff-long', 'puff-russian', 'zick-zack', 'tric-trac']
common = files(
  'common/bear-off.c',
  'common/board.c',
  'common/features.c',
  'common/flow.c',
  'common/net.c',
  'common/player.c',
  'common/position.c',
  'common/search.c',
  'common/table-board.c',
  'common/table-cards.c',
  'common/table-dice.c',
  'common/table-layout.c',
  'common/table-men.c',
  'common/table-offers.c',
  'common/table.c',
  'common/weights.c',
  'common/words.c',
) + [
  gnome.compile_resources('tables-nets', 'common/nets/nets.gresource.xml',
    source_dir: 'common/nets',
    c_name: 'mallette_tables',
  )[0],
]
more_files = {
  'backgammon': ['mat-play.c', 'mat-read.c', 'mat-write.c', 'position-id.c', 'words.c'],
  'tric-trac': ['words.c'],
}
