programs = ['test-enclosure']
