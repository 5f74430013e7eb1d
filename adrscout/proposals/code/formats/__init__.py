"""Where each kind of file names a package, a module, an image or a service. A format is one row of a table."""
