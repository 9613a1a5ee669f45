programs = ['campaign', 'codes', 'fans', 'lvl', 'pack_file', 'properties', 'rules']
support = files('positions.c')
