"""One module for each command, with EXAMPLE, configure(parser) and run(arguments), which gives the exit status."""
