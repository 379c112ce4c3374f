programs = ['test-enclosure', 'test-enclosure-reasons']
