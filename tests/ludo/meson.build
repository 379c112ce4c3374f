programs = ['test-ludo', 'test-ludo-reasons']
