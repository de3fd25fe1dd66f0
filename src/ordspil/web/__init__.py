"""The site: its API, its pages, and the server that runs them."""
