programs = ['test-tricks', 'test-tricks-reasons']
