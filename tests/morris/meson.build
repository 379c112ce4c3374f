programs = ['test-morris', 'test-morris-reasons']
