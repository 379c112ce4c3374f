programs = ['test-ludo']
