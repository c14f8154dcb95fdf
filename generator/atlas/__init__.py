"""What the search found, in the forms that pages, commands, downloads and the Python API all read."""
