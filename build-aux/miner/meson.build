# The miner of challenges, and the benchmarks that check what it found.
recipes_dep = declare_dependency(
  link_with: static_library('recipes', 'answers.c', 'best.c', 'cards.c', 'forced.c', 'forcing.c', 'recap.c', 'recipes.c', 'risks.c', 'shots.c', 'site.c',
    '../../plugins/star/chinese-checkers/rules.c',
    c_args: '-DGETTEXT_PACKAGE="mallette-star"',
    dependencies: [referee_dep, json_dep, plugin_deps],
  ),
  dependencies: [referee_dep, json_dep, part_deps['chess'], part_deps['star'], part_deps['common/tricks']],
)

executable('mine-challenges', 'mine-challenges.c', dependencies: recipes_dep)

benchmark('bench-challenges', executable('bench-challenges', 'bench-challenges.c', dependencies: [recipes_dep, test_dep]),
  env: test_env,
  depends: test_needs,
  timeout: 0,
)
