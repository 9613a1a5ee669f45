programs = ['campaign', 'codes', 'difficulty', 'fans', 'generator', 'lvl', 'pack_file', 'properties', 'rules']
support = files('positions.c')
