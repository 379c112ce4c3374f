games = [
  'draughts',
  'draughts-international',
  'draughts-english',
  'draughts-giveaway',
  'draughts-italian',
  'corner-draughts',
  'wolf-and-sheep',
  'walls',
  'pyramid',
]
more_files = {'wolf-and-sheep': ['pasture.c'], 'walls': ['siege.c', 'snares.c']}
resources = {
  'walls': gnome.compile_resources('walls-snares', 'walls/walls.gresource.xml', source_dir: 'walls', c_name: 'walls')[0],
}
uses = ['chequered']
common = files(
  'common/board-words.c',
  'common/board.c',
  'common/classic-refusals.c',
  'common/classic-table.c',
  'common/classic-words.c',
  'common/classic.c',
  'common/endgame.c',
  'common/evaluation.c',
  'common/fen.c',
  'common/generator.c',
  'common/hops.c',
  'common/joinery.c',
  'common/layout.c',
  'common/pdn-moves.c',
  'common/pdn.c',
  'common/plugin.c',
  'common/search.c',
  'common/table.c',
)
