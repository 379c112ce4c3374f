programs = ['test-tables', 'test-tables-files', 'test-tables-gnubg', 'test-tables-reasons', 'test-tables-analysis']
