programs = ['test-race']
