# Plugins that the registry must refuse, and some that it must take.
odd_plugins = []
foreach fault : ['no-symbol', 'too-new', 'taken-id', 'no-rules', 'unresolved', 'revised', 'older']
  odd_plugins += shared_module(fault, 'odd.c',
    name_prefix: '',
    c_args: ['-DGETTEXT_PACKAGE="odd"', '-D' + fault.underscorify().to_upper()],
    dependencies: core_dep,
  )
endforeach

foreach hooks : range(1, 7)
  odd_plugins += shared_module('secrets-@0@'.format(hooks), 'odd.c',
    name_prefix: '',
    c_args: ['-DGETTEXT_PACKAGE="odd"', '-DSECRETS=@0@'.format(hooks)],
    dependencies: core_dep,
  )
endforeach

odd_plugins += shared_module('nim', '../../../docs/example/nim.c',
  name_prefix: '',
  c_args: '-DGETTEXT_PACKAGE="mallette-nim"',
  dependencies: kit_dep,
)

odd_plugins += shared_module('early', 'early.c', '../../../docs/example/nim.c',
  name_prefix: '',
  c_args: ['-DGETTEXT_PACKAGE="mallette-nim"', '-Dmallette_plugin_describe=describe_example'],
  dependencies: kit_dep,
)

fs.copyfile('odd.c', 'text.so')
