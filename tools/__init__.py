"""Tools for maintainers, which make the data that the package ships."""
