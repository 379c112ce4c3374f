programs = ['test-yam', 'test-yam-reasons']
