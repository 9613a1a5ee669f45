programs = []
support = []
