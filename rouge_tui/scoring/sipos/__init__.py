"""SFOUR (Sipos, Shivaswamy and Joachims 2012) in its word-coverage form."""
