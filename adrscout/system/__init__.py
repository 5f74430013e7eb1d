"""What any program needs of the machine: paths, files, the cache folder and git."""
