programs = ['test-tricks']
