# A library's folder sets `sources`, and `uses` if it has any. Only those that the chosen families
# need are built.

declared = []
foreach name : all_libraries
  uses = []
  subdir(name)
  declared = [{'name': name, 'sources': sources, 'uses': uses}] + declared
endforeach

needed = []
foreach library : declared
  if library['name'] in used
    used += library['uses']
    needed = [library] + needed
  endif
endforeach

foreach library : needed
  part = 'common' / library['name']
  deps = plugin_deps
  foreach other : library['uses']
    deps += part_deps['common' / other]
  endforeach

  domain = 'mallette-common-' + library['name']
  deps += declare_dependency(
    link_with: shared_library(domain, library['sources'], 'domain.c', art.get(part, []),
      c_args: ['-DGETTEXT_PACKAGE="@0@"'.format(domain), plugin_args],
      dependencies: deps,
      kwargs: private_library,
    ),
  )
  part_deps += {part: deps}
  parts += part
endforeach
