"""The site: routes, pages and the guards in front of them."""
