programs = ['test-star', 'test-star-reasons']
