games = [
  'mau-mau',
  'loulou',
  'schnipp-schnapp',
  'five-in-a-row',
  'lost-knight',
  'twenty-one',
  'dog',
  'fifty-one',
  'red-dog',
  'cameroon-skat',
  'war',
  'thirty-one',
]
uses = ['scenery']
common = files(
  'common/cloth.c',
  'common/deal.c',
  'common/mat.c',
  'common/runs-view.c',
  'common/runs.c',
  'common/words.c',
)
more_files = {'thirty-one': ['words.c'], 'twenty-one': ['words.c']}
